"""Everything that has happened in a game, as one seat saw it."""

from typing import Final

from pygame import FRect

from sevens_gui.engine.text import Text
from sevens_gui.match.match import Match
from sevens_gui.ui.app import App
from sevens_gui.ui.paint.canvas import Canvas, Point
from sevens_gui.ui.paint.typeset import BODY
from sevens_gui.ui.scene.scene import Scene
from sevens_gui.ui.widgets.scroller import Scroller

from ..sheet import Sheet

_MOST_LINES: Final = 5000
_LINES_READ_ALOUD: Final = 10


class LogSheet(Sheet):
    title = "Log"

    def __init__(self, app: App, scene: Scene, match: Match, viewer: int) -> None:
        super().__init__(app)
        lines = [scene.words(told.text) for told in match.log_for(viewer, _MOST_LINES)]
        self._lines = lines or [Text("Nothing has happened yet")]
        self._scroller = Scroller(offset=float("inf"))

    def introduction(self, canvas: Canvas) -> str:
        return ". ".join([self.title, *map(str, self._lines[-_LINES_READ_ALOUD:])])

    def scroll(self, notches: int) -> None:
        self._scroller.scroll(notches)

    def key(self, key: str) -> bool:
        return self._scroller.key(key) or super().key("Esc" if key == "L" else key)

    def body_size(self, canvas: Canvas) -> Point:
        return 600 * canvas.em, min(max(len(self._lines), 3), 17) * (canvas.line_height(BODY) + 6)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        pitch = canvas.line_height(BODY) + 6
        with self._scroller.showing(canvas, body, pitch * len(self._lines) - 1) as page:
            for index, line in enumerate(self._lines):
                row = FRect(page.x, page.y + index * pitch, page.w, pitch)
                if row.colliderect(body):
                    newest = index == len(self._lines) - 1
                    canvas.text(line, row, BODY, None if newest else canvas.theme.quiet, elide=True)
