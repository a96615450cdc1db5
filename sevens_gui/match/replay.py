"""The Host of a finished game, which is wound to any move with every hand face up."""

from sevens_gui.engine.events import Event
from sevens_gui.engine.state import State
from sevens_gui.engine.view import View

from .host import Host, with_hands_shown
from .record import Record


class Replay(Host):
    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self._whole = record
        self.length = len(record.moves)

    @property
    def record(self) -> Record:
        return self._whole

    @property
    def position(self) -> int:
        """How many moves have been made."""
        return self._played.length

    def last_events(self, seat: int) -> list[Event]:
        return self._played.last_seen_by(seat)[1] if self.position else []

    def wind_to(self, position: int) -> None:
        before = self.position
        self._played.wind_to(max(0, position))
        if self.position != before:
            stepped = self.position == before + 1 and not self._played.ending
            self._changed("move" if stepped else "jump")

    def view_at_the_time(self, seat: int) -> View[State]:
        """What the seat could know, which is all that the coach may go by."""
        return self._played.view(seat)

    def view_for(self, seat: int) -> View[State]:
        return with_hands_shown(self._played.state, seat)
