"""Plays the table's sounds. The audio device is opened for the first, and can be released."""

import math
import os
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from io import BytesIO

import pygame

from sevens_gui.resources import ASSETS

NAMES = frozenset({
    "deal", "lay", "flip", "shuffle", "call", "refuse", "turn", "debt",
    "detonation", "spike", "ripple", "kill", "point", "fuse", "win", "lose",
    "race", "penalty", "slip",
})  # fmt: skip

REPEAT_SECONDS = 0.05
RELEASE_SECONDS = 4.0  # longer than the longest sound
RETRY_SECONDS = 15.0


class Sounds:
    """The mixer is used from one thread of its own, which also reads the recordings."""

    def __init__(
        self, volume: float = 0.8, muted: bool = False, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.volume = volume
        self.muted = muted
        self._clock = clock
        self._started: dict[str, float] = {}  # since the device was last released
        self._device = _Device(clock)
        self._worker: ThreadPoolExecutor | None = None
        self._held: list[str] | None = None

    def play(self, name: str) -> None:
        if name not in NAMES:
            raise ValueError(f"There is no sound called {name!r}.")
        now = self._clock()
        too_soon = now - self._started.get(name, -math.inf) < REPEAT_SECONDS
        if self.muted or self.volume <= 0 or too_soon:
            return
        self._started[name] = now
        if self._held is None:
            self._start(name)
        else:
            self._held.append(name)

    @contextmanager
    def held(self) -> Iterator[None]:
        """Sounds wait until this ends, so that they take no time from a frame."""
        self._held = names = list[str]()
        try:
            yield
        finally:
            self._held = None
        for name in names:
            self._start(name)

    def _start(self, name: str) -> None:
        self._worker = self._worker or ThreadPoolExecutor(1, "sound")
        self._worker.submit(self._device.play, name, min(self.volume, 1.0))

    def rest(self) -> None:
        """Release the device if it has been silent for a while, since an open one costs CPU."""
        if not self._worker or not self._started:
            return
        if self._clock() - max(self._started.values()) >= RELEASE_SECONDS:
            self._started.clear()
            self._worker.submit(self._device.release)

    def close(self) -> None:
        """Releases the device and waits for that. Call it before `pygame.quit`."""
        if self._worker:
            self._worker.submit(self._device.release)
            self._worker.shutdown()
            self._worker = None


class _Device:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._loaded: dict[str, pygame.mixer.Sound] = {}
        self._has_worked = False
        self._next_try = -math.inf

    def play(self, name: str, volume: float) -> None:
        if not self._open():
            return
        with suppress(pygame.error, OSError):  # the game is the same without a sound
            if name not in self._loaded:
                recording = (ASSETS / "sounds" / f"{name}.wav").read_bytes()
                self._loaded[name] = pygame.mixer.Sound(BytesIO(recording))
            self._loaded[name].set_volume(volume)
            self._loaded[name].play()

    def release(self) -> None:
        self._loaded.clear()
        pygame.mixer.quit()

    def _open(self) -> bool:
        if pygame.mixer.get_init():
            return True
        if self._clock() < self._next_try:
            return False
        if sys.platform == "win32":
            # With no device, the default driver waits 8 s for one, and pygame stops every thread.
            os.environ.setdefault("SDL_AUDIODRIVER", "directsound")
        try:
            with _alsa_hushed():
                pygame.mixer.init(44_100, -16, 2, 1024, allowedchanges=0)
        except pygame.error:
            # Unplugged headphones may come back. A machine that never had sound is left alone.
            self._next_try = self._clock() + RETRY_SECONDS if self._has_worked else math.inf
            return False
        pygame.mixer.set_num_channels(16)
        self._has_worked = True
        return True


@contextmanager
def _alsa_hushed() -> Iterator[None]:
    """ALSA writes its complaints about a missing sound card straight to the terminal."""
    if sys.platform != "linux" or sys.stderr is None:
        yield
        return
    terminal, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(terminal, 2)
        os.close(terminal)
        os.close(nowhere)
