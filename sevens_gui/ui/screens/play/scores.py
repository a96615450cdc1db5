"""The score sheet: on demand, after each round, and at the end of a game."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import Final

from pygame import FRect

from sevens_gui.choices import endings
from sevens_gui.engine.cards import HIDDEN
from sevens_gui.engine.text import BLANK, Text, verbatim
from sevens_gui.match.record import Record
from sevens_gui.store.past.past_game import owner_of
from sevens_gui.ui import timing
from sevens_gui.ui.app import App
from sevens_gui.ui.art.faces import ASPECT
from sevens_gui.ui.cards.pictures import still_card
from sevens_gui.ui.paint.canvas import Canvas, Point
from sevens_gui.ui.paint.typeset import BODY, LABEL, NAME, SMALL, TAG
from sevens_gui.ui.scene.scene import Scene
from sevens_gui.ui.widgets.avatar import draw_avatar
from sevens_gui.ui.widgets.buttons import Action
from sevens_gui.ui.widgets.rects import centred, columns, cut_bottom, cut_left, cut_right, cut_top

from ..sheet import Sheet
from .matches import draw_match, match_verdict, what_next
from .standing import standing_news

_MOST_ROWS: Final = 13
_PORTRAIT: Final = 64
_MOST_FACES: Final = 3
_MOST_LEFT_OVER: Final = 12


def verdict(scene: Scene) -> Text:
    if (resigned := scene.update.resigned) is not None:
        return scene.words(Text("{who:seat} resigned", who=resigned))
    return scene.words(endings.verdict(scene.choices, scene.reader))


def why_won(scene: Scene) -> Text:
    return scene.words(scene.choices.summary.why_won) if scene.update.resigned is None else BLANK


class ScoreSheet(Sheet):
    def __init__(self, app: App, scene: Scene, title: Text) -> None:
        super().__init__(app)
        self.title = title
        self._scene = scene
        self._summary = summary = scene.choices.summary
        winners = scene.choices.state.winners
        self._rounds = summary.rounds if len(summary.rounds) > 1 or not winners else ()
        self._order = endings.ranking(scene.choices)
        self._halves = 1 if len(self._order) <= _MOST_ROWS else 2
        self._rows = ceil(len(self._order) / self._halves)

    def body_size(self, canvas: Canvas) -> Point:
        width = max(540 / self._halves, 290 + 44 * len(self._rounds)) * canvas.em * self._halves
        return width, (self._rows + 0.7) * (22 + 20 * canvas.em)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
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
        self._draw_left_over(canvas, row, seat)
        canvas.text(scene.name(seat), row, NAME, ink, elide=True)
        for cell, scores in zip(cells, self._rounds, strict=True):
            canvas.text(verbatim(scores[seat]), cell, BODY, ink, "right")
        figure = verbatim(self._summary.figures[seat])
        canvas.text(figure, total, LABEL, ink if won else theme.gold, "right")

    def _draw_left_over(self, canvas: Canvas, row: FRect, seat: int) -> None:
        """The cards that a seat was caught with, cut from the right of the row, if they count."""
        choices = self._scene.choices
        hand = choices.state.hands[seat]
        if not choices.state.over or self._rounds or self._summary.highest_wins or HIDDEN in hand:
            return
        room, width = cut_right(row, row.w * 0.64), (row.h - 6) / ASPECT
        most = min(_MOST_LEFT_OVER, int(room.w / (width + 2)))
        shown = choices.order(hand)[: most if len(hand) <= most else max(0, most - 1)]
        for index in shown:
            still_card(canvas, hand[index], cut_left(room, width, 2).center, width, simple=True)
        if len(shown) < len(hand):
            canvas.text(verbatim("…"), room, TAG._replace(size=14 / canvas.em), canvas.theme.quiet)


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
        self._why = why_won(scene) or (verdict(scene) if record.match_winners else BLANK)
        roomy = self._rows <= _MOST_ROWS // 2
        played_out = record.resigned is None
        self._faces = scene.choices.state.winners[:_MOST_FACES] if roomy and played_out else ()
        self._footnote = scene.words(self._summary.footnote)
        self._news = standing_news(app, record)
        self._standings = app.tracker.standings

    def update(self, seconds: float) -> None:
        if (standings := self.app.tracker.standings) is not self._standings:
            self._standings, news = standings, standing_news(self.app, self._record)
            if standings and news != self._news:
                self._news = news
                self.app.say(news)

    def _news_height(self, canvas: Canvas, width: float) -> float:
        """The rating's line is kept for it, so that nothing moves when it comes."""
        if owner_of(self._record) is None:
            return 0
        lines = 2 if self._record.ladder else 1
        return max(canvas.measure(self._news, NAME, width)[1], lines * canvas.line_height(NAME))

    def _match_height(self, canvas: Canvas) -> float:
        return 22 + 28 * canvas.em if self._record.match else 0

    def body_size(self, canvas: Canvas) -> Point:
        width, height = super().body_size(canvas)
        why = self._why_height(canvas, width) + 8 if self._why else 0
        note = canvas.measure(self._footnote, SMALL, width)[1] + 10 if self._footnote else 0
        height += self._news_height(canvas, width) + 10
        return width, height + why + note + self._match_height(canvas) * 1.2

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        canvas.text(self._news, cut_bottom(body, self._news_height(canvas, body.w), 10), NAME)
        if self._footnote:
            note = cut_bottom(body, canvas.measure(self._footnote, SMALL, body.w)[1], 10)
            canvas.text(self._footnote, note, SMALL, canvas.theme.quiet)
        if height := self._match_height(canvas):
            draw_match(canvas, cut_bottom(body, height, height * 0.2), self._record, self._scene)
        if self._why:
            self._draw_why(canvas, cut_top(body, self._why_height(canvas, body.w), 8))
        super().draw_body(canvas, body)

    def _why_height(self, canvas: Canvas, width: float) -> float:
        """A crowded sheet has room for the words, but not for portraits."""
        words = canvas.measure(self._why, LABEL, width - _PORTRAIT * (len(self._faces) + 1.4))[1]
        return max(words, _PORTRAIT + 8 if self._faces else 0)

    def _draw_why(self, canvas: Canvas, row: FRect) -> None:
        scene = self._scene
        for seat in self._faces:
            face = centred(cut_left(row, _PORTRAIT, 4).center, _PORTRAIT, _PORTRAIT)
            canvas.panel(face, canvas.theme.gold, _PORTRAIT / 2)
            draw_avatar(canvas, seat, scene.seats[seat], face.inflate(-8, -8))
        if self._faces:
            cut_left(row, 10)
            if card := self._summary.winning_card:
                still_card(canvas, card, cut_right(row, _PORTRAIT).center, 50, angle=6)
        canvas.text(self._why, row, LABEL, canvas.theme.gold)

    def actions(self) -> Sequence[Action]:
        app, record = self.app, self._record
        return [
            Action("See the table", Text("See the table"), app.back),
            Action("Home", Text("Home"), app.go_home),
            Action("Review", Text("Review"), partial(app.routes.look_back, record)),
            what_next(app, record),
        ]
