"""Everything that has happened in a game, as one seat saw it."""

from typing import Final

from pygame import FRect

from sevens_gui.engine.text import Text, sentences
from sevens_gui.match.host import Host
from sevens_gui.ui.app import App
from sevens_gui.ui.paint.canvas import Canvas, Point
from sevens_gui.ui.paint.typeset import BODY
from sevens_gui.ui.scene.scene import Scene
from sevens_gui.ui.widgets.scroller import AIR

from ..scrolling_sheet import ScrollingSheet

_MOST_LINES: Final = 5000
_LINES_READ_ALOUD: Final = 10


class LogSheet(ScrollingSheet):
    title = Text("Log")
    opened_by = "L"

    def __init__(self, app: App, scene: Scene, host: Host) -> None:
        super().__init__(app)
        log = host.log_for(scene.choices.seat, _MOST_LINES)
        self._lines = [scene.words(told.text) for told in log] or [Text("Nothing has happened yet")]
        self.scroller.offset = float("inf")

    def introduction(self, canvas: Canvas) -> Text:
        return sentences(self.title, *self._lines[-_LINES_READ_ALOUD:])

    def body_size(self, canvas: Canvas) -> Point:
        return 600 * canvas.em, min(max(len(self._lines), 3), 17) * (canvas.line_height(BODY) + AIR)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        self.scroller.paragraphs(canvas, body, self._lines, BODY)
