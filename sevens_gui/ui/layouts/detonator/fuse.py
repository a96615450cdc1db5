"""The fuse, which burns a length shorter at each detonation and is still in between."""

from functools import lru_cache, partial
from math import cos, sin, tau
from typing import Final

from pygame import FRect

from sevens_gui.engine.text import Text, verbatim
from sevens_gui.ui import timing
from sevens_gui.ui.cards.motion import progress
from sevens_gui.ui.paint import shapes
from sevens_gui.ui.paint.canvas import Canvas, Point
from sevens_gui.ui.paint.shapes import svg_paint
from sevens_gui.ui.paint.typeset import FIGURE, SMALL, Style
from sevens_gui.ui.theme import FIRE, ROPE, Colour
from sevens_gui.ui.widgets.rects import centred, cut_bottom, cut_right

_SPARK: Final = 56
_FLICKERS: Final = 4
_FLICKERS_A_SECOND: Final = 16
_BOMB: Final = 64
_DASH: Final = 2.8
_ASH_PITCH: Final = 13
_ARCH: Final = 0.56
"""The share of the cord in its last rise and fall, under which the spark clears the words."""


class Fuse:
    def __init__(self, burnt: float) -> None:
        """`burnt` is the share of its length that has gone."""
        self._from = self._to = burnt
        self._lit_at = self._seconds = 0.0
        self.tip: Point = (0, 0)
        """Where the spark comes to rest."""

    def burn_to(self, burnt: float, now: float, at_once: bool) -> None:
        if burnt != self._to:
            self._from = burnt if at_once else self._burnt(now)
            self._to, self._lit_at, self._seconds = burnt, now, timing.BURNING

    def hurry(self, now: float) -> None:
        if self._lit_at + self._seconds > now + timing.HURRIED:
            self._from, self._lit_at, self._seconds = self._burnt(now), now, timing.HURRIED

    def draw(self, canvas: Canvas, box: FRect, left: int, words: Text) -> None:
        theme, cord = canvas.theme, box.copy()
        size = min(_BOMB, box.h)
        bomb = cut_bottom(cut_right(cord, size, -6), size)
        line = cut_bottom(cord, canvas.line_height(SMALL))
        room = cut_right(line, line.w * _ARCH) if left else line
        canvas.text(words, room, SMALL, theme.quiet, "centre")
        self.tip = _along(cord, self._to)
        canvas.live(partial(self._draw_cord, canvas, cord))
        canvas.panel(bomb, theme.sheet, size / 2)
        canvas.panel(bomb, FIRE[2] if 0 < left <= 3 else theme.disabled, size / 2, line=2)
        style = Style(FIGURE.face, size * 0.42 / canvas.em)
        canvas.text(verbatim(left), bomb, style, theme.gold if left else theme.quiet, "centre")

    def _burnt(self, now: float) -> float:
        share = progress(now, self._lit_at, self._seconds)
        return self._to if share == 1 else self._from + (self._to - self._from) * share

    def _draw_cord(self, canvas: Canvas, box: FRect) -> None:
        """The rope is painted once, whole, and cut at the spark."""
        burnt = self._to if canvas.look.reduced_motion else self._burnt(canvas.now)
        tip, flicker = _along(box, burnt), 0
        if burnt != self._to:
            flicker = int(canvas.now * _FLICKERS_A_SECOND) % _FLICKERS
            canvas.animate()
        specks = int(box.w * burnt / _ASH_PITCH)
        canvas.reuse(("ash", *box, specks), partial(_draw_ash, canvas, box, specks))
        if burnt < 1:
            with canvas.clipped(FRect(tip[0], box.y, box.right - tip[0], box.h)):
                canvas.drawing(_rope(box.w, box.h), box)
            glow = (canvas.px(_SPARK), FIRE[2])
            canvas.cached(("glow", *glow), partial(shapes.glow, *glow), tip)
            canvas.drawing(_spark(flicker), centred(tip, _SPARK, _SPARK))


def _along(box: FRect, share: float) -> Point:
    """A wave that dips, rises and comes down to the bomb."""
    swing = (box.h / 2 - 7) * (0.45 + 0.55 * share)
    return box.x + box.w * share, box.centery + swing * cos(tau * (share * 1.62 + 0.33))


def _draw_ash(canvas: Canvas, box: FRect, specks: int) -> None:
    for speck in range(specks):
        centre = _along(box, speck * _ASH_PITCH / box.w)
        canvas.panel(centred(centre, 3, 3), canvas.theme.disabled, 1.5)


@lru_cache(maxsize=2)
def _rope(width: float, height: float) -> str:
    """SDL smears a dashed stroke at some sizes, so each dash is a line."""
    box, steps = FRect(0, 0, width, height), max(1, int(width / _DASH))
    points = ["{:.1f} {:.1f}".format(*_along(box, step / steps)) for step in range(steps + 1)]
    pairs = zip(points[::4], points[1::4], strict=False)
    dashes, whole = " ".join(f"M{a} L{b}" for a, b in pairs), "M" + " L".join(points[::2])

    def stroke(path: str, colour: Colour) -> str:
        paint = svg_paint("stroke", colour)
        return f'<path d="{path}" fill="none" {paint} stroke-width="9"/>'

    return stroke(whole, ROPE[0]) + stroke(dashes, ROPE[1])


@lru_cache(maxsize=_FLICKERS)
def _spark(flicker: int) -> str:
    middle, rays = _SPARK / 2, []
    for ray in range(11):
        heading = tau * (ray + flicker / _FLICKERS) / 11 + 0.2 * sin(ray * 5)
        ends = (12, 18 + (ray * 7 + flicker * 3) % 10)
        points = (f"{middle + cos(heading) * r:.1f} {middle + sin(heading) * r:.1f}" for r in ends)
        rays.append("M" + " L".join(points))
    return (
        f'<path d="{" ".join(rays)}" {svg_paint("stroke", FIRE[1])} stroke-width="2"/>'
        f'<circle cx="{middle}" cy="{middle}" r="8" {svg_paint("fill", FIRE[0])}/>'
    )
