"""Thinking in other processes, so that the table keeps its frame rate.

Each process has a thread here that does all the waiting: starting it, talking to it, ending it.
"""

import logging
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import resource_tracker
from multiprocessing.process import BaseProcess
from queue import Empty, SimpleQueue
from typing import Any, Final, Generic, Literal, TypeVar

T = TypeVar("T")
Status = Literal["waiting", "done", "failed", "cancelled"]
_Reply = tuple[Status, Any]

_CANCEL_CHECK_SECONDS: Final = 0.05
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


class Workers:
    """Up to `count` processes, each started when it is first needed. Only `wait` blocks."""

    def __init__(self, count: int = 1, niceness: int = _NICENESS) -> None:
        self._count = count
        self._niceness = niceness
        self._threads = 0
        self._tasks: list[Task[Any]] = []
        self._jobs: SimpleQueue[tuple[Task[Any], bytes] | None] = SimpleQueue()
        self._replies: SimpleQueue[tuple[Task[Any], _Reply]] = SimpleQueue()

    def submit(self, function: Callable[..., T], *args: object) -> Task[T]:
        """Call a module-level function with a copy of the arguments as they are now."""
        task: Task[T] = Task()
        self._jobs.put((task, pickle.dumps((function, args))))
        self._tasks = [*self._waiting(), task]
        if self._threads < min(self._count, len(self._tasks)):
            self._threads += 1
            runner = _Runner(self._jobs, self._replies, self._niceness)
            threading.Thread(target=runner.run, daemon=True).start()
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
                _settle(*self._replies.get(timeout=_CANCEL_CHECK_SECONDS))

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


class _Runner:
    """Runs jobs in one process, and replaces it when it dies or its job is cancelled."""

    def __init__(
        self,
        jobs: SimpleQueue[tuple[Task[Any], bytes] | None],
        replies: SimpleQueue[tuple[Task[Any], _Reply]],
        niceness: int,
    ) -> None:
        self._niceness = niceness
        self._jobs = jobs
        self._replies = replies
        self._process: BaseProcess | None = None

    def run(self) -> None:
        while job := self._jobs.get():
            task, request = job
            if task.status == "waiting":
                try:
                    reply = self._ask(task, request)
                except Exception as error:  # Whatever went wrong, the task must not wait for ever.
                    self._stop()
                    reply = "failed", f"The thinking process was lost: {error!r}"
                self._replies.put((task, reply))
        self._stop()

    def _ask(self, task: Task[Any], request: bytes) -> _Reply:
        if self._process is None or not self._process.is_alive():
            self._start()
        self._pipe.send_bytes(request)
        while not self._pipe.poll(_CANCEL_CHECK_SECONDS):
            if task.status == "cancelled":
                self._stop()
                return "cancelled", ""
        reply: _Reply = self._pipe.recv()
        return reply

    def _start(self) -> None:
        self._stop()
        if sys.platform != "win32":
            # The child inherits this thread's mask, so Ctrl-C cannot break into its start-up.
            # The tracker goes first, because starting it clears the mask.
            resource_tracker.ensure_running()
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        process = context.Process(target=_serve, args=(far_end, self._niceness), daemon=True)
        with far_end:
            process.start()
        self._process = process

    def _stop(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._process.join()
            self._pipe.close()
            self._process = None


def _serve(pipe: Any, niceness: int) -> None:
    """The whole life of a child process. The class of its pipe depends on the platform."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    if sys.platform != "win32":
        os.nice(niceness)
    with suppress(EOFError, OSError):
        while True:
            request = pipe.recv_bytes()
            try:
                function, args = pickle.loads(request)
                reply = pickle.dumps(("done", function(*args)))
            except Exception:
                reply = pickle.dumps(("failed", traceback.format_exc()))
            pipe.send_bytes(reply)


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
