"""Sheets: panels that open over a screen, with a title, a body and a row of buttons."""

from collections.abc import Sequence
from typing import Final

from pygame import FRect

from sevens_gui.engine.text import BLANK, Text

from ..app import App, Screen
from ..paint.canvas import Canvas, Point
from ..paint.typeset import BODY, TITLE
from ..widgets.buttons import Action, button_height, button_row

_PADDING: Final = 28
_GAP: Final = 18


class Sheet(Screen):
    is_sheet = True
    title = BLANK
    opened_by = ""
    """The key that opens it also closes it."""

    def body_size(self, canvas: Canvas) -> Point:
        """What the body would like. It gets no more than the window has."""
        raise NotImplementedError

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        raise NotImplementedError

    def actions(self) -> Sequence[Action]:
        return [Action("Close", Text("Close"), self.app.back, key="Esc", primary=True)]

    def key(self, key: str) -> bool:
        return super().key("Esc" if key == self.opened_by else key)

    def draw(self, canvas: Canvas) -> None:
        width, height = self.body_size(canvas)
        heading, buttons = 46, button_height(canvas)
        sheet = FRect(0, 0, width + 2 * _PADDING, height + heading + buttons + 2 * _GAP + 40)
        sheet.center = canvas.box.center
        sheet = sheet.clip(canvas.box.inflate(-32, -32))
        canvas.panel(sheet, canvas.theme.sheet, 20)
        canvas.panel(sheet, canvas.theme.line, 20, line=1)
        inside = sheet.inflate(-2 * _PADDING, -40)
        canvas.text(self.title, FRect(inside.topleft, (inside.w, heading)), TITLE, elide=True)
        top = inside.y + heading + _GAP / 2
        self.draw_body(canvas, FRect(inside.x, top, inside.w, inside.bottom - buttons - _GAP - top))
        row = FRect(inside.x, inside.bottom - buttons - 4, inside.w, buttons)
        button_row(canvas, row, self.actions(), align="right")


class MessageSheet(Sheet):
    def __init__(
        self, app: App, title: Text, message: Text, actions: Sequence[Action] = ()
    ) -> None:
        super().__init__(app)
        self.title = title
        self._message = message
        self._actions = actions

    def body_size(self, canvas: Canvas) -> Point:
        width = 560 * canvas.em
        return width, canvas.measure(self._message, BODY, width)[1]

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        canvas.text(self._message, body, BODY, top=True)

    def actions(self) -> Sequence[Action]:
        return self._actions or [Action("OK", Text("OK"), self.app.back, key="Enter", primary=True)]
