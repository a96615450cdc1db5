"""The one thread that writes, so that no frame waits for a disk."""

import atexit
import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from .disk import locked

Job = Callable[[], None]

_RETRY_SECONDS: Final = 5.0
_FLUSH_SECONDS: Final = 20.0


class Writer:
    """Runs jobs in order under the folder's lock. A job that fails is kept and tried again."""

    def __init__(self, folder: Path, report: Callable[[Exception | None], None]) -> None:
        """After each pass over the jobs, `report` is given the first error, or None."""
        self._folder = folder
        self._report = report
        self._jobs: dict[Hashable, Job] = {}
        self._changed = threading.Condition()
        # Requests are numbered: the latest, the latest that is not upkeep, and the last one tried.
        self._asked = self._awaited = self._tried = 0
        self._thread: threading.Thread | None = None
        self._held = False

    def submit(self, key: Hashable, job: Job, upkeep: bool = False) -> None:
        """Queue a job, in place of any with the same key. Only `flush` waits for upkeep."""
        with self._changed:
            self._jobs.pop(key, None)
            self._jobs[key] = job
            self._ask(upkeep, wake=not self._held)

    @contextmanager
    def held(self) -> Iterator[None]:
        """The thread is not woken until this ends, unless something waits for it."""
        self._held = True
        try:
            yield
        finally:
            with self._changed:
                self._held = False
                self._wake_if_behind()

    def wait(self, seconds: float) -> None:
        """Wait until the jobs so far have been tried."""
        with self._changed:
            self._wake_if_behind()
            self._changed.wait_for(lambda: self._tried >= self._awaited, seconds)

    def flush(self) -> None:
        """Try every job now, and wait for them and for any that they queue."""
        with self._changed:
            if self._jobs:
                self._ask()
            self._changed.wait_for(lambda: self._tried == self._asked, _FLUSH_SECONDS)

    def close(self) -> None:
        """Try the jobs once more, and end the thread."""
        atexit.unregister(self.close)
        with self._changed:
            if self._jobs:
                self._ask()
            self.wait(_FLUSH_SECONDS)
            thread, self._thread = self._thread, None
            self._changed.notify_all()
        if thread:
            thread.join(_FLUSH_SECONDS)

    def _ask(self, upkeep: bool = False, wake: bool = True) -> None:
        self._asked += 1
        if not upkeep:
            self._awaited = self._asked
        if self._thread is None and not upkeep:
            self._thread = threading.Thread(target=self._work, name="store", daemon=True)
            self._thread.start()
            atexit.register(self.close)
        if wake:
            self._changed.notify_all()

    def _wake_if_behind(self) -> None:
        if self._tried < self._asked:
            self._changed.notify_all()

    def _work(self) -> None:
        while True:
            with self._changed:
                if self._tried == self._asked and self._thread is threading.current_thread():
                    self._changed.wait(_RETRY_SECONDS if self._jobs else None)
                elif self._tried >= self._awaited:
                    self._changed.wait(
                        0.005
                    )  # Between upkeep jobs, let other windows take the lock.
                if self._thread is not threading.current_thread():
                    return
                asked, jobs = self._asked, self._jobs.copy()
            if jobs:
                self._report(self._run(jobs))
            with self._changed:
                self._tried = asked
                self._changed.notify_all()

    def _run(self, jobs: dict[Hashable, Job]) -> Exception | None:
        try:
            with locked(self._folder):
                errors = [error for key, job in jobs.items() if (error := self._attempt(key, job))]
        except OSError as error:
            return error
        return errors[0] if errors else None

    def _attempt(self, key: Hashable, job: Job) -> Exception | None:
        try:
            job()
        except Exception as error:  # Whatever it is, the jobs after it must still run.
            return error
        with self._changed:
            if self._jobs.get(key) is job:
                del self._jobs[key]
        return None
