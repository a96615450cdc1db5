"""Asks before a game is given up."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from sevens_gui.engine.text import Text, sentences, verbatim
from sevens_gui.match.host import Host
from sevens_gui.ui.app import App
from sevens_gui.ui.paint.canvas import Canvas, Point
from sevens_gui.ui.paint.typeset import BODY, LABEL
from sevens_gui.ui.widgets.buttons import Action
from sevens_gui.ui.widgets.inputs import control_height, cycler
from sevens_gui.ui.widgets.rects import cut_bottom, cut_right

from ..sheet import Sheet


class ResignSheet(Sheet):
    title = Text("Resign?")

    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app)
        self._host = host
        self._in_match = host.record.match is not None
        self._message = _what_follows(host)
        self._names = {seat: verbatim(host.seats[seat].name) for seat in host.humans}
        turn = host.view_for(host.humans[0]).state.turn
        self._seat = turn if turn in host.humans else host.humans[0]

    def body_size(self, canvas: Canvas) -> Point:
        width = 560 * canvas.em
        who = control_height(canvas) + 16 if len(self._names) > 1 else 0
        return width, canvas.measure(self._message, BODY, width)[1] + who

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        if len(self._names) > 1:
            row, title = cut_bottom(body, control_height(canvas), 16), Text("Who resigns")
            place = cut_right(row, row.w * 0.6, 12)
            cycler(canvas, place, "who", title, self._names, self._seat, self._choose)
            canvas.text(title, row, LABEL)
        canvas.text(self._message, body, BODY, top=True)

    def actions(self) -> Sequence[Action]:
        label = Text("Resign this game" if self._in_match else "Resign")
        concede = Action("Resign the match", Text("Resign the match"), partial(self._resign, True))
        return [
            *[concede] * self._in_match,
            Action("Resign", label, partial(self._resign, False)),
            Action("Play on", Text("Play on"), self.app.back, "Esc", primary=True),
        ]

    def _choose(self, seat: int) -> None:
        self._seat = seat

    def _resign(self, whole_match: bool) -> None:
        self.app.back()
        self._host.resign(self._seat, whole_match)


def _what_follows(host: Host) -> Text:
    record = host.record
    if len(host.seats) == 1:
        lines = [Text("The game ends here, with no score")]
    elif record.practice:
        lines = [Text("The game ends here. It is practice, so it is not counted")]
    else:
        lines = [Text("The game ends here, and counts as a loss")]
    if len(host.seats) > 2:
        lines.append(Text("Everyone else shares the win"))
    if record.daily:
        lines.append(Text("A daily deal keeps its first result"))
    return sentences(*lines, Text("This cannot be undone."))
