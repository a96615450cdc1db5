"""The line that says what to do next, with the calls beside it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, Literal, NamedTuple

from pygame import FRect

from sevens_gui.engine.text import BLANK, Text

from ..input.controls import Control
from ..paint.canvas import Canvas
from ..paint.typeset import ASIDE, LABEL, MARK, NAME, SMALL
from ..theme import Colour
from ..widgets.buttons import (
    GAP,
    Action,
    button,
    button_height,
    button_row,
    button_width,
    row_width,
)
from ..widgets.rects import centred, columns, cut_bottom, cut_left, cut_top

_PADDING: Final = 20
_GAP: Final = 12
_LEAST_WIDTH: Final = 300


class Prompt(NamedTuple):
    text: Text
    detail: Text = BLANK
    tone: Literal["quiet", "warning", "hint", "new"] = "quiet"
    yours: bool = False
    """The table is waiting for the player."""


def draw_prompt(
    canvas: Canvas, row: FRect, middle: float, prompt: Prompt, buttons: Sequence[Action]
) -> None:
    """Centred on `middle` as far as the row allows. A long prompt grows upwards."""
    theme, room = canvas.theme, row.copy()
    if buttons:
        room.w = _draw_buttons(canvas, row, middle, prompt, buttons).left - _GAP - row.left
    for zoom in (1, 1.25 / canvas.em, 1 / canvas.em):  # Shrink large text rather than cover cards.
        label, small = (style._replace(size=style.size * min(zoom, 1)) for style in (LABEL, SMALL))
        main = canvas.measure(prompt.text, label, room.w - 2 * _PADDING)
        detail = (
            canvas.measure(prompt.detail, small, room.w - 2 * _PADDING) if prompt.detail else (0, 0)
        )
        height = max(main[1] + detail[1] + 10, button_height(canvas))
        if height <= row.h + 6:
            break
    pill = centred((middle, row.centery), max(main[0], detail[0]) + 2 * _PADDING, height)
    pill.bottom = min(pill.bottom, row.bottom)
    pill.right = room.right if buttons else min(pill.right, room.right)
    pill.left = max(pill.left, room.left)
    radius = min(pill.h / 2, 22)
    canvas.plate(pill, theme.panel, radius)
    if prompt.yours:
        canvas.panel(pill, theme.gold, radius, line=1.5)
    inside = pill.inflate(-2 * _PADDING + 2, -10)
    if prompt.detail:
        ink = _ink(canvas, prompt)
        canvas.text(prompt.detail, cut_bottom(inside, detail[1]), small, ink, "centre")
    canvas.text(prompt.text, inside, label, align="centre")


def _draw_buttons(
    canvas: Canvas, row: FRect, middle: float, prompt: Prompt, buttons: Sequence[Action]
) -> FRect:
    """Placed as if there were no tip or refusal, which would move them from under the pointer."""
    width = min(row_width(canvas, buttons), row.w - _LEAST_WIDTH)
    words = canvas.measure(prompt.text, LABEL)[0]
    if prompt.tone == "hint":
        words = max(words, canvas.measure(prompt.detail, SMALL)[0])
    words += 2 * _PADDING + _GAP + 2
    place = centred(row.center, width, button_height(canvas) + 4)
    place.right = min(row.right, max(middle + (words + width) / 2, row.left + words + width))
    return button_row(canvas, place, buttons)


def draw_actions(canvas: Canvas, corner: FRect, actions: Sequence[Action]) -> None:
    """A column of buttons, standing on the bottom of the corner."""
    column = _column(canvas, corner, actions)
    for action in actions:
        button(canvas, cut_top(column, button_height(canvas), 8), action)


def clear_of(canvas: Canvas, row: FRect, corner: FRect, actions: Sequence[Action]) -> FRect:
    """The prompt's row, less any part that a tall column of buttons reaches up into."""
    column = _column(canvas, corner, actions)
    if not (actions and column.colliderect(row)):
        return row
    return FRect(row.topleft, (column.left - _GAP - row.left, row.h))


def _column(canvas: Canvas, corner: FRect, actions: Sequence[Action]) -> FRect:
    return cut_bottom(corner.copy(), len(actions) * (button_height(canvas) + 8) - 8)


def draw_sorting(canvas: Canvas, row: FRect, sort: Callable[[str], None]) -> None:
    """Two small buttons, which never draw the eye from the turn's own."""
    theme = canvas.theme
    words = (
        ("suit", Text("By suit"), Text("Sort the hand by suit"), "Ctrl+S"),
        ("rank", Text("By rank"), Text("Sort the hand by rank"), "Ctrl+R"),
    )
    for (by, label, spoken, key), rect in zip(words, columns(row, 2, GAP), strict=True):
        highlight = canvas.control(Control(f"sort:{by}", rect, spoken, partial(sort, by), key))
        canvas.plate(rect, theme.control if highlight.hovered else theme.well, 9)
        canvas.text(label, rect, MARK, theme.quiet, "centre")
        if highlight.focused:
            canvas.focus_ring(rect, 9)


def draw_corner(
    canvas: Canvas,
    corner: FRect,
    prompt: Prompt,
    calls: Sequence[Action],
    actions: Sequence[Action],
) -> None:
    """The prompt as a panel beside the hand, standing on its buttons. A long one grows upwards."""
    theme, rest = canvas.theme, corner.copy()
    for row in _corner_rows(canvas, rest.w, calls, actions):
        _fill_row(canvas, cut_bottom(rest, button_height(canvas) - 4, 6), row)
    main, detail = _corner_words(canvas, rest.w, prompt)
    if prompt.tone == "quiet" and not prompt.yours and main + detail + 14 > rest.h:
        detail = 0  # An aside is not worth covering a seat for.
    panel = cut_bottom(rest, max(main + detail + 14, 44))
    canvas.plate(panel, theme.sheet, 16)
    if prompt.yours:
        canvas.panel(panel, theme.gold, 16, line=2)
    inside = panel.inflate(-26, -14)
    if detail:
        canvas.text(prompt.detail, cut_bottom(inside, detail), ASIDE, _ink(canvas, prompt))
    canvas.text(prompt.text, inside, NAME)


def corner_height(
    canvas: Canvas, width: float, prompt: Prompt, calls: Sequence[Action], actions: Sequence[Action]
) -> float:
    rows = len(_corner_rows(canvas, width, calls, actions))
    return rows * (button_height(canvas) + 2) + sum(_corner_words(canvas, width, prompt)) + 14


def _corner_rows(
    canvas: Canvas, width: float, calls: Sequence[Action], actions: Sequence[Action]
) -> list[Sequence[Action]]:
    """From the bottom up."""
    if row_width(canvas, both := [*calls, *actions]) <= width:
        return [both] if both else []
    above = [calls] if row_width(canvas, calls) <= width else [[call] for call in calls[::-1]]
    return [row for row in (actions, *above) if row]


def _corner_words(canvas: Canvas, width: float, prompt: Prompt) -> tuple[float, float]:
    """The heights of the prompt's two parts."""
    detail = canvas.measure(prompt.detail, ASIDE, width - 28)[1] if prompt.detail else 0
    return canvas.measure(prompt.text, NAME, width - 28)[1], detail


def _fill_row(canvas: Canvas, row: FRect, actions: Sequence[Action]) -> None:
    if row_width(canvas, actions) > row.w:
        button_row(canvas, row, actions)
        return
    spare = (row.w - row_width(canvas, actions)) / len(actions)
    for action in actions:
        button(canvas, cut_left(row, button_width(canvas, action) + spare, GAP), action)


def _ink(canvas: Canvas, prompt: Prompt) -> Colour:
    theme = canvas.theme
    inks = {"warning": theme.warning, "hint": theme.hint_text, "new": theme.gold}
    return inks.get(prompt.tone, theme.quiet)
