"""A finished game, which can be wound to any move."""

from sevens_gui.engine.events import Event, Redealt
from sevens_gui.engine.state import NOBODY, State
from sevens_gui.engine.view import View

from .record import Record
from .reveal import with_hands_shown


class Timeline:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.length = len(record.moves)
        self._referee = record.replay(0)

    @property
    def position(self) -> int:
        """How many moves have been made."""
        return len(self._referee.moves)

    def wind_to(self, position: int) -> None:
        position = max(0, min(position, self.length))
        if position < self.position:
            self._referee = self.record.replay(0)
        for move in self.record.moves[self.position : position]:
            self._referee.play(move)

    def view(self, seat: int) -> View[State]:
        return with_hands_shown(self._referee.state, seat)

    def last_events(self, seat: int) -> list[Event]:
        return self._referee.last_events(seat)

    @property
    def just_redealt(self) -> bool:
        return any(isinstance(event, Redealt) for event in self.last_events(NOBODY))

    def branch(self) -> Record:
        return self.record.practice_from(self.position)
