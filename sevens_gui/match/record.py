"""A record: the save, the undo history, the replay and the bug report."""

from dataclasses import dataclass, replace

from sevens_gui.engine.errors import IllegalMove
from sevens_gui.engine.game import Deal
from sevens_gui.engine.moves import Move
from sevens_gui.engine.referee import Referee

from .match import Match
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
    coached: bool = False
    """The coach stops it at a mistake."""
    person: str = ""
    """The id of the person whose game it is. The first person's is empty."""
    imported: bool = False
    """It was opened from a file, so its moves may be somebody else's."""
    ladder: bool = False
    """It is played to climb the ladder."""
    match: Match | None = None
    """The match that this game is part of, as it stood before the game."""
    resigned: int | None = None
    """The seat that gave up after the last move."""
    result: Result | None = None
    """Set once the game is over. It follows from the moves, and spares a list from replaying."""

    @property
    def match_now(self) -> Match | None:
        """The match with this game counted in, once it has a result."""
        if self.match and self.result:
            return self.match.after(self.result.winners, self.assisted)
        return self.match

    @property
    def match_winners(self) -> tuple[int, ...]:
        """Empty unless this game has ended a match."""
        match = self.match_now
        return match.winners(self.deal.players) if match and self.result else ()

    def restarted(self) -> "Record":
        """The same deal from its start. Having seen the cards is help, like an undo."""
        match = None if self.result else self.match  # A result stands in its match.
        return replace(
            self, moves=(), id="", assisted=True, match=match, resigned=None, result=None
        )

    @property
    def hosted(self) -> bool:
        return any(seat.guest for seat in self.seats)

    @property
    def secret(self) -> bool:
        """Friends are still playing it, so its seed may not be shown, copied or logged."""
        return self.hosted and self.result is None

    def practice_from(self, count: int) -> "Record":
        """A practice game that takes up after that many moves. Its players have seen the cards."""
        seats = tuple(replace(seat, guest=False) for seat in self.seats)
        return Record(self.deal, seats, self.moves[:count], assisted=True, practice=True)

    def with_coach(self) -> "Record":
        """As a coached game, which is practice."""
        return replace(self, assisted=True, practice=True, coached=True, match=None)

    def replay(self, count: int | None = None) -> Referee:
        """The game after that many moves, or at its end. Raises `BadInput` for a bad move."""
        referee = Referee(self.deal)
        for number, move in enumerate(self.moves[:count], start=1):
            try:
                referee.play(move)
            except IllegalMove as error:
                words = 'Move {n}, "{move}", is not allowed. {why}.'
                raise IllegalMove(words, n=number, move=str(move), why=error.text) from None
        if count is None and self.resigned is not None:
            referee.resign(self.resigned)
        return referee
