"""What a computer does with its view. Each answer is a pure function of view, level and seed."""

from random import Random
from typing import Final, NamedTuple

from sevens_gui.engine.moves import Move
from sevens_gui.engine.shuffle import substream
from sevens_gui.engine.state import State
from sevens_gui.engine.view import View

from .recall import Recall
from .search import candidates, think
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


def decision_seed(game_seed: int, seat: int, moves_so_far: int) -> int:
    """A seed for one decision, from which the deal cannot be worked out."""
    return substream(game_seed, "bot", seat, moves_so_far)


def choose_move(view: View[State], level: str, seed: int) -> Move:
    """The move of the seat on turn."""
    state = view.state
    if level == "random":
        return pick(state.moves(), Random(seed))
    if level == "casual":
        if win := sure_win(view) or likely_win(view):
            return win
        ideas = sorted(tactics_for(state).rate(state, None), reverse=True)
        return ideas[min(pick(_CASUAL_PICKS, Random(seed)), len(ideas) - 1)][1]
    return candidates(view)[0] if level == "club" else think(view, seed).move


def choose_call(view: View[State], level: str, seed: int) -> Call | None:
    """A call that the seat makes now, if any. In a race it also answers for the seat on turn."""
    state, tactics = view.state, tactics_for(view.state)
    calls = tactics.open_calls(state, view.seat)
    if not calls:
        return None
    rng = Random(substream(seed, "call"))
    if level == "random":
        return random_call(state, calls, rng)
    casual = level == "casual"
    move = tactics.call(state, calls, None if casual else Recall(view))
    if win := sure_win(view, move):
        return _timed(state, win, rng) if win in calls else None
    if move is None or (casual and rng.random() < _CASUAL_FORGETS[tactics.reflex(state, move)]):
        return None
    return _timed(state, move, rng)


def random_call(state: State, calls: list[Move], rng: Random) -> Call | None:
    return _timed(state, pick(calls, rng), rng) if rng.random() < _RANDOM_CALLS else None


def reaction_time(state: State, call: Move, seed: int) -> float:
    """What Club would take over a call. A person who need not hurry is given the same."""
    return _timed(state, call, Random(substream(seed, "call"))).delay


def _timed(state: State, move: Move, rng: Random) -> Call:
    quickest, slowest = REACTION_SECONDS[tactics_for(state).reflex(state, move)]
    return Call(move, quickest + (slowest - quickest) * rng.random())
