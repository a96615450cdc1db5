"""Rollouts by Club's tactics, on many deals that fit one seat's view, for the review."""

from collections.abc import Sequence
from math import inf, sqrt
from random import Random
from typing import Final, NamedTuple

from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import State
from sevens_gui.engine.view import Sampler, View

from .tactics import tactics_for

_TRUST: Final = 0.9
"""The share of deals that follow the hunches. The rest allow for a rival who is bluffing."""


class Evaluation(NamedTuple):
    """How one move fared. Item `i` of every move's lists comes from the same imagined deal."""

    move: Move
    outcomes: list[float]
    """For the viewer, and higher is always better. It is the share of the win, from 0 to 1, unless
    `in_points`: then it is the final score alone at Stanford, and minus this hand's points at NCCC.
    A rollout that stops short of the end gives an estimate."""
    aims: list[float]
    """What Expert plays for. The same, but at NCCC it is the chance of winning the whole game."""

    @property
    def mean(self) -> float:
        return sum(self.outcomes) / len(self.outcomes)


class Lead(NamedTuple):
    mean: float
    error: float
    """The standard error of the mean."""


def in_points(view: View[State]) -> bool:
    """Whether outcomes at this table are points rather than shares of the win."""
    return tactics_for(view.state).counts_points(view.state)


def budget(view: View[State]) -> int:
    """How many rollouts from here take under a second."""
    return tactics_for(view.state).budget(view.state)


def evaluate(
    view: View[State], moves: Sequence[Move], rollouts: int, seed: int
) -> list[Evaluation]:
    """Share that many rollouts evenly among any legal moves or calls of the viewer.

    Each is tried on the same `rollouts // len(moves)` deals (two at least), which depend only on
    the view and the seed. The results are in the order of `moves`.
    """
    evaluations = [Evaluation(move, [], []) for move in moves]
    _Trials(view, seed).run(evaluations, max(2, rollouts // len(moves)))
    return evaluations


def lead(first: Sequence[float], second: Sequence[float]) -> Lead:
    """By how much one move's outcomes beat another's, over the deals that both were tried on."""
    count = min(len(first), len(second))
    total = squares = 0.0
    for index in range(count):
        gap = first[index] - second[index]
        total += gap
        squares += gap * gap
    mean = total / count
    variance = max(0.0, squares - total * mean) / (count - 1) if count > 1 else inf
    return Lead(mean, sqrt(variance / count))


class _Trials:
    """An endless series of imagined deals."""

    def __init__(self, view: View[State], seed: int) -> None:
        self._seat = view.seat
        self._tactics = tactics_for(view.state)
        self._sure, self._guessed = Sampler(view), Sampler(view.guessing())
        self._rng = Random(seed)
        self._horizon = self._tactics.horizon(view.state)
        self._in_points = in_points(view)
        self._alone = view.state.players == 1

    def run(self, evaluations: list[Evaluation], deals: int) -> None:
        tactics, seat, random = self._tactics, self._seat, self._rng.random
        for _ in range(deals):
            deal = (self._guessed if random() < _TRUST else self._sure).deal(self._rng)
            luck = [random() for _ in range(self._horizon)]
            for evaluation in evaluations:
                state = deal if evaluation is evaluations[-1] else deal.copy()
                tactics.play_out(state, evaluation.move, luck)
                aim = tactics.points(state, seat) if self._alone else tactics.chance(state, seat)
                evaluation.aims.append(aim)
                evaluation.outcomes.append(tactics.points(state, seat) if self._in_points else aim)
