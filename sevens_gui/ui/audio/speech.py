"""The spoken mode's voice: a screen reader if one is running, or else the system's own."""

import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from enum import Enum, auto
from queue import Empty, SimpleQueue
from typing import Protocol

_START_SECONDS = 5.0
_CLOSE_SECONDS = 0.5
_BACKLOG = 200

# Voices take commands in angle brackets (SAPI, SSML) and square ones (eSpeak, macOS).
_HARMLESS = str.maketrans("<>[]", "‹›()")


class Service(Protocol):
    """One platform's speech. Any call may block, or raise."""

    def speak(self, text: str) -> None: ...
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
    """Speaks from a thread of its own, so that a slow or broken service never holds up a frame."""

    def __init__(self, connect: Callable[[], Service] = _connect) -> None:
        self._connect = connect
        self._orders: SimpleQueue[str | _Order] = SimpleQueue()
        self._thread: threading.Thread | None = None

    def start(self) -> bool:
        """Finds a voice, which can take a moment. False if there is none; it may be tried again."""
        if self._thread is not None:
            return True
        self._orders = SimpleQueue()
        connected: Future[None] = Future()
        try:
            # macOS sets up its voices on the main thread, which is about to be kept waiting.
            service = self._connect() if sys.platform == "darwin" else None
            self._thread = threading.Thread(
                target=self._serve, args=(service, self._orders, connected), daemon=True
            )
            self._thread.start()
            connected.result(_START_SECONDS)
        except Exception:  # a missing library, a refusal and a time-out all mean no voice
            self._orders.put(_Order.CLOSE)
            self._thread = None
        return self._thread is not None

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
        self._orders.put(_Order.HUSH)

    def close(self) -> None:
        if self._thread is None:
            return
        self.stop()
        self._orders.put(_Order.CLOSE)
        self._thread.join(_CLOSE_SECONDS)
        self._thread = None

    def _serve(
        self, service: Service | None, orders: SimpleQueue[str | _Order], connected: Future[None]
    ) -> None:
        try:
            service = service or self._connect()
        except Exception as error:
            connected.set_exception(error)
            return
        connected.set_result(None)
        while (order := orders.get()) is not _Order.CLOSE:
            try:
                _obey(service, order)
            except Exception:
                # The screen reader may have been restarted, so look for it afresh.
                with suppress(Exception):
                    service.close()
                with suppress(Exception):
                    service = self._connect()
                    _obey(service, order)
        with suppress(Exception):
            service.close()


def _obey(service: Service, order: str | _Order) -> None:
    if isinstance(order, str):
        service.speak(order)
    else:
        service.hush()
