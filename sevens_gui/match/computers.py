"""Asks the computers. If one fails, that is logged and the game goes on."""

import logging
from collections.abc import Callable
from typing import Generic, TypeVar

from sevens_gui.bots.levels import searches
from sevens_gui.bots.player import Call, choose_call, choose_move
from sevens_gui.bots.workers import Workers
from sevens_gui.engine.errors import IllegalMove
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import State
from sevens_gui.engine.view import View

T = TypeVar("T")

_log = logging.getLogger(__name__)


class Question(Generic[T]):
    """Put to a level: in another process if there are `workers`, and otherwise in this one.

    If the level fails, Club answers. If Club fails too, the answer is `last_resort`.
    """

    def __init__(
        self,
        ask: Callable[[View[State], str, int], T],
        view: View[State],
        level: str,
        seed: int,
        last_resort: T,
        workers: Workers | None,
    ) -> None:
        self._ask, self._view, self._seed = ask, view, seed
        self._task = workers.submit(ask, view, level, seed) if workers else None
        self._levels = ["club"] if workers or level == "club" else [level, "club"]
        self._last_resort = last_resort
        self._worked_out: list[T] = []

    def answer(self) -> T | None:
        """None while the other process is thinking."""
        self.work_out()
        if self._task and self._task.status == "done":
            return self._task.result
        return self._worked_out[0] if self._worked_out else None

    def work_out(self) -> bool:
        """Find the answer now, if that falls to this process. Returns whether it did."""
        if self._worked_out or (self._task and self._task.status != "failed"):
            return False
        self._worked_out.append(self._think())
        return True

    def _think(self) -> T:
        for level in self._levels:
            try:
                return self._ask(self._view, level, self._seed)
            except Exception:
                _log.exception("Level %s failed to answer", level)
        return self._last_resort

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()


def ask_for_move(view: View[State], level: str, seed: int, workers: Workers) -> Question[Move]:
    moves = view.state.moves()
    level = level if len(moves) > 1 else "club"  # A forced move is no reason to load the judge.
    return Question(_legal_move, view, level, seed, moves[0], workers if searches(level) else None)


def ask_for_call(view: View[State], level: str, seed: int) -> Call | None:
    return Question(_legal_call, view, level, seed, None, None).answer()


def _legal_move(view: View[State], level: str, seed: int) -> Move:
    return _checked(choose_move(view, level, seed), view)


def _legal_call(view: View[State], level: str, seed: int) -> Call | None:
    if call := choose_call(view, level, seed):
        _checked(call.move, view)
    return call


def _checked(move: Move, view: View[State]) -> Move:
    if reason := view.state.refusal(move):
        raise IllegalMove('"{move}" is not allowed. {reason}.', move=move, reason=reason)
    return move
