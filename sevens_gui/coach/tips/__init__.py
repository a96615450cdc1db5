"""One line on what a card in hand would do now, or why it cannot be played."""

import logging
from collections.abc import Callable
from typing import Any, Final

from sevens_gui.engine.cards import Card
from sevens_gui.engine.state import State
from sevens_gui.engine.text import BLANK, Text
from sevens_gui.engine.view import View

from . import detonator, nccc, russian, spike, stanford

_TIPS: Final[dict[str, Callable[[View[Any], Card], Text]]] = {
    "spike": spike.tip,
    "detonator": detonator.tip,
    "stanford": stanford.tip,
    "russian": russian.tip,
    "nccc": nccc.tip,
}

_log = logging.getLogger(__name__)
_failed: set[tuple[str, Card]] = set()
"""A tip is asked for on every frame, so each failure is logged only once."""


def tip(view: View[State], card: Card) -> Text:
    """Blank if it cannot be worked out: a fault here must not stop the game."""
    if view.state.over:
        return Text("The game is over")
    if card not in view.hand:
        return Text("That card is not in your hand")
    try:
        return _TIPS[view.state.ID](view, card)
    except Exception:
        if (view.state.ID, card) not in _failed:
            _failed.add((view.state.ID, card))
            _log.exception("No tip for %s at %s", card, view.state.ID)
        return BLANK
