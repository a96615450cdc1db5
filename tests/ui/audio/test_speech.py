import socket
import subprocess
import sys
import tempfile
import threading
from math import inf
from queue import SimpleQueue
from types import SimpleNamespace

import pytest

from sevens_gui.ui.audio.speech import Voice, plain
from sevens_gui.ui.audio.speech_services import Prism, SpeechDispatcher

PATIENCE = 10


class Listener:
    """A speech service that notes what it is told, and can be made slow or broken."""

    def __init__(self):
        self.heard = SimpleQueue()
        self.free = threading.Event()
        self.free.set()
        self.broken = False

    def speak(self, text):
        if self.broken:
            raise OSError("The service has gone.")
        self.heard.put(text)
        self.free.wait(PATIENCE)

    def is_busy(self):
        return False

    def hush(self):
        self.heard.put("(hush)")

    def close(self):
        self.heard.put("(close)")

    def next(self, count):
        return [self.heard.get(timeout=PATIENCE) for _ in range(count)]


def test_nothing_is_imported_before_start():
    program = (
        "import sys; from sevens_gui.ui.audio.speech import Voice;"
        "voice = Voice(print); voice.say('a', True); voice.close();"
        "print({'prism', 'sevens_gui.ui.audio.speech_services'} & set(sys.modules))"
    )
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert result.stdout.splitlines()[-1] == "set()"


def test_with_no_service_start_says_so_and_can_be_tried_again():
    services = []
    voice = Voice((failed := threading.Event()).set, services.pop)
    voice.start()
    assert failed.wait(PATIENCE)
    voice.say("Lost")
    services.append(listener := Listener())
    voice.start()
    voice.say("One")
    voice.say(" \n")
    voice.say("Two")
    assert listener.next(2) == ["One", "Two"]
    voice.close()
    assert listener.next(2) == ["(hush)", "(close)"]


def test_an_interruption_drops_what_a_slow_service_has_yet_to_say():
    listener = Listener()
    listener.free.clear()
    voice = Voice(pytest.fail, lambda: listener)
    voice.start()
    voice.say("Slow")
    assert listener.next(1) == ["Slow"]
    voice.say("Stale")
    voice.say("Fresh", interrupt=True)
    listener.free.set()
    assert listener.next(2) == ["(hush)", "Fresh"]
    voice.close()


def test_a_service_that_breaks_is_found_again():
    first, second = Listener(), Listener()
    first.broken = True
    voice = Voice(pytest.fail, [second, first].pop)
    voice.start()
    voice.say("Still here")
    assert second.next(1) == ["Still here"]
    voice.close()


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        ("Zoë & Лиса drew 2.", "Zoë & Лиса drew 2."),
        ("<silence/>Ann", "‹silence/›Ann"),
        ("[[volm 0]]", "((volm 0))"),
        ("a\r\n.\r\nQUIT", "a . QUIT"),
        ("a\x00b\x01c\ud800", "a b c"),
    ],
)
def test_a_players_text_stays_text(text, spoken):
    assert plain(text) == spoken


@pytest.fixture
def address(monkeypatch):
    if sys.platform == "win32":
        pytest.skip("Windows has no speech-dispatcher.")
    with tempfile.TemporaryDirectory() as folder:  # tmp_path can be too long for a socket
        monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{folder}/s")
        yield f"{folder}/s"


def serve(address, modules):
    """Answers one client as speech-dispatcher would, and gives the lines that it was sent."""
    server = socket.socket(socket.AF_UNIX)
    server.bind(address)
    server.listen()
    lines = SimpleQueue()

    def answer():
        with server, server.accept()[0] as client, client.makefile("rb") as requests:
            in_message = False
            for line in requests:
                lines.put(line.decode().removesuffix("\r\n"))
                if in_message and line != b".\r\n":
                    continue
                in_message = line == b"SPEAK\r\n"
                data = modules if line.startswith(b"LIST") else []
                client.sendall("".join(f"250-{item}\r\n" for item in data).encode() + b"250 OK\r\n")

    threading.Thread(target=answer, daemon=True).start()
    return lines


def test_speech_dispatcher_gets_text_with_leading_dots_doubled(address):
    lines = serve(address, ["espeak-ng"])
    service = SpeechDispatcher()
    assert "SET SELF SSML_MODE off" in [lines.get() for _ in range(lines.qsize())]
    service.speak(".")
    service.speak("--help Zoë")
    service.hush()
    service.close()
    sent = [lines.get() for _ in range(lines.qsize())]
    assert sent == ["SPEAK", "..", ".", "SPEAK", "--help Zoë", ".", "CANCEL SELF"]


def test_speech_dispatcher_with_no_synthesiser_is_no_voice(address):
    serve(address, ["dummy"])
    with pytest.raises(OSError, match="no voice"):
        SpeechDispatcher()


@pytest.mark.usefixtures("address")
def test_no_speech_dispatcher_is_no_voice():
    Voice((failed := threading.Event()).set, SpeechDispatcher).start()
    assert failed.wait(PATIENCE)


def test_a_slow_connection_holds_up_nothing_and_loses_no_line():
    listener, answered = Listener(), threading.Event()
    voice = Voice(pytest.fail, lambda: answered.wait(PATIENCE) and listener)
    voice.start()
    voice.say("Early")
    assert listener.heard.empty()
    answered.set()
    assert listener.next(1) == ["Early"]
    voice.close()


class OneCore:
    """Like Prism's backend of that name, it drops the line in hand when it is given another."""

    name = "OneCore"
    features = SimpleNamespace(supports_output=True)

    def __init__(self):
        self.line, self.polls_left, self.fates = None, 0, SimpleQueue()

    def output(self, text):
        self.stop()
        self.line, self.polls_left = text, inf if text == "Endless" else 2

    @property
    def speaking(self):
        self.polls_left -= 1
        if self.line and self.polls_left <= 0:
            self.fates.put(f"{self.line} heard")
            self.line = None
        elif self.polls_left == inf and self.fates.empty():
            self.fates.put("begun")
        return bool(self.line)

    def stop(self):
        if self.line:
            self.fates.put(f"{self.line} cut off")
        self.line = None


def test_the_windows_voice_finishes_each_line_unless_it_is_interrupted(monkeypatch):
    backend = OneCore()
    context = SimpleNamespace(create_best=lambda: backend)
    prism = SimpleNamespace(Context=lambda: context, PrismError=OSError)
    monkeypatch.setitem(sys.modules, "prism", prism)
    voice = Voice(pytest.fail, Prism)
    voice.start()
    for line in ("One", "Two", "Endless", "Stale"):
        voice.say(line)
    fates = iter(lambda: backend.fates.get(timeout=PATIENCE), None)
    assert [next(fates) for _ in range(3)] == ["One heard", "Two heard", "begun"]
    voice.say("Fresh", interrupt=True)
    fates = (fate for fate in fates if fate != "begun")
    assert [next(fates), next(fates)] == ["Endless cut off", "Fresh heard"]
    voice.close()
