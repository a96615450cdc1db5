"""Search: play each move on a little way, in many deals that fit the view, and ask the judge then.

The judge plays every seat, each from what that seat would know. Its first opinion of a move still
counts, for as much as the deals leave in doubt. Both functions depend only on their arguments.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from typing import Final

from sevens_gui.engine.events import Event
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import State
from sevens_gui.engine.view import View

from .dealer import Dealer
from .judge import Judge, Valued, win_in_units
from .tactics.base import share_of_win


@dataclass(frozen=True)
class Recipe:
    """How one game is searched. Its amounts are shares of the win."""

    depth: int
    """How many of its own further decisions the seat reaches. The last is judged, and not made."""
    effort: int
    """How many moves the judge may be asked about, for one of Expert's decisions."""
    error: float
    """How far out the judge's gap between two moves tends to be."""
    noise: float
    """How much that gap tends to vary from deal to deal."""


RECIPES: Final = {
    "spike": Recipe(depth=1, effort=4000, error=0.012, noise=0.1),
    "detonator": Recipe(depth=3, effort=4000, error=0.03, noise=0.05),
    "stanford": Recipe(depth=2, effort=4000, error=0.015, noise=0.06),
    "russian": Recipe(depth=1, effort=4000, error=0.01, noise=0.1),
    "nccc": Recipe(depth=1, effort=4000, error=0.015, noise=0.1),
}
_MOST_CONTENDERS: Final = 4
_CONTENDS_WITHIN: Final = 1.5
"""A move is tried while it trails the leader by less than this many standard errors."""
_NOT_WORTH_FINDING: Final = 0.002
_BATCH: Final = 4
_LONGEST_TRIAL: Final = 120
"""In moves, for a table at which the seat's next decision is far off."""
_COST_OF_A_POSITION: Final = 4
"""Reading a position takes about as long as judging this many moves."""


def budget(view: View[State]) -> int:
    """The most work that Expert puts into this decision, which takes well under a second."""
    return RECIPES[view.state.ID].effort


def think(view: View[State], judge: Judge, seed: int) -> list[Valued]:
    """Expert's ranking: the judge's, with the close moves at the top searched."""
    values = judge.values(view)
    if len(values) == 1 or values[0].chance == 1 or view.state.decided:
        return values
    search = _Search(view, judge, values[:_MOST_CONTENDERS], seed)
    running = search.contenders(search.candidates)
    while len(running) > 1 and search.spent < budget(view):
        search.run(running)
        running = search.contenders(running)
    return _ranked(search.values() + values[_MOST_CONTENDERS:])


def refine(
    view: View[State], judge: Judge, moves: Sequence[Move], seed: int, effort: float = 1.0
) -> list[Valued]:
    """Search all of these legal moves evenly, and rank them.

    An `effort` of 1 is the most that Expert spends on a decision. The move that the judge likes
    best keeps its value, and the others are measured against it.
    """
    values = _ranked([judge.value_of(view, move) for move in moves])
    if len(values) == 1 or view.state.decided:
        return values
    search = _Search(view, judge, values, seed)
    while search.spent < effort * budget(view):
        search.run(search.candidates)
    return _ranked(search.values())


def _ranked(values: list[Valued]) -> list[Valued]:
    return sorted(values, key=lambda valued: -valued.value)


class _Candidate:
    """One move, and by how much it beat the judge's favourite in each deal."""

    def __init__(self, valued: Valued, favourite: Valued, error: float, noise: float) -> None:
        self.valued = valued
        self._expected = valued.value - favourite.value
        self._error, self._noise = error, noise
        self._deals = 0
        self._total = self._squares = 0.0
        self.gap, self.doubt = self._expected, error
        """The best estimate of the gap, and its standard error."""

    def add(self, gap: float) -> None:
        self._deals += 1
        self._total += gap
        self._squares += gap * gap
        mean = self._total / self._deals
        # The usual noise counts as one deal, since the first few may agree by chance.
        variance = (self._squares - self._total * mean + self._noise**2) / self._deals
        trust = self._error**2 / (self._error**2 + variance / self._deals)
        self.gap = self._expected + trust * (mean - self._expected)
        self.doubt = self._error * sqrt(1 - trust)


class _Search:
    def __init__(self, view: View[State], judge: Judge, values: list[Valued], seed: int) -> None:
        self._view, self._judge, self._features = view, judge, judge.features
        self.recipe = recipe = RECIPES[view.state.ID]
        self._in_points = self._features.in_points(view.state)
        chance = values[0].chance
        # Every gap is small in a game that is nearly won or lost.
        scale = win_in_units(view.state) if self._in_points else 4 * chance * (1 - chance)
        self._smallest = _NOT_WORTH_FINDING * (scale if self._in_points else 1.0)
        self.candidates = [
            _Candidate(valued, values[0], recipe.error * scale + 1e-9, recipe.noise * scale)
            for valued in values
        ]
        self._rng = Random(seed)
        self._dealer: Dealer | None = None
        self.spent = 0

    def values(self) -> list[Valued]:
        favourite = self.candidates[0].valued.value
        values = [
            candidate.valued._replace(value=favourite + candidate.gap)
            for candidate in self.candidates
        ]
        if self._in_points:
            return values
        shares = [min(max(valued.value, 0.0), 1.0) for valued in values]
        return [Valued(one.move, share, share) for one, share in zip(values, shares, strict=True)]

    def contenders(self, running: list[_Candidate]) -> list[_Candidate]:
        """The favourite, which the rest are measured by, and those that may yet be the best."""
        favourite, *others = running
        best = max([0.0, *[candidate.gap for candidate in others]])
        kept = [
            candidate
            for candidate in others
            if candidate.gap + _CONTENDS_WITHIN * candidate.doubt > best + self._smallest
        ]
        clear = len(kept) == 1 and kept[0].gap > _CONTENDS_WITHIN * kept[0].doubt - self._smallest
        return [favourite] if clear else [favourite, *kept]

    def run(self, candidates: list[_Candidate]) -> None:
        self._dealer = self._dealer or Dealer(self._view)
        for _ in range(_BATCH):
            deal, luck = self._dealer.deal(self._rng), self._rng.random()
            first, *others = [
                self._trial(deal.copy(), candidate.valued.move, luck) for candidate in candidates
            ]
            for candidate, outcome in zip(candidates[1:], others, strict=True):
                candidate.add(outcome - first)

    def _trial(self, state: State, move: Move, luck: float) -> float:
        features, seat, inference = self._features, self._view.seat, self._view.inference.copy()
        events: list[Event] = []
        state.log = events
        round_, prize, depth = features.round(state), features.prize(state), self.recipe.depth
        self.spent += _COST_OF_A_POSITION
        for made in range(2 * _LONGEST_TRIAL):
            state.apply(move)
            luck = (luck * 97 + 0.318) % 1
            chooser = state.turn if state.winners else features.next_seat(state, luck)
            if state.winners or (self._in_points and features.round(state) > round_):
                won = share_of_win(state, seat) if state.winners else 0.0
                return prize * won + (features.points(state, seat) if self._in_points else 0.0)
            inference.catch_up(state, events)
            events.clear()
            moves = features.moves(state, chooser, inference)
            overdue = chooser == seat and made >= _LONGEST_TRIAL
            move = moves[0]
            self.spent += 1
            if len(moves) > 1 or overdue:
                self.spent += _COST_OF_A_POSITION + len(moves)
                move, value, _ = max(
                    self._judge.estimate(state, chooser, inference, moves),
                    key=lambda valued: valued.value,
                )
                depth -= chooser == seat
                if not depth or overdue:
                    return value
        return self.candidates[0].valued.value
