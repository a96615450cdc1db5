"""Work a frame in the busiest scenes, and memory over a long sitting, in a real window.

`python -m tests.benchmarks.frames 1920x1080`, or another size, or `memory`. Needs Debian's xvfb.
"""

import gc
import os
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median, quantiles

import pygame

from sevens_gui.bots.player import choose_move
from sevens_gui.engine.cards import DECK
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES
from sevens_gui.ui import timing
from tests.benchmarks.lightness import resident_megabytes
from tests.ui.driver import Driver, dealt, set_position
from tests.x11 import x_server

REPEATS = 5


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
    """Times each pass of the loop that draws, at 60 a second, while Expert thinks without rest."""

    def __init__(self, window):
        self.window = window
        self.frames = []
        """The milliseconds of each, and how many of them the X server took to copy it."""
        self._copying = 0.0
        self._show, window.app.window.show = window.app.window.show, self._timed_show
        self._view = (game := Referee(GAMES["spike"].deal(seed=3))).view(game.state.turn)
        self._thought = None
        self._step, window.loop.step = window.loop.step, self._timed_step

    def _timed_show(self):
        start = time.perf_counter()
        self._show()
        self._copying = time.perf_counter() - start

    def _timed_step(self, seconds):
        if self._thought is None or self._thought.status != "waiting":
            self._thought = self.window.app.workers.submit(choose_move, self._view, "expert", 0)
        start, self._copying = time.perf_counter(), 0.0
        drew = self._step(seconds)
        work = time.perf_counter() - start
        if drew:
            self.frames.append((1000 * work, 1000 * self._copying))
        time.sleep(max(0, timing.FRAME - work))
        return drew

    def run(self, seconds):
        self.window.wait(seconds, timing.FRAME)


def crowded_deal(window, watch, repeat):
    window.app.routes.play(dealt("nccc", 25, level="expert", seed=repeat))
    watch.run(3)


def detonation(window, watch, repeat):
    pile = " ".join(DECK[13 + repeat : 33 + repeat])
    hands = ["7S 2S 3S 4S 5S 6S 8S 9S", "TS JS QS KS", "AC 2C 3C 4C"]
    window.open(set_position("detonator", hands, level="expert", pile=pile, stock="5C 6C 7C"))
    watch.run(2)
    window.click("card:7S:1")
    watch.run(0.5)
    window.click("seat:2")
    watch.run(2)


def large_hand(window, watch, repeat):
    hands = [" ".join(Random(repeat).sample(DECK, 50)), "2C 3C 4C 9D"]
    window.open(set_position("spike", hands, level="expert", pile="5S", stock=" ".join(DECK)))
    watch.run(2)
    for _ in range(3):
        window.click("do:draw")
        for control in [name for name in window.ids if name.startswith("card:")][::2]:
            window.hover(control)
        watch.run(0.4)


def measure_frames(size):
    with real_window(size, muted=False) as window:
        window.wait(1, timing.FRAME)  # At the home screen, where the card art is prepared.
        gc.freeze()  # As the loop does.
        watch = Stopwatch(window)
        for scene in (crowded_deal, detonation, large_hand):
            watch.frames = frames = []
            for repeat in range(REPEATS):
                scene(window, watch, repeat)
            print(f"{size[0]}x{size[1]} {scene.__name__}, {len(frames)} frames")
            report("the game's work", [whole - copying for whole, copying in frames])
            report("with the X server's copy", [whole for whole, _ in frames])


def report(what, times):
    slow = quantiles(times, n=100)[98]
    print(f"  {what}: median {median(times):.1f} ms, 99% {slow:.1f}, worst {max(times):.1f}")


def measure_memory():
    rng, games, size = Random(0), list(GAMES), (1280, 800)
    with real_window((1920, 1200)) as window:
        gc.freeze()  # As the loop does.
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
