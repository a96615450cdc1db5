"""Write the pictures in `docs/images/`, by running the real program with no display."""

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from sevens_gui.bots.selfplay import next_move
from sevens_gui.coach.kinds import JUDGEMENT
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES
from sevens_gui.match.record import Record
from sevens_gui.match.record_format import checked
from sevens_gui.match.seats import default_seats
from sevens_gui.store.store import Store
from sevens_gui.ui import launch, timing
from sevens_gui.ui.loop import Loop
from sevens_gui.ui.screens.review.screen import ViewerScreen

IMAGES = Path(__file__).parents[2] / "docs" / "images"
SIZE = (1280, 720)
TABLES = {
    "spike": (12, 6),
    "detonator": (7, 10),
    "stanford": (12, 20),
    "russian": (12, 5),
    "nccc": (12, 24),
}
"""Each picture's deal, and how many moves into it the picture is taken, at the least."""


def played(game: str, seed: int, moves: int | None = None) -> Record:
    """A game up to seat 0's first real choice after that many moves, or else to its end."""
    deal = GAMES[game].deal(seed=seed)
    referee, levels = Referee(deal), ["casual"] + ["club"] * (deal.players - 1)
    while not (state := referee.state).over:
        ways = sum(move.verb in ("play", "score") for move in state.moves())
        choosing = state.turn == 0 and ways > 1 and not state.calls(0)
        if moves is not None and len(referee.moves) >= moves and choosing:
            break
        referee.play(next_move(referee, levels, seed))
    return Record(deal, default_seats(deal.players, 1, "club"), tuple(referee.moves))


@contextmanager
def photographed(name: str) -> Iterator[Loop]:
    with tempfile.TemporaryDirectory() as home:
        store = Store(Path(home))
        store.change_settings(window=SIZE, muted=True)
        loop = launch.start(store)
        try:
            loop.app.window.native.size = SIZE
            yield loop
            for _ in range(120):
                loop.step(timing.FRAME)
            pygame.image.save(loop.app.window.surface, IMAGES / f"{name}.png")
        finally:
            loop.app.close()


def wait_for_review(loop: Loop) -> None:
    viewer = loop.app.screen
    assert isinstance(viewer, ViewerScreen)
    while not viewer.reviewer.done:
        loop.step(timing.FRAME)
        time.sleep(timing.FRAME)
    losses = [one.loss if one.reason.kind != JUDGEMENT else 0 for one in viewer.decisions]
    viewer.choose(losses.index(max(losses)))
    loop.app.stale = True


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    IMAGES.mkdir(exist_ok=True)
    with photographed("home"):
        pass
    for game, (seed, moves) in TABLES.items():
        with photographed(game) as loop:
            loop.app.routes.play(played(game, seed, moves))
    with photographed("review") as loop:
        loop.app.routes.look_back(checked(played("detonator", 14)))
        wait_for_review(loop)


if __name__ == "__main__":
    main()
