"""A seat's points as a row of counters, and a point on its way to one."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Final

from pygame import FRect, Vector2

from sevens_gui.ui import timing
from sevens_gui.ui.moments.moment import Effect
from sevens_gui.ui.paint import shapes
from sevens_gui.ui.paint.canvas import Canvas, Point
from sevens_gui.ui.widgets.rects import centred

_PITCHES: Final = (19, 15, 11, 8)
_BOW: Final = 0.3
"""How far a point's path swings to the side, as a share of its length."""
_WIDEST_BOW: Final = 90
_DOT_PITCH: Final = 13
_TRAVELLING: Final = 0.5
"""The share of its effect for which a point moves. Its path shows for the rest."""


def counter_places(room: FRect, count: int) -> list[FRect]:
    """As large as will fit, with one to spare for a point that has just been lost."""
    pitch = next((p for p in _PITCHES if (room.w // p) * (room.h // p) > count), _PITCHES[-1])
    each = max(1, int(room.w // pitch))
    top = room.centery - pitch * (ceil(max(count, 1) / each) - 1) / 2
    centres = (
        (room.x + pitch * (index % each + 0.5), top + pitch * (index // each))
        for index in range(count + 1)
    )
    return [centred(centre, pitch * 0.8, pitch * 0.8) for centre in centres]


def draw_counters(canvas: Canvas, places: list[FRect], robbed: bool) -> None:
    *counters, spare = places
    for counter in counters:
        canvas.panel(counter, canvas.theme.gold, counter.w / 2)
    if robbed:
        canvas.panel(spare, canvas.theme.warning, spare.w / 2, line=1.5)


def travelling_point(source: Callable[[], Point], stolen: bool) -> Effect:
    """A stolen point leaves a trail, which is all that shows of it with reduced motion."""

    def paint(canvas: Canvas, at: Point, share: float) -> None:
        theme, start, end = canvas.theme, Vector2(source()), Vector2(at)
        moved = min(1, share / _TRAVELLING) if stolen else share
        moved = moved * moved * (3 - 2 * moved)
        dots = int(start.distance_to(end) // _DOT_PITCH) if stolen else 0
        for dot in range(1, ceil(dots * moved)):
            canvas.panel(centred(_on_path(start, end, dot / dots), 4, 4), theme.gold, 2)
        point, size = _on_path(start, end, moved), 22 if moved < 1 else 16
        glow = (canvas.px(52), theme.gold)
        canvas.cached(("glow", *glow), partial(shapes.glow, *glow), point)
        canvas.panel(centred(point, size, size), theme.gold_hover, size / 2)

    if stolen:
        return Effect(paint, timing.STEALING, moves=False, settles=_TRAVELLING)
    return Effect(paint, timing.SCORING)


def _on_path(start: Vector2, end: Vector2, share: float) -> Point:
    """A curve that swings to the right, or else downwards: away from the seats."""
    side = (end - start).rotate(90)
    side *= min(_BOW, _WIDEST_BOW / max(1, side.length()))
    side *= 1 if (side.x if abs(side.x) > abs(side.y) else side.y) > 0 else -1
    x, y = start.lerp(end, share) + side * 4 * share * (1 - share)
    return x, y
