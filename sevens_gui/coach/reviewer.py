"""Makes a review in the worker processes, a stretch of the game at a time."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final

from sevens_gui.bots.workers import Task, Workers
from sevens_gui.engine.errors import BadInput
from sevens_gui.engine.game import Deal
from sevens_gui.engine.moves import Move
from sevens_gui.engine.text import BLANK, Text

from .decisions import Decision
from .head_start import NOT_BEGUN, Begun
from .review import Review, judge_stretch, sum_up

_SHORTEST_STRETCH: Final = 6
_MOST_STRETCHES: Final = 30
"""Each replays the game up to its own start, so more would take longer in all."""


class Reviewer:
    """Call `poll` until it is `done`. Then it has a `review`, or else a `fault` to show."""

    def __init__(
        self,
        deal: Deal,
        moves: Sequence[Move],
        seat: int,
        workers: Workers,
        begun: Begun = NOT_BEGUN,
    ) -> None:
        self.seat = seat
        self._begun = begun
        self._game = (deal, tuple(moves), seat)
        self._workers = workers
        size = max(_SHORTEST_STRETCH, len(moves) // _MOST_STRETCHES)
        start = begun.length
        # The first is short whatever the game, so that there is progress to show at once.
        edges = [start, *range(start + _SHORTEST_STRETCH, len(moves), size), len(moves)]
        self._stretches = list(pairwise(edges))
        self._tasks = [workers.submit(_try, *self._game, *edges) for edges in self._stretches]
        self._summing: Task[Review] | None = None
        self.progress = 0.0
        self.review: Review | None = None
        self.fault = BLANK

    @property
    def done(self) -> bool:
        return bool(self.review or self.fault)

    def poll(self) -> None:
        if self.done:
            return
        self._workers.poll()
        found, judged = list(self._begun.decisions), self._begun.length
        for task, (start, stop) in zip(self._tasks, self._stretches, strict=True):
            if task.status == "done" and isinstance(task.result, Text):
                self.fault = task.result
            elif task.status == "done" and isinstance(task.result, list):
                found += task.result
                judged += stop - start
        self.progress = judged / max(1, self._stretches[-1][1])
        statuses = {task.status for task in (*self._tasks, self._summing) if task}
        if "failed" in statuses:
            self.fault = Text("The review could not be made. The error is in the log folder")
        if self.fault:
            self.cancel()
        elif statuses == {"done"} and self._summing:
            self.review = self._summing.result
        elif statuses == {"done"}:
            self._summing = self._workers.submit(sum_up, *self._game, found)

    def cancel(self) -> None:
        for task in (*self._tasks, self._summing):
            if task:
                task.cancel()


def _try(
    deal: Deal, moves: Sequence[Move], seat: int, start: int, stop: int
) -> list[Decision] | Text:
    try:
        return judge_stretch(deal, moves, seat, start, stop)
    except BadInput as error:
        return error.text
