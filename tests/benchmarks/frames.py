"""The time of a frame in the busiest scenes, and memory over a long sitting, in a real window.

`python -m tests.benchmarks.frames 1920x1080`, or another size, or `memory`. Needs Debian's xvfb.
"""

import os
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median, quantiles

import pygame

from sevens_gui.bots.player import choose_move
from sevens_gui.engine.cards import DECK
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES
from sevens_gui.match.host import Host
from sevens_gui.ui import timing
from sevens_gui.ui.sweeper import start_collecting
from tests.benchmarks.lightness import resident_megabytes
from tests.ui.driver import Driver, dealt, set_position
from tests.ui.gestures import Hands
from tests.x11 import x_server

REPEATS = 2
LAST_MOVES = 5
BIG_MOMENTS = dict.fromkeys(GAMES, "play") | {"russian": "suit", "stanford": "score"}
"""A verb that must be among those moves."""


@contextmanager
def real_window(size, **settings):
    with x_server(size) as env, tempfile.TemporaryDirectory() as home:
        os.environ.update(env)
        window = Driver(Path(home), size, **settings)
        try:
            yield window
        finally:
            window.close()
            pygame.quit()


class Stopwatch:
    """Times each pass of the loop, while Expert thinks without rest. Frames come 60 a second."""

    def __init__(self, window):
        self.window = window
        self.frames = []
        """The milliseconds of each pass that drew, with the X server's copy."""
        self.idle = []
        """And of each that did not. Nothing waits between two of those, to keep a run short."""
        self._opening = None
        self._view = (game := Referee(GAMES["spike"].deal(seed=3))).view(game.state.turn)
        self._thought = self._think()
        window.app.workers.wait(self._thought)  # Its process is up before anything is timed.
        self._step, window.loop.step = window.loop.step, self._timed_step

    def _think(self):
        return self.window.app.workers.submit(choose_move, self._view, "expert", 0)

    def _timed_step(self, seconds):
        if self._thought.status != "waiting":
            self._thought = self._think()
        start = time.perf_counter()
        if self._opening:
            self.window.app.routes.play(self._opening)
            self._opening = None
        drew = self._step(seconds)
        work = time.perf_counter() - start
        (self.frames if drew else self.idle).append(1000 * work)
        if drew or self.window.app.stale:
            time.sleep(max(0, timing.FRAME - work))
        return drew

    def open(self, record):
        """Setting the table up counts towards its first frame, as it does after a click."""
        self._opening = record
        self.window.step()

    def run(self, seconds):
        self.window.wait(seconds, timing.FRAME)


def crowded_deal(window, watch):
    for repeat in range(REPEATS):
        watch.open(dealt("nccc", 25, level="expert", seed=repeat))
        watch.run(3)


def detonation(window, watch):
    hands = ["7S 2S 3S 4S 5S 6S 8S 9S", "TS JS QS KS", "AC 2C 3C 4C"]
    for repeat in range(REPEATS):
        pile = " ".join(DECK[13 + repeat : 33 + repeat])
        watch.open(set_position("detonator", hands, level="expert", pile=pile, stock="5C 6C 7C"))
        watch.run(2)
        window.click("card:7S:1")
        watch.run(0.5)
        window.click("seat:2")
        watch.run(2)


def large_hand(window, watch):
    for repeat in range(REPEATS):
        hands = [" ".join(Random(repeat).sample(DECK, 50)), "2C 3C 4C 9D"]
        watch.open(set_position("spike", hands, level="expert", pile="5S", stock=" ".join(DECK)))
        watch.run(2)
        for _ in range(3):
            window.click("do:draw")
            for control in [name for name in window.ids if name.startswith("card:")][::2]:
                window.hover(control)
            watch.run(0.4)


def endings(window, watch):
    """Each game's last turns, played by mouse, then the confetti and the result."""
    hands = Hands(window, window.click)
    for game in GAMES:
        won = won_by_the_player(game, window.app)
        watch.open(replace(won, moves=won.moves[:-LAST_MOVES]))
        while window.showing != "ResultSheet":
            watch.run(0.5)
            if move := players_move(window.app.screens[1].scene.update):
                hands.gesture(move)


def players_move(update):
    if update.awaited:
        return update.awaited[0]
    chooses = update.on_turn and not update.view.state.forced_step()
    return choose_move(update.view, "club", 0) if chooses else None


def won_by_the_player(game, app):
    """Against level 7, which thinks in the window's own process."""
    for seed in range(200):
        record = dealt(game, level="7", seed=seed, **({"hands": 1} if game == "nccc" else {}))
        host = Host(record, app.workers, calling=app.settings.calls)
        while (update := host.update_for(0)).in_play:
            if move := players_move(update):
                host.submit(move, update.revision)
            else:
                host.advance(60)
        verbs = [move.verb for move in host.record.moves[-LAST_MOVES:]]
        if 0 in update.view.state.winners and BIG_MOMENTS[game] in verbs:
            return replace(record, moves=host.record.moves)
    raise AssertionError(f"the player never wins {game} in that way")


SCENES = {
    "A 25-seat deal": crowded_deal,
    "A detonation": detonation,
    "A hand of 50": large_hand,
    "The five endings": endings,
}


def stolen_seconds():
    """How long a virtual machine's cores have been kept waiting by its host, on Linux."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


def measure_frames(size):
    with real_window(size, muted=False) as window:
        window.wait(1, timing.FRAME)  # At the home screen, where the card art is prepared.
        start_collecting()  # As the loop does.
        watch, everything, stolen = Stopwatch(window), [], stolen_seconds()
        print(f"{size[0]}x{size[1]}")
        for name, scene in SCENES.items():
            watch.frames = []
            scene(window, watch)
            report(f"{name}, {len(watch.frames)} frames", watch.frames)
            everything += watch.frames
        report(f"All {len(everything)} frames", everything)
        print(f"  The longest pass that drew nothing: {max(watch.idle):.1f} ms")
        print(f"  The host held up this machine's cores for {stolen_seconds() - stolen:.1f} s")


def report(what, times):
    middle, slow = median(times), quantiles(times, n=100)[98]
    print(f"  {what}: median {middle:.1f} ms, 99% {slow:.1f}, worst {max(times):.1f}")


def measure_memory():
    rng, games, size = Random(0), list(GAMES), (1280, 800)
    with real_window((1920, 1200)) as window:
        start_collecting()  # As the loop does.
        for count in range(1, 201):
            game = games[count % len(games)]
            options = {"hands": 1} if game == "nccc" else {}
            screen = window.open(dealt(game, humans=0, seed=count, **options))
            window.wait(0.3, timing.FRAME)
            window.resize((rng.randint(960, 1920), rng.randint(600, 1200)))
            while not screen.record.result:
                window.step(3.0)
            window.app.go_home()
            if count in (20, 200):
                window.resize(size)
                window.wait(1)
                print(f"Memory after {count} games and resizes: {resident_megabytes():.1f} MB")


if __name__ == "__main__":
    if sys.argv[1] == "memory":
        measure_memory()
    else:
        measure_frames(tuple(map(int, sys.argv[1].split("x"))))
