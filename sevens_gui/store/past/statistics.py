"""How a player has done at one game. docs/stored-files.md says what counts."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from ..ids import sitting_of
from .past_game import PastGame


@dataclass(frozen=True)
class Statistics:
    played: int
    won: int
    assisted_wins: int
    """Of those won."""
    current_streak: int
    best_streak: int
    best_score: int | None
    results: tuple[tuple[datetime, bool], ...]
    """Whether each game was won, oldest first like the other series. Solo games are left out."""
    scores: tuple[tuple[datetime, int], ...]
    mistakes: tuple[tuple[datetime, int], ...]
    """For each reviewed game."""
    levels: frozenset[str]
    """All that have been played against, whichever these figures are for."""


def tally(games: Iterable[PastGame], level: str | None, lowest_wins: bool) -> Statistics:
    """From one game's history, oldest first. A level of None takes in all levels."""
    sittings: dict[str, PastGame] = {}
    for game in games:
        if game.counts:
            sittings.setdefault(sitting_of(game.id), game)
    counted = [game for game in sittings.values() if level in (None, game.level)]
    results = tuple((game.when, game.outcome == "won") for game in counted if game.players > 1)
    scores = tuple((game.when, game.score) for game in counted if game.score is not None)
    streak = best_streak = 0
    for _, won in results:
        streak = streak + 1 if won else 0
        best_streak = max(best_streak, streak)
    best = min if lowest_wins else max
    return Statistics(
        played=len(counted),
        won=sum(won for _, won in results),
        assisted_wins=sum(game.assisted for game in counted if game.outcome == "won"),
        current_streak=streak,
        best_streak=best_streak,
        best_score=best((score for _, score in scores), default=None),
        results=results,
        scores=scores,
        mistakes=tuple((game.when, game.mistakes) for game in counted if game.mistakes is not None),
        levels=frozenset(game.level for game in sittings.values() if game.level),
    )
