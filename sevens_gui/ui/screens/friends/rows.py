"""One person's row in a list of the company."""

from pygame import FRect

from sevens_gui.engine.text import Text, verbatim
from sevens_gui.match.seats import Seat
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.paint.typeset import LABEL, SMALL
from sevens_gui.ui.theme import Colour
from sevens_gui.ui.widgets.avatar import draw_avatar
from sevens_gui.ui.widgets.rects import centred, cut_left, cut_right


def row_height(canvas: Canvas) -> float:
    return 26 + 20 * canvas.em


def draw_person(
    canvas: Canvas, row: FRect, index: int, seat: Seat, status: Text, ink: Colour
) -> None:
    side = row.h - 8
    draw_avatar(canvas, index, seat, centred(cut_left(row, side, 12).center, side, side))
    note = cut_right(row, min(canvas.measure(status, SMALL)[0] + 2, row.w * 0.66), 8)
    line = centred(row.center, row.w, canvas.line_height(LABEL))
    canvas.text(verbatim(seat.name), line, LABEL, elide=True)
    canvas.text(status, note, SMALL, ink, "right")
