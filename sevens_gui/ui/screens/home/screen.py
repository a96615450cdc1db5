"""The home screen: one click to play, and one to continue."""

from datetime import date
from typing import Final

from pygame import FRect

from sevens_gui.engine.text import BLANK, Text, sentences, verbatim
from sevens_gui.games import GAMES
from sevens_gui.progress import daily
from sevens_gui.progress.standings import Standings
from sevens_gui.ui.app import App, Screen
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.paint.typeset import DISPLAY, LABEL, SMALL, Style
from sevens_gui.ui.widgets.avatar import draw_person
from sevens_gui.ui.widgets.buttons import Action, button, button_height, button_row, button_width
from sevens_gui.ui.widgets.rects import centred, columns, cut_bottom, cut_left, cut_right, cut_top

from .features import draw_feature, features
from .tile import Save, Tile, save_of

_WIDEST: Final = 1440
_TALLEST: Final = 740
_NAME: Final = Text("Sevens")
_LONGEST_NAME: Final = 220


class HomeScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._saves: dict[str, Save] | None = None
        self._current = next(iter(GAMES))
        """The game whose tile is lit."""

    def arrive(self) -> None:
        self._saves = None
        self.app.tracker.refresh()

    def introduction(self, canvas: Canvas) -> Text:
        roster = self.app.store.roster
        playing = Text("Playing as {name}", name=roster.current.name)
        return sentences(
            _NAME,
            playing if roster.people[1:] else Text("Five card games, one table."),
            Text("Use Tab or the arrows, and F1 for the keys."),
        )

    def _unfinished(self) -> dict[str, Save]:
        if self._saves is None:
            self._saves = {each.deal.game.id: save_of(each) for each in self.app.store.saves()}
            self._current = next(iter(self._saves), self._current)
        return self._saves

    def draw(self, canvas: Canvas) -> None:
        app, box, large = self.app, canvas.box, canvas.em - 1
        margin, gap = 96 - 110 * large, 16 - 10 * large
        page = centred(
            box.center, min(box.w - margin, _WIDEST), min(box.h - margin * 0.7, _TALLEST)
        )
        header = cut_top(page, 64 + 12 * large, gap)
        footer = cut_bottom(page, button_height(canvas), gap + 6 - 12 * large)
        strip = cut_bottom(page, 100, gap)
        saves, standings = self._unfinished(), app.tracker.standings
        for room, game in zip(columns(page, len(GAMES), gap), GAMES.values(), strict=True):
            if canvas.controls.current.startswith(f"{game.id}:") and self._current != game.id:
                self._current = game.id
                canvas.animate()
            standing = standings.games[game.id] if standings else None
            Tile(app, game, saves.get(game.id), standing, self._current == game.id).draw(
                canvas, room
            )
        offered = features(app, date.today(), standings)
        for room, feature in zip(columns(strip, len(offered), gap), offered, strict=True):
            draw_feature(canvas, room, feature)
        self._draw_footer(canvas, footer)
        self._draw_person(canvas, header, standings)
        canvas.text(_NAME, header.inflate(0, 12), Style(DISPLAY.face, 56 / canvas.em))

    def _draw_footer(self, canvas: Canvas, row: FRect) -> None:
        routes = self.app.routes
        places = [
            Action("Progress", Text("Progress"), routes.progress),
            Action("Statistics", Text("Statistics"), routes.statistics),
            Action("Past games", Text("Past games"), routes.past_games),
            Action("Settings", Text("Settings"), routes.settings),
        ]
        button_row(canvas, row, places)
        extras = [
            Action("Keys", Text("Keys"), routes.keys, "F1"),
            Action("About", Text("About"), routes.about),
        ]
        button_row(canvas, row, extras, align="right")

    def _draw_person(self, canvas: Canvas, header: FRect, standings: Standings | None) -> None:
        """Takes its room from the right of `header`."""
        roster = self.app.store.roster
        name, streak = (
            verbatim(roster.current.name),
            daily.running(standings.streak if standings else 0),
        )
        label = Text("Switch") if roster.people[1:] else Text("People")
        spoken = sentences(label, Text("Playing as {name}", name=name), streak or BLANK)
        action = Action("People", label, self.app.routes.people, spoken=spoken)
        words = max(canvas.measure(name, LABEL)[0], canvas.measure(streak, SMALL)[0])
        words = min(words, _LONGEST_NAME * canvas.em)
        pill = cut_right(header, header.h + words + button_width(canvas, action) + 46, 20)
        canvas.plate(pill, canvas.theme.panel, pill.h / 2)
        draw_person(canvas, roster, roster.current, cut_left(pill, pill.h, 4).inflate(-12, -12))
        cut_right(pill, 18)
        place = cut_right(pill, button_width(canvas, action), 16)
        button(canvas, centred(place.center, place.w, button_height(canvas) - 6), action)
        lines = canvas.line_height(LABEL), canvas.line_height(SMALL) if streak else 0
        room = centred(pill.center, pill.w, sum(lines))
        canvas.text(name, cut_top(room, lines[0]), LABEL, elide=True)
        if streak:
            canvas.text(streak, room, SMALL, canvas.theme.quiet)
