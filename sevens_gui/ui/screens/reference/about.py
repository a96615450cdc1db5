"""What this is, and the licences of everything that comes with it."""

import re
from functools import cache, partial
from typing import Final

from pygame import FRect

from sevens_gui import __version__
from sevens_gui.engine.text import Text, sentences, verbatim
from sevens_gui.licences import Licence, bundled
from sevens_gui.ui.app import App
from sevens_gui.ui.input.controls import Control
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.paint.typeset import BODY, HEADING, NAME, SMALL
from sevens_gui.ui.widgets.buttons import list_entry
from sevens_gui.ui.widgets.form import rule
from sevens_gui.ui.widgets.inputs import control_height
from sevens_gui.ui.widgets.rects import cut_bottom, cut_left, cut_right, cut_top
from sevens_gui.ui.widgets.scroller import Scroller

from ..page import GAP, Page, panel

_AIR: Final = 10


@cache
def paragraphs(text: str) -> list[Text]:
    """A licence without its line breaks and ruled lines. Its words are never translated."""
    blocks = re.split(r"\n\s*\n", re.sub(r"[-=*_]{4,}", "", text))
    return [verbatim(" ".join(block.split())) for block in blocks if block.strip()]


class AboutScreen(Page):
    title = Text("Sevens")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._licences = bundled()
        self._chosen = 0
        self._scroller = Scroller()

    @property
    def caption(self) -> Text:
        return Text("Version {version}. Five card games, one table.", version=__version__)

    def scroll(self, notches: int) -> None:
        self._scroller.scroll(notches)

    def key(self, key: str) -> bool:
        # The arrows are left to move through the list.
        return (key not in ("Up", "Down") and self._scroller.key(key)) or super().key(key)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        self._draw_list(canvas, panel(canvas, cut_left(body, 170 + 190 * canvas.em, GAP)))
        if self._licences:
            self._draw_licence(canvas, panel(canvas, body), self._licences[self._chosen])

    def _draw_list(self, canvas: Canvas, room: FRect) -> None:
        theme, height = canvas.theme, control_height(canvas)
        canvas.text(Text("Licences"), cut_top(room, canvas.line_height(HEADING), _AIR), HEADING)
        footer = cut_bottom(room, height if len(self._licences) * height > room.h else 0)
        for index in self.pager.span(len(self._licences), int(room.h // height)):
            licence, row = self._licences[index], cut_top(room, height).inflate(16, -2)
            name, version = verbatim(licence.name), verbatim(licence.version)
            spoken = verbatim(f"{name} {version}. {licence.summary}")
            control = Control(f"licence:{index}", row, spoken, partial(self._choose, index))
            list_entry(canvas, control, index == self._chosen)
            inside = row.inflate(-16, 0)
            corner = cut_right(inside, min(canvas.measure(version, SMALL)[0], inside.w / 3), 8)
            canvas.text(name, inside, NAME, elide=True)
            canvas.text(version, corner, SMALL, theme.quiet, "right", elide=True)
        self.pager.draw(canvas, footer)

    def _draw_licence(self, canvas: Canvas, room: FRect, licence: Licence) -> None:
        name, summary = verbatim(licence.name), verbatim(licence.summary)
        canvas.text(name, cut_top(room, canvas.line_height(HEADING), 2), HEADING)
        canvas.text(summary, cut_top(room, canvas.measure(summary, BODY, room.w)[1], _AIR), BODY)
        rule(canvas, cut_top(room, _AIR))
        self._scroller.paragraphs(canvas, room, paragraphs(licence.text), SMALL)

    def _choose(self, index: int) -> None:
        if index == self._chosen:
            self.app.say(sentences(*paragraphs(self._licences[index].text)), interrupt=True)
        self._chosen, self._scroller.offset = index, 0
