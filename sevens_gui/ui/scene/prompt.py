"""The line that says what to do next, with the calls beside it."""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple

from pygame import FRect

from sevens_gui.engine.text import BLANK, Text

from ..paint.canvas import Canvas
from ..paint.typeset import LABEL, SMALL
from ..widgets.buttons import Action, button, button_height, button_row, row_width
from ..widgets.rects import centred, cut_bottom, cut_top

_PADDING: Final = 20
_GAP: Final = 12
_LEAST_WIDTH: Final = 300


class Prompt(NamedTuple):
    text: Text
    detail: Text = BLANK
    tone: Literal["quiet", "warning", "hint"] = "quiet"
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
        ink = {"quiet": theme.quiet, "warning": theme.warning, "hint": theme.hint_text}[prompt.tone]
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
    height = button_height(canvas)
    column = cut_bottom(corner.copy(), len(actions) * (height + 8) - 8)
    for action in actions:
        button(canvas, cut_top(column, height, 8), action)


def draw_recent(canvas: Canvas, corner: FRect, lines: Sequence[Text]) -> None:
    """As many of the latest lines of the log as fit, with the newest at the bottom."""
    rest, ink = corner.copy(), canvas.theme.text
    for line in reversed(lines):
        height = canvas.measure(line, SMALL, rest.w)[1]
        if height > rest.h:
            break
        canvas.text(line, cut_bottom(rest, height, 4), SMALL, ink)
        ink = canvas.theme.quiet
