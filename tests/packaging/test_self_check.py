"""The ways in which the self-check must fail. CI runs the whole of it on a wheel and a build."""

import os
import shutil
import subprocess
import sys

import pytest
from shell import ROOT

CHECK = "import sys; from sevens_gui.cli import main; sys.exit(main(['--self-check']))"
TWO_GAMES = """
from sevens_gui.games import GAMES
from sevens_gui.ui.selfcheck.tour import Tour
for other in set(GAMES) - {"spike", "nccc"}:
    del GAMES[other]
"""
LIST_OPENED = """
import sys
sys.addaudithook(lambda event, details: event == "open" and print(details[0]))
from sevens_gui.ui.selfcheck.assets import missing_assets
assert not missing_assets()
"""


@pytest.fixture
def copy(tmp_path):
    """The package with its assets inside, as in a wheel."""
    package = shutil.copytree(ROOT / "sevens_gui", tmp_path / "copy" / "sevens_gui")
    shutil.copytree(ROOT / "assets", package / "assets")
    return package


def python(script, package):
    """Runs a script on that copy, and sees that the player's folder is left alone."""
    home = package.parent / "player"
    env = {"SEVENS_HOME": str(home), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    done = subprocess.run(
        [sys.executable, "-c", script],
        cwd=package.parent,
        env=os.environ | env,
        capture_output=True,
        text=True,
    )
    assert not home.exists()
    return done


def test_it_reads_every_asset(copy):
    done = python(LIST_OPENED, copy)
    assert done.returncode == 0, done.stderr
    unread = {str(file) for file in copy.glob("assets/**/*.*")} - set(done.stdout.splitlines())
    # These are for the system, and for the script that makes them.
    assert unread == {str(copy / f"assets/icon/sevens.{kind}") for kind in ("svg", "ico", "icns")}


@pytest.mark.parametrize("asset", ["sounds/win.wav", "art/courts/joker.svg", "lessons/nccc.toml"])
def test_it_names_a_missing_asset(copy, asset):
    (copy / "assets" / asset).unlink()
    done = python(CHECK, copy)
    assert (done.returncode, done.stderr) == (1, f"sevens: {copy / 'assets' / asset} is missing.\n")


def test_it_names_a_damaged_asset(copy):
    (copy / "assets/sounds/lay.wav").write_text("not a sound")
    done = python(CHECK, copy)
    assert done.returncode == 1
    assert "The sound lay cannot be loaded" in done.stderr


def test_it_names_damaged_weights(copy):
    weights = copy / "assets/judge/spike.bin"
    weights.write_bytes(weights.read_bytes()[:-100])
    done = python(CHECK, copy)
    assert done.returncode == 1
    assert str(weights) in done.stderr


def test_it_fails_if_pygame_lacks_a_part_that_it_needs(copy):
    done = python("import sys; sys.modules['pygame.mask'] = None\n" + CHECK, copy)
    assert done.returncode == 1
    assert "pygame.mask" in done.stderr


def test_it_fails_if_the_thinking_process_cannot_run(copy):
    sabotage = "import multiprocessing; multiprocessing.set_executable('no-such-python')\n"
    done = python(sabotage + CHECK, copy)
    assert done.returncode == 1
    assert "The thinking process failed" in done.stderr


def test_it_fails_if_a_screen_is_never_visited(copy):
    (copy / "ui/screens/attic.py").write_text(
        "from .sheet import Sheet\nclass AtticSheet(Sheet): ...\n"
    )
    done = python(TWO_GAMES + CHECK, copy)
    assert done.returncode == 1
    assert "Spike: saved, reloaded and finished" in done.stdout
    assert "The tour never reaches AtticSheet." in done.stderr
