"""The spoken mode's voice: a screen reader if one is running, or else the system's own."""

import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from queue import Empty, SimpleQueue
from typing import Protocol

_POLL_SECONDS = 0.05
_CLOSE_SECONDS = 0.5
_BACKLOG = 200

# Voices take commands in angle brackets (SAPI, SSML) and square ones (eSpeak, macOS).
_HARMLESS = str.maketrans("<>[]", "‹›()")


class Service(Protocol):
    """One platform's speech. Any call may block, or raise."""

    def speak(self, text: str) -> None: ...
    def is_busy(self) -> bool:
        """Whether another line would cut off the one that is being said."""

    def hush(self) -> None: ...
    def close(self) -> None: ...


class _Order(Enum):
    HUSH = auto()
    CLOSE = auto()


def plain(text: str) -> str:
    """One line that no voice can mistake for markup or for a command."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return " ".join(printable.translate(_HARMLESS).split())


def _connect() -> Service:
    from sevens_gui.ui.audio import speech_services

    if sys.platform in ("win32", "darwin"):
        return speech_services.Prism()
    return speech_services.SpeechDispatcher()


class Voice:
    """Speaks from a thread of its own, so that a slow or broken service never holds up a frame.

    It connects there too. On macOS that can wait two minutes for the player to answer a prompt,
    and needs the main thread to keep taking events meanwhile.
    """

    def __init__(
        self, on_failure: Callable[[], None], connect: Callable[[], Service] = _connect
    ) -> None:
        """`on_failure` is called, from the voice's thread, if there is nothing to speak with."""
        self._on_failure = on_failure
        self._connect = connect
        self._orders: SimpleQueue[str | _Order] = SimpleQueue()
        self._interrupted = threading.Event()
        self._thread: threading.Thread | None = None

    def start(self) -> None:
        """Begins to look for a voice. After a failure it may be called again."""
        if self._thread is None:
            self._orders = SimpleQueue()
            self._interrupted.clear()
            self._thread = threading.Thread(target=self._serve, args=(self._orders,), daemon=True)
            self._thread.start()

    def say(self, text: str, interrupt: bool = False) -> None:
        """Speaks after what is already being said, or in its place with `interrupt`."""
        if interrupt:
            self.stop()
        if self._thread is not None and self._orders.qsize() < _BACKLOG and (line := plain(text)):
            self._orders.put(line)

    def stop(self) -> None:
        """Falls silent, and forgets what was waiting to be said."""
        if self._thread is None:
            return
        with suppress(Empty):
            while True:
                self._orders.get_nowait()
        self._interrupted.set()
        self._orders.put(_Order.HUSH)

    def close(self) -> None:
        if thread := self._thread:
            self.stop()
            self._orders.put(_Order.CLOSE)
            thread.join(_CLOSE_SECONDS)
            self._thread = None

    def _serve(self, orders: SimpleQueue[str | _Order]) -> None:
        try:
            service = self._connect()
        except Exception:  # A missing library, a refusal and a time-out all mean no voice.
            self._thread = None
            self._on_failure()
            return
        while (order := orders.get()) is not _Order.CLOSE:
            try:
                self._obey(service, order)
            except Exception:
                # The screen reader may have been restarted, so look for it afresh.
                with suppress(Exception):
                    service.close()
                with suppress(Exception):
                    service = self._connect()
                    self._obey(service, order)
        with suppress(Exception):
            service.close()

    def _obey(self, service: Service, order: str | _Order) -> None:
        if isinstance(order, str):
            service.speak(order)
            while service.is_busy() and not self._interrupted.wait(_POLL_SECONDS):
                pass
        else:
            self._interrupted.clear()
            service.hush()
