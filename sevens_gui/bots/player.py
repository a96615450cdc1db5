"""What a computer does with its view. Each answer is a pure function of view, level and seed."""

from random import Random
from typing import Final, NamedTuple

from sevens_gui.engine.moves import Move
from sevens_gui.engine.shuffle import substream
from sevens_gui.engine.state import State
from sevens_gui.engine.view import View

from . import rivals
from .club import candidates
from .judge import Judge, NoJudge, Valued, judge_for
from .ladder import LAPSES
from .levels import GLANCES, RIVALS, searches, uses_judge
from .recall import Recall
from .search import think
from .tactics import tactics_for
from .tactics.base import Reflex, pick
from .wins import likely_win, sure_win

REACTION_SECONDS: Final[dict[Reflex, tuple[float, float]]] = {
    "ready": (0.6, 1.2),
    "choosing": (0.8, 1.8),
    "noticing": (1.3, 2.5),
}
"""The same at every level, so that no level is stronger by being quicker."""

_RANDOM_CALLS: Final = 0.5
_CASUAL_FORGETS: Final[dict[Reflex, float]] = {"ready": 0.15, "choosing": 0.0, "noticing": 0.4}
_CASUAL_PICKS: Final = (0, 0, 0, 0, 0, 0, 0, 1, 1, 2)
"""Casual's draw among its ideas, of which 0 is the best."""


class Call(NamedTuple):
    move: Move
    delay: float
    """The reaction time, in seconds."""


def choose_move(view: View[State], level: str, seed: int) -> Move:
    """The move of the seat on turn. Without its judge, a level plays as Club."""
    state = view.state
    if level == "random":
        return pick(state.moves(), Random(seed))
    if level == "casual":
        if win := sure_win(view) or likely_win(view):
            return win
        ideas = sorted(tactics_for(state).rate(state, None), reverse=True)
        return ideas[min(pick(_CASUAL_PICKS, Random(seed)), len(ideas) - 1)][1]
    judge = _judge(state, level)
    if judge is None:
        return candidates(view)[0]
    if win := sure_win(view):
        return win
    moves = judge.features.moves(state, view.seat, view.inference)
    if len(moves) == 1:
        return moves[0]
    glance = GLANCES.get((state.ID, level), 0)
    if searches(level) or glance:
        return think(view, judge, seed, glance)[0].move
    return rivals.choose(view, judge, RIVALS[level], LAPSES[state.ID][level], Random(seed))


def ranking(view: View[State], level: str, seed: int) -> list[Valued]:
    """The judge's values, searched if the level searches. Empty if the judge cannot be read."""
    judge = _judge(view.state, "expert")
    if judge is None:
        return []
    return think(view, judge, seed) if searches(level) else judge.values(view)


def choose_call(view: View[State], level: str, seed: int) -> Call | None:
    """A call that the seat makes now, if any. In a race it also answers for the seat on turn."""
    state, tactics = view.state, tactics_for(view.state)
    calls = tactics.open_calls(state, view.seat)
    if not calls:
        return None
    rng = Random(substream(seed, "call"))
    if level == "random":
        return random_call(state, calls, rng)
    move = tactics.call(state, calls, None if level == "casual" else Recall(view))
    if win := sure_win(view, move):
        return _timed(state, win, rng) if win in calls else None
    if move is None or _forgets(level, tactics.reflex(state, move), rng):
        return None
    call = _timed(state, move, rng)
    if move.verb == "suit" and (judge := _judge(state, level)):
        return call._replace(move=_name_suit(view, judge, calls, level, rng))
    return call


def _name_suit(view: View[State], judge: Judge, calls: list[Move], level: str, rng: Random) -> Move:
    """A race leaves no time for a search. In a lapse, a rival names its own longest suit."""
    values = judge.values(view)
    if searches(level):
        return values[0].move
    if rng.random() < LAPSES[view.state.ID][level]:
        return tactics_for(view.state).call(view.state, calls, None) or values[0].move
    return rivals.with_care(view, judge, values, RIVALS[level])


def _judge(state: State, level: str) -> Judge | None:
    try:
        return judge_for(state.ID) if uses_judge(level) else None
    except NoJudge:
        return None


def _forgets(level: str, reflex: Reflex, rng: Random) -> bool:
    if level == "casual":
        return rng.random() < _CASUAL_FORGETS[reflex]
    own = RIVALS[level].forgets_calls if level in RIVALS else 0.0
    # In the same proportions as Casual, who misses a catch more often than its own call.
    return own > 0 and rng.random() < own * _CASUAL_FORGETS[reflex] / _CASUAL_FORGETS["ready"]


def random_call(state: State, calls: list[Move], rng: Random) -> Call | None:
    return _timed(state, pick(calls, rng), rng) if rng.random() < _RANDOM_CALLS else None


def reaction_time(state: State, call: Move, seed: int) -> float:
    """What Club would take over a call. A person who need not hurry is given the same."""
    return _timed(state, call, Random(substream(seed, "call"))).delay


def _timed(state: State, move: Move, rng: Random) -> Call:
    quickest, slowest = REACTION_SECONDS[tactics_for(state).reflex(state, move)]
    return Call(move, quickest + (slowest - quickest) * rng.random())
