"""The one owner of a game in progress: its moves, its clock, its computers and its races.

A screen or a phone follows a seat, is sent that seat's updates, and submits moves.
"""

from collections.abc import Callable, Set
from functools import partial
from math import inf

from sevens_gui.bots.workers import Workers
from sevens_gui.coach.hints import Hint, hint
from sevens_gui.engine.events import Told
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import NOBODY, State
from sevens_gui.engine.text import BLANK, Text
from sevens_gui.engine.view import View

from . import pacing
from .computers import Question, ask_for_move
from .playthrough import Playthrough
from .race import Calling, Race
from .record import Record
from .story import story_for
from .updates import Change, Reader, Update


class Host:
    """Time passes only in `advance`, so not calling that pauses the game."""

    def __init__(
        self,
        record: Record,
        workers: Workers | None = None,
        keep: Callable[[Record], object] = lambda _: None,
        calling: Calling = "timed",
        pace: float = 1.0,
    ) -> None:
        """`keep` is handed the record after every change. Without `workers`, no computer plays."""
        self._played = Playthrough(record)
        self._workers = workers
        self._keep = keep
        self.game = record.deal.game
        self.seats = record.seats
        self.humans = self._played.humans
        self._readers: dict[Reader, int] = {}
        self._revision = 0
        self._calling = calling
        self._pace = pace
        self._between_rounds = self._played.ending is not None
        self._question: Question[Move] | None = None
        self._step_in = 0.0
        """Seconds until the turn's next step, unless it is a person's to choose."""
        self._calls_in: dict[Move, float] = {}
        """Seconds until each call that is due, counted while no card is in the air."""
        self._race_lasts = self._raced_for = 0.0
        """Seconds in which a computer is sure to call a timed race's suit, and those gone by."""
        self._chances: set[Move] = set()
        """The people's calls that the table may slow down for."""
        self._playing_out = False
        """The winner is certain, so the Host makes every seat's moves."""
        self._changed("jump" if record.moves else "deal")

    # Reading, which changes nothing.

    @property
    def record(self) -> Record:
        """For saving and sharing. It holds the whole deal, so nothing is drawn from it."""
        return self._played.record

    @property
    def deal_name(self) -> Text:
        record = self._played.record
        if record.daily:
            return Text("Daily deal")
        unnumbered = record.deal.position or record.hosted
        return BLANK if unnumbered else Text("Deal {n}", n=record.deal.seed)

    @property
    def can_undo(self) -> bool:
        return self._played.can_undo and not any(seat.guest for seat in self.seats)

    @property
    def can_redo(self) -> bool:
        return self._played.undone is not None

    def race_share_left(self) -> float | None:
        """Of the time for a timed race, or None if none is on."""
        return max(0.0, 1 - self._raced_for / self._race_lasts) if self._race_lasts else None

    def follow(self, seat: int, reader: Reader) -> None:
        """Send a reader that seat's updates from now on, in place of any other seat's."""
        self._readers[reader] = seat
        reader(self.update_for(seat))

    def view_for(self, seat: int) -> View[State]:
        played = self._played
        if self._between_rounds and played.ending:
            return with_hands_shown(played.ending, seat)
        return with_hands_shown(played.state, seat) if played.state.over else played.view(seat)

    def update_for(self, seat: int, change: Change = "jump") -> Update:
        played, race, state = self._played, self._race, self._played.state
        move, events = played.last_seen_by(seat) if change == "move" else (None, [])
        update = Update(
            self._revision, change, self.view_for(seat), move, events, self._between_rounds
        )
        update = update._replace(story=story_for(played, seat))
        if not update.in_play:
            return update._replace(resigned=played.resigned)
        shown = (lambda call: call.seat == seat) if seat != NOBODY else race.public.__contains__
        free = self._is_free_to_move()
        chooses = free and state.turn in played.humans and not state.forced_step()
        return update._replace(
            on_turn=free and seat == state.turn,
            calls=list(filter(shown, race.offered)),
            awaited=[call for call in race.awaited if call in race.public or call.seat == seat],
            chooser=state.turn if chooses else NOBODY,
        )

    def log_for(self, seat: int, most: int) -> list[Told]:
        return self._played.log_for(seat, most)

    # What a person can ask for.

    def submit(self, move: Move, revision: int) -> Text | None:
        """Make a move that was chosen at that revision, or say why not."""
        if revision != self._revision or self._between_rounds:
            return Text("The table has moved on since that was chosen")
        if reason := self._played.state.refusal(move) or self._make_way_for(move):
            return reason
        self._play(move)
        return None

    def let_go(self, seat: int = NOBODY) -> None:
        """Decline a seat's awaited calls, or everyone's."""
        race = self._race
        calls = [call for call in race.awaited if seat in (call.seat, NOBODY)]
        self._start_race(race.declined | {call for call in calls if not race.is_turn(call)})
        self._publish("calls")

    def hurry(self) -> None:
        """Cut short the pause before the next step, unless somebody may need it for a call."""
        if len(self.humans) < 2 and not (self._calls_in or self._chances):
            self._step_in = 0.0

    def deal(self) -> None:
        """End the break between two rounds."""
        if self._between_rounds:
            self._between_rounds = False
            self._changed("deal")

    def resign(self, seat: int, whole_match: bool = False) -> None:
        """Give up the game, on turn or not. It cannot be undone."""
        if not self._played.state.over:
            self._played.resign(seat, whole_match)
            self._between_rounds = False
            self._changed("jump")

    def undo(self) -> None:
        if self.can_undo:
            self._played.undo()
            self._between_rounds = False
            self._changed("jump")

    def redo(self) -> None:
        if self.can_redo:
            self._played.redo()
            self._between_rounds = self._played.ending is not None
            self._changed("jump")

    def hint(self, seat: int) -> Question[Hint]:
        """Asking marks the game as assisted."""
        played = self._played
        played.assisted = True
        self._keep(played.record)
        view = played.view(seat)
        plain = Hint(
            view.state.moves()[0], Text("No advice could be worked out, but this is legal")
        )
        ask = partial(hint, number=played.length + 1)
        return Question(ask, view, "expert", played.seed_for(seat), plain, self._workers)

    def stand_in(self, seat: int, level: str | None) -> None:
        """Have a computer of that level play a person's seat or, with None, give it back."""
        self._played.set_level(seat, level)
        self._start_race(self._race.declined)
        self._ask_for_turn()
        self._publish("calls")

    def rename(self, seat: int, name: str) -> None:
        """Somebody else has taken a person's seat."""
        self.seats = self._played.rename(seat, name)
        self._keep(self._played.record)
        self._publish("calls")

    def configure(self, calling: Calling, pace: float) -> None:
        if (calling, pace) != (self._calling, self._pace):
            self._calling, self._pace = calling, pace
            self._start_race(self._race.declined)
            self._publish("calls")

    # Time passing.

    def advance(self, seconds: float, cards_in_flight: bool = False) -> None:
        """Let time pass, and make the move that falls due, if any."""
        state = self._played.state
        if state.over or self._between_rounds or self._race.awaited:
            return
        self._step_in -= seconds
        if self._calls_in:
            if not cards_in_flight:
                self._advance_calls(seconds)
        elif self._step_in <= 0 and (
            move := self._question.answer() if self._question else state.forced_step()
        ):
            self._play(move)

    def think_ahead(self) -> bool:
        """Choose a computer's next move before it is due. Returns whether there was one."""
        return self._question is not None and self._question.work_out()

    def close(self) -> None:
        if self._question:
            self._question.cancel()
        self._readers.clear()

    def _advance_calls(self, seconds: float) -> None:
        self._raced_for += seconds
        self._calls_in = {call: left - seconds for call, left in self._calls_in.items()}
        call = min(self._calls_in, key=self._calls_in.__getitem__)
        # No call outlasts the table's ordinary pause, or a long pause would give a card away.
        if min(self._calls_in[call], self._step_in) <= 0:
            self._play(call)

    # Making moves.

    def _is_free_to_move(self) -> bool:
        """Whether the seat on turn may move, rather than wait for someone's call."""
        race, turn = self._race, self._played.state.turn
        if self._playing_out:
            return False
        if racing := [call for call in race.entered if race.is_turn(call)]:
            return racing[0] in race.offered
        return all(call.seat == turn for call in race.awaited)

    def _make_way_for(self, move: Move) -> Text | None:
        """Make the calls that were drawn to come first, so that fast hands gain nothing."""
        while self._calling != "timed" and not self._race.offers(move):
            race = self._race
            if race.awaited and not (race.is_turn(move) and self._is_free_to_move()):
                return Text("The table is waiting for {who:seat} to call", who=race.awaited[0].seat)
            if not race.due or (call := race.due[0].move) == move:
                break
            harmless = race.is_ready(call) or call.seat == move.seat
            self._play(call)
            if not harmless or self._played.state.refusal(move):
                return Text("{who:seat} was quicker", who=call.seat)
        return None

    def _play(self, move: Move) -> None:
        beaten = self._race.beaten_by(move)
        self._played.play(move)
        self._between_rounds = self._played.ending is not None
        self._changed("move", beaten)

    def _changed(self, change: Change, beaten: Set[int] = frozenset()) -> None:
        self._revision += 1
        self._keep(self._played.record)
        if change != "move":
            self._calls_in, self._chances = {}, set()
        self._start_race(self._race.declined if change == "move" else frozenset())
        announced = self._playing_out and change == "move"
        self._playing_out = bool(self._workers) and self._played.state.decided
        if self._playing_out:
            self._step_in = pacing.PLAYING_OUT if announced else pacing.BEFORE_PLAYING_OUT
        self._ask_for_turn()
        if change == "deal":
            self._step_in += pacing.DEAL
        self._publish(change, beaten)

    def _start_race(self, declined: Set[Move]) -> None:
        race = self._race = Race(self._played, self._calling, declined, bool(self._workers))
        chances = set(filter(race.is_noticeable, race.entered))
        timed = self._calling == "timed"
        # A real race is never hurried. Any other call keeps to the table's pace.
        pace = self._pace * pacing.crowding(len(self.seats))
        pace = max(1.0, self._pace) if timed and chances else pace
        # In a real race, a later move does not put off a call that is already on its way.
        earlier = self._calls_in if timed else {}
        self._calls_in = {
            call: min(delay * pace, earlier.get(call, inf)) for call, delay in race.due
        }
        self._race_lasts = race.longest() * pace if timed else 0.0
        self._raced_for = self._raced_for if earlier and self._race_lasts else 0.0
        self._step_in = pacing.pause(self._played, self._pace, bool(chances - self._chances))
        self._chances = chances

    def _ask_for_turn(self) -> None:
        played, state = self._played, self._played.state
        if self._question:
            self._question.cancel()
        self._question = None
        level = "club" if self._playing_out else played.seats[state.turn].level
        if self._workers and not state.over and level:
            view, seed = played.view(state.turn), played.seed_for(state.turn)
            self._question = ask_for_move(view, level, seed, self._workers)

    def _publish(self, change: Change, beaten: Set[int] = frozenset()) -> None:
        last, readers = self._played.last_move, self._readers.copy()
        updates = {seat: self.update_for(seat, change) for seat in set(readers.values())}
        for reader, seat in readers.items():
            update = updates[seat]
            reader(update._replace(beaten_by=last.seat) if last and seat in beaten else update)


def with_hands_shown(state: State, seat: int) -> View[State]:
    """The view of a finished game or round, in which the hands are no longer secret."""
    seen = state.seen_by(seat)
    for hidden, cards in zip(seen.hands, state.hands, strict=True):
        hidden[:] = cards
    return View(seat, seen)
