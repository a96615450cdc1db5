"""Today's deal of each game, which is the same for everyone."""

from contextlib import suppress
from datetime import date
from functools import partial
from typing import Final, NamedTuple

import pygame
from pygame import FRect

from sevens_gui.engine.errors import BadInput
from sevens_gui.engine.game import Game
from sevens_gui.engine.text import BLANK, Text, sentences
from sevens_gui.games import GAMES
from sevens_gui.match.record import Record
from sevens_gui.match.setup import daily_record
from sevens_gui.progress import daily
from sevens_gui.progress.standings import Standings
from sevens_gui.store.past.past_game import PastGame
from sevens_gui.ui.app import App
from sevens_gui.ui.paint.canvas import Canvas, Point
from sevens_gui.ui.paint.typeset import BODY, LABEL, NAME, SMALL
from sevens_gui.ui.widgets.buttons import Action, button, button_height
from sevens_gui.ui.widgets.emblem import draw_emblem
from sevens_gui.ui.widgets.rects import centred, cut_left, cut_right, cut_top, rows

from ..sheet import Sheet
from .past_games import with_past_record

_EXPERT: Final = Text("Expert")


class Entry(NamedTuple):
    game: Game
    unfinished: Record | None
    result: PastGame | None


class DailySheet(Sheet):
    title = Text("Daily deal")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._day = date.today()
        self._incomplete = False
        self._entries: list[Entry] = []
        self._copied = ""
        """The game whose result is on the clipboard."""
        app.tracker.want_featured_par()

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
        begun += [r for r in store.saves() if r.daily == str(self._day) and not r.imported]
        unfinished = {record.deal.game.id: record for record in begun}
        games = sorted(GAMES.values(), key=lambda game: game is not daily.featured(self._day))
        self._entries = [Entry(g, unfinished.get(g.id), results.get(g.id)) for g in games]

    def update(self, seconds: float) -> None:
        if self._day != date.today() or (self._incomplete and not self.app.store.unindexed):
            self.arrive()
            self.app.stale = True

    @property
    def _standings(self) -> Standings:
        return self.app.tracker.standings or Standings(self.app.store.person.id, self._day)

    def actions(self) -> list[Action]:
        return [Action("Close", Text("Close"), self.app.back, "Esc")]

    def body_size(self, canvas: Canvas) -> Point:
        return 940 * canvas.em, canvas.line_height(BODY) + len(GAMES) * (34 + 42 * canvas.em) + 14

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        words = Text(
            "Everyone gets the same cards on {day:weekday} {n} {day:month}.",
            day=self._day,
            n=self._day.day,
        )
        line, streak = (
            cut_top(body, canvas.line_height(BODY), 14),
            daily.running(self._standings.streak),
        )
        cut_right(
            line,
            canvas.text(streak, line, LABEL._replace(size=BODY.size), canvas.theme.gold, "right").w,
            12,
        )
        canvas.text(words, line, BODY, canvas.theme.quiet)
        waiting = [entry for entry in self._entries if entry.unfinished] + [
            entry for entry in self._entries if not entry.result
        ]
        for row, entry in zip(rows(body, len(self._entries), 8), self._entries, strict=True):
            self._draw_entry(canvas, row, entry, suggested=waiting[:1] == [entry])

    def _draw_entry(self, canvas: Canvas, row: FRect, entry: Entry, suggested: bool) -> None:
        theme, game = canvas.theme, entry.game
        mine, experts = self._own_showing(entry), self._experts_showing(entry)
        canvas.plate(row, theme.well, 12)
        inside = row.inflate(-20, -10)
        draw_emblem(canvas, cut_left(inside, inside.h * 1.6, 14).inflate(0, -6), game.emblem)
        buttons = centred(inside.center, inside.w, button_height(canvas))
        place, width = cut_right(buttons, 114 * canvas.em, 8), 84 * canvas.em
        label = Text("Look back") if entry.result else Text("Play")
        label = Text("Continue") if entry.unfinished else label
        compared = Text("{who}: {result}", who=_EXPERT, result=experts) if experts else BLANK
        spoken = sentences(Text("{do}: {game}", do=label, game=game.title), mine, compared)
        button(
            canvas, place, Action(game.id, label, partial(self._open, entry), "", suggested, spoken)
        )
        if entry.result:
            label = Text("Copied" if self._copied == game.id else "Copy")
            spoken = Text("Copy your result to share: {game}", game=game.title)
            copy = Action(
                f"copy:{game.id}", label, partial(self._copy, entry.result), spoken=spoken
            )
            button(canvas, cut_right(buttons, width), copy)
        cut_right(inside, place.w + width + 8, 10)
        upper, lower = rows(centred(inside.center, inside.w, min(inside.h, 46 * canvas.em)), 2)
        won = entry.result is not None and entry.result.outcome == "won"
        if experts:
            canvas.text(_EXPERT, cut_right(upper, inside.w * 0.45, 8), NAME, theme.quiet)
            canvas.text(experts, cut_right(lower, inside.w * 0.45, 8), SMALL, theme.quiet)
        canvas.text(game.title, upper, LABEL)
        canvas.text(mine, lower, SMALL, theme.gold if won else theme.quiet)

    def _own_showing(self, entry: Entry) -> Text:
        if entry.result:
            return daily.showing(entry.result, self._standings.accuracy(entry.result))
        return Text("In progress") if entry.unfinished else Text("Not played yet")

    def _experts_showing(self, entry: Entry) -> Text:
        if par := self._standings.pars.get(entry.game.id):
            return daily.showing(par, par.accuracy)
        due = self.app.tracker.is_due(self._day, entry.game.id)
        return Text("Playing the same cards…") if due else BLANK

    def _copy(self, result: PastGame) -> None:
        standings = self._standings
        par, accuracy = standings.pars.get(result.game_id), standings.accuracy(result)
        line = daily.line_to_share(result, accuracy, par, standings.streak)
        try:
            pygame.scrap.put_text(str(line))
        except pygame.error:
            self.app.routes.show_notice(line, Text("This could not be copied"))
        else:
            self._copied = result.game_id
            self.app.say(Text("Copied: {line}", line=line), interrupt=True)

    def _open(self, entry: Entry) -> None:
        app = self.app
        if entry.unfinished:
            app.routes.play(entry.unfinished)
        elif entry.result:
            with_past_record(app, entry.result.id, app.routes.look_back)
        elif entry.game.id in app.settings.lessons_offered:
            app.routes.play(daily_record(entry.game, self._day))
        else:
            app.routes.offer_lesson(daily_record(entry.game, self._day))
