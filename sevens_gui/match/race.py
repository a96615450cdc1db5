"""Who gets a call in first. A person's reaction time is drawn just as a computer's is.

The draws come from the seed and the number of moves made, so an undo cannot draw them again.
"""

from collections.abc import Set
from math import inf
from typing import Literal

from sevens_gui.bots.player import REACTION_SECONDS, Call, reaction_time
from sevens_gui.bots.tactics import tactics_for
from sevens_gui.engine.cards import HELD
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import NOBODY

from .computers import ask_for_call
from .playthrough import Playthrough, is_reflex

Calling = Literal["wait", "timed", "automatic"]
"""The Calls setting."""


class Race:
    """The calls that are open in one position."""

    def __init__(
        self, played: Playthrough, calling: Calling, declined: Set[Move], computers: bool
    ) -> None:
        self._played = played
        self._state = state = played.state
        self._tactics = tactics = tactics_for(state)
        seats = range(state.players if state.may_call() and not state.over else 0)
        open_calls = {seat: calls for seat in seats if (calls := tactics.open_calls(state, seat))}
        self.entered = [call for seat in played.humans for call in open_calls.get(seat, ())]
        """Every call that the rules allow a person."""
        unseen = state.seen_by(NOBODY) if self.entered else state
        entrants = {call.seat for call in self.entered}
        self.public = {call for seat in entrants for call in tactics.open_calls(unseen, seat)}
        """Those of them that depend on nobody's cards."""
        self.declined = frozenset(filter(self._still_stands, declined))
        intended = (self._intended_by(seat, calling) for seat in open_calls if computers)
        self.due = sorted(filter(None, intended), key=lambda call: call.delay)
        """The calls that the Host is to make, quickest first."""
        undone = played.undone
        rethinking = undone and undone.seat in played.humans and not self._is_declined(undone)
        if rethinking:  # After an undo, nobody gets in before the person has decided again.
            self.due = [call for call in self.due if self.is_ready(call.move)]
        self.offered = self.entered
        """The calls that a person may make now."""
        self.awaited: list[Move] = []
        """Those that the table stops for."""
        if calling != "timed":
            self._draw_for_people(calling)
        if undone and rethinking and not self.is_turn(undone):
            # Everyone saw that call made, so a shared screen may say who it is waiting for.
            self.public |= {call for call in self.entered if _gist(call) == _gist(undone)}
            own = (call for call in self.offered if call.seat == undone.seat)
            self.awaited = list(filter(self.is_noticeable, own))

    def offers(self, move: Move) -> bool:
        """As `offered`, which lists only one order of a stack."""
        return any(_gist(move) == _gist(call) for call in self.offered)

    def beaten_by(self, move: Move) -> set[int]:
        """The people who were racing for that very call."""
        racing = {call for call in self.public if not self.is_ready(call)}
        return {call.seat for call in racing - self.declined if call.verb == move.verb} - {
            move.seat
        }

    def longest(self) -> float:
        """The most that the computers can take over the suit that people are racing for, or 0."""
        racing = any(call.verb == "suit" for call in self.offered)
        rivals = (call.move for call in self.due if racing and call.move.verb == "suit")
        reflexes = (self._tactics.reflex(self._state, call) for call in rivals)
        return min((REACTION_SECONDS[reflex][1] for reflex in reflexes), default=0.0)

    def is_ready(self, call: Move) -> bool:
        """Whether a seat had the call ready as it laid its card, like a knock or "Spike!"."""
        return self._tactics.reflex(self._state, call) == "ready"

    def is_noticeable(self, call: Move) -> bool:
        """Whether the table may wait for a call, without showing other people what is held."""
        return call in self.public or len(self._played.humans) == 1

    def is_turn(self, move: Move) -> bool:
        """Whether a move is part of its seat's turn, as naming the suit of one's own seven is."""
        return move.seat == self._state.turn and not is_reflex(move, self._state)

    def _intended_by(self, seat: int, calling: Calling) -> Call | None:
        played = self._played
        level = played.seats[seat].level
        if level is None and calling != "automatic":
            return None
        call = ask_for_call(played.view(seat), level or "club", played.seed_for(seat))
        return call if level or (call and is_reflex(call.move, self._state)) else None

    def _draw_for_people(self, calling: Calling) -> None:
        first = self.due[0].delay if self.due else inf
        quick = [call for call in self.entered if self._reaction_time(call) < first]
        wanted = [call for call in quick if not self._is_declined(call)]
        # A computer says "One card!" before it races for anything else, so a person must too.
        busy = {call.seat for call in wanted if self.is_ready(call)}
        later = {call for call in self.entered if call.seat in busy and not self.is_ready(call)}
        self.awaited = [
            call
            for call in wanted
            if call not in later
            and self.is_noticeable(call)
            and not (calling == "automatic" and is_reflex(call, self._state))
        ]
        # Among people a race is real, so the table stops for all of them or for none.
        verbs = {call.verb for call in self.awaited}
        people = {(str(seat),) for seat in self._played.humans} if verbs else ()
        shared = {call for call in self.public if call.verb in verbs or call.args in people}
        self.offered = [
            call for call in self.entered if (call in quick or call in shared) and call not in later
        ]

    def _reaction_time(self, call: Move) -> float:
        return reaction_time(self._state, call, self._played.seed_for(call.seat))

    def _is_declined(self, call: Move) -> bool:
        return any(_gist(call) == _gist(other) for other in self.declined)

    def _still_stands(self, declined: Move) -> bool:
        """A card that was kept back is not asked about again for as long as it is held."""
        seat, _, card = _gist(declined)
        return declined in self.entered or card in self._state.hands[seat]


def _gist(call: Move) -> tuple[int, str, str]:
    """Who calls what, and the first card, seat or suit that they name."""
    first = call.args[0] if call.args else ""
    return call.seat, call.verb, HELD.get(first, first)
