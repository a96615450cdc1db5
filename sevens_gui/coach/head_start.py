"""Judges a game while it is being played, so that its review has little left to do at the end."""

from typing import Final, NamedTuple

from sevens_gui.bots.judge import NoJudge
from sevens_gui.bots.workers import Task, Workers
from sevens_gui.engine.game import Deal
from sevens_gui.engine.moves import Move

from .calls import passed_over
from .decisions import Decision
from .review import judge_stretch

_STRETCH: Final = 4
_LONG_GAME: Final = 200
"""Each stretch replays the game from its start, so they get longer after every so many moves."""


class Begun(NamedTuple):
    """The decisions among a game's first `length` moves."""

    length: int
    decisions: tuple[Decision, ...]


NOT_BEGUN: Final = Begun(0, ())


class HeadStart:
    """It takes one worker, and only when none is busy, so no hint or computer queues behind it."""

    def __init__(self, deal: Deal, seat: int, workers: Workers) -> None:
        self._deal, self._seat, self._workers = deal, seat, workers
        self._moves: tuple[Move, ...] = ()
        self._sent: tuple[Move, ...] = ()
        """The moves that the latest task was given."""
        self._task: Task[list[Decision] | None] | None = None
        self._steps = [NOT_BEGUN]
        """Each goes further than the last, so that an undo loses only what it takes back."""

    @property
    def begun(self) -> Begun:
        return self._steps[-1]

    def follow(self, moves: tuple[Move, ...]) -> None:
        """The game has moved on, or gone back."""
        self._moves = moves
        while moves[: len(self._sent)] != self._sent:
            if len(self._sent) == self.begun.length:
                self._steps.pop()
            # Cancelling the task would end its process, which is slow to start again.
            self._sent, self._task = self._sent[: self.begun.length], None

    def keep_up(self) -> None:
        """Call it after the workers are polled. A task that fails leaves the rest to the review."""
        if self._task and self._task.status == "done":
            if (found := self._task.result) is not None:
                self._steps.append(Begun(len(self._sent), (*self.begun.decisions, *found)))
            self._task = None
        stop = len(self._sent) + _STRETCH * (1 + len(self._sent) // _LONG_GAME)
        if stop <= len(self._moves) and not (self._task or self._workers.busy):
            self._sent = self._moves[:stop]
            game = (self._deal, self._sent, self._seat)
            self._task = self._workers.submit(_judge_from, *game, self.begun.length)


def _judge_from(
    deal: Deal, moves: tuple[Move, ...], seat: int, start: int
) -> list[Decision] | None:
    """None if later moves could change the answer, since a call may yet be made late."""
    if passed_over(deal, moves, seat, len(moves)).still_open:
        return None
    try:
        return judge_stretch(deal, moves, seat, start, len(moves))
    except NoJudge:  # The table has said so already.
        return None
