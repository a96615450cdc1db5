"""The moves of one game, with those that were undone. Only the Host holds one."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, takewhile
from os import urandom
from typing import Final, NamedTuple

from sevens_gui.bots.seeds import decision_seed
from sevens_gui.engine.cards import HELD, HIDDEN
from sevens_gui.engine.events import Event, Moved, Redealt, Told, as_seen_by
from sevens_gui.engine.moves import Move
from sevens_gui.engine.referee import Referee
from sevens_gui.engine.state import NOBODY, State
from sevens_gui.engine.view import View

from .record import Record, Result
from .seats import Seat, humans_in

_LONGEST_RECALL: Final = 200
"""Moves. A story is told afresh after each one, so it must not grow with the game."""


class MadeMove(NamedTuple):
    """A move that was made, with its events as one seat saw them."""

    move: Move
    """Whole, so its cards may be secret."""
    events: list[Event]
    turn: int
    """The seat that was on turn."""
    chosen: bool
    """A person had a choice."""


def is_reflex(move: Move, rules: State) -> bool:
    """Whether a move is a call that takes speed but no thought, such as a knock or a catch."""
    return move.verb in rules.CALLS and set(rules.VERBS[move.verb]) <= {"seat"}


class Playthrough:
    def __init__(self, record: Record) -> None:
        self._opening = replace(record, id=record.id or urandom(8).hex())
        self.seats = record.seats
        self.humans = humans_in(record.seats)
        self.assisted = record.assisted
        self._line: list[Move] = []
        """The moves made, and then those that were undone."""
        self._decisions: list[int] = []
        """The places in the line at which a person had a choice."""
        self._turns: list[tuple[int, bool]] = []
        """For each move in the line, who was on turn, and whether a person chose it."""
        self._seen: dict[int, dict[int, MadeMove | None]] = {}
        """By seat and by place in the line, the moves that a story has been told from."""
        self._referee = Referee(record.deal)
        for move in record.moves:
            self.play(move)
        self._end_as_recorded()

    @property
    def state(self) -> State:
        return self._referee.state

    @property
    def length(self) -> int:
        return len(self._referee.moves)

    @property
    def last_move(self) -> Move | None:
        return self._referee.moves[-1] if self._referee.moves else None

    def draws_in_a_row(self, most: int) -> int:
        """How many of the last moves were draws by the seat on turn. Quick calls do not count."""
        state = self.state
        moves = (move for move in reversed(self._referee.moves) if not is_reflex(move, state))
        return len(list(takewhile(Move(state.turn, "draw").__eq__, islice(moves, most))))

    @property
    def undone(self) -> Move | None:
        """The move that Redo would make first."""
        return self._line[self.length] if self.length < len(self._line) else None

    @property
    def ending(self) -> State | None:
        """The round that the last move ended, if another was then dealt."""
        events = self._referee.last_events(NOBODY) if self.resigned is None else []
        return next((event.ending for event in events if isinstance(event, Redealt)), None)

    @property
    def resigned(self) -> int | None:
        return self._referee.resigned

    @property
    def record(self) -> Record:
        state = self.state
        result = Result(state.winners, tuple(state.scores())) if state.over else None
        moves = tuple(self._referee.moves)
        return replace(self._opening, moves=moves, assisted=self.assisted, result=result)

    def set_level(self, seat: int, level: str | None) -> None:
        """For the moves to come. The record goes on saying whose seat it is."""
        self.seats = _with_seat(self.seats, seat, replace(self.seats[seat], level=level))
        self.humans = humans_in(self.seats)

    def rename(self, seat: int, name: str) -> tuple[Seat, ...]:
        """Returns the record's seats."""
        seats = self._opening.seats
        seats = _with_seat(seats, seat, replace(seats[seat], name=name))
        self._opening = replace(self._opening, seats=seats)
        return seats

    def view(self, seat: int) -> View[State]:
        return self._referee.view(seat)

    def seed_for(self, seat: int) -> int:
        return decision_seed(self._opening.deal.seed, seat, self.length)

    def last_seen_by(self, seat: int) -> tuple[Move, list[Event]]:
        """The last move and its events, without the cards that the seat did not see."""
        move, events = self._referee.moves[-1], self._referee.last_events(seat)
        seen = {card for event in events if isinstance(event, Moved) for card in event.cards}
        if HIDDEN in seen:
            args = (HIDDEN if arg in HELD and arg not in seen else arg for arg in move.args)
            move = move._replace(args=tuple(args))
        return move, events

    def steps_back(self, seat: int) -> Iterator[MadeMove]:
        """The latest moves of this round, newest first."""
        known = self._seen.setdefault(seat, {})
        for place in reversed(range(max(0, self.length - _LONGEST_RECALL), self.length)):
            if place not in known:
                known[place] = self._step(place, seat)
                known.pop(place - _LONGEST_RECALL, None)
            if not (step := known[place]):
                return
            yield step

    def _step(self, place: int, seat: int) -> MadeMove | None:
        """None if the move ended a round."""
        events = self._referee.events_of(place, seat)
        if any(isinstance(event, Redealt) for event in events):
            return None
        return MadeMove(self._line[place], events, *self._turns[place])

    def log_for(self, seat: int, most: int) -> list[Told]:
        """The latest lines of the log, oldest first."""
        seen = (as_seen_by(seat, event) for event in reversed(self._referee.events))
        return list(islice((event for event in seen if isinstance(event, Told)), most))[::-1]

    def play(self, move: Move) -> None:
        """Make a move, or raise `IllegalMove` and change nothing."""
        state, place = self.state, self.length
        chosen = (
            move.seat in self.humans
            and not (state.over or state.decided)
            and not is_reflex(move, state)
            and move != state.forced_step()
        )
        turn = state.turn
        self._referee.play(move)
        self._line[place:] = [move]
        self._turns[place:] = [(turn, chosen)]
        self._decisions[bisect_left(self._decisions, place) :] = [place] if chosen else []

    def resign(self, seat: int, whole_match: bool) -> None:
        self._referee.resign(seat)
        del self._line[self.length :]
        match = self._opening.match and replace(self._opening.match, conceded=whole_match)
        self._opening = replace(self._opening, resigned=seat, match=match)

    @property
    def can_undo(self) -> bool:
        """A finished game has been counted, so it stays finished."""
        return not self.state.over and bisect_left(self._decisions, self.length) > 0

    def undo(self) -> None:
        """Go back to just before a person's last decision."""
        self.assisted = True
        self.wind_to(self._decisions[bisect_left(self._decisions, self.length) - 1])

    def redo(self) -> None:
        """Go forward to the next decision or end of a round, or to where the game had got to."""
        later = self._decisions[bisect_right(self._decisions, self.length) :]
        for move in self._line[self.length : later[0] if later else None]:
            self._referee.play(move)
            if self.ending:
                return

    def wind_to(self, length: int) -> None:
        if length < self.length:
            self._referee, self._seen = Referee(self._opening.deal), {}
        for move in self._line[self.length : length]:
            self._referee.play(move)
        self._end_as_recorded()

    def _end_as_recorded(self) -> None:
        seat = self._opening.resigned
        if seat is not None and self.length == len(self._line) and not self.state.over:
            self._referee.resign(seat)


def _with_seat(seats: tuple[Seat, ...], index: int, seat: Seat) -> tuple[Seat, ...]:
    return (*seats[:index], seat, *seats[index + 1 :])
