"""Buttons, singly and in rows."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from pygame import FRect

from sevens_gui.engine.text import BLANK, Text

from ..input.controls import Control
from ..paint.canvas import ALIGNMENTS, Align, Canvas
from ..paint.typeset import LABEL, TAG
from ..theme import Colour
from .rects import cut_left, cut_right

GAP: Final = 8
_RADIUS: Final = 11
_PADDING: Final = 14


class Action(NamedTuple):
    id: str
    label: Text
    press: Callable[[], object] | None
    """None while it cannot be used."""
    key: str = ""
    primary: bool = False
    spoken: Text = BLANK
    show_key: bool = True
    short: Text = BLANK
    """A label for when its row is crowded."""


def button_height(canvas: Canvas) -> float:
    return 22 + 20 * canvas.em


def _key_width(canvas: Canvas, action: Action) -> float:
    return canvas.measure(Text(action.key), TAG)[0] if action.key and action.show_key else 0


def button_width(canvas: Canvas, action: Action) -> float:
    key = _key_width(canvas, action)
    return max(canvas.measure(action.label, LABEL)[0] + (key and key + 12) + 2 * _PADDING + 4, 56)


def button(canvas: Canvas, rect: FRect, action: Action) -> None:
    theme = canvas.theme
    fill, ink, faint = theme.well, theme.disabled, theme.disabled
    if action.press is not None:
        spoken = action.spoken or action.label
        highlight = canvas.control(
            Control(action.id, rect, spoken, action.press, action.key, preferred=action.primary)
        )
        lit = highlight.hovered and not highlight.pressed
        if action.primary:
            fill, ink, faint = theme.gold_hover if lit else theme.gold, theme.ink, theme.ink
        else:
            fill = theme.control_hover if lit else theme.control
            ink, faint = theme.text, theme.quiet
        if highlight.focused:
            canvas.focus_ring(rect, _RADIUS)
        if highlight.pressed:
            rect = rect.move(0, 1.5)
    key = (*rect, str(action.label), action.show_key and action.key, fill, ink, faint)
    canvas.reuse(key, lambda: _draw_button(canvas, rect, action, fill, ink, faint))


def _draw_button(
    canvas: Canvas, rect: FRect, action: Action, fill: Colour, ink: Colour, faint: Colour
) -> None:
    canvas.plate(rect, fill, _RADIUS)
    roomy = rect.w >= button_width(canvas, action) - 8
    inside = rect.inflate(-2 * (_PADDING if roomy else min(6, rect.w / 10)), -2)
    key_width = _key_width(canvas, action)
    # In a squeezed button the label matters more than its key.
    if key_width and (roomy or key_width < inside.w * 0.2):
        canvas.text(Text(action.key), cut_right(inside, key_width, 6), TAG, faint, "right")
        canvas.text(action.label, inside, LABEL, ink)
    else:
        canvas.text(action.label, inside, LABEL, ink, "centre")


def list_entry(canvas: Canvas, control: Control, chosen: bool) -> None:
    """The control and the background of one row in a list to choose from."""
    highlight = canvas.control(control)
    if chosen or highlight.hovered:
        canvas.plate(control.rect, canvas.theme.control if chosen else canvas.theme.well, 9)
    if highlight.focused:
        canvas.focus_ring(control.rect.inflate(-4, -4), 7)


def row_width(canvas: Canvas, actions: Sequence[Action]) -> float:
    return sum(button_width(canvas, action) + GAP for action in actions) - GAP if actions else 0


def button_row(
    canvas: Canvas, rect: FRect, actions: Sequence[Action], align: Align = "left"
) -> FRect:
    """Buttons at their natural widths, squeezed if they must be. Returns the room used."""
    widths, gaps = [button_width(canvas, each) for each in actions], GAP * len(actions[1:])
    if sum(widths) + gaps > rect.w:
        actions = [each._replace(label=each.short) if each.short else each for each in actions]
        widths = [button_width(canvas, each) for each in actions]
    used = FRect(rect.topleft, (min(sum(widths) + gaps, rect.w), rect.h))
    used.x += (rect.w - used.w) * ALIGNMENTS[align]
    rest = used.copy()
    for action, width in zip(actions, widths, strict=True):
        button(canvas, cut_left(rest, width * (used.w - gaps) / sum(widths), GAP), action)
    return used
