"""A game with seats on phones: each seat's choices, who is standing in, and the next deal."""

from collections.abc import Callable, Collection
from typing import Final

from sevens_gui.bots.levels import DEFAULT_LEVEL
from sevens_gui.choices import choices_for
from sevens_gui.choices.base import Choices
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import NOBODY, State
from sevens_gui.engine.text import BLANK, Text, listed
from sevens_gui.match.host import Host
from sevens_gui.match.seats import humans_in
from sevens_gui.match.updates import Update

BREAK_SECONDS: Final = 20
"""Between two rounds, unless everyone is ready sooner."""
_GRACE_SECONDS: Final = 6.0
"""A game that is continued stands still this long for its phones to come back."""
_MOST_NAMED: Final = 3


class HostedGame:
    """Only the public updates are followed. A seat's own is fetched when its page is made, so
    that a move at a table of 25 is spread over several frames."""

    def __init__(self, host: Host, changed: Callable[[], object]) -> None:
        self.host = host
        self._changed = changed
        self.guests = [seat for seat, sitter in enumerate(host.seats) if sitter.guest]
        self.window_seat = min(set(humans_in(host.seats)) - set(self.guests), default=NOBODY)
        self.away: Collection[int] = self.guests
        self.stood_in: set[int] = set()
        self.ready: set[int] = set()
        self.break_left: float = BREAK_SECONDS
        self.notices: dict[int, Text] = {}
        """By seat, why its last try came to nothing."""
        self._grace = _GRACE_SECONDS if host.record.moves else 0.0
        self._choices: dict[int, Choices[State]] = {}
        self._updates: dict[int, Update] = {}
        host.follow(NOBODY, self._receive)

    def _receive(self, update: Update) -> None:
        self.public = update
        self._updates.clear()
        if not update.between_rounds:
            self.ready, self.break_left = set(), BREAK_SECONDS
        if update.change == "deal":
            self.notices.clear()
        if (move := update.move) and move.args and move.verb in update.view.state.CALLS:
            for seat, choices in self._choices.items():
                if seat != move.seat and any(call.verb == move.verb for call in choices.calls):
                    self.notices[seat] = Text("{who:seat} was quicker", who=move.seat)
        self._changed()

    def seen_by(self, seat: int) -> tuple[Update, Choices[State]]:
        if seat not in self._updates:
            update = self._updates[seat] = self.host.update_for(seat)
            shown = update.view, update.calls, update.on_turn and seat not in self.stood_in
            if seat in self._choices:
                self._choices[seat].show(*shown)
            else:
                self._choices[seat] = choices_for(*shown)
        return self._updates[seat], self._choices[seat]

    def pick(self, seat: int, pick_id: str, revision: int) -> None:
        update, choices = self.seen_by(seat)
        if revision != update.revision or not update.in_play:
            self.notices.setdefault(seat, Text("The table has moved on since that was chosen"))
            return
        outcome = choices.pick(pick_id)
        if isinstance(outcome, Move):
            outcome = self.host.submit(outcome, revision)
            choices.clear()
        if outcome:
            self.notices[seat] = outcome

    def stand_in(self, seat: int, wanted: bool) -> None:
        if wanted != (seat in self.stood_in):
            self.stood_in ^= {seat}
            self.host.stand_in(seat, DEFAULT_LEVEL if wanted else None)

    def advance(self, seconds: float, cards_in_flight: bool) -> None:
        self._grace = self._grace - seconds if set(self.away) - self.stood_in else 0.0
        if self._grace > 0:
            return
        if self.public.between_rounds:
            self.break_left -= seconds
            if self.break_left <= 0 or (self.ready and not self._unready()):
                self.host.deal()
        self.host.advance(seconds, cards_in_flight)

    def _unready(self) -> list[int]:
        absent = {*self.away, *self.stood_in, *self.ready}
        return [seat for seat in humans_in(self.host.seats) if seat not in absent]

    @property
    def held_up_by(self) -> int:
        """The seat whose turn it is, if its phone is away. Whether it has a choice is a secret."""
        turn = self.public.view.state.turn
        missed = self.public.in_play and turn in self.away and turn not in self.stood_in
        return turn if missed else NOBODY

    def hold_up(self) -> Text:
        """What the table is waiting for, if that is not simply somebody's move."""
        if (seat := self.held_up_by) != NOBODY:
            return Text("Waiting for {who:seat}, who is away", who=seat)
        if not (self.public.between_rounds and (unready := self._unready())):
            return BLANK
        if len(unready) > _MOST_NAMED:
            return Text("Waiting for {n} players to be ready", n=len(unready))
        names = listed(*(Text("{who:seat}", who=seat) for seat in unready))
        return Text("Waiting for {names} to be ready", names=names)

    def mark(self, seat: int) -> Text:
        """A word for a seat that its guest is not playing just now."""
        if seat in self.stood_in:
            return Text("Computer")
        return Text("Away") if seat in self.away else BLANK
