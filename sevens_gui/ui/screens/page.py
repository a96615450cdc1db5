"""Pages: screens that fill the window, with a title and a way back."""

from abc import abstractmethod
from typing import Final

from pygame import FRect

from sevens_gui.engine.text import BLANK, Text

from ..app import App, Screen
from ..paint.canvas import Canvas
from ..paint.typeset import BODY, TITLE, Style
from ..widgets.buttons import Action, button_height, button_row
from ..widgets.pager import Pager
from ..widgets.rects import centred, cut_left, cut_right, cut_top

GAP: Final = 15
_WIDEST: Final = 1440
_TALLEST: Final = 800
_TITLE: Final = Style(TITLE.face, 38)


class Page(Screen):
    title = BLANK

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.pager = Pager("page")
        """The list that the wheel and the page keys turn."""

    def turn_page(self, step: int) -> None:
        self.pager.turn(step)

    def key(self, key: str) -> bool:
        return self.pager.key(key) or super().key(key)

    @property
    def caption(self) -> Text:
        return BLANK

    @abstractmethod
    def draw_body(self, canvas: Canvas, body: FRect) -> None: ...

    def introduction(self, canvas: Canvas) -> Text:
        return Text("{title}. {caption}", title=self.title, caption=self.caption)

    def draw(self, canvas: Canvas) -> None:
        box, margin = canvas.box, 120 - 140 * (canvas.em - 1)
        page = centred(
            box.center, min(box.w - margin, _WIDEST), min(box.h - margin * 0.5, _TALLEST)
        )
        header = cut_top(page, 60, GAP)
        self.draw_body(canvas, page)
        row = centred(header.center, header.w, button_height(canvas))
        back = Action("Back", Text("Back"), self.app.back, "Esc")
        cut_right(header, button_row(canvas, row, [back], "right").w, GAP)
        cut_left(header, canvas.text(self.title, header, _TITLE).w, 20)
        cut_top(header, 12)
        canvas.text(self.caption, header, BODY, canvas.theme.quiet, elide=True)


def panel(canvas: Canvas, rect: FRect) -> FRect:
    """Returns the room inside it."""
    canvas.plate(rect, canvas.theme.panel, 16)
    return rect.inflate(-44, -32)
