"""The ring round the stock and the pile, with arrows for the way that play goes."""

from itertools import pairwise
from math import cos, sin, tau
from typing import Final

from pygame import FRect, Rect, Vector2

from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.paint.shapes import svg_paint
from sevens_gui.ui.theme import Theme
from sevens_gui.ui.widgets.rects import centred

_ARCS: Final = 24
_INSET: Final = 10
"""Of the dashed line."""
_DASH, _PITCH = 3, 11


def draw_ring(canvas: Canvas, ring: FRect, avoid: list[FRect]) -> None:
    """It is broken where it would run through any of `avoid`."""

    def draw() -> None:
        for svg, box in _arcs(ring, avoid, canvas.scale, canvas.theme):
            canvas.drawing(svg, box)

    canvas.reuse(("ring", *ring, *map(tuple, avoid)), draw)


def draw_arrows(canvas: Canvas, ring: FRect, clockwise: bool) -> None:
    for x, up in ((ring.left, clockwise), (ring.right, not clockwise)):
        path = "M12 1 L23 21 L1 21 Z" if up else "M12 21 L23 1 L1 1 Z"
        arrow = f'<path d="{path}" {svg_paint("fill", canvas.theme.gold)}/>'
        canvas.drawing(arrow, centred((x, ring.centery), 24, 22))


def _arcs(ring: FRect, avoid: list[FRect], scale: float, theme: Theme) -> list[tuple[str, FRect]]:
    """One picture of the whole ring would be mostly empty, and slow to make and to repaint."""
    outer = Vector2(ring.size) / 2
    inner = outer - (_INSET, _INSET)
    gold = svg_paint("stroke", (*theme.gold[:3], 200 if theme.high_contrast else 90))
    faint = svg_paint("stroke", (*theme.gold[:3], 46))
    headings = [Vector2(cos(tau * at / _ARCS), sin(tau * at / _ARCS)) for at in range(_ARCS + 1)]
    arcs = []
    for pair in pairwise(headings):
        ends = [ring.center + to.elementwise() * radii for radii in (outer, inner) for to in pair]
        if any(each.clipline(*ends[:2]) or each.clipline(*ends[2:]) for each in avoid):
            continue
        # On whole pixels, so that each arc meets the next.
        dots = [Rect(end * scale, (0, 0)).inflate(6 * scale, 6 * scale) for end in ends]
        box = FRect([edge / scale for edge in dots[0].unionall(dots)])
        a, b, c, d = (end - box.topleft for end in ends)
        length = c.distance_to(d)
        gap = length / max(1, round(length / _PITCH)) - _DASH
        line = _arc(a, b, outer, f'{gold} stroke-width="2"')
        arcs.append((line + _arc(c, d, inner, f'{faint} stroke-dasharray="{_DASH} {gap}"'), box))
    return arcs


def _arc(start: Vector2, end: Vector2, radii: Vector2, stroke: str) -> str:
    path = f"M{start.x} {start.y} A{radii.x} {radii.y} 0 0 1 {end.x} {end.y}"
    return f'<path d="{path}" fill="none" {stroke}/>'
