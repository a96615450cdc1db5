"""What the judge must be told about a game: its moves, and the numbers that describe them.

A feature is a whole number from 0 to 255. Training finds each one's range for itself, so a game
only has to give them in the same order every time. Any change to them needs new weights.
"""

from typing import Final, Generic, TypeVar

from sevens_gui.engine.cards import Card
from sevens_gui.engine.inference import Inference
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import State

S = TypeVar("S", bound=State)

LARGEST: Final = 255


class Reading:
    """One seat's position in numbers.

    A move is described by the position that it leaves, up to any card that it turns up. What is
    learnt about positions then carries over to every move that leads to them.
    """

    def __init__(self) -> None:
        self.shared: list[int] = []
        """The features that no move changes."""

    def after(self, move: Move) -> list[int]:
        """The other features, for any legal move."""
        raise NotImplementedError

    def banked(self, move: Move) -> float:
        """The points that are easy to count after a move, so that only the rest must be learnt."""
        return 0.0


class Features(Generic[S]):
    """These may be handed a whole state, and use only what the seat can see of it."""

    def __init__(self, point_spread: float = 1.0) -> None:
        self.point_spread = point_spread
        """About how far a round's points stray from their mean: the network's unit."""

    def read(self, state: S, seat: int, inference: Inference) -> Reading:
        raise NotImplementedError

    def moves(self, state: S, seat: int, inference: Inference) -> list[Move]:
        """The sensible moves, one of each kind."""
        return self.one_of_each(state, inference, state.moves())

    def kind(self, state: S, inference: Inference, move: Move) -> object:
        """Equal, and hashable, for moves that differ in nothing that the seat can know."""
        return move

    def one_of_each(self, state: S, inference: Inference, moves: list[Move]) -> list[Move]:
        if len(moves) == 1:
            return moves
        kinds: dict[object, Move] = {}
        for move in moves:
            kinds.setdefault(self.kind(state, inference, move), move)
        return list(kinds.values())

    def next_seat(self, state: S, luck: float) -> int:
        """In an imagined game: make the calls that matter, and say who chooses next."""
        return state.turn

    def passed_on(self, state: S, card: Card) -> float:
        """How often a seat that was given this card, and then gives one, gives this one."""
        return 0.35

    def round(self, state: S) -> int:
        """How many rounds have ended, in a game that is scored in points."""
        return 0

    def points(self, state: S, seat: int) -> float:
        """What the round that ended last came to. More is better."""
        return 0.0

    def in_points(self, state: S) -> bool:
        """Whether a player at this table thinks in points rather than in chances."""
        return False

    def prize(self, state: S) -> float:
        """What winning the game adds to a move's value."""
        return 1.0


def odds(chance: float) -> int:
    """A chance as a feature."""
    return int(chance * 16 + 0.5)


def amount(cards: float) -> int:
    """An expected number of cards as a feature."""
    return min(int(cards * 4 + 0.5), 40)


def signed(number: int, reach: int) -> int:
    """A number that may be below zero as a feature, cut off at `reach` either way."""
    return max(0, min(number + reach, 2 * reach))


def flags(*facts: bool) -> list[int]:
    return [1 if fact else 0 for fact in facts]


def one_hot(size: int, index: int) -> list[int]:
    """All zeros if the index is -1."""
    row = [0] * size
    if index >= 0:
        row[index] = 1
    return row
