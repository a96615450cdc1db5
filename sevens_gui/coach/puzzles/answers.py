"""Whether a move solves a puzzle, and why."""

from contextlib import suppress
from typing import Final, NamedTuple

from sevens_gui.bots.judge import NoJudge, judge_for, unit, win_in_units
from sevens_gui.bots.judge.games import FEATURES
from sevens_gui.engine.cards import FACE, HELD
from sevens_gui.engine.moves import Move, parse_move
from sevens_gui.engine.state import State
from sevens_gui.engine.text import Text
from sevens_gui.engine.view import View

from ..reasons import compare
from ..wording import amount, name_of
from .finding import Finding

_AS_GOOD: Final = 0.01
"""As a share of the win."""


class Marking(NamedTuple):
    right: bool
    verdict: Text
    reason: Text


def same_move(view: View[State], first: Move, second: Move) -> bool:
    """Whether two legal moves differ in nothing that the seat can know."""
    state, kind = view.state, FEATURES[view.state.ID].kind
    return kind(state, view.inference, first) == kind(state, view.inference, second)


def answer_to(view: View[State], finding: Finding) -> Move:
    return parse_move(finding.answer, view.state.VERBS)


def mark(view: View[State], finding: Finding, move: Move) -> Marking:
    """For any legal move. What is said of a wrong one does not give the answer away."""
    answer, name = answer_to(view, finding), name_of(view, move)
    if same_move(view, answer, move):
        verdict = Text("Right: {move} is best, by {n} or more", move=name, n=_lead(view, finding))
        return Marking(True, verdict, _reason(view, finding, move))
    cost = _cost(view, finding, move)
    if cost < _AS_GOOD:
        verdict = Text("Right: {move} is as good as {best}", move=name, best=name_of(view, answer))
        return Marking(True, verdict, _reason(view, finding, answer))
    verdict = Text("Try again: {move} costs about {n}", move=name, n=_amount(view, cost))
    return Marking(False, verdict, _without_naming(answer, compare(view, answer, move).text))


def solution(view: View[State], finding: Finding) -> Marking:
    answer = answer_to(view, finding)
    verdict = Text(
        "The answer is {move}, by {n} or more", move=name_of(view, answer), n=_lead(view, finding)
    )
    return Marking(False, verdict, _reason(view, finding, answer))


def _reason(view: View[State], finding: Finding, answer: Move) -> Text:
    return compare(view, answer, parse_move(finding.foil, view.state.VERBS), finding.theme).text


def _cost(view: View[State], finding: Finding, move: Move) -> float:
    """The check saw only the moves that the judge lists, so another may be as good."""
    state = view.state
    with suppress(NoJudge):
        judge = judge_for(state.ID)
        best, made = (judge.value_of(view, each).value for each in (answer_to(view, finding), move))
        cost = (best - made) / win_in_units(state)
        listed = judge.features.moves(state, view.seat, view.inference)
        return max(cost, finding.lead) if judge.representative(view, move) in listed else cost
    return finding.lead


def _lead(view: View[State], finding: Finding) -> Text:
    return _amount(view, finding.lead)


def _amount(view: View[State], share: float) -> Text:
    return amount(share * win_in_units(view.state), unit(view.state))


def _without_naming(answer: Move, reason: Text) -> Text:
    slots = reason.slots | {"good": Text("the best move")}
    subject = slots.get("this")
    if any(subject in (HELD[card], FACE[card]) for card in answer.args if card in HELD):
        slots["this"] = Text("another card")
    return Text(reason.template, **slots)
