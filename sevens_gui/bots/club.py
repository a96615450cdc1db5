"""Club's ranking of its moves."""

from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import State
from sevens_gui.engine.view import View

from .recall import Recall
from .tactics import tactics_for
from .wins import likely_win, sure_win


def candidates(view: View[State], most: int = 6) -> list[Move]:
    """The sensible moves of the viewer, who must be on turn, best first.

    Of moves that come to the same thing only one is listed, and a sure win is listed alone.
    """
    if win := sure_win(view):
        return [win]
    rated = tactics_for(view.state).rate(view.state, Recall(view))
    moves = [move for _, move in sorted(rated, reverse=True)]
    if run := likely_win(view):
        moves.sort(key=lambda move: move != run)
    return moves[:most]
