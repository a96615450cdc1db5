"""A line chart of one figure, game by game."""

from collections.abc import Sequence
from math import ceil
from statistics import fmean
from typing import Final

from pygame import FRect

from sevens_gui.engine.text import Text

from ..paint.canvas import Canvas
from ..paint.shapes import svg_paint
from ..paint.typeset import SMALL
from ..theme import Colour
from .rects import centred, columns, cut_bottom, cut_left

_MOST_POINTS: Final = 80
_MOST_DOTS: Final = 30
_STEP: Final = 50
_INSET: Final = 6
"""Room for a dot at the very edge."""


def thinned(values: Sequence[float], most: int = _MOST_POINTS) -> list[float]:
    """A long series as the means of equal stretches of it."""
    count = min(len(values), most)
    edges = [len(values) * part // count for part in range(count + 1)]
    return [fmean(values[edges[part] : edges[part + 1]]) for part in range(count)]


def line_chart(
    canvas: Canvas,
    rect: FRect,
    values: Sequence[float],
    ends: tuple[Text, Text],
    colour: Colour,
    span: tuple[int, int],
    unit: str = "",
) -> None:
    """`ends` label the first and the last value."""
    theme, line, plot = canvas.theme, canvas.line_height(SMALL), rect.copy()
    low, high = span
    marks = [Text("{n}{unit}", n=n, unit=unit) for n in (high, (high + low) // 2, low)]
    gutter = cut_left(plot, max(canvas.measure(mark, SMALL)[0] for mark in marks), 6)
    first, last = columns(cut_bottom(plot, line, line / 2 - _INSET), 2, 8)
    if ends[0] != ends[1]:
        canvas.text(ends[0], first, SMALL, theme.quiet)
    canvas.text(ends[1], last, SMALL, theme.quiet, "right")
    inside = FRect(_INSET, _INSET, plot.w - 2 * _INSET, plot.h - 2 * _INSET)
    for index, mark in enumerate(marks):
        y = plot.y + inside.y + inside.h * index / 2
        canvas.panel(FRect(plot.x + inside.x, y, inside.w, 1), theme.line, 0)
        canvas.text(mark, centred((gutter.centerx, y), gutter.w, line), SMALL, theme.quiet, "right")
    shares = [index / (len(values) - 1) for index in range(len(values))] if values[1:] else [1.0]
    points = [
        (inside.x + inside.w * share, inside.bottom - inside.h * (value - low) / (high - low))
        for share, value in zip(shares, values, strict=True)
    ]
    canvas.drawing(_trace(points, inside.bottom, colour), plot)


def round_span(values: Sequence[float], from_zero: bool) -> tuple[int, int]:
    """The ends of a scale that holds them all, and whose middle is a whole number."""
    if from_zero:
        return -_round_up(-min(values)) if min(values) < 0 else 0, _round_up(max(values))
    return _STEP * (ceil(min(values) / _STEP) - 1), _STEP * (int(max(values) / _STEP) + 1)


def _round_up(value: float) -> int:
    """To a round number whose half is whole."""
    step = 2 if value <= 12 else 10 if value <= 60 else 20
    return max(2, step * ceil(value / step))


def _trace(points: list[tuple[float, float]], base: float, colour: Colour) -> str:
    path = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
    wash = svg_paint("fill", (*colour[:3], 36))
    dotted = points if len(points) <= _MOST_DOTS else points[-1:]
    return (
        f'<path d="{path}V{base:.1f}H{points[0][0]:.1f}Z" {wash}/>'
        f'<path d="{path}" fill="none" {svg_paint("stroke", colour)} stroke-width="2.5" '
        'stroke-linejoin="round"/>'
    ) + "".join(
        f'<circle cx="{x:.1f}" cy="{y:.1f}" r="3.6" {svg_paint("fill", colour)}/>'
        for x, y in dotted
    )
