"""What the judge has made of past games, and what ratings, ladders and streaks are read from.

It is all kept in the index, and can be made again from the records.
"""

import json
from collections import defaultdict
from datetime import datetime
from pathlib import Path
from typing import Any, Final, NamedTuple

from sevens_gui.coach.puzzles.finding import Finding

from ..home import Home
from ..ids import file_stem
from ..people import Person
from .history import History, marks
from .past_game import Outcome

_COUNTS: Final = "outcome IN ('won', 'lost', 'solo') AND NOT practice AND NOT imported"
_LATEST: Final = """
    WITH first_meetings AS (
        SELECT min("when" || file) FROM games CROSS JOIN details USING (file)
        WHERE person IN {ids} AND game_id = ? GROUP BY seed
    )
    SELECT id, "when", rateable AND "when" || games.file IN first_meetings AS rated, figures
    FROM games CROSS JOIN details USING (file, outcome)
    LEFT JOIN appraisals ON appraisals.file = games.file AND judge = ?
    WHERE person = ? AND game_id = ? AND {condition}
    ORDER BY "when" DESC, games.file DESC LIMIT ?
"""


class Lapse(NamedTuple):
    """A slip or a mistake."""

    number: int
    """Of the move in the record, from 1."""
    kind: str
    cost: float
    """As a share of the win."""


class Appraisal(NamedTuple):
    """One seat's play in one game."""

    accuracy: float | None
    """None if it had no choice to make."""
    decisions: int
    errors: float
    stake: float
    """The errors that careless choices would have made. These two add up over games."""
    lapses: tuple[Lapse, ...] = ()
    puzzles: tuple[Finding, ...] | None = None
    """None until its mistakes have been searched."""


class Judged(NamedTuple):
    id: str
    when: datetime
    rated: bool
    appraisal: Appraisal | None
    """None until the judge has been through it."""


class Par(NamedTuple):
    """How Expert did with a daily deal's cards."""

    outcome: Outcome
    score: int | None
    accuracy: float | None


class Ledger:
    """`judge` names the judge that made a figure. Another's figures are as good as missing."""

    def __init__(self, home: Home, history: History) -> None:
        self._home = home
        self._history = history

    @property
    def is_empty(self) -> bool:
        """Known without opening the index."""
        return not self._history.exists

    @property
    def changes(self) -> int:
        return self._history.changes

    def path(self, record_id: str) -> Path:
        return self._history.path(record_id)

    def latest(self, person: Person, game_id: str, judge: str, most: int) -> list[Judged]:
        """That many of their own finished games, and that many rated ones, oldest first."""
        values = (*person.ids, game_id, judge, person.id, game_id, most)

        def ask(condition: str) -> list[Judged]:
            query = _LATEST.format(ids=marks(person.ids), condition=condition)
            return self._history.index.rows(_judged, query, *values)

        games = ask(_COUNTS)
        if len(games) == most:
            rated = ask("rated")
            games += rated[sum(game.rated for game in games) :]
        return games[::-1]

    def beaten(self, person: Person) -> dict[str, set[str]]:
        """The levels that they have beaten on each game's ladder."""
        query = (
            "SELECT game_id, level FROM details CROSS JOIN games USING (file, outcome) "
            "WHERE climbed AND person = ?"
        )
        levels = defaultdict(set)
        for game_id, level in self._history.index.rows(tuple, query, person.id):
            levels[game_id].add(level)
        return levels

    def daily_days(self, person: Person) -> set[str]:
        """The dates of the daily deals that they have finished."""
        query = f"SELECT DISTINCT daily FROM games WHERE person = ? AND daily > '' AND {_COUNTS}"
        return set(self._history.index.column(query, person.id))

    def par(self, day: str, game_id: str, judge: str) -> Par | None:
        query = "SELECT figures FROM appraisals WHERE file = ? AND judge = ?"
        key = _par_key(day, game_id)
        found = self._history.index.rows(lambda row: Par(*json.loads(row[0])), query, key, judge)
        return next(iter(found), None)

    def keep(self, record_id: str, judge: str, appraisal: Appraisal) -> None:
        self._keep(file_stem(record_id), judge, appraisal)

    def keep_par(self, day: str, game_id: str, judge: str, par: Par) -> None:
        self._keep(_par_key(day, game_id), judge, par)

    def _keep(self, key: str, judge: str, figures: Appraisal | Par) -> None:
        def write() -> None:
            row = key, judge, json.dumps(figures)
            self._history.index.change("REPLACE INTO appraisals VALUES (?, ?, ?)", [row])
            self._history.changes += 1

        self._home.writer.submit(("appraisal", key), write)


def _par_key(day: str, game_id: str) -> str:
    return f"{day} {game_id}"  # No record's file has a space in its name.


def _judged(row: Any) -> Judged:
    appraisal = None
    if row["figures"]:
        appraisal = Appraisal(*json.loads(row["figures"]))
        lapses, puzzles = appraisal.lapses, appraisal.puzzles
        appraisal = appraisal._replace(
            lapses=tuple(map(Lapse._make, lapses)),
            puzzles=None if puzzles is None else tuple(map(Finding._make, puzzles)),
        )
    when = datetime.fromisoformat(row["when"]).astimezone()
    return Judged(str(row["id"], "utf-8", "surrogatepass"), when, bool(row["rated"]), appraisal)
