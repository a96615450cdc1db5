"""Keeps a match moving: the computers' turns, the steps with no choice, and who calls first."""

from sevens_gui.bots.player import Call, decision_seed
from sevens_gui.bots.workers import Workers
from sevens_gui.engine.cards import HELD
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import NOBODY, State

from . import pacing
from .match import Match, is_reflex
from .players import Computer, Human, Player, is_foreseen


class Director:
    """Its clock moves only in `advance`, so not calling that pauses everything."""

    def __init__(self, match: Match, workers: Workers) -> None:
        self._match = match
        self._players: list[Player] = [
            Computer(seat.level, workers)
            if seat.level
            else Human(lambda: self.calls == "automatic")
            for seat in match.seats
        ]
        self.calls = "wait"
        self.pace = 1.0
        self._clock = 0.0
        self._planned: tuple[int, str] | None = None
        self._rewinds = match.rewinds
        self._step_due = 0.0
        self._calls_due: dict[Move, float] = {}
        self._open: set[Move] = set()
        self._declined: set[Move] = set()
        self._awaited: list[Move] = []
        self._premature: set[Move] = set()

    @property
    def awaited(self) -> list[Move]:
        """The calls that the table is holding play for, until a human makes or declines them."""
        self._plan()
        return self._awaited

    def is_premature(self, call: Move) -> bool:
        """Whether this would catch a computer that has not forgotten, and is about to call."""
        self._plan()
        return call in self._premature

    def make_way_for(self, move: Move) -> bool:
        """Before a person's move, make one knock or the like that was on its way, if there is one.

        Otherwise quick hands would make every computer late.
        """
        self._plan()
        return not is_reflex(move, self._match.view(NOBODY).state) and self._make_foreseen_call()

    def let_go(self, seat: int = NOBODY) -> None:
        """Decline a seat's own awaited calls or, if it has none, everyone's."""
        awaited = self.awaited
        self._declined.update([call for call in awaited if call.seat == seat] or awaited)
        self._awaited = [call for call in awaited if call not in self._declined]

    def delay(self, seconds: float) -> None:
        """Hold everything back, while cards are dealt, say."""
        self._plan()
        self._clock -= seconds

    def advance(self, seconds: float, turn_may_start: bool = True) -> None:
        """Let time pass, and make the move that falls due, if any."""
        match = self._match
        if match.over:
            return
        if self.awaited:
            if self._premature:
                self._make_foreseen_call()
            return
        self._clock += seconds
        if not turn_may_start:
            self._step_due = max(self._step_due, self._clock + pacing.FORCED_STEP)
        if self._calls_due:
            call = min(self._calls_due, key=self._calls_due.__getitem__)
            if self._clock >= self._calls_due[call]:
                match.play(call)
        elif self._clock >= self._step_due and (move := self._players[match.turn].move()):
            match.play(move)

    def stop(self) -> None:
        for player in self._players:
            player.stop()
        self._planned = None

    def _make_foreseen_call(self) -> bool:
        public = self._match.view(NOBODY).state
        call = next((call for call in self._calls_due if is_foreseen(call, public)), None)
        if call:
            self._match.play(call)
        return call is not None

    def _plan(self) -> None:
        match = self._match
        if self._planned == (match.revision, self.calls):
            return
        self.stop()
        self._planned = (match.revision, self.calls)
        if self._rewinds != match.rewinds:
            self._rewinds = match.rewinds
            self._calls_due, self._open, self._declined = {}, set(), set()
        if match.over:
            self._awaited, self._calls_due = [], {}
            return
        public = match.view(NOBODY).state
        intended = self._ask_for_calls(public)
        self._find_premature(public, intended)
        new_chance = self._find_human_calls(public)
        self._time_calls(public, intended)
        self._hold_for_undone_move()
        self._players[match.turn].begin_turn(match.view(match.turn), self._seed(match.turn))
        self._step_due = self._clock + self._pause(public, new_chance)

    def _seed(self, seat: int) -> int:
        return decision_seed(self._match.deal.seed, seat, self._match.length)

    def _ask_for_calls(self, public: State) -> list[Call]:
        if not public.may_call():
            return []
        match = self._match
        answers = (
            player.call(match.view(seat), self._seed(seat))
            for seat, player in enumerate(self._players)
            if match.may_speak(seat)
        )
        return [call for call in answers if call and not self._is_reserved(call.move, public)]

    def _is_reserved(self, call: Move, public: State) -> bool:
        """Whether a call would take away the very turn that the table is waiting for."""
        if self.calls == "timed" or public.turn not in self._match.humans:
            return False
        own = call._replace(seat=public.turn)
        return own not in public.calls(public.turn) and public.refusal(own) is None

    def _find_premature(self, public: State, intended: list[Call]) -> None:
        """Or else a table that waits for a person would let them catch every computer."""
        humans = self._match.humans
        about_to_call = {
            (str(move.seat),)
            for move, _ in intended
            if move.seat not in humans and is_foreseen(move, public)
        }
        self._premature = {
            call
            for seat in humans
            for call in public.calls(seat)
            if call.args in about_to_call and call not in self._open
        }

    def _find_human_calls(self, public: State) -> bool:
        """Returns whether there is a new one."""
        humans = self._match.humans
        # With several people watching, stopping for a private call would give it away.
        state = self._match.view(humans[0]).state if len(humans) == 1 else public
        calls = [call for seat in humans for call in state.calls(seat)]
        calls = [call for call in calls if call not in self._premature]
        fresh = not self._open.issuperset(calls)
        self._open = set(calls)
        # A card kept back on purpose is not asked about again while it is held.
        self._declined = {
            call
            for call in self._declined
            if call in self._open
            or (call.args and HELD.get(call.args[0]) in state.hands[call.seat])
        }
        kept = {_spent_by(call) for call in self._declined if call not in self._open}
        self._awaited = [
            call
            for call in calls
            if self.calls != "timed" and call not in self._declined and _spent_by(call) not in kept
        ]
        if self.calls == "automatic" and any(is_reflex(call, state) for call in calls):
            self._awaited = []
        return fresh and not self._awaited and not self._declined.issuperset(calls)

    def _time_calls(self, public: State, intended: list[Call]) -> None:
        earlier, self._calls_due = self._calls_due, {}
        # A race against a person is never hurried. Any other call keeps the table's pace.
        haste = max(1.0, self.pace) if self._open else self.pace * pacing.crowding(public.players)
        for move, delay in intended:
            if move not in self._premature:
                # Someone already drawing breath does not start again because a card was laid.
                due = self._clock + delay * haste
                self._calls_due[move] = min(due, earlier.get(move, due))

    def _hold_for_undone_move(self) -> None:
        """After an undo, no card or suit gets in before the player has decided again."""
        undone = self._match.undone
        if undone is None or undone.seat not in self._match.humans:
            return
        self._calls_due = {call: due for call, due in self._calls_due.items() if not call.args}
        if undone.seat != self._match.turn and undone not in self._awaited:
            self._awaited.append(undone)

    def _pause(self, public: State, new_chance: bool) -> float:
        match = self._match
        if new_chance:
            return pacing.CALL_WINDOW * max(1.0, self.pace)
        if match.turn in match.humans:
            return (
                pacing.FORCED_STEP_WITH_CALLS
                if public.may_call()
                else pacing.FORCED_STEP * self.pace
            )
        last = match.last_move
        share = pacing.FOLLOW_UP if last and last.seat == match.turn else 1.0
        return pacing.BEAT * share * self.pace * pacing.crowding(public.players)


def _spent_by(call: Move) -> tuple[int, str | None]:
    """The seat, and the first card that its call would lay."""
    return call.seat, HELD.get(call.args[0]) if call.args else None
