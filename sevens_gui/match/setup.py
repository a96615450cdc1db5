"""A set-up (the seats and options for a game), and choosing each deal."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Final

from sevens_gui.bots.levels import DEFAULT_LEVEL, FIRST_LEVEL
from sevens_gui.engine.game import Game
from sevens_gui.engine.options import Value, number
from sevens_gui.engine.shuffle import substream
from sevens_gui.games import find_game

from .match import Match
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
    best_of: int = 1
    """More than 1 asks for a match, where the table suits one."""

    @property
    def suits_a_match(self) -> bool:
        """There is someone to beat, and the game has no rounds of its own."""
        deal = find_game(self.game_id).deal(len(self.seats), options=self.options)
        return deal.players > 1 and deal.game.rounds(deal.options) == 1

    def record(self, seed: int) -> Record:
        """A game not yet begun. Raises `Malformed` if this set-up cannot be dealt."""
        deal = find_game(self.game_id).deal(len(self.seats), seed, self.options)
        record = Record(deal, self.seats)
        return as_match(record, self.best_of) if self.best_of > 1 and self.suits_a_match else record


def as_match(record: Record, best_of: int) -> Record:
    """That game, as the first of a new match."""
    return _in_match(record, Match(os.urandom(8).hex(), best_of))


def next_game(record: Record) -> Record | None:
    """What follows a finished game in its match. The seat after the last one to start, starts.

    It follows from the record alone, id included, so it is the same however often it is made.
    """
    deal, match = record.deal, record.match_now
    if not (match and record.result) or record.match_winners:
        return None
    seed = substream(deal.seed, "game", match.number)
    if deal.seed <= LARGEST_DEAL_NUMBER:  # A long seed is a secret, and the next must be one too.
        seed = 1 + seed % LARGEST_DEAL_NUMBER
    options = {**deal.options, "first": (number(deal.options, "first") + 1) % deal.players}
    fresh = replace(record.restarted(), assisted=False, daily="")
    return _in_match(replace(fresh, deal=deal.game.deal(deal.players, seed, options)), match)


def _in_match(record: Record, match: Match) -> Record:
    return replace(record, match=match, id=f"{substream(0, ascii(match.id), match.number):016x}")


def default_setup(game: Game) -> Setup:
    return Setup(game.id, default_seats(game.default_seats, 1, FIRST_LEVEL))


def fresh_seed() -> int:
    return 1 + int.from_bytes(os.urandom(8)) % LARGEST_DEAL_NUMBER


def daily_record(game: Game, day: date | str, level: str = DEFAULT_LEVEL) -> Record:
    """That day's deal, the same for everyone. A date given as text reads 2027-01-31."""
    seed = 1 + substream(0, "daily", game.id, str(day)) % LARGEST_DEAL_NUMBER
    seats = default_seats(game.default_seats, 1, level)
    return Record(game.deal(seed=seed), seats, daily=str(day))
