"""Everything that is shown of one person's progress, as read from the index at one moment."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Final, NamedTuple

from sevens_gui.games import GAMES
from sevens_gui.store.past.ledger import Appraisal, Judged, Lapse, Par
from sevens_gui.store.past.past_game import PastGame
from sevens_gui.store.people import Person
from sevens_gui.store.store import Store

from . import daily, ladder
from .rating import WINDOW, Rating, judge_name, rate

HISTORY: Final = 200
"""How many of a person's latest games of each kind are judged and charted."""


class Weakness(NamedTuple):
    kind: str
    times: int
    share: float
    """Of all that their slips and mistakes cost."""
    worst: tuple[str, Lapse]
    """The costliest of them, with its record's id."""


@dataclass(frozen=True)
class Standing:
    """At one game."""

    game_id: str
    games: Sequence[Judged] = ()
    """Oldest first."""
    height: int = 0
    """The number of rivals beaten."""

    @cached_property
    def rated(self) -> list[tuple[Judged, Appraisal]]:
        """The rated games that have been judged, and that held a choice."""
        judged = [(game, game.appraisal) for game in self.games if game.rated and game.appraisal]
        return [(game, appraisal) for game, appraisal in judged if appraisal.decisions]

    def rating_after(self, count: int, window: int = WINDOW) -> Rating | None:
        """After that many of the games in `rated`."""
        latest = self.rated[max(0, count - window) : count]
        return rate(self.game_id, [appraisal for _, appraisal in latest])

    @cached_property
    def rating(self) -> Rating | None:
        return self.rating_after(len(self.rated))

    @property
    def next_rival(self) -> str | None:
        """A level, or None at the top of the ladder."""
        return next(iter(ladder.RUNGS[self.height :]), None)

    def find(self, record_id: str) -> Judged | None:
        return next((game for game in self.games if game.id == record_id), None)

    @cached_property
    def weaknesses(self) -> list[Weakness]:
        """The kinds of mistake in their latest games, rated or not, the costliest first."""
        by_kind = defaultdict(list)
        for game in reversed(self.games[-WINDOW:]):
            for lapse in game.appraisal.lapses if game.appraisal else ():
                by_kind[lapse.kind].append((game.id, lapse))
        costs = {kind: sum(lapse.cost for _, lapse in found) for kind, found in by_kind.items()}
        total = sum(costs.values())
        weaknesses = [
            Weakness(kind, len(found), costs[kind] / total, max(found, key=lambda f: f[1].cost))
            for kind, found in by_kind.items()
            if costs[kind]
        ]
        return sorted(weaknesses, key=lambda weakness: -weakness.share)


@dataclass(frozen=True)
class Standings:
    person_id: str
    day: date
    games: Mapping[str, Standing] = field(
        default_factory=lambda: {game_id: Standing(game_id) for game_id in GAMES}
    )
    streak: int = 0
    dailies: Mapping[str, PastGame] = field(default_factory=dict)
    """The first finish of each of the day's deals."""
    pars: Mapping[str, Par] = field(default_factory=dict)

    def accuracy(self, game: PastGame) -> float | None:
        judged = self.games[game.game_id].find(game.id)
        return judged.appraisal.accuracy if judged and judged.appraisal else None


def read_standing(store: Store, person: Person, game_id: str, height: int = 0) -> Standing:
    games = store.ledger.latest(person, game_id, judge_name(game_id), HISTORY)
    return Standing(game_id, games, height)


def read_standings(store: Store, person: Person, day: date) -> Standings:
    """It may wait for the disk, so the window calls it on another thread."""
    ledger = store.ledger
    dailies = {
        game.game_id: game for game in reversed(store.daily_games(day, person)) if game.counts
    }
    beaten = ledger.beaten(person)
    return Standings(
        person.id,
        day,
        {game: read_standing(store, person, game, ladder.height(beaten[game])) for game in GAMES},
        daily.streak(ledger.daily_days(person), day),
        dailies,
        {game: par for game in GAMES if (par := ledger.par(str(day), game, judge_name(game)))},
    )
