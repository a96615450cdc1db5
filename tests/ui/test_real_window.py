"""The real program in a real window, clicked by xdotool."""

import subprocess
import time

import pytest

from sevens_gui.store.store import Store
from tests.x11 import SEVENS, eventually, find_window, require, running, x_server, xdotool

SIZE = (1280, 720)


@pytest.fixture
def desktop():
    require("Xvfb", "xdotool")
    with x_server((1600, 900)) as env:
        yield env


def test_clicking_from_the_home_screen_into_a_game(desktop, open_window, tmp_path):
    # A window with no display says where the controls are.
    model = open_window(SIZE, lessons_offered=())
    home = tmp_path / "real"
    store = Store(home)
    store.change_settings(window=SIZE, pace="fast", calls="automatic")
    store.close()

    def click(control):
        xdotool(desktop, "mousemove", "--window", window, *model.pixel(control), "click", 1)
        time.sleep(0.4)

    def saved_moves():
        return [move for table in Store(home).saves() for move in table.moves]

    env = desktop | {"SEVENS_HOME": str(home)}
    with running(SEVENS, env=env, stderr=subprocess.PIPE, text=True) as program:
        window = find_window(desktop)
        eventually(lambda: click("stanford:Play") or Store(home).settings.lessons_offered)
        model.click("stanford:Play")
        click("Just deal")
        model.click("Just deal")
        eventually(lambda: any(str(move) == "0 draw" for move in saved_moves()))
        model.settle()
        eventually(lambda: click("cell:b2") or any(str(m) == "0 flip b2" for m in saved_moves()))
        program.terminate()
        assert program.communicate(timeout=30)[1] == ""
        assert program.returncode == 0
