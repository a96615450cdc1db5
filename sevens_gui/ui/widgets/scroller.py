"""A tall body of text seen through a shorter box."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from pygame import FRect, Vector2

from ..input.controls import Control
from ..paint.canvas import Canvas

_NOTCH: Final = 64
BAR_WIDTH: Final = 22


class Scroller:
    def __init__(self, offset: float = 0) -> None:
        self.offset = offset
        self._page = 0.0

    def scroll(self, notches: int) -> None:
        self.offset += notches * _NOTCH

    def key(self, key: str) -> bool:
        steps = {"Up": -_NOTCH, "Down": _NOTCH, "Page Up": -self._page, "Page Down": self._page}
        steps |= {"Home": -1e9, "End": 1e9}
        self.offset += steps.get(key, 0)
        return key in steps

    @contextmanager
    def showing(self, canvas: Canvas, box: FRect, height: float) -> Iterator[FRect]:
        """Gives the whole of the content's rectangle, of which only `box` shows."""
        self._page = box.h * 0.85
        self.offset = max(0, min(self.offset, height - box.h))
        if height > box.h:
            self._draw_bar(canvas, box, height)
        with canvas.clipped(box):
            yield FRect(box.x, box.y - self.offset, box.w - BAR_WIDTH, height)

    def _draw_bar(self, canvas: Canvas, box: FRect, height: float) -> None:
        track = FRect(box.right - 16, box.y, 16, box.h)
        length = max(36, box.h * box.h / height)
        per_unit = (height - box.h) / (box.h - length)

        def drag(point: Vector2) -> None:
            self.offset = (point.y - track.y - length / 2) * per_unit

        feel = canvas.control(Control("scroll", track, "Scroll bar", focusable=False, drag=drag))
        thumb = FRect(track.x + 4, track.y + self.offset / per_unit, 8, length)
        canvas.panel(track.inflate(-8, 0), canvas.theme.control, 4)
        canvas.panel(thumb, canvas.theme.gold if any(feel) else canvas.theme.quiet, 4)
