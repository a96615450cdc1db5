"""A computer's move for the player, and why. Like the computer, it has only the player's view."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from sevens_gui.bots.judge import Valued, unit, win_in_units
from sevens_gui.bots.levels import searches
from sevens_gui.bots.player import choose_call, choose_move, ranking
from sevens_gui.bots.wins import sure_wins
from sevens_gui.engine.errors import BadInput
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import State
from sevens_gui.engine.text import Text, sentences
from sevens_gui.engine.view import View

from .reasons import facts

LONGEST_REASON: Final = 130
_CLEAR_LEAD: Final = 0.02
"""As a share of the win. A smaller lead may be the judge's own error, and is not quoted."""


class Hint(NamedTuple):
    move: Move
    reason: Text


def hint(view: View[State], level: str, seed: int) -> Hint:
    """Raises `BadInput` if the seat has nothing to do: no turn, and no call worth making."""
    return ranked_hint(view, level, seed)[0]


def ranked_hint(view: View[State], level: str, seed: int) -> tuple[Hint, list[Valued]]:
    """With the sensible moves, best first. There are none if the judge cannot be read."""
    state = view.state
    if state.over:
        raise BadInput("The game is over, so there is no move to hint at.")
    offered = state.moves() if state.turn == view.seat else []
    # Club's calls, because the lower levels forget theirs on purpose.
    call = choose_call(view, "club", seed)
    if call and call.move not in offered:
        values = _with_call(view, call.move) if offered else []
        return Hint(call.move, next(facts(view, call.move, []))), values
    if not offered:
        raise BadInput("It is not your turn, and there is no call worth making.")
    values = ranking(view, level, seed)
    searched = values if searches(level) else []
    move = searched[0].move if searched else choose_move(view, level, seed)
    reason = next(facts(view, move, [other for other in offered if other != move]))
    if figures := _figures(view, searched):
        fuller = sentences(reason, figures)
        reason = fuller if len(str(fuller)) <= LONGEST_REASON else reason
    return Hint(move, reason), values


def _with_call(view: View[State], call: Move) -> list[Valued]:
    """The judge takes a seat's calls for granted, so one is worth the best move that follows."""
    values = ranking(view, "club", 0)
    if values and sure_wins(view, [call]) and unit(view.state) == "chance":
        return [Valued(call, 1.0, 1.0), *values]
    return [best._replace(move=call) for best in values[:1]] + values


def _figures(view: View[State], values: Sequence[Valued]) -> Text | None:
    """How the best move compares with the runner-up, if it is clearly better."""
    if len(values) < 2:
        return None
    gap = values[0].value - values[1].value
    if gap < _CLEAR_LEAD * win_in_units(view.state):
        return None
    if unit(view.state) == "points":
        return Text("About {gap:.1f} points ahead of the next best", gap=gap)
    return Text(
        "About {chance:.0%} to win, {gap:.0%} above the next best", chance=values[0].value, gap=gap
    )
