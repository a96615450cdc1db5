"""Launch time, memory and idle CPU of this tree and of another, such as the last release's.

`python -m tests.benchmarks.side_by_side OTHER_TREE`. Needs Debian's xvfb, xdotool and x11-utils.
"""

import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median

from sevens_gui.games import GAMES
from tests.benchmarks.lightness import (
    LAUNCH_FIGURES,
    QUIET,
    SCREEN,
    Framebuffer,
    idle_percent,
    launch,
    resident_megabytes,
)
from tests.x11 import ROOT, SEVENS, running, x_server

LAUNCHES = 15
IDLE_SECONDS = 10
# Without -P, Python would import the tree in the working folder.
PROGRAM = [SEVENS[0], "-P", *SEVENS[1:]]


@contextmanager
def desktop_for(tree):
    """Its own X server, home and bytecode, so that nothing is written in the tree."""
    with tempfile.TemporaryDirectory() as scratch, x_server(SCREEN, "-fbdir", scratch) as env:
        env |= {
            "PYTHONPATH": str(tree),
            "PYTHONPYCACHEPREFIX": f"{scratch}/bytecode",
            "SEVENS_HOME": f"{scratch}/sevens",
        }
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        yield env, Framebuffer(Path(scratch))


def compare_launches(desktops):
    """In turns. The first pair, which compiles the source, is not counted."""
    runs = [[launch(PROGRAM, *desktop) for desktop in desktops] for _ in range(LAUNCHES + 1)][1:]
    for index, figure in enumerate(LAUNCH_FIGURES):
        report(figure, *(median(run[who][index] for run in runs) for who in (0, 1)))


def compare_waiting(desktops):
    """Both at once, so that they meet the same load."""
    places = {"the home screen": []} | {game: table_on_my_turn(game) for game in GAMES}
    for place, arguments in places.items():
        with ThreadPoolExecutor() as pool:
            ours, theirs = pool.map(partial(wait_at, arguments), (env for env, _ in desktops))
        report(f"CPU waiting at {place}, %", ours[0], theirs[0])
        report(f"Memory at {place}, MB", ours[1], theirs[1])


def table_on_my_turn(game):
    seed = next(seed for seed in count() if GAMES[game].deal(seed=seed).start().turn == 0)
    return ["play", game, "--seed", str(seed)]


def wait_at(arguments, env):
    with running([*PROGRAM, *arguments], env=env, **QUIET) as program:
        used = idle_percent(program.pid, IDLE_SECONDS)
        assert program.poll() is None, f"{arguments} did not stay open"
        return used, resident_megabytes(program.pid)


def report(figure, ours, theirs):
    print(f"{figure:36}{ours:10.3f}{theirs:10.3f}{ours / theirs:8.2f}", flush=True)


def main(other_tree):
    with ExitStack() as stack:
        trees = (ROOT, Path(other_tree).resolve())
        desktops = [stack.enter_context(desktop_for(tree)) for tree in trees]
        print(f"{'':36}{'This tree':>10}{'The other':>10}{'Ratio':>8}")
        compare_launches(desktops)
        compare_waiting(desktops)


if __name__ == "__main__":
    main(*sys.argv[1:])
