"""Everything that has happened in a game, as one seat saw it."""

from typing import Final

from pygame import FRect

from sevens_gui.engine.text import Text, sentences
from sevens_gui.match.host import Host
from sevens_gui.ui.app import App
from sevens_gui.ui.paint.canvas import Canvas, Point
from sevens_gui.ui.paint.typeset import BODY
from sevens_gui.ui.scene.scene import Scene
from sevens_gui.ui.widgets.rects import cut_top
from sevens_gui.ui.widgets.scroller import BAR_WIDTH, Scroller

from ..sheet import Sheet

_MOST_LINES: Final = 5000
_LINES_READ_ALOUD: Final = 10


class LogSheet(Sheet):
    title = Text("Log")
    opened_by = "L"

    def __init__(self, app: App, scene: Scene, host: Host) -> None:
        super().__init__(app)
        log = host.log_for(scene.choices.seat, _MOST_LINES)
        self._lines = [scene.words(told.text) for told in log] or [Text("Nothing has happened yet")]
        self._scroller = Scroller(offset=float("inf"))
        self._heights: dict[tuple[float, float], list[float]] = {}
        """Of each line, by the width and the size of the text."""

    def introduction(self, canvas: Canvas) -> Text:
        return sentences(self.title, *self._lines[-_LINES_READ_ALOUD:])

    def scroll(self, notches: int) -> None:
        self._scroller.scroll(notches)

    def key(self, key: str) -> bool:
        return self._scroller.key(key) or super().key(key)

    def body_size(self, canvas: Canvas) -> Point:
        return 600 * canvas.em, min(max(len(self._lines), 3), 17) * (canvas.line_height(BODY) + 6)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        width = body.w - BAR_WIDTH
        if (size := (width, canvas.em)) not in self._heights:
            self._heights[size] = [canvas.measure(line, BODY, width)[1] + 6 for line in self._lines]
        heights = self._heights[size]
        with self._scroller.showing(canvas, body, sum(heights) - 1) as page:
            for line, height in zip(self._lines, heights, strict=True):
                if (row := cut_top(page, height)).colliderect(body):
                    newest = line is self._lines[-1]
                    canvas.text(line, row, BODY, None if newest else canvas.theme.quiet)
