"""Real keyboard layouts, from X through SDL. This file is also the program that is typed at."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.x11 import eventually, require, running, x_server, xdotool

# X's keycodes, named by what a US keyboard has there.
Q, Y, U, A, D, L, Z, N, M, COMMA, PERIOD = 24, 29, 30, 38, 40, 46, 52, 57, 58, 59, 60
W, BRACKET, CTRL, SHIFT, SPACE = 25, 34, 37, 50, 65
KEYS = {
    "de": {"z": Y, "q": Q, ",": COMMA, ".": PERIOD, "typed": "dn üq"},
    "fr": {"z": W, "q": A, ",": M, ".": f"{SHIFT}+{COMMA}", "typed": "dn â"},
    "ru": {"z": Z, "q": Q, ",": COMMA, ".": PERIOD, "typed": "вт хй"},
    "gr": {"z": Z, "q": Q, ",": COMMA, ".": PERIOD, "typed": "δν [;"},
}


def serve(home):
    """Opens what each line of input names, and answers with what is on the screen."""
    from sevens_gui.games import GAMES
    from tests.records import finished
    from tests.ui.driver import Driver, set_position

    window = Driver(Path(home), (960, 600))
    for line in sys.stdin:
        match line.strip():
            case "table":
                window.open(set_position("spike", ["3H 5S QD", "2D 8S"], pile="9S"))
            case "review":
                window.app.routes.look_back(finished("russian"))
            case "name":
                window.app.routes.set_up(GAMES["russian"])
                window.step()
                window.click("name:0")
        window.step()
        record = window.screen.record
        report = {
            "screen": window.showing,
            "moves": [str(move) for move in record.moves] if record else [],
            "ids": window.ids,
            "texts": window.texts,
            "running": window.app.running,
        }
        print(json.dumps(report), flush=True)
    window.close()


@pytest.mark.parametrize("layout", KEYS)
def test_shortcuts_work_and_typing_triggers_none(layout, tmp_path):
    require("Xvfb", "xdotool", "setxkbmap")
    keys = KEYS[layout]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with x_server((1100, 700)) as env:
        xdotool(env, "key", SHIFT)  # X gives xdotool's keyboard a US layout when it is first used.
        subprocess.run(["setxkbmap", layout], env=env, check=True)
        with running([sys.executable, __file__, tmp_path], env=env, **pipes) as program:

            def look(opening=""):
                print(opening, file=program.stdin, flush=True)
                return json.loads(program.stdout.readline())

            def press(*codes, until):
                xdotool(env, "key", *codes)
                return eventually(lambda: until(seen := look()) and seen, seconds=20)

            look("table")
            xdotool(env, "search", "--class", "Sevens", "windowfocus", "--sync")
            press(D, until=lambda seen: seen["moves"] == ["0 draw"])
            press(f"{CTRL}+{keys['z']}", until=lambda seen: not seen["moves"])
            press(f"{CTRL}+{SHIFT}+{keys['z']}", until=lambda seen: seen["moves"] == ["0 draw"])
            press(U, until=lambda seen: not seen["moves"])
            press(L, until=lambda seen: seen["screen"] == "LogSheet")

            look("review")
            xdotool(env, "key", "Home")
            for key, move in ((".", 1), (".", 2), (",", 1)):
                press(keys[key], until=lambda seen, n=move: f"move {n} of" in str(seen).lower())

            before = look("name")
            after = press(
                D, N, SPACE, BRACKET, Q, until=lambda seen: keys["typed"] in seen["texts"]
            )
            assert after["ids"] == before["ids"]
            press(f"{CTRL}+{keys['q']}", until=lambda seen: not seen["running"])


if __name__ == "__main__":
    serve(sys.argv[1])
