"""What each card does, at a glance."""

from math import ceil
from typing import Final

from pygame import FRect

from sevens_gui.engine.game import Game
from sevens_gui.engine.text import Text
from sevens_gui.games.rulebook import crib
from sevens_gui.ui.app import App
from sevens_gui.ui.art.inks import paper_colour
from sevens_gui.ui.paint.canvas import Canvas, Point
from sevens_gui.ui.paint.typeset import BODY, FIGURE
from sevens_gui.ui.widgets.rects import columns, cut_left, rows

from ..sheet import Sheet

_MOST_ROWS: Final = 7
_GAP: Final = 16
_LABEL: Final = FIGURE._replace(size=19)


class CribSheet(Sheet):
    opened_by = "B"

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self.title = Text("{game} at a glance", game=game.title)
        self._lines = crib(game)
        self._columns = max(1, ceil(len(self._lines) / _MOST_ROWS))
        self._rows = max(1, ceil(len(self._lines) / self._columns))

    def _label_width(self, canvas: Canvas) -> float:
        return max((canvas.measure(label, _LABEL)[0] for label, _ in self._lines), default=0) + 20

    def body_size(self, canvas: Canvas) -> Point:
        words = max((canvas.measure(effect, BODY)[0] for _, effect in self._lines), default=0)
        width = (self._label_width(canvas) + words + 3 * _GAP) * self._columns
        return max(width, 540 * canvas.em), self._rows * (32 + 24 * canvas.em)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        sides = columns(body, self._columns, _GAP)
        cells = [cell for side in sides for cell in rows(side, self._rows, 7)]
        for cell, (label, effect) in zip(cells, self._lines, strict=False):
            canvas.plate(cell, canvas.theme.well, 8)
            card = cut_left(cell, self._label_width(canvas), _GAP)
            canvas.panel(card, paper_colour(canvas.look.deck), 8)
            canvas.text(label, card, _LABEL, canvas.theme.ink, "centre")
            canvas.text(effect, cell, BODY)
