"""One seat's game, looked at again: how its prospects went, and which moves cost the most."""

import logging
from bisect import insort
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from time import perf_counter
from typing import Any, Final, Literal, TypeVar

from sevens_gui.bots.rollouts import in_points
from sevens_gui.bots.workers import Task, Workers
from sevens_gui.engine.game import Deal
from sevens_gui.engine.moves import Move
from sevens_gui.engine.referee import Referee

from .judging import Decision, FirstLook, Mistake, Verdict, first_look, second_look

__all__ = ["Mistake", "Review"]

T = TypeVar("T")
_Job = tuple[Any, ...]
"""The arguments of one look, of which the first is its decision."""

# In multiples of Expert's budget for one move. All of a game's moves share these totals.
FIRST_LOOKS: Final = 20.0
SECOND_LOOKS: Final = 16.0
_MOST_FOR_A_FIRST_LOOK: Final = 0.6
_MOST_FOR_A_SECOND_LOOK: Final = 2.0
_MOST_SUSPECTS: Final = 32
_FIRST_SHARE: Final = FIRST_LOOKS / (FIRST_LOOKS + SECOND_LOOKS)

_SLICE_SECONDS: Final = 0.003
_IN_FLIGHT: Final = 8
_MOST_BATCHES: Final = 400
"""A longer game sends several moves in each task, and plots one move of each batch."""

_log = logging.getLogger(__name__)


class Review:
    """Fills in over many calls of `poll`. The result does not depend on their timing."""

    def __init__(
        self, deal: Deal, moves: Sequence[Move], seat: int, workers: Workers, effort: float = 1.0
    ) -> None:
        self._referee = Referee(deal)
        self._moves = tuple(moves)
        self._seat = seat
        self._workers = workers
        self._effort = effort
        self._values: dict[int, float] = {}
        self._tasks: list[Task[Any]] = []
        self._work = self._run()
        counted = in_points(self._referee.view(seat))
        self.measure: Literal["chance", "points"] = "points" if counted else "chance"
        self.lower_is_better = deal.game.rules.LOWEST_WINS
        self.progress = 0.0
        self.done = False
        self.mistakes: list[Mistake] = []
        """The costliest first."""
        self.unjudged = 0
        """Moves lost to an error. With any, no mistakes does not mean a clean game."""

    @property
    def points(self) -> list[tuple[int, float]]:
        """The graph: a number of moves made, and the seat's prospects as it could judge them."""
        return sorted(self._values.items())

    def poll(self) -> None:
        self._workers.poll()
        stop = perf_counter() + _SLICE_SECONDS
        try:
            for busy in self._work:
                if not busy or perf_counter() > stop:
                    return
        except Exception:
            _log.exception("The review stopped early")
            self.cancel()
            self.unjudged += 1
            self.progress, self.done = 1.0, True

    def cancel(self) -> None:
        """Stop where it is. It never becomes `done`."""
        for task in self._tasks:
            task.cancel()
        self._work = iter(())

    def _run(self) -> Iterator[bool]:
        """The whole review, in short steps. Each says whether the next could follow at once."""
        own = [index for index, move in enumerate(self._moves) if move.seat == self._seat]
        count, size = len(own), 1 + len(own) // _MOST_BATCHES
        plotted = set(own[::size])
        suspects: list[tuple[Decision, FirstLook]] = []

        def note_look(decision: Decision, look: FirstLook) -> None:
            if decision.at in plotted:
                self._values[decision.at] = look.value
            if look.better:
                insort(suspects, (decision, look), key=lambda pair: (-pair[1].gap, pair[0].at))
                del suspects[_MOST_SUSPECTS:]

        effort = self._share(FIRST_LOOKS, count, _MOST_FOR_A_FIRST_LOOK)
        batches = self._replay(size, effort)
        yield from self._farm_out(first_look, batches, note_look, _FIRST_SHARE / max(count, 1))
        self._note_result()

        effort = self._share(SECOND_LOOKS, len(suspects), _MOST_FOR_A_SECOND_LOOK)
        batches = ([(decision, look.better, effort)] for decision, look in suspects)
        step = (1 - _FIRST_SHARE) / max(len(suspects), 1)
        yield from self._farm_out(second_look, batches, self._note_verdict, step)
        self.progress, self.done = 1.0, True

    def _share(self, total: float, among: int, most: float) -> float:
        return self._effort * min(total / max(among, 1), most)

    def _replay(self, size: int, effort: float) -> Iterator[list[_Job]]:
        """After each move, a full batch of first looks or an empty one, so that no step is long."""
        batch: list[_Job] = []
        for index, move in enumerate(self._moves):
            if move.seat == self._seat:
                batch.append((Decision(index, self._referee.view(self._seat), move), effort))
            self._referee.play(move)
            if len(batch) < size:
                yield []
            else:
                yield batch
                batch = []
        yield batch

    def _farm_out(
        self,
        work: Callable[..., T],
        batches: Iterator[list[_Job]],
        note: Callable[[Decision, T], None],
        step: float,
    ) -> Iterator[bool]:
        """A few batches at a time, so that the workers can be shared and few views are held.

        Each job adds `step` to the progress. The jobs of a failed batch get one more try, singly.
        """
        retries: deque[list[_Job]] = deque()
        running: dict[Task[list[T]], tuple[list[_Job], bool]] = {}
        while True:
            if task := next((task for task in running if task.status != "waiting"), None):
                batch, retried = running.pop(task)
                if task.status == "failed" and not retried:
                    retries.extend([job] for job in batch)
                    continue
                if task.status == "done":
                    for job, result in zip(batch, task.result, strict=True):
                        note(job[0], result)
                else:
                    self.unjudged += len(batch)
                self.progress = min(1.0, self.progress + step * len(batch))
            elif len(running) >= _IN_FLIGHT:
                yield False
            else:
                retried = bool(retries)
                following = retries.popleft() if retried else next(batches, None)
                if following:
                    running[self._workers.submit(_do_each, work, following)] = (following, retried)
                    self._tasks = list(running)
                if following is None and not running:
                    return
                yield following is not None

    def _note_result(self) -> None:
        state = self._referee.state
        if state.over:
            won = (self._seat in state.winners) / len(state.winners)
            result = state.scores()[self._seat] if self.measure == "points" else won
            self._values[len(self._moves)] = float(result)

    def _note_verdict(self, decision: Decision, verdict: Verdict) -> None:
        if verdict.mistake is None:
            self._values[decision.at] = verdict.value
            return
        self._values[decision.at] = verdict.best_value
        self._values.setdefault(decision.at + 1, verdict.value)
        found = (*self.mistakes, verdict.mistake)
        self.mistakes = sorted(found, key=lambda mistake: (-mistake.loss, mistake.index))


def _do_each(work: Callable[..., T], batch: list[_Job]) -> list[T]:
    return [work(*job) for job in batch]
