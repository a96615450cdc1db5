"""One line on what a card in hand would do now, or why it cannot be played."""

from collections.abc import Callable
from typing import Any, Final

from sevens_gui.engine.cards import Card
from sevens_gui.engine.state import State
from sevens_gui.engine.text import Text
from sevens_gui.engine.view import View

from . import detonator, nccc, russian, spike, stanford

_TIPS: Final[dict[str, Callable[[View[Any], Card], Text]]] = {
    "spike": spike.tip,
    "detonator": detonator.tip,
    "stanford": stanford.tip,
    "russian": russian.tip,
    "nccc": nccc.tip,
}


def tip(view: View[State], card: Card) -> Text:
    if view.state.over:
        return Text("The game is over")
    if card not in view.hand:
        return Text("That card is not in your hand")
    return _TIPS[view.state.ID](view, card)
