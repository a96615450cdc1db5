"""A record: the save, the undo history, the replay and the bug report."""

from dataclasses import dataclass

from sevens_gui.engine.errors import IllegalMove
from sevens_gui.engine.game import Deal
from sevens_gui.engine.moves import Move
from sevens_gui.engine.referee import Referee

from .seats import Seat


@dataclass(frozen=True)
class Result:
    winners: tuple[int, ...]
    scores: tuple[int, ...]


@dataclass(frozen=True)
class Record:
    deal: Deal
    seats: tuple[Seat, ...]
    moves: tuple[Move, ...] = ()
    id: str = ""
    """Tells one sitting from another, so that a result counts once. Empty until it is played."""
    assisted: bool = False
    """A human has used undo or a hint."""
    daily: str = ""
    """The date, such as 2027-01-31, if this is a daily deal."""
    practice: bool = False
    """Played on from a finished game, so it counts in no statistics."""
    result: Result | None = None
    """Set once the game is over. It follows from the moves, and spares a list from replaying."""

    def practice_from(self, count: int) -> "Record":
        """A practice game that takes up after that many moves. Its players have seen the cards."""
        return Record(self.deal, self.seats, self.moves[:count], assisted=True, practice=True)

    def replay(self, count: int | None = None) -> Referee:
        """The game after that many moves. Raises `BadInput` if it cannot be played."""
        referee = Referee(self.deal)
        for number, move in enumerate(self.moves[:count], start=1):
            try:
                referee.play(move)
            except IllegalMove as error:
                words = 'Move {n}, "{move}", is not allowed. {why}.'
                raise IllegalMove(words, n=number, move=str(move), why=error.text) from None
        return referee
