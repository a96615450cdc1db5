"""Thinking in other processes, so that the table keeps its frame rate.

Each process has a thread here that does all the waiting: starting it, talking to it, ending it.
What that needs is imported with the first task, so that the window opens sooner.
"""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, Final, Generic, Literal, TypeVar

T = TypeVar("T")
Status = Literal["waiting", "done", "failed", "cancelled"]
_Reply = tuple[Status, Any]

_WAIT_SECONDS: Final = 0.05
_NICENESS: Final = 5

_log = logging.getLogger(__name__)


class Task(Generic[T]):
    """One call of a function. Its status changes only in `cancel`, `poll`, `wait` and `close`."""

    result: T
    """Set once the status is "done"."""

    def __init__(self) -> None:
        self.status: Status = "waiting"
        self.error = ""
        """Why it failed. It has been logged already."""

    def cancel(self) -> None:
        """Stop the work. A task that has already ended stays as it is."""
        if self.status == "waiting":
            self.status = "cancelled"

    def is_cancelled(self) -> bool:
        return self.status == "cancelled"


class Workers:
    """Up to `count` processes, each started when it is first needed. Only `wait` blocks."""

    def __init__(self, count: int = 1, niceness: int = _NICENESS, give_way: bool = False) -> None:
        self._count = count
        self._niceness, self._give_way = niceness, give_way
        self._threads = 0
        self._tasks: list[Task[Any]] = []
        self._jobs: SimpleQueue[tuple[Task[Any], bytes] | None] = SimpleQueue()
        self._replies: SimpleQueue[tuple[Task[Any], _Reply]] = SimpleQueue()

    def submit(self, function: Callable[..., T], *args: object) -> Task[T]:
        """Call a module-level function with a copy of the arguments as they are now."""
        import pickle

        task: Task[T] = Task()
        self._jobs.put((task, pickle.dumps((function, args))))
        self._tasks = [*self._waiting(), task]
        if self._threads < min(self._count, len(self._tasks)):
            self._threads += 1
            work = (self._jobs, self._replies, self._niceness, self._give_way)
            threading.Thread(target=_run_jobs, args=work, daemon=True).start()
        return task

    @property
    def busy(self) -> bool:
        return bool(self._waiting())

    def poll(self) -> None:
        """Bring the tasks up to date."""
        while not self._replies.empty():
            _settle(*self._replies.get())

    def wait(self, task: Task[Any]) -> None:
        """Block until the task has ended."""
        while task.status == "waiting":
            # Short waits, because Ctrl-C cannot break into one on Windows.
            with suppress(Empty):
                _settle(*self._replies.get(timeout=_WAIT_SECONDS))

    def close(self) -> None:
        """Cancel every task and end the processes. A later `submit` starts afresh."""
        for task in self._tasks:
            task.cancel()
        for _ in range(self._threads):
            self._jobs.put(None)
        self._threads = 0
        self._jobs = SimpleQueue()

    def _waiting(self) -> list[Task[Any]]:
        return [task for task in self._tasks if task.status == "waiting"]


def _settle(task: Task[Any], reply: _Reply) -> None:
    if task.status == "waiting":
        task.status, value = reply
        if task.status == "done":
            task.result = value
        else:
            task.error = value
            _log.error("A task failed in a worker:\n%s", value)


def _run_jobs(
    jobs: SimpleQueue[tuple[Task[Any], bytes] | None],
    replies: SimpleQueue[tuple[Task[Any], _Reply]],
    niceness: int,
    gives_way: bool,
) -> None:
    from .process import ThinkingProcess

    process = ThinkingProcess(niceness, gives_way)
    while job := jobs.get():
        task, request = job
        if task.status == "waiting":
            replies.put((task, process.ask(request, task.is_cancelled)))
    process.stop()
