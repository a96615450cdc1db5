"""A computer's move for the player, and why. Like the computer, it has only the player's view."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from sevens_gui.bots.player import choose_call, choose_move
from sevens_gui.bots.search import Evaluation, in_points, lead, think
from sevens_gui.engine.errors import BadInput
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import State
from sevens_gui.engine.text import Text, sentences
from sevens_gui.engine.view import View

from .reasons import facts

LONGEST_REASON: Final = 130
_SURE_AT: Final = 2.0
"""The search's figures are quoted only for a lead of this many standard errors."""


class Hint(NamedTuple):
    move: Move
    reason: Text


def hint(view: View[State], level: str, seed: int) -> Hint:
    """Raises `BadInput` if the seat has nothing to do: no turn, and no call worth making."""
    state = view.state
    if state.over:
        raise BadInput("The game is over, so there is no move to hint at.")
    offered = state.moves() if state.turn == view.seat else []
    # Club's calls, because the lower levels forget theirs on purpose.
    call = choose_call(view, "club", seed)
    if call and call.move not in offered:
        return Hint(call.move, next(facts(view, call.move, [])))
    if not offered:
        raise BadInput("It is not your turn, and there is no call worth making.")
    move, tried = think(view, seed) if level == "expert" else (choose_move(view, level, seed), [])
    reason = next(facts(view, move, [other for other in offered if other != move]))
    if figures := _figures(view, move, tried):
        fuller = sentences(reason, figures)
        reason = fuller if len(str(fuller)) <= LONGEST_REASON else reason
    return Hint(move, reason)


def _figures(view: View[State], move: Move, tried: Sequence[Evaluation]) -> Text | None:
    """How the move fared against the runner-up, if it clearly did better."""
    if len(tried) < 2:
        return None
    chosen = next(one for one in tried if one.move == move)
    leads = (lead(chosen.outcomes, other.outcomes) for other in tried if other is not chosen)
    gap = min(leads)
    if gap.mean <= _SURE_AT * gap.error:
        return None
    if in_points(view):
        text = Text("About {gap:.1f} points ahead of the next best", gap=gap.mean)
        return text if gap.mean >= 0.1 else None
    text = Text(
        "About {chance:.0%} to win, {gap:.0%} above the next best", chance=chosen.mean, gap=gap.mean
    )
    return text if gap.mean >= 0.01 else None
