"""A list of things to set, each with a title, its help and a control. It pages if it must."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Final

from pygame import FRect

from sevens_gui.engine.text import Text, sentences

from ..paint.canvas import Canvas
from ..paint.typeset import LABEL, SMALL
from .inputs import control_height, segments, segments_width, switch, switch_width
from .pager import Pager
from .rects import centred, cut_bottom, cut_right, cut_top

_AIR: Final = 14
_MOST_AIR: Final = 60
_WIDE: Final = 0.4
"""Help that would wrap goes beneath a control that takes more than this share of its row."""


@dataclass(frozen=True)
class Field:
    title: Text
    help: tuple[Text, ...]
    width: float
    draw: Callable[[FRect], object]
    height: float = 0
    """Of the control, if it is taller than usual."""
    below: Callable[[FRect], object] | None = None
    """Draws a second row of controls, across the whole width."""


def choice_field(
    canvas: Canvas,
    name: str,
    title: Text,
    help_lines: tuple[Text, ...],
    labels: Mapping[Any, Text] | None,
    value: object,
    choose: Callable[[Any], object],
) -> Field:
    """Segments for the values in `labels`. Without any, a switch."""

    def draw(rect: FRect) -> None:
        if labels:
            segments(canvas, rect, name, title, labels, value, choose)
        else:
            switch(canvas, rect, name, title, bool(value), choose)

    width = segments_width(canvas, labels.values()) if labels else switch_width(canvas)
    return Field(title, help_lines, width, draw)


def rule(canvas: Canvas, rect: FRect) -> None:
    """A hairline along the top of `rect`."""
    canvas.panel(FRect(rect.topleft, (rect.w, 1)), canvas.theme.line, 0)


def form(canvas: Canvas, rect: FRect, fields: Sequence[Field], pager: Pager) -> None:
    rest = rect.copy()
    heights = [_height(canvas, field, rect.w) for field in fields]
    paged = sum(heights) + _AIR * len(heights) > rect.h
    footer = cut_bottom(rest, control_height(canvas) if paged else 0)
    pages: list[list[int]] = [[]]
    for index, height in enumerate(heights):
        if pages[-1] and sum(heights[each] + _AIR for each in pages[-1]) + height + _AIR > rest.h:
            pages.append([])
        pages[-1].append(index)
    pager.count_pages(len(pages))
    shown = pages[pager.page]
    air = min(_MOST_AIR, (rest.h - sum(heights[index] for index in shown)) / len(shown))
    for index in shown:
        row = cut_top(rest, heights[index] + air)
        if index != shown[0]:
            rule(canvas, row)
        _draw_field(canvas, row.inflate(0, -air), fields[index])
    pager.draw(canvas, footer)


def _is_wide(canvas: Canvas, field: Field, width: float) -> bool:
    wraps = (canvas.measure(line, SMALL)[0] > width - field.width - _AIR for line in field.help)
    return field.width > _WIDE * width and not field.height and any(wraps)


def _help_heights(canvas: Canvas, field: Field, width: float) -> list[float]:
    room = width if _is_wide(canvas, field, width) else width - field.width - _AIR
    return [canvas.measure(line, SMALL, room)[1] for line in field.help]


def _height(canvas: Canvas, field: Field, width: float) -> float:
    control, words = control_height(canvas), sum(_help_heights(canvas, field, width))
    if _is_wide(canvas, field, width):
        height = control + 4 + words
    else:
        height = max(field.height or control, canvas.line_height(LABEL) + words)
    return height + (control + 8 if field.below else 0)


def _draw_field(canvas: Canvas, row: FRect, field: Field) -> None:
    control, heights = control_height(canvas), _help_heights(canvas, field, row.w)
    second_row = cut_bottom(row, control, 8) if field.below else row
    if _is_wide(canvas, field, row.w):
        title = cut_top(row, control, 4)
        place = cut_right(title, field.width, _AIR)
    else:
        place = cut_right(row, field.width, _AIR)
        row.inflate_ip(0, canvas.line_height(LABEL) + sum(heights) - row.h)
        title = cut_top(row, canvas.line_height(LABEL))
    canvas.text(field.title, title, LABEL)
    for line, height in zip(field.help, heights, strict=True):
        canvas.text(line, cut_top(row, height), SMALL, canvas.theme.quiet, top=True)
    controls = canvas.controls.all
    first = len(controls)
    field.draw(centred(place.center, place.w, field.height or control))
    # Someone who hears the screen gets the help with the control, after its value.
    explained = partial(Text, "{value}. {help}", help=sentences(*field.help))
    controls[first:] = [c._replace(label=explained(value=c.label)) for c in controls[first:]]
    if field.below:
        field.below(second_row)
