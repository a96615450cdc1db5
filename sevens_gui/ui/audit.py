"""Finds what is wrong with a frame's layout. The self-check and the tests both ask."""

from itertools import combinations
from typing import Final

from pygame import FRect, Vector2

from .input.controls import Control
from .paint.canvas import Canvas

_SLACK: Final = 2
"""Design units by which two things may touch, since edges are rounded to pixels."""
_NARROWEST_TARGET: Final = 14


def layout_faults(canvas: Canvas) -> list[str]:
    window = canvas.box.inflate(_SLACK, _SLACK)
    controls = canvas.controls.all
    buttons = [control for control in controls if not control.is_card]
    faults = [f"clipped text: {each.text}" for each in canvas.writings if each.clipped]
    faults += [f"text off screen: {w.text}" for w in canvas.writings if not window.contains(w.rect)]
    faults += [f"off screen: {c.id}" for c in buttons if not window.contains(c.rect)]
    for first, second in combinations(canvas.writings, 2):
        # A line's box has air above and below its letters.
        if _overlap(first.rect.inflate(0, -4), second.rect.inflate(0, -4)):
            faults.append(f"overlapping text: {first.text} / {second.text}")
    for one, other in combinations(controls, 2):
        if one.id == other.id or (one.key and one.key == other.key):
            faults.append(f"same id or key: {one.id} / {other.id}")
        if not (one.is_card and other.is_card) and _overlap(one.rect, other.rect):
            faults.append(f"overlapping controls: {one.id} / {other.id}")
    faults += [f"cannot be clicked: {c.id}" for c in controls if reach(canvas, c) is None]
    return faults


def reach(canvas: Canvas, control: Control) -> Vector2 | None:
    """A point at which a click lands on a control, with room to miss a little either way."""
    rect, half = control.rect, Vector2(min(_NARROWEST_TARGET, control.rect.w - 2) / 2, 0)
    # A card in a fan shows its top left corner.
    corners = [Vector2(x - rect.w / 2, y - rect.h / 2) for y in (22, 36, 12) for x in (11, 14, 18)]
    for offset in (Vector2(), *corners):
        point = rect.center + offset.rotate(control.angle)
        probes = (point - half, point, point + half)
        if canvas.box.collidepoint(point) and all(canvas.controls.at(p) is control for p in probes):
            return point
    return None


def _overlap(first: FRect, second: FRect) -> bool:
    return first.inflate(-_SLACK, -_SLACK).colliderect(second.inflate(-_SLACK, -_SLACK))
