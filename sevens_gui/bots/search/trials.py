"""Search by short trials, for the games in which luck and hidden cards soon blur any plan.

Each move is played on, in the same deals, for a few of the seat's turns, and judged there. The
judge plays the seat from what it would know, and Club's tactics play the rivals. The judge's first
opinion of a move still counts, for as much as the deals leave in doubt.
"""

from random import Random
from statistics import fmean
from typing import Final

from sevens_gui.engine.events import Event
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import State
from sevens_gui.engine.view import View

from ..dealer import Dealer
from ..judge import Judge, Valued, as_chance, unit, win_in_units
from ..tactics import tactics_for
from ..tactics.base import share_of_win
from .gaps import Gap, measure

_ERROR: Final = 0.025
"""How far out the judge's gap between two moves tends to be, as a share of an even game."""
_NOISE: Final = 0.2
"""How much that gap tends to vary from deal to deal."""
_NOT_WORTH_FINDING: Final = 0.002
_TURNS: Final = {"spike": 3, "russian": 3, "stanford": 1}
"""A turn at Stanford is itself many decisions."""
_LONGEST_TRIAL: Final = 200
"""In moves, for a table at which the seat's next decision is far off."""
_COST_OF_A_POSITION: Final = 4
"""Effort is counted in moves judged. Reading a position takes as long as this many."""
_USUAL_HAND: Final = 10
_OPINION_IN_DEALS: Final = 40
"""Where every move is tried alike, the opinion that it starts with counts as so many deals."""
_LAST_TURNS: Final = 4
_LAST_ERROR: Final = 0.25
"""In those turns the judge can be far out, and each deal is simply won or lost."""
_LAST_NOISE: Final = 0.5


def run_trials(
    view: View[State], judge: Judge, values: list[Valued], effort: int, rng: Random
) -> list[Valued]:
    """The judge's favourite keeps its value, and the others are measured against it."""
    _, best, chance = values[0]
    in_points = unit(view.state) == "points"
    scale = win_in_units(view.state) if in_points else max(0.01, 4 * chance * (1 - chance))
    gaps = [Gap(valued.value - best, _ERROR * scale, _NOISE * scale) for valued in values]
    measure(gaps, _Trials(view, judge, values, rng).try_deal, effort, _NOT_WORTH_FINDING * scale)
    searched = [one._replace(value=best + gap.size) for one, gap in zip(values, gaps, strict=True)]
    return searched if in_points else [as_chance(one.move, one.value) for one in searched]


def try_alike(
    view: View[State], judge: Judge, values: list[Valued], effort: int, rng: Random
) -> list[Valued]:
    """New chances, from the same deals for every move.

    `run_trials` soon drops a move that starts behind, and so misses a good one that the judge
    cannot see, such as a run of extra turns that empties the hand.
    """
    found = _Trials(view, judge, values, rng).try_all(effort)
    surprises = [fmean(each) - one.chance for one, each in zip(values, found, strict=True)]
    # What all the moves gain or lose is the luck of these deals.
    luck, trust = fmean(surprises), len(found[0]) / (len(found[0]) + _OPINION_IN_DEALS)
    return [
        as_chance(one.move, one.chance + trust * (surprise - luck))
        for one, surprise in zip(values, surprises, strict=True)
    ]


def try_to_the_end(
    view: View[State], judge: Judge, values: list[Valued], effort: int, rng: Random
) -> list[Valued]:
    """New chances for the last turns of a game, where real results soon outweigh an opinion."""
    found, tried = _Trials(view, judge, values, rng, _LAST_TURNS).try_all(effort), []
    for valued, outcomes in zip(values, found, strict=True):
        over_losing = Gap(valued.chance, _LAST_ERROR, _LAST_NOISE)
        for outcome in outcomes:
            over_losing.add(outcome)
        tried.append(as_chance(valued.move, over_losing.size))
    return tried


class _Trials:
    def __init__(
        self, view: View[State], judge: Judge, values: list[Valued], rng: Random, turns: int = 0
    ) -> None:
        self._view, self._judge, self._values, self._rng = view, judge, values, rng
        self._dealer, self._tactics = Dealer(view), tactics_for(view.state)
        self._turns = turns or _TURNS[view.state.ID]
        self._spent = 0

    def try_all(self, effort: int) -> list[tuple[float, ...]]:
        """What each move came to, in each of the same deals."""
        deals: list[list[float]] = []
        while effort > 0:
            outcomes, cost = self.try_deal(list(range(len(self._values))))
            deals.append(outcomes)
            effort -= cost
        return list(zip(*deals, strict=True))

    def try_deal(self, running: list[int]) -> tuple[list[float], int]:
        deal, luck = self._dealer.deal(self._rng), self._rng.random()
        self._spent = 0
        outcomes = [self._run(deal.copy(), self._values[index].move, luck) for index in running]
        return outcomes, self._spent

    def _run(self, state: State, move: Move, luck: float) -> float:
        features, seat = self._judge.features, self._view.seat
        events: list[Event] = []
        state.log, inference = events, self._view.inference.copy()
        round_, prize = features.round(state), features.prize(state)
        in_points, turns, turned = features.in_points(state), self._turns, False
        self._spent += _COST_OF_A_POSITION
        for _ in range(_LONGEST_TRIAL):
            state.apply(move)
            luck = (luck * 97 + 0.318) % 1
            chooser = state.turn if state.winners else features.next_seat(state, luck)
            if state.winners or (in_points and features.round(state) > round_):
                won = share_of_win(state, seat) if state.winners else 0.0
                return prize * won + (features.points(state, seat) if in_points else 0.0)
            self._spent += 1 + len(state.hands[chooser]) // _USUAL_HAND
            if chooser != seat and chooser == state.turn:
                move, turned = self._tactics.imagine(state, luck), True
                continue
            inference.catch_up(state, events)
            events.clear()
            moves = features.moves(state, chooser, inference)
            move = moves[0]
            # A turn of several steps is played to its end, so that every trial goes as far.
            turned = turned or move.verb == "draw"
            if chooser == seat and turned and (len(moves) > 1 or state.players > 1):
                turns, turned = turns - 1, False
            if len(moves) > 1 or not turns:
                self._spent += _COST_OF_A_POSITION + len(moves)
                estimates = self._judge.estimate(state, chooser, inference, moves)
                move, value, _ = max(estimates, key=lambda valued: valued.value)
                if not turns:
                    return value
        return self._values[0].value
