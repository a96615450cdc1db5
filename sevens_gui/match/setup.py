"""A set-up (the seats and options for a game), and choosing its deal."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Final

from sevens_gui.bots.levels import DEFAULT_LEVEL
from sevens_gui.engine.game import Game
from sevens_gui.engine.options import Value
from sevens_gui.engine.shuffle import substream
from sevens_gui.games import find_game

from .record import Record
from .seats import Seat, default_seats

LARGEST_DEAL_NUMBER: Final = 999_999
"""Of those that the game picks itself, so that they are short to type."""


@dataclass(frozen=True)
class Setup:
    game_id: str
    seats: tuple[Seat, ...]
    options: Mapping[str, Value] = field(default_factory=dict)
    """Only those that the player changed. Without `first`, the deal draws who starts."""

    def record(self, seed: int) -> Record:
        """A game not yet begun. Raises `Malformed` if this set-up cannot be dealt."""
        deal = find_game(self.game_id).deal(len(self.seats), seed, self.options)
        return Record(deal, self.seats)


def default_setup(game: Game) -> Setup:
    return Setup(game.id, default_seats(game.default_seats, 1, DEFAULT_LEVEL))


def fresh_seed() -> int:
    return 1 + int.from_bytes(os.urandom(8)) % LARGEST_DEAL_NUMBER


def daily_record(game: Game, day: date | str, level: str = DEFAULT_LEVEL) -> Record:
    """That day's deal, the same for everyone. A date given as text reads 2027-01-31."""
    seed = 1 + substream(0, "daily", game.id, str(day)) % LARGEST_DEAL_NUMBER
    seats = default_seats(game.default_seats, 1, level)
    return Record(game.deal(seed=seed), seats, daily=str(day))
