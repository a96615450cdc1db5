"""One seat's game, judged decision by decision. The same moves always get the same review."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from sevens_gui.bots.judge import judge_for, unit
from sevens_gui.bots.seeds import decision_seed
from sevens_gui.bots.tactics.base import share_of_win
from sevens_gui.engine.game import Deal
from sevens_gui.engine.moves import Move
from sevens_gui.engine.referee import Referee
from sevens_gui.engine.state import State

from .accuracy import Errors, accuracy_for, level_for
from .calls import judge_missed, missed_calls
from .decisions import Decision, judge_move, may_be_decision

__all__ = ["Decision", "Review", "review_seat"]


@dataclass(frozen=True)
class Review:
    game: str
    seat: int
    solo: bool
    unit: Literal["chance", "points"]
    decisions: tuple[Decision, ...]
    """In the order of the game, with the calls that were missed."""
    gain: float | None
    """How far the result was above what could be expected before the deal. None if unfinished."""
    prospects: tuple[tuple[int, float], ...]
    """After so many moves, the chance of winning, or a solo player's expected score."""

    @cached_property
    def errors(self) -> Errors:
        return Errors(*map(sum, zip(*(one.errors for one in self.decisions), strict=True)))

    @property
    def accuracy(self) -> float | None:
        """From 0 to 100. None if the seat had no choice to make."""
        return accuracy_for(self.errors.rate) if self.decisions else None

    @property
    def level(self) -> float | None:
        """From 1 to 8: the level that is as accurate, on average."""
        return max(1.0, level_for(self.game, self.errors.rate)) if self.decisions else None

    @property
    def cost(self) -> float:
        """What the seat's own moves took from the result."""
        return sum(decision.loss for decision in self.decisions)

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
    referee, found = Referee(deal), []
    missed = [call for call in missed_calls(deal, moves, seat, stop) if call.at >= start]
    places = {call.at for call in missed}
    for index, move in enumerate(moves[:stop]):
        if index in places:
            view = referee.view(seat)
            found += [judge_missed(view, call, move) for call in missed if call.at == index]
        if index >= start and move.seat == seat and may_be_decision(referee.state, move):
            seed = decision_seed(deal.seed, seat, index)
            found += filter(None, [judge_move(referee.view(seat), move, index + 1, seed)])
        referee.play(move)
    return found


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
    return Review(state.ID, seat, solo, unit(state), decisions, gain, tuple(prospects.items()))


def _lead(state: State, seat: int) -> float:
    """How many points fewer than the average rival."""
    scores = state.scores()
    return (sum(scores) - scores[seat]) / (state.players - 1) - scores[seat]
