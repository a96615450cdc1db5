"""One decision, judged from the view that its seat had at the time."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from statistics import fmean
from typing import Final, Literal

from sevens_gui.bots.club import candidates
from sevens_gui.bots.judge import Judge, NoJudge, Valued, judge_for, win_in_units
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import State
from sevens_gui.engine.text import BLANK, Text
from sevens_gui.engine.view import View
from sevens_gui.games.spike import Spike

from .accuracy import Errors
from .errors import error_between, weighting
from .lines import lines_for
from .reasons import Reason, compare
from .values.second_look import borne_out, checked_values, in_practice
from .values.twins import with_twins
from .wording import name_of

Verdict = Literal["best", "fine", "slip", "mistake"]

_IDEAS: Final = 6
"""A careless player tells only so many of Club's ideas apart."""


@dataclass(frozen=True)
class Decision:
    game: str
    number: int
    """Of the move in the record, from 1."""
    move: Move
    """The record's move. For a call that was missed, the move that was made in its place."""
    best: Move
    loss: float
    """In the table's unit."""
    share: float
    """The loss as a share of the win, which compares across games."""
    reason: Reason
    """For `best`: against the move made, or if that was the best, against the next best."""
    errors: Errors
    values: tuple[Valued, ...] = ()
    """Best first, with the move made and every move that is the same as a sensible one."""
    name: Text = BLANK
    best_name: Text = BLANK
    only_good: bool = False
    """The best move was made, and any other would have been a mistake."""
    missed: bool = False
    """`best` is a call that the seat did not make."""
    out_of_turn: bool = False
    """The other choice was to wait, for which `best` is a pass, though no record has one."""

    @property
    def verdict(self) -> Verdict:
        if self.move == self.best:
            return "best"
        slip, mistake = lines_for(self.game)
        return "mistake" if self.share >= mistake else "slip" if self.share >= slip else "fine"

    @property
    def faulty(self) -> bool:
        return self.verdict in ("slip", "mistake")


def may_be_decision(state: State, move: Move) -> bool:
    """A quick test that needs no view. A seat that could call "Spike!" is judged on that."""
    if state.decided or (isinstance(state, Spike) and state.can_spike(move.seat)):
        return False
    if move.verb == "suit":
        return True
    reflex = move.verb in state.CALLS and move.verb != "play"
    return move.seat == state.turn and not reflex and state.moves() != [move]


def judge_move(view: View[State], move: Move, number: int) -> Decision | None:
    """None if the seat had no real choice. Raises `NoJudge`."""
    if not may_be_decision(view.state, move):
        return None
    judge = judge_for(view.state.ID)
    checked = checked_values(judge, view, move, number)
    sensible = in_practice(judge, view, checked, move, number)
    values = borne_out(judge, view, with_twins(judge, view, sensible, move), move, number)
    made = next(valued for valued in values if valued.move == move)
    kind = judge.features.kind
    others = [
        valued
        for valued in sensible
        if kind(view.state, view.inference, valued.move) != kind(view.state, view.inference, move)
    ]
    if not others:
        return None
    listed = len(others) < len(sensible)
    best = made if listed and made.value >= others[0].value else others[0]
    rival, win = made if best is not made else others[0], win_in_units(view.state)
    mistake = lines_for(view.state.ID).mistake
    return Decision(
        view.state.ID,
        number,
        move,
        best.move,
        loss=best.value - made.value,
        share=(best.value - made.value) / win,
        reason=compare(view, best.move, rival.move),
        errors=_errors(judge, view, checked, [move, *(other.move for other in others)]),
        values=tuple(values),
        name=name_of(view, move),
        best_name=name_of(view, best.move),
        only_good=best is made and made.value - rival.value >= mistake * win,
    )


def _errors(judge: Judge, view: View[State], checked: list[Valued], moves: list[Move]) -> Errors:
    """For the first of the moves, which is the one that was made.

    This leaves out how they do in practice, where chance would swamp a good player's small errors.
    """
    weights, kind = weighting(view.state), partial(judge.features.kind, view.state, view.inference)
    searched = _errors_by(judge, view, checked, moves)
    unsearched = _errors_by(judge, view, judge.values(view), moves)
    # A suit is named in a race, and is none of Club's ranked moves.
    clubs = [] if checked[0].move.verb == "suit" else candidates(view, most=_IDEAS)
    ideas = [kind(move) for move in clubs]
    places = [ideas.index(own) if own in ideas else _IDEAS for own in map(kind, moves)]
    errors = []
    for place, whole, plain in zip(places, searched, unsearched, strict=True):
        seen = min(whole, plain)
        weight = weights.natural if place == 0 else 1.0
        errors.append(weight * (seen + weights.hard_to_see * (whole - seen)))
    return Errors(errors[0], fmean(errors, [weights.next_idea**place for place in places]))


def _errors_by(
    judge: Judge, view: View[State], values: list[Valued], moves: list[Move]
) -> list[float]:
    value_of = {valued.move: valued.value for valued in with_twins(judge, view, values, moves[0])}
    return [error_between(view.state, values[0].value, value_of[move]) for move in moves]


def warm_up(game: str) -> None:
    """Have a worker read the judge before it is needed."""
    with suppress(NoJudge):
        judge_for(game)
