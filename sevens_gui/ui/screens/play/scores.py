"""The score sheet: on demand, after each round, and at the end of a game."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import Final

from pygame import FRect

from sevens_gui.engine.text import BLANK, Text, sentences, verbatim
from sevens_gui.match.record import Record
from sevens_gui.ui import timing
from sevens_gui.ui.app import App
from sevens_gui.ui.paint.canvas import Canvas, Point
from sevens_gui.ui.paint.typeset import BODY, LABEL, NAME, SMALL, TAG
from sevens_gui.ui.scene.scene import Scene
from sevens_gui.ui.widgets.avatar import draw_avatar
from sevens_gui.ui.widgets.buttons import Action
from sevens_gui.ui.widgets.rects import centred, columns, cut_bottom, cut_left, cut_right, cut_top

from ..sheet import Sheet
from .matches import match_news, match_verdict, what_next

_MOST_ROWS: Final = 13


def verdict(scene: Scene) -> Text:
    winners = scene.choices.state.winners
    if (resigned := scene.update.resigned) is not None:
        return scene.words(Text("{who:seat} resigned", who=resigned))
    if len(scene.seats) == 1:
        return Text("Final score: {n}", n=scene.choices.summary.figures[0])
    if len(winners) > 2 and scene.reader in winners:
        return Text("You share the win with {n} others", n=len(winners) - 1)
    if len(winners) > 2:
        return Text("{n} players share the win", n=len(winners))
    if len(winners) == 2:
        return scene.words(Text("{a:seat} and {b:seat} share the win", a=winners[0], b=winners[1]))
    winner = Text("{who:seat} wins", who=winners[0])
    return Text("You win!") if scene.reader in winners else scene.words(winner)


class ScoreSheet(Sheet):
    def __init__(self, app: App, scene: Scene, title: Text) -> None:
        super().__init__(app)
        self.title = title
        self._scene = scene
        self._summary = summary = scene.choices.summary
        winners, sign = scene.choices.state.winners, -1 if summary.highest_wins else 1
        self._rounds = summary.rounds if len(summary.rounds) > 1 or not winners else ()
        self._order = sorted(
            range(len(scene.seats)),
            key=lambda seat: (seat not in winners, sign * summary.figures[seat]),
        )
        self._halves = 1 if len(self._order) <= _MOST_ROWS else 2
        self._rows = ceil(len(self._order) / self._halves)
        self._footnote = BLANK

    def body_size(self, canvas: Canvas) -> Point:
        width = max(500 / self._halves, 290 + 44 * len(self._rounds)) * canvas.em * self._halves
        return width, (self._rows + 0.7) * (22 + 20 * canvas.em) + (
            56 * canvas.em if self._footnote else 0
        )

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        if self._footnote:
            canvas.text(
                self._footnote, cut_bottom(body, 46 * canvas.em, 6), SMALL, canvas.theme.quiet
            )
        height, summary = body.h / (self._rows + 0.7), self._summary
        headings = [*map(verbatim, range(1, len(self._rounds) + 1)), summary.figure_name]
        for half, column in enumerate(columns(body, self._halves, 24)):
            heading = cut_top(column, height * 0.7)
            for cell, text in zip(self._cells(canvas, heading), headings, strict=True):
                canvas.text(text, cell, TAG, canvas.theme.quiet, "right")
            if self._rounds:
                canvas.text(summary.round_name, heading, TAG, canvas.theme.quiet, "right")
            for seat in self._order[half * self._rows : (half + 1) * self._rows]:
                self._draw_row(canvas, cut_top(column, height).inflate(0, -3), seat)

    def _cells(self, canvas: Canvas, row: FRect) -> list[FRect]:
        """One for each round and one for the total, cut from the right of the row."""
        width = row.w
        cut_right(row, 12)
        total = cut_right(row, min(76 * canvas.em, width * 0.2 if self._rounds else width * 0.4))
        each = min(44 * canvas.em, width * 0.075 if len(self._rounds) > 4 else width * 0.12)
        return [*[cut_right(row, each) for _ in self._rounds][::-1], total]

    def _draw_row(self, canvas: Canvas, row: FRect, seat: int) -> None:
        scene, theme = self._scene, canvas.theme
        won = seat in scene.choices.state.winners and len(scene.seats) > 1
        canvas.plate(
            row, theme.gold if won else theme.control if seat == scene.reader else theme.well, 9
        )
        ink = theme.ink if won else theme.text
        *cells, total = self._cells(canvas, row)
        face = cut_left(row, row.h + 4, 4)
        draw_avatar(canvas, seat, scene.seats[seat], centred(face.center, row.h - 8, row.h - 8))
        canvas.text(scene.name(seat), row, NAME, ink, elide=True)
        for cell, scores in zip(cells, self._rounds, strict=True):
            canvas.text(verbatim(scores[seat]), cell, BODY, ink, "right")
        figure = verbatim(self._summary.figures[seat])
        canvas.text(figure, total, LABEL, ink if won else theme.gold, "right")


class RoundSheet(ScoreSheet):
    def __init__(self, app: App, scene: Scene, deal: Callable[[], None]) -> None:
        super().__init__(app, scene, scene.choices.summary.round_over)
        self._deal = deal
        self._closes_in = None if any(seat.human for seat in scene.seats) else timing.WATCHED_SHEET

    def update(self, seconds: float) -> None:
        if self._closes_in is not None and self.app.has_focus:
            self._closes_in -= seconds
            if self._closes_in <= 0:
                self._go_on()

    def actions(self) -> Sequence[Action]:
        return [
            Action("See the table", Text("See the table"), self.app.back),
            Action("Deal again", Text("Deal again"), self._go_on, "Enter", primary=True),
        ]

    def _go_on(self) -> None:
        self.app.back()
        self._deal()


class ResultSheet(ScoreSheet):
    def __init__(self, app: App, scene: Scene, record: Record) -> None:
        super().__init__(app, scene, match_verdict(record, scene) or verdict(scene))
        self._record = record
        helped = Text("Assisted: there was an undo, a hint or a second try")
        note = scene.words(self._summary.footnote)
        self._footnote = sentences(
            match_news(record, scene), note, helped if record.assisted else BLANK
        )

    def actions(self) -> Sequence[Action]:
        app, record = self.app, self._record
        return [
            Action("See the table", Text("See the table"), app.back),
            Action("Home", Text("Home"), app.go_home),
            Action("Review", Text("Review"), partial(app.routes.look_back, record)),
            what_next(app, record),
        ]
