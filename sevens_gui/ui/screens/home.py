"""The home screen: one click to play, and one to continue."""

from functools import partial
from typing import Final

from pygame import FRect

from sevens_gui.choices import choices_for
from sevens_gui.engine.game import Game
from sevens_gui.engine.text import BLANK, Text, sentences
from sevens_gui.games import GAMES
from sevens_gui.match.record import Record
from sevens_gui.match.seats import humans_in

from ..app import App, Screen
from ..art.faces import ASPECT
from ..cards.pictures import still_card
from ..input.controls import Control
from ..paint.canvas import Canvas
from ..paint.typeset import BODY, DISPLAY, HEADING, LABEL, SMALL, TAG, Style
from ..widgets.buttons import Action, button, button_height, button_row, button_width
from ..widgets.rects import centred, columns, cut_bottom, cut_right, cut_top, rows

_WIDEST: Final = 1440
_TALLEST: Final = 760
_NAME: Final = Text("Sevens")
_MOTTO: Final = Text("Five card games, one table.")
_TAGLINE: Final = Style(BODY.face, 20)


class HomeScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._saved: list[Record] | None = None
        self._standing = BLANK
        self._current = next(iter(GAMES))
        """The game whose tile is lit."""

    def arrive(self) -> None:
        self._saved = None

    def introduction(self, canvas: Canvas) -> Text:
        return sentences(_NAME, _MOTTO, Text("Use Tab or the arrows, and F1 for the keys."))

    def _unfinished(self) -> list[Record]:
        if self._saved is None:
            self._saved = self.app.store.saves()
            if self._saved:
                self._current = self._saved[0].deal.game.id
                self._standing = _standing(self._saved[0])
        return self._saved

    def draw(self, canvas: Canvas) -> None:
        app, box = self.app, canvas.box
        margin = 120 - 120 * (canvas.em - 1)
        page = centred(
            box.center, min(box.w - margin, _WIDEST), min(box.h - margin * 0.6, _TALLEST)
        )
        header = cut_top(page, 106, 30 - 30 * (canvas.em - 1))
        footer = cut_bottom(page, button_height(canvas), 26 - 20 * (canvas.em - 1))
        saved = self._unfinished()
        if saved:
            self._draw_continue(canvas, cut_right(header, 440 * canvas.em), saved[0])
        canvas.text(_NAME, cut_top(header, 76), DISPLAY)
        canvas.text(_MOTTO, header, _TAGLINE, canvas.theme.quiet)
        unfinished = {record.deal.game.id: record for record in saved}
        for tile, game in zip(columns(page, len(GAMES), 15), GAMES.values(), strict=True):
            self._draw_tile(canvas, tile, game, unfinished.get(game.id))
        places = [
            Action("Daily deal", Text("Daily deal"), app.routes.daily_deal),
            Action("Past games", Text("Past games"), app.routes.past_games),
            Action("Statistics", Text("Statistics"), app.routes.statistics),
            Action("Settings", Text("Settings"), app.routes.settings),
        ]
        button_row(canvas, footer, places)
        extras = [
            Action("Keys", Text("Keys"), app.routes.keys, "F1"),
            Action("About", Text("About"), app.routes.about),
        ]
        button_row(canvas, footer, extras, align="right")

    def _draw_continue(self, canvas: Canvas, room: FRect, record: Record) -> None:
        panel = centred(room.center, room.w, 92)
        canvas.plate(panel, canvas.theme.panel, 16)
        inside, title = panel.inflate(-44, -20), record.deal.game.title
        press = partial(self.app.routes.play, record)
        spoken = Text("Continue {game}. {standing}", game=title, standing=self._standing)
        action = Action("continue", Text("Continue"), press, primary=True, spoken=spoken)
        place = cut_right(inside, button_width(canvas, action) + 20, 12)
        button(canvas, centred(place.center, place.w, button_height(canvas)), action)
        upper, lower = rows(inside, 2)
        canvas.text(title, upper, LABEL)
        canvas.text(self._standing, lower, SMALL, canvas.theme.quiet)

    def _draw_tile(
        self, canvas: Canvas, tile: FRect, game: Game, unfinished: Record | None
    ) -> None:
        app, theme = self.app, canvas.theme
        if canvas.controls.current.startswith(f"{game.id}:") and self._current != game.id:
            self._current = game.id
            canvas.animate()
        lit = self._current == game.id
        canvas.plate(tile, theme.panel, 16)
        if lit:
            canvas.panel(tile, theme.gold, 16, line=2)
        inside, height = tile.inflate(-30, -30), button_height(canvas)
        second_row, first_row = cut_bottom(inside, height, 10), cut_bottom(inside, height, 12)
        deal = partial(app.routes.new_game, game)
        start = partial(app.routes.play, unfinished) if unfinished else deal

        def offer(rect: FRect, name: str, label: Text, press: partial[None]) -> None:
            main = press is start
            words = "{do}: {game}. {blurb}" if main else "{do}: {game}"
            spoken = Text(words, do=label, game=game.title, blurb=game.blurb)
            button(
                canvas, rect, Action(f"{game.id}:{name}", label, press, "", main and lit, spoken)
            )

        if unfinished:
            fresh = cut_right(first_row, first_row.w * 0.36, 8)
            offer(first_row, "Continue", Text("Continue"), start)
            offer(fresh, "New", Text("New"), deal)
        else:
            offer(first_row, "Play", Text("Play"), start)
        learn, set_up = columns(second_row, 2, 8)
        offer(learn, "Learn", Text("Learn"), partial(app.routes.learn, game))
        offer(set_up, "Set up", Text("Set up"), partial(app.routes.set_up, game))
        canvas.control(
            Control(f"{game.id}:tile", inside.copy(), game.title, start, focusable=False)
        )
        self._draw_description(canvas, inside, game)

    def _draw_description(self, canvas: Canvas, room: FRect, game: Game) -> None:
        theme, line = canvas.theme, canvas.line_height(SMALL)
        seats = Text("{least} to {most} players", least=game.seats[0], most=game.seats[-1])
        canvas.text(seats, cut_bottom(room, line, 6), TAG, theme.gold)
        blurb_lines = 3 if canvas.em == 1 else 4
        canvas.text(
            game.blurb, cut_bottom(room, blurb_lines * line, 6), SMALL, theme.quiet, top=True
        )
        title = cut_bottom(room, canvas.line_height(HEADING) * (1 if canvas.em == 1 else 2), 8)
        canvas.text(game.title, title, HEADING)
        width = min(room.w * 0.5, room.h / (ASPECT + 0.25))
        for offset, card in enumerate(game.emblem, start=-1):
            centre = (room.centerx + offset * width * 0.4, room.centery + abs(offset) * 6)
            still_card(canvas, card, centre, width, offset * 11)


def _standing(record: Record) -> Text:
    humans = humans_in(record.seats)
    if len(humans) != 1:
        return Text("{n} people at the table", n=len(humans))
    return choices_for(record.replay().view(humans[0])).summary.standing
