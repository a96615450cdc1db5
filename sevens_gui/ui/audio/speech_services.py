"""Each platform's way to speak. Only `speech.Voice` uses these, and it gives them single lines."""

import os
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

_REPLY_SECONDS = 4.0
_STARTING_SECONDS = 0.3
"""OneCore reports silence while its player is still opening a line."""


class Prism:
    """NVDA, JAWS, VoiceOver or a system voice, on Windows and macOS."""

    def __init__(self) -> None:
        import prism

        self._context = prism.Context()
        self._backend = self._context.create_best()
        self._refusal: type[Exception] = prism.PrismError
        self._spoke_at = 0.0

    def speak(self, text: str) -> None:
        if self._backend.features.supports_output:
            self._backend.output(text)  # reaches a braille display too
        else:
            self._backend.speak(text)
        self._spoke_at = time.monotonic()

    def is_busy(self) -> bool:
        # Windows' OneCore voice replaces one line with the next. The other voices queue them.
        starting = time.monotonic() - self._spoke_at < _STARTING_SECONDS
        return self._backend.name == "OneCore" and (starting or self._backend.speaking)

    def hush(self) -> None:
        with suppress(self._refusal):  # some voices cannot stop, or object when already silent
            self._backend.stop()

    def close(self) -> None:
        del self._backend, self._context


class SpeechDispatcher:
    """The speech server of Linux desktops, which Orca also uses, through its protocol SSIP.

    Prism's Linux wheel needs a newer glibc than our build may, and the protocol is a few lines.
    """

    def __init__(self) -> None:
        self._socket = _reach_server()
        self._replies = self._socket.makefile("rb")
        try:
            self._ask("SET SELF CLIENT_NAME player:sevens:main")
            self._ask("SET SELF SSML_MODE off")
            self._ask("SET SELF LANGUAGE en")
            self._ask("SET SELF PRIORITY message")  # the default drops all but the newest line
            if not set(self._ask("LIST OUTPUT_MODULES")) - {"dummy"}:
                raise OSError("speech-dispatcher has no voice installed.")
        except OSError:
            self.close()
            raise

    def speak(self, text: str) -> None:
        self._ask("SPEAK")
        # A lone dot ends the message, so a leading dot is doubled.
        self._ask(f".{text}\r\n." if text.startswith(".") else f"{text}\r\n.")

    def is_busy(self) -> bool:
        return False  # The server queues lines.

    def hush(self) -> None:
        self._ask("CANCEL SELF")

    def close(self) -> None:
        self._replies.close()
        self._socket.close()

    def _ask(self, request: str) -> list[str]:
        """Sends a request, and returns the lines of data that come before its "2xx OK"."""
        self._socket.sendall(f"{request}\r\n".encode())
        data = []
        while (line := self._replies.readline().decode(errors="replace").strip())[3:4] == "-":
            data.append(line[4:])
        if not line.startswith("2"):
            raise OSError(f"speech-dispatcher answered {line!r}.")
        return data


def _reach_server() -> socket.socket:
    method, _, place = os.environ.get("SPEECHD_ADDRESS", "").partition(":")
    if method == "inet_socket":
        host, _, port = place.partition(":")
        return socket.create_connection((host or "127.0.0.1", int(port or 6560)), _REPLY_SECONDS)
    if place:
        return _open(Path(place))
    folder = os.environ.get("XDG_RUNTIME_DIR") or os.environ.get("XDG_CACHE_HOME")
    path = Path(folder or Path.home() / ".cache", "speech-dispatcher", "speechd.sock")
    try:
        return _open(path)
    except OSError:
        _spawn_server()
        return _open(path)


def _open(path: Path) -> socket.socket:
    if sys.platform == "win32":
        raise OSError("Windows has no speech-dispatcher.")
    connection = socket.socket(socket.AF_UNIX)
    connection.settimeout(_REPLY_SECONDS)
    try:
        connection.connect(str(path))
    except OSError:
        connection.close()
        raise
    return connection


def _spawn_server() -> None:
    """The server runs on demand: its first client starts it, and it leaves after the last."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):  # the system's programs must not load the build's libraries
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    subprocess.run(
        ["speech-dispatcher", "--spawn"],
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        timeout=_REPLY_SECONDS,
        check=False,
    )
