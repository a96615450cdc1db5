"""Gives memory back in an idle moment. Python counts objects and not bytes, so by itself it would
let the pictures of old tables pile up."""

import gc
import sys
from contextlib import suppress
from typing import Final

_NEW_OBJECTS: Final = 700
_MOST_NEW_OBJECTS: Final = 8_000


def start_collecting() -> None:
    """What is loaded so far is never freed, so collections can skip it. Python's own are put off,
    so that a sweep nearly always comes first, and none falls in a frame."""
    gc.freeze()
    gc.set_threshold(_MOST_NEW_OBJECTS)
    gc.enable()


class Sweeper:
    def __init__(self) -> None:
        self.left_a_screen = False
        self.resized = False

    def sweep(self) -> bool:
        """Returns whether there was anything to do."""
        whole = self.left_a_screen or self.resized
        if not (whole or gc.get_count()[0] > _NEW_OBJECTS):
            return False
        gc.collect(generation=2 if whole else 1)
        if self.resized and sys.platform == "linux":
            _trim_heap()
        self.left_a_screen = self.resized = False
        return True


def _trim_heap() -> None:
    """glibc keeps the holes that pictures of the old size leave, though no new one fits them."""
    import ctypes

    with suppress(AttributeError):  # Another C library.
        ctypes.CDLL(None).malloc_trim(0)
