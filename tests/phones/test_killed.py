"""The real program in a real window, with Chromium for phones, killed in the middle of a game."""

import json
import shutil
import subprocess

from sevens_gui.store.store import Store
from tests.x11 import SEVENS, eventually, find_window, require, running, x_server, xdotool

SIZE = (1280, 720)
HOST = ["host", "detonator", "--guests", "2", "--bind", "127.0.0.1", "--port", "0", "--json"]


def join(browser, url, name):
    page = browser.new_context(reduced_motion="reduce").new_page()
    page.goto(url)
    page.get_by_label("Name").fill(name)
    page.get_by_role("button", name="Join").click()
    return page


def play_on(pages, home, moves):
    """Whoever can play does, until the save holds that many moves."""

    def saved():
        for page in pages:
            page.evaluate("document.querySelector('main button:enabled')?.click()")
        return any(len(record.moves) >= moves for record in Store(home).saves())

    eventually(saved)


def test_after_a_kill_continue_brings_the_same_phones_back(browser, open_window, tmp_path):
    require("Xvfb", "xdotool")
    home = tmp_path / "real"
    store = Store(home)
    store.change_settings(window=SIZE, pace="fast")
    store.close()
    with x_server((1600, 900)) as desktop:
        env = desktop | {"SEVENS_HOME": str(home), "SEVENS_BIND": "127.0.0.1"}
        with running([*SEVENS, *HOST], env=env, stdout=subprocess.PIPE) as program:
            url = json.loads(program.stdout.readline())["url"]
            pages = [join(browser, url, name) for name in ("Ann", "Bob")]
            play_on(pages, home, 4)
            program.kill()
        (save,) = Store(home).saves()
        for page in pages:  # Only a page from the new program replaces this.
            page.evaluate("document.querySelector('main').dataset.revision = 'lost'")

        shutil.copytree(home, tmp_path / "home")  # A window with no display says where to click.
        place = open_window(SIZE).pixel("detonator:Continue")
        with running(SEVENS, env=env, stderr=subprocess.PIPE, text=True) as program:
            click = ("mousemove", "--window", find_window(desktop), *place, "click", 1)

            def all_back():
                xdotool(desktop, *click)
                return not any(page.locator("main[data-revision=lost]").count() for page in pages)

            eventually(all_back)
            names = [page.locator("header .name").inner_text() for page in pages]
            assert names == ["Ann", "Bob"]
            play_on(pages, home, len(save.moves) + 4)
            program.terminate()
            assert program.communicate(timeout=30)[1] == ""
    (later,) = Store(home).saves()
    assert later.moves[: len(save.moves)] == save.moves
