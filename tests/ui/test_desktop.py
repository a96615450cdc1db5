"""Starting, failing and sharing the machine with other programs."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import font_source_sans_pro
import font_source_serif_pro
import pygame
import pytest

from sevens_gui.store.store import Store
from sevens_gui.ui import recovery
from sevens_gui.ui.alert import CannotRun
from tests.ui.driver import dealt
from tests.x11 import ROOT, SEVENS, eventually, find_window, require, running, x_server, xdotool


def test_the_screen_may_sleep(window):
    assert pygame.display.get_allow_screensaver()


def test_the_fonts_load_from_a_folder_with_brackets(tmp_path):
    folder = tmp_path / "Games [2026]"
    for package in (font_source_sans_pro, font_source_serif_pro):
        shutil.copytree(Path(package.__file__).parent, folder / package.__name__)
    program = (
        "import pygame; from sevens_gui.ui.art.fonts import Face, font; pygame.font.init();"
        "assert all('[2026]' in str(face.value) and font(face, 9) for face in Face)"
    )
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(folder), str(ROOT)])}
    subprocess.run([sys.executable, "-c", program], env=env, check=True)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so_and_fails(tmp_path):
    env = {"SEVENS_HOME": tmp_path, "XDG_RUNTIME_DIR": tmp_path, "PYTHONPATH": ROOT}
    done = subprocess.run(SEVENS, env=env, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert "sevens: The window could not be opened: there is no display" in done.stderr


@pytest.mark.parametrize("words", [[], ["play", "chess"]], ids=["broken", "refused"])
def test_a_failure_with_no_terminal_is_shown_in_a_box(tmp_path, words):
    require("Xvfb", "xdotool")
    (tmp_path / "font_source_serif_pro.py").write_text("raise OSError('The disk is damaged')")
    with x_server((1100, 700)) as env:
        env |= {"SEVENS_HOME": str(tmp_path), "PYTHONPATH": f"{tmp_path}:{ROOT}"}
        env |= {"SEVENS_DESKTOP": "1"} if words else {}
        root, boxes = xdotool(env, "search", "--onlyvisible", "--class", "").split(), set()
        with running([*SEVENS, *words], env=env, stderr=subprocess.DEVNULL) as program:

            def dismiss():
                shown = xdotool(env, "search", "--onlyvisible", "--class", "").split()
                for box in set(shown) - set(root):
                    height = xdotool(env, "getwindowgeometry", box).rpartition("x")[2]
                    if height and int(height) < 600:  # The game's own window is taller.
                        boxes.add(box)
                        xdotool(env, "windowfocus", box, "key", "Return")
                return program.poll() is not None

            eventually(dismiss, seconds=20)
            assert boxes
            assert program.returncode == (2 if words else 1)


def fail_at(window, monkeypatch, times):
    """Runs a loop that raises at each of these times, and is then closed by the player."""
    pending = list(times)

    def run():
        if pending:
            raise RuntimeError("a gremlin")

    monkeypatch.setattr(window.loop, "run", run)
    recovery.run_through_errors(window.loop, clock=lambda: pending.pop(0))
    return pending


def test_only_errors_in_quick_succession_close_the_window(window, monkeypatch):
    assert fail_at(window, monkeypatch, [0, 1, 2, 3, *range(7200, 8000, 60)]) == []
    with pytest.raises(CannotRun, match="Your saved games are safe"):
        fail_at(window, monkeypatch, [0, 7200, 7201, 7202, 7203, 7204])


@pytest.mark.parametrize("leaving", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, None])
def test_the_audio_device_is_kept_while_a_table_has_the_focus(window, monkeypatch, leaving):
    window.open(dealt("spike", first=0))
    rests = []
    monkeypatch.setattr(window.app.sounds, "rest", lambda: rests.append(True))
    window.wait(8, tick=0.5)
    window.press("R")
    window.wait(2, tick=0.5)
    assert not rests
    window.post(leaving) if leaving else window.app.go_home()
    window.wait(2, tick=0.5)
    assert rests


@contextmanager
def window_manager(env, folder):
    """Openbox, in which Super+M maximises and restores."""
    config = folder / "openbox.xml"
    config.write_text(
        '<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard><keybind key="W-m">'
        '<action name="ToggleMaximize"/></keybind></keyboard></openbox_config>'
    )
    env = env | {"XDG_CACHE_HOME": str(folder)}
    with running(["openbox", "--config-file", config], env=env, stderr=subprocess.DEVNULL):
        # A window that opens while Openbox is starting may wait for ever, so see it obey first.
        eventually(lambda: xdotool(env, "set_num_desktops", 2, "get_num_desktops") == "2")
        yield


@pytest.mark.parametrize("screen", [(1024, 600), (800, 1280)])
def test_a_size_from_a_larger_screen_is_brought_onto_this_one(tmp_path, screen):
    require("Xvfb", "xdotool", "openbox")
    program = (
        "import time, pygame; from sevens_gui.ui.window import Window;"
        "window = Window((3000, 1900)).native; time.sleep(0.3); pygame.event.pump();"
        "print(*window.position, *window.size)"
    )
    with x_server(screen) as env, window_manager(env, tmp_path):
        command = [sys.executable, "-c", program]
        printed = subprocess.check_output(command, env=env, text=True, timeout=60)
    place = pygame.Rect(*map(int, printed.split()[-4:]))
    assert pygame.Rect((0, 0), screen).contains(place) and place.top > 10


def test_a_maximised_window_comes_back_maximised_and_restores_to_its_old_size(tmp_path):
    require("Xvfb", "xdotool", "openbox")
    store = Store(tmp_path)
    store.change_settings(window=(1000, 620))
    store.close()

    def size():
        return xdotool(env, "getwindowgeometry", window).split()[-1]

    def toggle_maximised(to_size):
        eventually(lambda: xdotool(env, "getactivewindow") == window)
        xdotool(env, "key", "super+m")
        eventually(lambda: size().startswith(to_size), seconds=20)

    with x_server((1280, 800)) as env, window_manager(env, tmp_path):
        env |= {"SEVENS_HOME": str(tmp_path)}
        with running(SEVENS, env=env):
            window = find_window(env)
            toggle_maximised("1280x")
            eventually(lambda: Store(tmp_path).settings.maximised, seconds=20)
        with running(SEVENS, env=env):
            window = find_window(env)
            eventually(lambda: size().startswith("1280x"), seconds=20)
            toggle_maximised("1000x620")
            eventually(lambda: not Store(tmp_path).settings.maximised, seconds=20)
