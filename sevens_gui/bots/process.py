"""One thinking process, and both ends of the pipe to it."""

import atexit
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import resource_tracker
from multiprocessing.process import BaseProcess
from typing import Any, Final, Literal

Reply = tuple[Literal["done", "failed", "cancelled"], Any]

_CANCEL_CHECK_SECONDS: Final = 0.05
_STARVED_SECONDS: Final = 2.0
_STARTING: Final = threading.Lock()
# A child whose parent leaves halfway through starting it would print a traceback.
atexit.register(_STARTING.acquire)


class ThinkingProcess:
    """It starts with its first job, and afresh after it has died or a job has been cancelled."""

    def __init__(self, niceness: int, gives_way: bool) -> None:
        self._niceness = niceness
        self._gives_way = gives_way and sys.platform == "linux"
        """It runs only on a core that nothing else wants, so it never holds up a frame."""
        self._process: BaseProcess | None = None

    def ask(self, request: bytes, is_cancelled: Callable[[], bool]) -> Reply:
        """`request` is a function and its arguments, pickled. This blocks, and never raises."""
        try:
            if self._process is None or not self._process.is_alive():
                self._start()
            self._pipe.send_bytes(request)
            starved_at = time.monotonic() + _STARVED_SECONDS
            while not self._pipe.poll(_CANCEL_CHECK_SECONDS):
                if is_cancelled():
                    self.stop()
                    return "cancelled", ""
                if self._gives_way and time.monotonic() > starved_at:
                    # There may be no such core, and a process cannot get its priority back.
                    self._gives_way = False
                    self.stop()
                    return self.ask(request, is_cancelled)
            reply: Reply = self._pipe.recv()
        except Exception as error:  # Whatever went wrong, the task must not wait for ever.
            self.stop()
            return "failed", f"The thinking process was lost: {error!r}"
        return reply

    def _start(self) -> None:
        self.stop()
        if sys.platform != "win32":
            # The child inherits this thread's mask, so Ctrl-C cannot break into its start-up.
            # The tracker goes first, because starting it clears the mask.
            resource_tracker.ensure_running()
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        process = context.Process(target=_serve, args=(far_end,), daemon=True)
        with far_end, _STARTING:
            process.start()
        self._process = process
        if sys.platform != "win32" and process.pid:
            # From here and not in the child, whose imports would otherwise hold up the window.
            niceness = os.getpriority(os.PRIO_PROCESS, 0) + self._niceness
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, process.pid, niceness)
                if sys.platform == "linux" and self._gives_way:
                    os.sched_setscheduler(process.pid, os.SCHED_IDLE, os.sched_param(0))

    def stop(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._process.join()
            self._pipe.close()
            self._process = None


def _serve(pipe: Any) -> None:
    """The whole life of a child process. The class of its pipe depends on the platform."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()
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
