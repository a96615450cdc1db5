"""The one check that makes a puzzle, for those that ship and for a person's own mistakes."""

from collections.abc import Collection, Sequence
from typing import Final

from sevens_gui.bots.club import candidates
from sevens_gui.bots.judge import Valued, judge_for, win_in_units
from sevens_gui.bots.search import refine
from sevens_gui.bots.tactics import tactics_for
from sevens_gui.engine.game import Deal
from sevens_gui.engine.moves import Move
from sevens_gui.engine.referee import Referee
from sevens_gui.engine.state import State
from sevens_gui.engine.view import View

from ..decisions import judge_move, may_be_decision
from ..kinds import JUDGEMENT
from ..reasons import compare
from ..values.play_outs import does_best
from .answers import same_move
from .finding import CLEAR, Finding

_EFFORT: Final = 2.0
"""Times what Expert spends on a move."""
_MOST_SEARCHED: Final = 4
_MOST_PLAYED_OUT: Final = 12
_GLARING: Final = 0.10
_FEW_MOVES: Final = 3


def shortlist(view: View[State], number: int, made: Move | None = None) -> Finding | None:
    """The quick half of the check. With `made`, the puzzle is about that mistake."""
    state = view.state
    if any(call.verb != "suit" for call in tactics_for(state).open_calls(state, view.seat)):
        return None  # A call would come first, and the judge puts no value on one.
    values = judge_for(state.ID).values(view)
    if len(values) < 2 or (lead := _lead(state, values)) < CLEAR:
        return None
    answer = values[0].move
    if not may_be_decision(state, answer) or (made and same_move(view, answer, made)):
        return None
    for foil in filter(None, (made, values[1].move)):
        if (theme := compare(view, answer, foil).kind) != JUDGEMENT:
            difficulty = _difficulty(view, answer, lead, len(values))
            return Finding(number, str(answer), str(foil), round(lead, 3), theme, difficulty)
    return None


def confirm(view: View[State], finding: Finding) -> Finding | None:
    """The slow half: a long search must find the same move, by as clear a margin.

    The review must call it best too, or a player would be told two different moves. Both build on
    the judge, so play-outs then look for a better move that it cannot see.
    """
    judge = judge_for(view.state.ID)
    moves = [valued.move for valued in judge.values(view)]
    searched = refine(view, judge, moves[:_MOST_SEARCHED], finding.number, _EFFORT)
    lead = _lead(view.state, searched)
    if str(searched[0].move) != finding.answer or lead < CLEAR:
        return None
    reviewed = judge_move(view, searched[0].move, finding.number)
    if not reviewed or reviewed.verdict != "best":
        return None
    if not does_best(view, moves[:_MOST_PLAYED_OUT], finding.number):
        return None
    return finding._replace(lead=min(finding.lead, round(lead, 3)))


def among_mistakes(deal: Deal, moves: Sequence[Move], numbers: Collection[int]) -> list[Finding]:
    """The puzzles among the moves with those numbers. Raises `NoJudge`."""
    referee, found = Referee(deal), []
    for number, move in enumerate(moves[: max(numbers, default=0)], start=1):
        if number in numbers and may_be_decision(referee.state, move):
            view = referee.view(move.seat)
            if (likely := shortlist(view, number, move)) and (finding := confirm(view, likely)):
                found.append(finding)
        referee.play(move)
    return found


def _lead(state: State, values: list[Valued]) -> float:
    return (values[0].value - values[1].value) / win_in_units(state)


def _difficulty(view: View[State], answer: Move, lead: float, moves: int) -> int:
    """Hard if Club gets it wrong. Easy if there are few moves, or one towers over the rest."""
    if view.state.turn == view.seat and not same_move(view, answer, candidates(view)[0]):
        return 3
    return 1 if lead >= _GLARING or moves < _FEW_MOVES else 2
