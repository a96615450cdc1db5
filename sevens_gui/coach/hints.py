"""A computer's move for the player, and why. Like the computer, it has only the player's view."""

from collections.abc import Sequence
from functools import partial
from typing import Final, NamedTuple

from sevens_gui.bots.judge import Valued, judge_for, unit, win_in_units
from sevens_gui.bots.judge.games import FEATURES
from sevens_gui.bots.levels import searches
from sevens_gui.bots.player import choose_call, choose_move, ranking
from sevens_gui.bots.wins import sure_wins
from sevens_gui.engine.errors import BadInput
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import State
from sevens_gui.engine.text import BLANK, Text, sentences
from sevens_gui.engine.view import View

from .calls import why_call
from .kinds import JUDGEMENT, KINDS
from .lines import lines_for
from .reasons import Reason, compare
from .values.second_look import for_a_hint
from .values.twins import with_twins
from .wording import amount, name_of

_EQUAL: Final = 0.005
"""As a share of the win. Moves this close are as good as each other."""
_MOST_COMPARED: Final = 4


class Hint(NamedTuple):
    move: Move
    reason: Text
    nudge: Text = BLANK
    """A first push that names no move. Blank if there is nothing to work out."""
    values: Sequence[Valued] = ()
    """The sensible moves, best first. There are none if the judge cannot be read."""
    every_value: Sequence[Valued] = ()
    """Those, and the moves that are the same as one of them."""


def hint(view: View[State], level: str, seed: int, *also: Move, number: int = 0) -> Hint:
    """`also` are other legal moves to value. Raises `BadInput` if the seat has nothing to do.

    Told the move's `number`, which seeds its review, Expert gives no move that this would fault.
    """
    state = view.state
    if state.over:
        raise BadInput("The game is over, so there is no move to hint at.")
    offered = state.moves() if state.turn == view.seat else []
    # Club's calls, because the lower levels forget theirs on purpose.
    call = choose_call(view, "club", seed)
    if call and call.move.verb != "suit" and call.move not in offered:
        reason = why_call(view, call.move)
        values = _with_call(view, call.move) if offered else []
        return Hint(call.move, reason.text, KINDS[reason.kind].nudge, values, values)
    if not offered and not call:
        raise BadInput("It is not your turn, and there is no call worth making.")
    values = ranking(view, level if offered else "club", seed)
    if values and searches(level):
        values = for_a_hint(judge_for(state.ID), view, values, number or seed, overrule=number > 0)
        move = values[0].move
    else:
        move = call.move if call and not offered else choose_move(view, level, seed)
    turns = [other for other in (move, *also) if not _is_call(view, other)]
    every = with_twins(judge_for(state.ID), view, values, *turns) if values else []
    if state.decided:
        return Hint(
            move, Text("The winner is already certain, so any move will do"), BLANK, values, every
        )
    others = _alternatives(view, move, values) if values else [m for m in offered if m != move]
    if not others:
        words = "Your other moves come to the same thing" if offered[1:] else "It is your only move"
        return Hint(move, Text(words), BLANK, values, every)
    reason = _best_reason(view, move, others)
    return Hint(move, reason.text, KINDS[reason.kind].nudge, values, every)


def why_not(view: View[State], advice: Hint, other: Move) -> Text:
    """Why the hint is better than another legal move, or that it is not."""
    names = {"good": name_of(view, advice.move), "bad": name_of(view, other)}
    if other == advice.move:
        return sentences(Text("That is the hint"), advice.reason)
    if _is_call(view, advice.move):
        return sentences(Text("First comes {good}", **names), advice.reason)
    if _is_call(view, other):
        return Text("A call costs no turn, so {bad} can go before {good}", **names)
    kind = partial(FEATURES[view.state.ID].kind, view.state, view.inference)
    values = {kind(valued.move): valued.value for valued in advice.every_value}
    if kind(advice.move) not in values or kind(other) not in values:
        return compare(view, advice.move, other).text
    gap = values[kind(advice.move)] - values[kind(other)]
    share = gap / win_in_units(view.state)
    if abs(share) < _EQUAL:
        return Text("The hint is no better: {bad} is as good as {good}", **names)
    if share < 0:
        verdict = Text("The hint is not better: {bad} beats {good}", **names)
        return sentences(verdict, compare(view, other, advice.move).text)
    close = share < lines_for(view.state.ID).slip
    cost = Text(
        "It is close: about {gap} between them" if close else "That is worth about {gap}",
        gap=amount(gap, unit(view.state)),
    )
    return sentences(compare(view, advice.move, other).text, cost)


def _is_call(view: View[State], move: Move) -> bool:
    own_turn = move.verb == "suit" or (move.verb == "play" and move.seat == view.state.turn)
    return move.verb in view.state.CALLS and not own_turn


def _alternatives(view: View[State], move: Move, values: list[Valued]) -> list[Move]:
    listed = judge_for(view.state.ID).representative(view, move)
    return [valued.move for valued in values if valued.move != listed]


def _best_reason(view: View[State], move: Move, others: list[Move]) -> Reason:
    """Against the next best move, or failing that the best that a fact tells it from."""
    reasons = [compare(view, move, other) for other in others[:_MOST_COMPARED]]
    return next((reason for reason in reasons if reason.kind != JUDGEMENT), reasons[0])


def _with_call(view: View[State], call: Move) -> list[Valued]:
    """The judge takes a seat's calls for granted, so one is worth the best move that follows."""
    values = ranking(view, "club", 0)
    if values and sure_wins(view, [call]) and unit(view.state) == "chance":
        return [Valued(call, 1.0, 1.0), *values]
    return [best._replace(move=call) for best in values[:1]] + values
