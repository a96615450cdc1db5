"""Choosing who takes a seat: one of the eight rivals, or a person."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from pygame import FRect

from sevens_gui.bots.levels import LEVEL_NAMES, RIVALS
from sevens_gui.engine.text import BLANK, Text, dotted, sentences, verbatim
from sevens_gui.match.seats import Seat
from sevens_gui.ui.app import App
from sevens_gui.ui.input.controls import Control
from sevens_gui.ui.paint.canvas import Canvas, Point
from sevens_gui.ui.paint.typeset import LABEL, SMALL, TAG
from sevens_gui.ui.widgets.avatar import draw_avatar
from sevens_gui.ui.widgets.buttons import Action
from sevens_gui.ui.widgets.rects import centred, columns, cut_left, cut_top, rows

from ..sheet import Sheet

_GAP: Final = 10
_OLDER: Final = {
    "random": Text("Plays any legal move."),
    "casual": Text("A little above level 1."),
    "club": Text("Plays by sound rules of thumb."),
    "expert": Text("The same player as level 8."),
}
"""The levels that a set-up from an earlier release may still hold."""


def how_it_plays(level: str) -> Text:
    return RIVALS[level].line if level in RIVALS else _OLDER[level]


class RivalsSheet(Sheet):
    def __init__(
        self, app: App, title: Text, chosen: str | None, choose: Callable[[str | None], object]
    ) -> None:
        """`choose` is given a level, or None for a person."""
        super().__init__(app)
        self.title = title
        self._chosen = chosen
        self._choose = choose
        self._opener = app.controls.focused if app.controls.focus_shown else ""
        """The focus goes back there, ready for the next seat."""

    def body_size(self, canvas: Canvas) -> Point:
        height = canvas.line_height(LABEL) + 2 * canvas.line_height(SMALL) + 20
        return 280 + 520 * canvas.em, len(RIVALS) / 2 * (height + _GAP)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        lines = rows(body, len(RIVALS) // 2, _GAP)
        cells = (cell for row in lines for cell in columns(row, 2, _GAP))
        for cell, level in zip(cells, RIVALS, strict=True):
            self._draw_rival(canvas, cell, level)

    def _draw_rival(self, canvas: Canvas, cell: FRect, level: str) -> None:
        theme, rival, lit = canvas.theme, RIVALS[level], level == self._chosen
        name, rank = verbatim(rival.name), LEVEL_NAMES[level]
        spoken = sentences(dotted(name, rank, Text("Chosen") if lit else BLANK), rival.line)
        press = partial(self._pick, level)
        highlight = canvas.control(Control(f"level:{level}", cell, spoken, press, preferred=lit))
        canvas.plate(cell, theme.control_hover if highlight.hovered else theme.control, 14)
        if lit:
            canvas.panel(cell, theme.gold, 14, line=2)
        if highlight.focused:
            canvas.focus_ring(cell, 14)
        inside = cell.inflate(-24, -16)
        size = min(inside.h, 72)
        face = centred(cut_left(inside, size, 14).center, size, size)
        draw_avatar(canvas, 0, Seat(rival.name, level), face)
        words = canvas.line_height(LABEL) + 2 + canvas.measure(rival.line, SMALL, inside.w)[1]
        cut_top(inside, max(0, inside.h - words) / 2)
        heading = cut_top(inside, canvas.line_height(LABEL), 2)
        canvas.text(name, heading, LABEL)
        canvas.text(rank, heading, TAG, theme.gold, "right")
        canvas.text(rival.line, inside, SMALL, top=True)

    def actions(self) -> Sequence[Action]:
        return [
            Action("level:human", Text("A person at this screen"), partial(self._pick, None)),
            Action("Back", Text("Back"), self._close, "Esc"),
        ]

    def _pick(self, level: str | None) -> None:
        self._choose(level)
        self._close()

    def _close(self) -> None:
        self.app.back()
        self.app.keyboard.return_focus(self._opener)
