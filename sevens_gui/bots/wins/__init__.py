"""Wins that a seat can force, found from its own view. Every level from Casual up asks first."""

from typing import Any, Final

from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import State
from sevens_gui.engine.view import View

from ..recall import Recall
from ..tactics import tactics_for
from .base import WinSearch
from .detonator import DetonatorWins
from .nccc import NcccWins
from .russian import RussianWins, likely_win
from .spike import SpikeWins
from .stanford import StanfordWins

__all__ = ["likely_win", "sure_win", "sure_wins"]

_SEARCHES: Final[dict[str, type[WinSearch[Any]]]] = {
    "spike": SpikeWins,
    "detonator": DetonatorWins,
    "stanford": StanfordWins,
    "russian": RussianWins,
    "nccc": NcccWins,
}


def sure_win(view: View[State], preferred: Move | None = None) -> Move | None:
    """A move or call that leads to a sole win before any rival has a free turn, if there is one.

    It holds however the unseen cards lie, unless a rival interrupts with a call. Of several such
    moves it gives `preferred`, which by default is the one that Club rates highest.
    """
    state = view.state
    search = _SEARCHES[state.ID](view)
    if state.winners or not search.in_reach(state):
        return None
    table = search.known_table()
    wins = (move for move in search.choices(table) if search.wins_after(table, move))
    win = next(wins, None)
    if win is None:
        return None
    if preferred is None and state.turn == view.seat:
        preferred = max(tactics_for(state).rate(state, Recall(view)))[1]
    return preferred if preferred and search.wins_after(table, preferred) else win


def sure_wins(view: View[State], moves: list[Move]) -> list[Move]:
    """Those of these moves that lead to such a win."""
    search = _SEARCHES[view.state.ID](view)
    if not search.in_reach(view.state):
        return []
    table = search.known_table()
    return [move for move in moves if search.wins_after(table, move)]
