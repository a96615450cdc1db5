"""Today's deal of each game, which is the same for everyone."""

from contextlib import suppress
from datetime import date
from functools import partial
from typing import NamedTuple

from pygame import FRect

from sevens_gui.engine.errors import BadInput
from sevens_gui.engine.game import Game
from sevens_gui.engine.text import Text, dotted
from sevens_gui.games import GAMES
from sevens_gui.match.record import Record
from sevens_gui.match.setup import daily_record
from sevens_gui.store.past.past_game import PastGame
from sevens_gui.ui.app import App
from sevens_gui.ui.paint.canvas import Canvas, Point
from sevens_gui.ui.paint.typeset import BODY, LABEL, SMALL
from sevens_gui.ui.widgets.buttons import Action, button, button_height
from sevens_gui.ui.widgets.emblem import draw_emblem
from sevens_gui.ui.widgets.rects import centred, cut_left, cut_right, cut_top, rows

from ..sheet import Sheet
from .outcomes import details, outcome
from .past_games import with_past_record


class Entry(NamedTuple):
    game: Game
    unfinished: Record | None
    result: PastGame | None

    @property
    def standing(self) -> Text:
        if self.result:
            return dotted(outcome(self.result), *details(self.result))
        return Text("In progress") if self.unfinished else Text("Not played yet")


class DailySheet(Sheet):
    title = Text("Daily deal")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._day = date.today()
        self._incomplete = False
        self._entries: list[Entry] = []

    def arrive(self) -> None:
        store, self._day = self.app.store, date.today()
        past = store.daily_games(self._day)
        self._incomplete = store.unindexed > 0
        results = {game.game_id: game for game in reversed(past) if game.counts}
        begun = []
        for game in past:
            if not game.finished:  # Another game of its kind has taken its save's place.
                with suppress(BadInput):
                    begun.append(store.load_past(game.id))
        begun += [record for record in store.saves() if record.daily == str(self._day)]
        unfinished = {record.deal.game.id: record for record in begun}
        self._entries = [
            Entry(game, unfinished.get(game.id), results.get(game.id)) for game in GAMES.values()
        ]

    def update(self, seconds: float) -> None:
        if self._day != date.today() or (self._incomplete and not self.app.store.unindexed):
            self.arrive()
            self.app.stale = True

    def actions(self) -> list[Action]:
        return [Action("Close", Text("Close"), self.app.back, "Esc")]

    def body_size(self, canvas: Canvas) -> Point:
        return 580 * canvas.em, canvas.line_height(BODY) + len(GAMES) * (34 + 42 * canvas.em)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        words = Text(
            "Everyone gets the same cards on {day:weekday} {n} {day:month}.",
            day=self._day,
            n=self._day.day,
        )
        canvas.text(words, cut_top(body, canvas.line_height(BODY), 14), BODY, canvas.theme.quiet)
        waiting = [entry for entry in self._entries if entry.unfinished] + [
            entry for entry in self._entries if not entry.result
        ]
        for row, entry in zip(rows(body, len(self._entries), 8), self._entries, strict=True):
            self._draw_entry(canvas, row, entry, suggested=waiting[:1] == [entry])

    def _draw_entry(self, canvas: Canvas, row: FRect, entry: Entry, suggested: bool) -> None:
        theme, game = canvas.theme, entry.game
        canvas.plate(row, theme.well, 12)
        inside = row.inflate(-20, -10)
        draw_emblem(canvas, cut_left(inside, inside.h * 1.6, 14).inflate(0, -6), game.emblem)
        label = Text("Look back") if entry.result else Text("Play")
        label = Text("Continue") if entry.unfinished else label
        spoken = Text(
            "{do}: {game}. {standing}", do=label, game=game.title, standing=entry.standing
        )
        action = Action(game.id, label, partial(self._open, entry), "", suggested, spoken)
        place = cut_right(inside, 124 * canvas.em, 10)
        button(canvas, centred(place.center, place.w, button_height(canvas)), action)
        upper, lower = rows(centred(inside.center, inside.w, min(inside.h, 46 * canvas.em)), 2)
        won = entry.result is not None and entry.result.outcome == "won"
        canvas.text(game.title, upper, LABEL)
        canvas.text(entry.standing, lower, SMALL, theme.gold if won else theme.quiet)

    def _open(self, entry: Entry) -> None:
        app = self.app
        if entry.unfinished:
            app.routes.play(entry.unfinished)
        elif entry.result:
            with_past_record(app, entry.result, app.routes.look_back)
        elif entry.game.id in app.settings.lessons_offered:
            app.routes.play(daily_record(entry.game, self._day))
        else:
            app.routes.offer_lesson(daily_record(entry.game, self._day))
