import json
import os
import subprocess
import sys
import time
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from sevens_gui.cli import main
from sevens_gui.ui.selfcheck.phone import StandInPhone


def test_it_prints_its_address_and_deals_once_the_guests_have_joined(tmp_path):
    words = "host russian --guests 1 --bind 127.0.0.1 --port 0 --json"
    quiet = {"SEVENS_HOME": str(tmp_path), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    command = [sys.executable, "-m", "sevens_gui", *words.split()]
    with subprocess.Popen(command, env=os.environ | quiet, stdout=subprocess.PIPE) as program:
        try:
            line = json.loads(program.stdout.readline())
            port = urlsplit(line["url"]).port
            assert line["url"] == f"http://127.0.0.1:{port}/#{line['code']}"
            phone, give_up = StandInPhone(port), time.monotonic() + 30
            with closing(phone.socket):
                phone.say("join", code=line["code"], name="Ann")
                while phone.listen().get("stage") != "table" and time.monotonic() < give_up:
                    time.sleep(0.02)
            assert phone.page["me"]["index"] == 0
            assert [seat["computer"] for seat in phone.page["seats"]] == [True, True]
        finally:
            program.kill()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("", "--guests"),
        ("--guests 0", "--guests must be from 1 to 3"),
        ("--guests 11", "--guests must be from 1 to 10"),
        ("--guests 3 --players 2", "--guests must be from 1 to 2"),
        ("--guests 1 --port 70000", "--port must be"),
        ("--guests 1 --bind nowhere", "address must be like"),
        ("--guests 1 --option nonsense=1", "nonsense"),
    ],
)
def test_bad_input_is_named(words, cause, capsys):
    assert main(["host", "russian", "--bind", "127.0.0.1", *words.split()]) == 2
    assert cause in capsys.readouterr().err
