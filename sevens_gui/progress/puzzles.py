"""A person's puzzles: which there are, which are due, and what a try does to that."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Final, NamedTuple

from sevens_gui.coach.kinds import CALLS
from sevens_gui.coach.puzzles.finding import CLEAR, Finding
from sevens_gui.coach.puzzles.shipped import Source, shipped
from sevens_gui.engine.text import BLANK, Text
from sevens_gui.store.attempts import Attempt
from sevens_gui.store.ids import file_stem
from sevens_gui.store.past.ledger import Appraisal, Judged

from .rating import WINDOW
from .standings import Standing, Standings

INTERVALS: Final = (1, 3, 7)
"""The days until a mistake comes back, after a miss and after each right answer running.

One more right answer solves it.
"""
_MOST_SEARCHED: Final = 12


class Puzzle(NamedTuple):
    game_id: str
    finding: Finding
    origin: Source | Judged
    """A game that ships, or one of the person's own."""

    @property
    def is_own(self) -> bool:
        return isinstance(self.origin, Judged)

    @property
    def id(self) -> str:
        origin, number = self.origin, self.finding.number
        if isinstance(origin, Judged):
            return f"{_key(origin)}/{number}"
        return f"{self.game_id}/{origin.players}/{origin.seed}/{number}"


def _key(game: Judged) -> str:
    return f"past/{file_stem(game.id)}"


def games_to_practise(standing: Standing, attempts: Mapping[str, Attempt]) -> list[Judged]:
    """The latest, and any older one with a puzzle that has been tried. The oldest comes first."""
    tried = {puzzle_id.rpartition("/")[0] for puzzle_id in attempts}
    older = [game for game in standing.games[:-WINDOW] if _key(game) in tried]
    return [*older, *standing.games[-WINDOW:]]


def worth_searching(appraisal: Appraisal) -> list[int]:
    """The numbers of a game's costliest mistakes. No cheaper one could pass the check."""
    lapses = sorted(appraisal.lapses, key=lambda lapse: -lapse.cost)
    moves = [lapse.number for lapse in lapses if lapse.cost >= CLEAR and lapse.kind != CALLS]
    return moves[:_MOST_SEARCHED]


@dataclass(frozen=True)
class Shelf:
    standings: Standings | None
    attempts: Mapping[str, Attempt]
    day: date

    @cached_property
    def own(self) -> list[Puzzle]:
        return [
            Puzzle(game_id, finding, game)
            for game_id, standing in (self.standings.games if self.standings else {}).items()
            for game in games_to_practise(standing, self.attempts)
            for finding in (game.appraisal and game.appraisal.puzzles) or ()
        ]

    @cached_property
    def due(self) -> list[Puzzle]:
        """Of their own. Those that have come back go first, and then the costliest."""
        due = [puzzle for puzzle in self.own if self.days_until(puzzle) == 0]
        return sorted(due, key=lambda each: (each.id not in self.attempts, -each.finding.lead))

    @property
    def news(self) -> Text:
        """Blank if none is due."""
        words = "{n:# of your own mistakes is|# of your own mistakes are} due"
        return Text(words, n=len(self.due)) if self.due else BLANK

    def has(self, record_id: str, number: int) -> bool:
        """Whether that move of one of their games has become a puzzle."""
        found = (each.origin for each in self.own if each.finding.number == number)
        return any(isinstance(game, Judged) and game.id == record_id for game in found)

    def at(self, game_id: str) -> list[Puzzle]:
        own = [puzzle for puzzle in self.own if puzzle.game_id == game_id]
        return own + [Puzzle(game_id, finding, source) for source, finding in shipped(game_id)]

    def is_solved(self, puzzle: Puzzle) -> bool:
        attempt = self.attempts.get(puzzle.id)
        return attempt is not None and attempt.run >= (len(INTERVALS) if puzzle.is_own else 1)

    def days_until(self, puzzle: Puzzle) -> int | None:
        """Until a try at it counts. None once it is solved."""
        attempt = self.attempts.get(puzzle.id)
        if self.is_solved(puzzle):
            return None
        if attempt is None or not puzzle.is_own:
            return 0
        gone = (self.day - attempt.day).days  # Below zero if the clock has been put back.
        return max(0, INTERVALS[attempt.run] - gone) if gone >= 0 else 0

    def after(self, puzzle: Puzzle, right: bool) -> Attempt | None:
        """What a first try comes to. None if it is only for practice."""
        if self.days_until(puzzle) != 0:
            return None
        run = self.attempts[puzzle.id].run if puzzle.id in self.attempts else 0
        return Attempt(self.day, run + 1 if right else 0)

    def in_order(self, puzzles: list[Puzzle]) -> list[Puzzle]:
        """Their own that are due, the untried from easy to hard, the missed, and then the rest."""

        def place(puzzle: Puzzle) -> tuple[bool, bool, bool, int]:
            waits = self.days_until(puzzle) != 0
            return waits, not puzzle.is_own, puzzle.id in self.attempts, puzzle.finding.difficulty

        return sorted(puzzles, key=place)
