"""One line of typed text. Its caret does not blink, so that a waiting screen draws nothing."""

from collections.abc import Callable
from contextlib import suppress

import pygame
from pygame import FRect, Vector2

from sevens_gui.engine.text import Text, verbatim

from ..input.controls import Control
from ..paint.canvas import Canvas
from ..paint.typeset import BODY, reads_leftwards
from .inputs import RADIUS


class TextField:
    """The owner keeps the value. The field has a text of its own only while it is focused."""

    def __init__(
        self,
        name: str,
        change: Callable[[str], object],
        accepts: Callable[[str], bool],
        submit: Callable[[], object] | None = None,
    ) -> None:
        self._name = name
        self._change = change
        self._accepts = accepts
        self._submit = submit
        self._text = ""
        self._caret = 0
        self._first_shown = 0
        self._all_selected = False
        self._editing = False
        self._arriving = False
        """The click that brought the focus is still held, and must not undo the selection."""

    def draw(self, canvas: Canvas, rect: FRect, title: Text, value: str, blank: Text) -> None:
        theme, room = canvas.theme, rect.inflate(-22, canvas.line_height(BODY) - rect.h)
        focused = canvas.controls.focused == self._name
        if not (focused and self._editing):
            self._text, self._caret, self._first_shown = value, len(value), 0
            self._all_selected = self._arriving = True
        self._editing = focused

        def point_at(point: Vector2) -> None:
            if self._editing and not self._arriving:
                shown = self._shown(canvas, room.w)
                offsets = [self._offset(canvas, shown, at) for at in range(len(shown) + 1)]
                nearest = min(offsets, key=lambda offset: abs(room.x + offset - point.x))
                self._move(self._first_shown + offsets.index(nearest))

        spoken = Text("{title}: {value}. Type to change it", title=title, value=self._text or blank)
        highlight = canvas.control(
            Control(self._name, rect, spoken, drag=point_at, on_key=self._key, on_text=self._insert)
        )
        self._arriving = self._arriving and highlight.pressed
        canvas.panel(rect, theme.well, RADIUS)
        edge = theme.gold if focused else theme.quiet if highlight.hovered else theme.line
        canvas.panel(rect, edge, RADIUS, line=2 if focused else 1)
        if focused and canvas.controls.composing:
            self._draw_composing(canvas, room, canvas.controls.composing)
            return
        shown = self._shown(canvas, room.w) if focused else self._text
        mark = FRect(room.x, rect.y + rect.h * 0.2, 2, rect.h * 0.6)
        if focused and self._all_selected and shown:
            mark.w = _width(canvas, shown)
            canvas.panel(mark.inflate(4, 0), theme.control_hover, 3)
        elif focused:
            offset = self._offset(canvas, shown, self._caret - self._first_shown)
            canvas.panel(mark.move(offset - 2 if shown else -4, 0), theme.gold, 0)
        canvas.text(
            verbatim(shown) or blank, room, BODY, None if shown else theme.disabled, elide=True
        )

    def _draw_composing(self, canvas: Canvas, room: FRect, composing: str) -> None:
        """An input method's unfinished word, underlined, where it will go."""
        kept = "" if self._all_selected else self._text
        before, after = kept[: self._caret], kept[self._caret :]
        while before and _width(canvas, before + composing) > room.w:
            before = before[1:]
        start = room.x + _width(canvas, before)
        length = min(_width(canvas, composing), room.right - start)
        canvas.text(verbatim(before + composing + after), room, BODY, elide=True)
        canvas.panel(FRect(start, room.bottom, length, 2), canvas.theme.gold, 0)

    def _shown(self, canvas: Canvas, width: float) -> str:
        """As much of the text as fits, with the caret in it."""

        def fits(start: int, end: int) -> bool:
            return _width(canvas, self._text[start:end]) <= width

        start = min(self._first_shown, self._caret)
        while start < self._caret and not fits(start, self._caret):
            start += 1
        while start and fits(start - 1, len(self._text)):
            start -= 1
        end = self._caret
        while end < len(self._text) and fits(start, end + 1):
            end += 1
        self._first_shown = start
        return self._text[start:end]

    def _offset(self, canvas: Canvas, shown: str, at: int) -> float:
        before = _width(canvas, shown[:at])
        return _width(canvas, shown) - before if reads_leftwards(shown) else before

    def _move(self, caret: int) -> None:
        self._caret, self._all_selected = max(0, min(caret, len(self._text))), False

    def _replace(self, start: int, end: int, typed: str = "") -> None:
        if self._all_selected:
            start, end = 0, len(self._text)
        text = self._text[:start] + typed + self._text[end:]
        if not typed or self._accepts(text):
            self._text = text
            self._move(start + len(typed))
            self._change(text)

    def _insert(self, typed: str) -> None:
        self._replace(self._caret, self._caret, typed)

    def _key(self, key: str) -> bool:
        caret, end = self._caret, len(self._text)
        match key:
            case "Backspace":
                self._replace(max(0, caret - 1), caret)
            case "Delete":
                self._replace(caret, caret + 1)
            # With the whole text selected, or the caret at an end, an arrow moves the focus.
            case "Left" if caret and not self._all_selected:
                self._move(caret - 1)
            case "Right" if caret < end and not self._all_selected:
                self._move(caret + 1)
            case "Home" | "End":
                self._move(0 if key == "Home" else end)
            case "Ctrl+A":
                self._all_selected = True
            case "Ctrl+V":
                with suppress(pygame.error, UnicodeError):
                    if pasted := " ".join(pygame.scrap.get_text().split()):
                        self._insert(pasted)
            case "Enter" if self._submit:
                self._submit()
            case "Enter":
                self._all_selected = not self._all_selected
            case _:
                return False
        return True


def _width(canvas: Canvas, typed: str) -> float:
    return canvas.measure(verbatim(typed), BODY)[0]
