"""The ladder: beat each rival in a short match to meet the next."""

from collections.abc import Container
from dataclasses import replace
from itertools import takewhile
from typing import Final

from sevens_gui.bots.levels import RIVALS
from sevens_gui.engine.game import Game
from sevens_gui.engine.options import Value
from sevens_gui.engine.text import Text
from sevens_gui.match.record import Record
from sevens_gui.match.seats import COMPUTER_NAMES, Seat, default_seat
from sevens_gui.match.setup import Setup

RUNGS: Final = tuple(RIVALS)
"""The rivals' levels, from the bottom."""

_LENGTH: Final = 3
_SHORTENED: Final[dict[str, dict[str, Value]]] = {"nccc": {"hands": _LENGTH}}
_BYSTANDERS: Final = [
    name for name in COMPUTER_NAMES if all(name != rival.name for rival in RIVALS.values())
]


def height(beaten: Container[str]) -> int:
    """How many rungs have been climbed, given the levels that were beaten."""
    return len(list(takewhile(beaten.__contains__, RUNGS)))


def challenge(game: Game, level: str, seed: int) -> Record:
    """The first game against a rival, at the smallest table. Any other seats play at level 1."""
    others = [Seat(name, RUNGS[0]) for name in _BYSTANDERS[: max(2, game.seats[0]) - 2]]
    half = len(others) // 2
    seats = (default_seat(0, None), *others[:half], Seat(RIVALS[level].name, level), *others[half:])
    setup = Setup(game.id, seats, _SHORTENED.get(game.id, {}), best_of=_LENGTH)
    return replace(setup.record(seed), ladder=True)


def terms(game: Game) -> Text:
    if game.id in _SHORTENED:
        return Text("Win a game of {n} hands, with no hint or undo.", n=_LENGTH)
    return Text("Win a best of {n}, with no hint or undo.", n=_LENGTH)
