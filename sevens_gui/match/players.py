"""Whoever sits in a seat. A remote player would be one more class here."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from sevens_gui.bots.player import Call, choose_call, choose_move
from sevens_gui.bots.tactics import tactics_for
from sevens_gui.bots.workers import Task, Workers
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import State
from sevens_gui.engine.view import View

from . import pacing
from .match import is_reflex


def is_foreseen(call: Move, state: State) -> bool:
    """Whether a seat had the call ready as it laid its card, like a knock or "Spike!"."""
    return tactics_for(state).reflex(state, call) == "ready"


class Player(ABC):
    """Is told of each new position, and asked each frame whether it has a move yet."""

    @abstractmethod
    def begin_turn(self, view: View[State], seed: int) -> None: ...

    @abstractmethod
    def move(self) -> Move | None: ...

    @abstractmethod
    def call(self, view: View[State], seed: int) -> Call | None: ...

    def stop(self) -> None:
        """The position has changed, so the move is no longer wanted."""
        return


class Human(Player):
    """The steps that the table makes for a person. Their choices come from the screen."""

    def __init__(self, calls_are_automatic: Callable[[], bool]) -> None:
        self._calls_are_automatic = calls_are_automatic
        self._forced: Move | None = None

    def begin_turn(self, view: View[State], seed: int) -> None:
        self._forced = view.state.forced_step()

    def move(self) -> Move | None:
        return self._forced

    def call(self, view: View[State], seed: int) -> Call | None:
        if self._calls_are_automatic():
            for move in view.state.calls(view.seat):
                if is_reflex(move, view.state):
                    # A player's own knock comes before another player's catch.
                    return Call(move, pacing.AUTOMATIC_CALL * (1 + len(move.args)))
        return None


class Computer(Player):
    """Expert thinks in another process. If that dies, Club takes the move."""

    def __init__(self, level: str, workers: Workers) -> None:
        self._level = level
        self._workers = workers
        self._thought: Task[Move] | None = None
        self._question: tuple[View[State], int] | None = None

    def begin_turn(self, view: View[State], seed: int) -> None:
        self._question = (view, seed)
        if self._level == "expert" and len(view.state.moves()) > 1:
            self._thought = self._workers.submit(choose_move, view, self._level, seed)

    def move(self) -> Move | None:
        thought = self._thought
        if self._question is None or (thought and thought.status == "waiting"):
            return None
        if thought and thought.status == "done":
            return thought.result
        view, seed = self._question
        return choose_move(view, "club" if thought else self._level, seed)

    def call(self, view: View[State], seed: int) -> Call | None:
        call = choose_call(view, self._level, seed)
        if call is None or is_foreseen(call.move, view.state):
            return call
        return Call(call.move, pacing.NOTICING + call.delay)

    def stop(self) -> None:
        if self._thought:
            self._thought.cancel()
        self._thought = self._question = None
