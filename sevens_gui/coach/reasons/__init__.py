"""Why a move is good: the most telling fact about it that the seat could know.

A slot's name fixes its meaning in every game, which lets one test check them all against the
rules: `held` is how many cards seat `to` holds, `left` how many the mover keeps, `keep` a card that
stays in hand, and so on.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Final

from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import State
from sevens_gui.engine.text import Text
from sevens_gui.engine.view import View

from . import detonator, nccc, russian, spike, stanford
from .common import WINS

_MORE_IS_BETTER: Final = {"behind", "cost", "mine", "most", "own", "shown", "useful", "waits"}
_FACTS: Final[dict[str, Callable[[View[Any], Move, Sequence[Move]], Iterator[Text]]]] = {
    "spike": spike.facts,
    "detonator": detonator.facts,
    "stanford": stanford.facts,
    "russian": russian.facts,
    "nccc": nccc.facts,
}


def facts(view: View[State], move: Move, rivals: Sequence[Move]) -> Iterator[Text]:
    """True reasons to prefer a move to the other moves, strongest first. At least one."""
    for fact in _FACTS[view.state.ID](view, move, rivals):
        yield fact
        if fact == WINS:
            return


def advantage(view: View[State], better: Move, worse: Move) -> Text | None:
    """The strongest reason for the better move that is not as true of the worse, if any."""
    others = list(facts(view, worse, [better]))
    for fact in facts(view, better, [worse]):
        if not any(_is_matched(fact, other) for other in others):
            return fact
    return None


def _is_matched(fact: Text, other: Text) -> bool:
    if fact.template != other.template:
        return False
    pairs = [(fact.slots[name], other.slots[name]) for name in _MORE_IS_BETTER & fact.slots.keys()]
    gains = [a > b for a, b in pairs if isinstance(a, int) and isinstance(b, int)]
    return not any(gains) if gains else fact == other
