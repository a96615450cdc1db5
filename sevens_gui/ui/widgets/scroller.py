"""A tall body of text seen through a shorter box."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import inf
from typing import Final

from pygame import FRect, Vector2

from sevens_gui.engine.text import Text

from .. import timing
from ..input.controls import Control, Pane
from ..paint.canvas import Canvas
from ..paint.typeset import Style
from .rects import cut_top

_NOTCH: Final = 64
AIR: Final = 8
BAR_WIDTH: Final = 22


class Scroller:
    def __init__(self, offset: float = 0) -> None:
        self.offset = offset
        """How far down the content is, or will be once it stops gliding."""
        self._page = 0.0
        self._measured_for: object = None
        self._end = inf
        self._glide = 0.0
        """How much of the wheel's movement is still to be shown."""
        self._glided_at: float | None = None

    def scroll(self, notches: int) -> None:
        before = self.offset
        self.offset = max(0, min(before + notches * _NOTCH, self._end))
        self._glide += self.offset - before

    def key(self, key: str) -> bool:
        steps = {"Up": -_NOTCH, "Down": _NOTCH, "Page Up": -self._page, "Page Down": self._page}
        steps |= {"Home": -1e9, "End": 1e9}
        self.offset += steps.get(key, 0)
        return key in steps

    @contextmanager
    def showing(self, canvas: Canvas, box: FRect, height: float) -> Iterator[FRect]:
        """Gives the whole of the content's rectangle, of which only `box` shows."""
        self._page, self._end = box.h * 0.85, max(0, height - box.h)
        self.offset = max(0, min(self.offset, self._end))
        self._glide_on(canvas)
        shown = max(0, min(self.offset - self._glide, self._end))
        if height > box.h:
            canvas.controls.add_pane(Pane(box.copy(), self._pull))
            self._draw_bar(canvas, box, height, shown)
        with canvas.clipped(box):
            yield FRect(box.x, box.y - shown, box.w - BAR_WIDTH, height)

    def _pull(self, down: float) -> None:
        self.offset -= down

    def _glide_on(self, canvas: Canvas) -> None:
        elapsed = timing.FRAME if self._glided_at is None else canvas.now - self._glided_at
        self._glide *= 0.5 ** (elapsed / timing.GLIDE_HALF_LIFE)
        if abs(self._glide) >= 1 and not canvas.look.reduced_motion:
            self._glided_at = canvas.now
            canvas.animate()
        else:
            self._glide, self._glided_at = 0.0, None

    def paragraphs(self, canvas: Canvas, box: FRect, texts: Sequence[Text], style: Style) -> None:
        """Measured only once for each size, since there may be thousands."""
        if self._measured_for != (size := (id(texts), canvas.size, canvas.em)):
            self._measured_for = size
            self._heights = [canvas.measure(text, style, box.w - BAR_WIDTH)[1] for text in texts]
        with self.showing(canvas, box, sum(self._heights) + AIR * (len(texts) - 1)) as page:
            for text, height in zip(texts, self._heights, strict=True):
                if (row := cut_top(page, height, AIR)).colliderect(box):
                    canvas.text(text, row, style, top=True)

    def _draw_bar(self, canvas: Canvas, box: FRect, height: float, shown: float) -> None:
        track = FRect(box.right - 16, box.y, 16, box.h)
        length = max(36, box.h * box.h / height)
        per_unit = (height - box.h) / (box.h - length)

        def drag(point: Vector2) -> None:
            self.offset = (point.y - track.y - length / 2) * per_unit

        bar = Control("scroll", track, Text("Scroll bar"), focusable=False, drag=drag)
        highlight = canvas.control(bar)
        thumb = FRect(track.x + 4, track.y + shown / per_unit, 8, length)
        canvas.panel(track.inflate(-8, 0), canvas.theme.control, 4)
        canvas.panel(thumb, canvas.theme.gold if any(highlight) else canvas.theme.quiet, 4)
