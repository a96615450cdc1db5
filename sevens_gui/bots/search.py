"""Search: try each move on many deals that fit one seat's view, and see how the game goes.

`candidates` lists the moves worth trying, `evaluate` measures any legal moves against each other,
and `think` is Expert's whole decision. All are pure functions of their arguments.

    ideas = candidates(view)
    first, second = evaluate(view, ideas[:2], rollouts=800, seed=1)
    gap = lead(first.outcomes, second.outcomes)  # gap.mean, give or take gap.error
"""

from collections.abc import Sequence
from math import inf, sqrt
from random import Random
from typing import Final, NamedTuple

from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import State
from sevens_gui.engine.view import Sampler, View

from .recall import Recall
from .tactics import tactics_for
from .wins import likely_win, sure_win

MOST_CANDIDATES: Final = 6
_TRUST: Final = 0.9
"""The share of deals that follow the hunches. The rest allow for a rival who is bluffing."""
_FIRST_BATCH: Final = 32
_BATCHES: Final = 12
_DROP_AT: Final = 2.0
"""A move that trails by this many standard errors is tried no further."""
_OVERRULE_AT: Final = 0.8
"""Club's move stands unless another leads it by this many standard errors."""
_NOT_WORTH_FINDING: Final = 0.003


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


class Thought(NamedTuple):
    move: Move
    evaluations: list[Evaluation]
    """Of every candidate, with Club's choice first. Empty if there was only one. A move that fell
    behind has fewer outcomes, so compare them with `lead`."""


def in_points(view: View[State]) -> bool:
    """Whether outcomes at this table are points rather than shares of the win."""
    return tactics_for(view.state).counts_points(view.state)


def budget(view: View[State]) -> int:
    """The most rollouts that Expert spends on this decision. They take under a second."""
    return tactics_for(view.state).budget(view.state)


def candidates(view: View[State], most: int = MOST_CANDIDATES) -> list[Move]:
    """The sensible moves of the viewer, who must be on turn, as Club ranks them: best first.

    Of moves that come to the same thing only one is listed, and a sure win is listed alone.
    """
    if win := sure_win(view):
        return [win]
    rated = tactics_for(view.state).rate(view.state, Recall(view))
    moves = [move for _, move in sorted(rated, reverse=True)]
    if run := likely_win(view):
        moves.sort(key=lambda move: move != run)
    return moves[:most]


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


def think(view: View[State], seed: int, rollouts: int | None = None) -> Thought:
    """Expert's move: Club's, unless at most `rollouts` (by default, `budget`) find a better one."""
    moves = candidates(view)
    if len(moves) == 1:
        return Thought(moves[0], [])
    left = budget(view) if rollouts is None else rollouts
    batch, doubt = left // _BATCHES, tactics_for(view.state).doubt(view.state)
    evaluations = [Evaluation(move, [], []) for move in moves]
    trials, running = _Trials(view, seed), evaluations
    while len(running) > 1 and left >= len(running):
        deals = min(max(_FIRST_BATCH, batch // len(running)), left // len(running))
        trials.run(running, deals)
        left -= deals * len(running)
        running = _still_in_contention(running, doubt)
    # Whichever Club liked most, of those that nothing clearly beats.
    best = max(running, key=lambda tried: sum(tried.aims))
    for tried in running:
        if tried is best or not _is_clear(lead(best.aims, tried.aims), _OVERRULE_AT, doubt):
            return Thought(tried.move, evaluations)
    raise AssertionError("The best move is among those running")


def _is_clear(gap: Lead, errors: float, doubt: float) -> bool:
    return gap.mean - doubt > errors * gap.error + _NOT_WORTH_FINDING / 3


def _still_in_contention(running: list[Evaluation], doubt: float) -> list[Evaluation]:
    """Drop the moves that are clearly worse, and those that cannot usefully beat Club's choice."""
    best = max(running, key=lambda tried: sum(tried.aims))
    kept = [
        tried for tried in running if not _is_clear(lead(best.aims, tried.aims), _DROP_AT, doubt)
    ]
    if len(best.aims) < 3 * _FIRST_BATCH:
        return kept
    gaps = [lead(tried.aims, kept[0].aims) for tried in kept]
    return [
        tried
        for tried, gap in zip(kept, gaps, strict=True)
        if tried is kept[0] or gap.mean - doubt + _DROP_AT * gap.error > _NOT_WORTH_FINDING
    ]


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
