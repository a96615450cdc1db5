"""The one holder of a whole game, who tells each seat only what it may know."""

from .errors import IllegalMove
from .events import Event, Told, as_seen_by
from .game import Deal
from .inference import Inference
from .memory import Memory
from .moves import Move
from .state import State
from .text import Text
from .view import View


class Referee:
    def __init__(self, deal: Deal) -> None:
        self.deal = deal
        self.state = deal.start()
        self.moves: list[Move] = []
        self.events: list[Event] = []
        self.resigned: int | None = None
        self.state.log = self.events
        self._starts = [0]
        """Where in the events each move's begin, and where the next move's will."""
        self._memories: dict[int, tuple[Memory, Memory, int]] = {}
        self._inference = Inference()
        self._inferred = 0

    def play(self, move: Move) -> None:
        """Make a move, or raise `IllegalMove` and change nothing."""
        self.state.play(move)
        self.moves.append(move)
        self._starts.append(len(self.events))

    def resign(self, seat: int) -> None:
        """End the game. Everyone else shares the win; a solo game ends as any other does."""
        state = self.state
        if state.over:
            raise IllegalMove("{who:seat} cannot resign a game that is over.", who=seat)
        state.winners = tuple(other for other in range(state.players) if other != seat) or (seat,)
        self.resigned = seat
        self.events.append(Told(Text("{who:seat} resigned", who=seat)))

    def last_events(self, seat: int) -> list[Event]:
        """Those of the last move."""
        return self.events_of(len(self.moves) - 1, seat) if self.moves else []

    def events_of(self, place: int, seat: int) -> list[Event]:
        """Those of one move, counted from 0."""
        start, end = self._starts[place : place + 2]
        return [as_seen_by(seat, event) for event in self.events[start:end]]

    def events_for(self, seat: int, since: int = 0) -> list[Event]:
        return [as_seen_by(seat, event) for event in self.events[since:]]

    def view(self, seat: int) -> View[State]:
        memory, hunches, noticed = self._memories.get(seat) or (Memory(), Memory(guessing=True), 0)
        for event in self.events[noticed:]:
            if not isinstance(event, Told):
                seen = as_seen_by(seat, event)
                memory.notice(seen)
                hunches.notice(seen)
        self._memories[seat] = (memory, hunches, len(self.events))
        state = self.state
        hidden = {
            zone: len(cards) for zone, cards in state.zones.items() if not state.shows(zone, seat)
        }
        self._inference.catch_up(state, self.events[self._inferred :])
        self._inferred = len(self.events)
        return View(
            seat,
            state.seen_by(seat),
            memory.about(hidden),
            hunches.about(hidden),
            self._inference.known_to(seat),
        )
