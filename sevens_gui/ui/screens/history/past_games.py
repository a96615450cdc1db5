"""Every game that has been played, newest first, a page at a time."""

from collections.abc import Callable
from functools import partial
from typing import Final

from pygame import FRect

from sevens_gui.engine.errors import BadInput
from sevens_gui.engine.text import BLANK, Text, dotted, sentences
from sevens_gui.games import GAMES
from sevens_gui.match.record import Record
from sevens_gui.store.past.past_game import PastGame
from sevens_gui.ui.app import App
from sevens_gui.ui.input.controls import Control
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.paint.typeset import BODY, HEADING, LABEL, SMALL, TAG, TITLE
from sevens_gui.ui.widgets.buttons import Action, button, button_height, button_row, button_width
from sevens_gui.ui.widgets.emblem import draw_emblem
from sevens_gui.ui.widgets.rects import centred, cut_bottom, cut_left, cut_right, cut_top, rows

from ..page import GAP, panel
from .outcomes import company, details, outcome
from .page import HistoryPage

_DROP: Final = Text("To open a record that someone has sent you, drop its file on this window.")
_NONE: Final = Text("No games yet")
_ROW_GAP: Final = 6


class PastGamesScreen(HistoryPage):
    title = Text("Past games")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._count = 0
        self._span: range | None = None
        self._games: list[PastGame] = []

    @property
    def caption(self) -> Text:
        few = {0: BLANK, 1: Text("1 game. Choose it to look back on it.")}
        many = Text("{n:,} games. Choose one to look back on it.", n=self._count)
        return self.progress or few.get(self._count, many)

    def introduction(self, canvas: Canvas) -> Text:
        return sentences(self.title, self.caption or _NONE, _DROP)

    def arrive(self) -> None:
        self._count, self._span = self.app.store.past_count(), None

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        if not self._count and not self.app.store.unindexed:
            self._draw_empty(canvas, panel(canvas, body))
            return
        footer = cut_bottom(body, button_height(canvas), GAP - _ROW_GAP)
        per_page = int(body.h // (22 + 44 * canvas.em))
        span = self.pager.span(self._count, per_page)
        if span != self._span:
            self._span, self._games = span, self.app.store.past_games(span.start, len(span))
        places = rows(body, per_page, _ROW_GAP)
        for place, (row, game) in enumerate(zip(places, self._games, strict=False)):
            self._draw_row(canvas, row, place, game)
        self.pager.draw(canvas, footer)
        canvas.text(_DROP, footer, SMALL, canvas.theme.quiet)

    def _draw_empty(self, canvas: Canvas, room: FRect) -> None:
        line, quiet = canvas.line_height(BODY), canvas.theme.quiet
        height = 190 + canvas.line_height(TITLE) + 2 * line + 46 + button_height(canvas)
        room = centred(room.center, room.w, height)
        draw_emblem(canvas, cut_top(room, 170, 20), ("??", "??", "7H"))
        canvas.text(_NONE, cut_top(room, canvas.line_height(TITLE), 10), TITLE, None, "centre")
        for words in (
            Text("Every game that you finish is kept here, to replay and review."),
            _DROP,
        ):
            canvas.text(words, cut_top(room, line, 4), BODY, quiet, "centre")
        choose = Action("Choose a game", Text("Choose a game"), self.app.go_home, primary=True)
        button_row(canvas, cut_bottom(room, button_height(canvas)), [choose], "centre")

    def _draw_row(self, canvas: Canvas, row: FRect, place: int, past: PastGame) -> None:
        theme, game = canvas.theme, GAMES[past.game_id]
        when = Text("{day:date}, {day:%H:%M}", day=past.when)
        notes = [company(past), Text("Daily deal") if past.daily else BLANK, *details(past)]
        copy = Action(
            f"copy:{place}",
            Text("Save a copy"),
            partial(with_past_record, self.app, past.id, self.app.routes.share),
            spoken=Text("Save a copy of {game}, {when}", game=game.title, when=when),
        )
        main = row.copy()
        corner = cut_right(main, button_width(canvas, copy) + 10, 10)
        spoken = sentences(game.title, outcome(past), when, *notes)
        press = partial(with_past_record, self.app, past.id, self.app.routes.open_record)
        highlight = canvas.control(Control(f"game:{place}", main.copy(), spoken, press))
        canvas.plate(row, theme.control if highlight.hovered else theme.panel, 14)
        if highlight.focused:
            canvas.focus_ring(row.inflate(-3, -3), 14)
        cut_right(corner, 10)
        button(canvas, centred(corner.center, corner.w, button_height(canvas)), copy)
        draw_emblem(canvas, cut_left(main, row.h * 1.7, 4).inflate(-16, -14), game.emblem)
        _draw_outcome(canvas, cut_right(main, 104 * canvas.em, GAP), past)
        canvas.text(when, cut_right(main, 190 * canvas.em, GAP), SMALL, theme.quiet, "right")
        words = main.inflate(0, -10)
        notes_room = cut_bottom(words, words.h * 0.45)
        canvas.text(game.title, words, HEADING._replace(size=LABEL.size + 1))
        canvas.text(dotted(*notes), notes_room, SMALL, theme.quiet)


def with_past_record(app: App, record_id: str, route: Callable[[Record], object]) -> None:
    try:
        record = app.store.load_past(record_id)
    except BadInput as error:
        app.routes.show_notice(error.text, Text("That game cannot be opened"))
    else:
        route(record)


def _draw_outcome(canvas: Canvas, room: FRect, past: PastGame) -> None:
    theme = canvas.theme
    pill = centred(room.center, room.w - 12, canvas.line_height(TAG) + 8)
    ink = theme.gold if past.outcome == "won" else theme.quiet
    canvas.panel(pill, ink if past.outcome == "won" else theme.line, pill.h / 2, line=1.5)
    canvas.text(outcome(past), pill, TAG, ink, "centre")
