"""One seat's game, judged decision by decision. The same moves always get the same review."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import prod
from typing import Literal

from sevens_gui.bots.judge import judge_for, unit
from sevens_gui.bots.tactics.base import share_of_win
from sevens_gui.engine.game import Deal
from sevens_gui.engine.moves import Move
from sevens_gui.engine.referee import Referee
from sevens_gui.engine.state import State
from sevens_gui.engine.view import View

from .accuracy import Errors, accuracy_for, level_for, pooled
from .calls import is_early_six, judge_early_six, judge_missed, passed_over
from .decisions import Decision, judge_move, may_be_decision

__all__ = ["Decision", "Review", "review_seat"]


@dataclass(frozen=True)
class Review:
    game: str
    seat: int
    players: int
    unit: Literal["chance", "points"]
    decisions: tuple[Decision, ...]
    """In the order of the game, with the calls that were missed."""
    gain: float | None
    """How far the result was above what could be expected before the deal. None if unfinished."""
    prospects: tuple[tuple[int, float], ...]
    """After so many moves, the chance of winning, or a solo player's expected score."""

    @property
    def solo(self) -> bool:
        return self.players == 1

    @cached_property
    def errors(self) -> Errors:
        return pooled(self.game, self.players, [one.errors for one in self.decisions])

    @property
    def accuracy(self) -> float | None:
        """From 0 to 100. None if the seat had no choice to make."""
        return accuracy_for(self.game, self.errors.rate) if self.decisions else None

    @property
    def level(self) -> float | None:
        """From 1 to 8: the level that is as accurate, on average."""
        return max(1.0, level_for(self.game, self.errors.rate)) if self.decisions else None

    @property
    def cost(self) -> float:
        """What the seat's own moves took from the result.

        A game can be thrown away twice but lost only once, so chances compound and do not add.
        """
        losses = [decision.loss for decision in self.decisions]
        return sum(losses) if self.unit == "points" else 1 - prod(1 - loss for loss in losses)

    @property
    def luck(self) -> float | None:
        """What the cards and the rivals added to it."""
        return None if self.gain is None else self.gain + self.cost

    @property
    def mistakes(self) -> list[Decision]:
        return [decision for decision in self.decisions if decision.verdict == "mistake"]


def review_seat(deal: Deal, moves: Sequence[Move], seat: int) -> Review:
    """For legal moves, of a finished game or not. Raises `NoJudge`."""
    return sum_up(deal, moves, seat, judge_stretch(deal, moves, seat, 0, len(moves)))


def judge_stretch(
    deal: Deal, moves: Sequence[Move], seat: int, start: int, stop: int
) -> list[Decision]:
    """The decisions among `moves[start:stop]`, so that a long game can be shared out."""
    judge_for(deal.game.id)  # A judge that is missing is reported even where there is no choice.
    referee = Referee(deal)
    found: list[Decision] = []
    missed = [call for call in passed_over(deal, moves, seat, stop).missed if call.at >= start]
    places = {call.at for call in missed}
    for index, move in enumerate(moves[:stop]):
        if index in places:
            view = referee.view(seat)
            found += filter(None, [judge_missed(view, c, move) for c in missed if c.at == index])
        if index >= start and move.seat == seat and is_choice(referee.state, move):
            found += filter(None, [judge_choice(referee.view(seat), move, index + 1)])
        referee.play(move)
    return found


def is_choice(state: State, move: Move) -> bool:
    """A quick test, before a view is made for `judge_choice`."""
    return may_be_decision(state, move) or is_early_six(state, move)


def judge_choice(view: View[State], move: Move, number: int) -> Decision | None:
    judging = judge_early_six if is_early_six(view.state, move) else judge_move
    return judging(view, move, number)


def sum_up(deal: Deal, moves: Sequence[Move], seat: int, found: Iterable[Decision]) -> Review:
    state, decisions = deal.start(), tuple(found)
    for move in moves:
        state.apply(move)
    solo = state.players == 1
    prospects = {
        one.number - 1: one.values[0].value if solo else one.values[0].chance
        for one in decisions
        if one.values
    }
    gain = None
    if state.over:
        result = float(state.scores()[seat]) if solo else share_of_win(state, seat)
        expected = next(iter(prospects.values()), result) if solo else 1 / state.players
        gain = _lead(state, seat) if state.LOWEST_WINS else result - expected
        prospects[len(moves)] = result
    graph = tuple(prospects.items())
    return Review(state.ID, seat, state.players, unit(state), decisions, gain, graph)


def _lead(state: State, seat: int) -> float:
    """How many points fewer than the average rival."""
    scores = state.scores()
    return (sum(scores) - scores[seat]) / (state.players - 1) - scores[seat]
