"""One line in the list of past games."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sevens_gui.bots.levels import LEVELS
from sevens_gui.engine.state import State
from sevens_gui.match.record import Record
from sevens_gui.match.seats import humans_in

Outcome = Literal["won", "lost", "solo", "watched", "unfinished"]


@dataclass(frozen=True)
class PastGame:
    id: str
    game_id: str
    when: datetime
    """When it was last played, in local time."""
    players: int
    level: str | None
    """The strongest computer at the table, or None if there was none."""
    outcome: Outcome
    """For the human in the lowest seat. A shared win is a win."""
    score: int | None
    """That human's. None if the game has no score, or is unfinished or watched."""
    assisted: bool
    daily: str
    mistakes: int | None = None
    """None until the game has been reviewed."""
    practice: bool = False

    @property
    def finished(self) -> bool:
        return self.outcome != "unfinished"

    @property
    def counts(self) -> bool:
        return self.outcome in ("won", "lost", "solo") and not self.practice


def summarise(record: Record, when: datetime) -> PastGame:
    levels = [seat.level for seat in record.seats if seat.level]
    outcome, score = _how_it_went(record)
    return PastGame(
        record.id,
        record.deal.game.id,
        when,
        record.deal.players,
        max(levels, key=LEVELS.index, default=None),
        outcome,
        score,
        record.assisted,
        record.daily,
        practice=record.practice,
    )


def _how_it_went(record: Record) -> tuple[Outcome, int | None]:
    human = next(iter(humans_in(record.seats)), None)
    if record.result is None:
        return "unfinished", None
    if human is None:
        return "watched", None
    keeps_score = record.deal.game.rules.scores is not State.scores
    score = record.result.scores[human] if keeps_score else None
    if record.deal.players == 1:
        return "solo", score
    return "won" if human in record.result.winners else "lost", score
