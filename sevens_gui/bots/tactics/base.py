"""What the computer must know about a game in order to play it."""

from collections.abc import Sequence
from math import exp
from random import Random
from typing import Final, Generic, Literal, TypeVar

from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import State

from ..recall import Recall

S = TypeVar("S", bound=State)
T = TypeVar("T")

Weights = dict[str, float]
Rated = list[tuple[float, Move]]
Reflex = Literal["ready", "choosing", "noticing"]
"""How a call comes about: it was foreseen, it needs a choice, or it follows a rival's move."""

TO_THE_END: Final = 200
"""A horizon in turns that is enough for nearly every game, and stops an endless one."""


class Tactics(Generic[S]):
    """The methods for real play get a view's state, in which unseen cards are hidden.

    Those for rollouts get a whole deal. The tuning of Club and the benchmarks use them.
    """

    def __init__(self, weights: Weights, standing_weights: Weights) -> None:
        self.weights = weights
        """What each feature of a move adds to its rating."""
        self.standing_weights = standing_weights
        """What each feature of a seat's `standing` adds to its log-odds of winning."""

    # For real play. With no `recall`, only the cards in sight are used.

    def rate(self, state: S, recall: Recall | None) -> Rated:
        """The sensible moves of the seat on turn, each with its rating."""
        raise NotImplementedError

    def open_calls(self, state: S, seat: int) -> list[Move]:
        return [] if state.winners else state.calls(seat)

    def call(self, state: S, calls: list[Move], recall: Recall | None) -> Move | None:
        """Which of one seat's open calls to make, if any."""
        return calls[0]

    def reflex(self, state: S, call: Move) -> Reflex:
        return "noticing"

    # For rollouts.

    def horizon(self, state: S) -> int:
        """How many turns a rollout from here plays before its position is judged."""
        return TO_THE_END

    def opens_turn(self, state: S) -> bool:
        """Whether a turn is just starting, which is when a position can be judged."""
        return True

    def advance(self, state: S, move: Move) -> None:
        """Make a move, and any call after it that would decide the game."""
        state.apply(move)

    def imagine(self, state: S, luck: float) -> Move:
        """The move made in a rollout. `luck` is from 0 to 1, for a game that needs variety."""
        rated = self.rate(state, None)
        return rated[0][1] if len(rated) == 1 else max(rated)[1]

    def play_out(self, state: S, move: Move, luck: list[float]) -> None:
        """Make the move and play on, for one turn for each number in `luck`."""
        self.advance(state, move)
        turns = 0
        while not state.winners:
            if self.opens_turn(state):
                if turns == len(luck):
                    return
                turns += 1
            self.advance(state, self.imagine(state, luck[turns - 1]))

    def standing(self, state: S, seat: int) -> Weights:
        """The features by which an unfinished game is judged."""
        raise NotImplementedError

    def strength(self, state: S, seat: int) -> float:
        total = 0.0
        for name, amount in self.standing(state, seat).items():
            total += amount * self.standing_weights[name]
        return total

    def chance(self, state: S, seat: int) -> float:
        """The seat's share of the win, or an estimate of it if the game is not over."""
        if state.winners:
            return share_of_win(state, seat)
        return softmax([self.strength(state, other) for other in range(state.players)], seat)

    def counts_points(self, state: S) -> bool:
        """Whether a player at this table thinks in points rather than in chances."""
        return False

    def points(self, state: S, seat: int) -> float:
        """The result of a rollout where `counts_points` holds. More is better."""
        raise NotImplementedError


def share_of_win(state: State, seat: int) -> float:
    return 1 / len(state.winners) if seat in state.winners else 0.0


def softmax(strengths: list[float], seat: int) -> float:
    best = max(strengths)
    return exp(strengths[seat] - best) / sum([exp(strength - best) for strength in strengths])


def only(move: Move) -> Rated:
    """The ratings when there is no other move to consider."""
    return [(0.0, move)]


def pick(items: Sequence[T], rng: Random) -> T:
    # `random()` is the one method whose results Python keeps from version to version.
    return items[int(rng.random() * len(items))]
