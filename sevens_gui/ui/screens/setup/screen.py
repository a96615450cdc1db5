"""Setting up a table: who plays, by which house rules, and with which deal."""

from functools import partial
from typing import Final

from pygame import FRect

from sevens_gui.engine.game import LARGEST_SEED, Game
from sevens_gui.engine.text import Text
from sevens_gui.match.setup import fresh_seed
from sevens_gui.ui.app import App
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.paint.typeset import HEADING, LABEL
from sevens_gui.ui.widgets.buttons import Action, button, button_height, button_row
from sevens_gui.ui.widgets.form import rule
from sevens_gui.ui.widgets.inputs import control_height, segments
from sevens_gui.ui.widgets.rects import cut_bottom, cut_left, cut_right, cut_top
from sevens_gui.ui.widgets.text_field import TextField

from ..page import GAP, Page, panel
from .draft import Draft
from .options import OptionsPanel
from .seats import SeatsPanel

_HALVES: Final = {"seats": Text("Players"), "rules": Text("House rules")}
_SIDE_BY_SIDE: Final = 1100
"""The width that both halves need, with text at its ordinary size."""


def _is_deal_number(text: str) -> bool:
    short = len(text) <= len(str(LARGEST_SEED))
    return short and text.isascii() and text.isdigit() and int(text) <= LARGEST_SEED


class SetupScreen(Page):
    """Every change is remembered as it is made, so there is nothing to lose by leaving."""

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self.title = game.title
        self._draft = Draft(game, app.store.setup(game.id), app.store.remember_setup)
        self._seats = SeatsPanel(app, self._draft)
        self._options = OptionsPanel(self._draft)
        self._half = "seats"
        self._number = ""
        self._number_field = TextField("number", self._set_number, _is_deal_number, self._deal)

    @property
    def _humans(self) -> int:
        return sum(seat.human for seat in self._draft.seats)

    @property
    def caption(self) -> Text:
        if self._humans > 1:
            return Text("{n} people share this screen.", n=self._humans)
        if self._humans:
            return Text("Set the table your way.")
        return Text("The computers play, and you watch.")

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        footer = cut_bottom(body, button_height(canvas), GAP)
        if body.w >= _SIDE_BY_SIDE * canvas.em:
            self.pager = self._seats.pager
            self._seats.draw(canvas, panel(canvas, cut_left(body, body.w * 0.575, GAP)))
            room = panel(canvas, body)
            canvas.text(_HALVES["rules"], cut_top(room, control_height(canvas), 14), HEADING)
            rule(canvas, room)
            self._options.draw(canvas, room)
        else:
            tabs = cut_top(body, control_height(canvas), 10)
            segments(canvas, tabs, "half", Text("Show"), _HALVES, self._half, self._show)
            half = self._seats if self._half == "seats" else self._options
            self.pager = half.pager
            half.draw(canvas, panel(canvas, body))
        self._draw_footer(canvas, footer)

    def _draw_footer(self, canvas: Canvas, row: FRect) -> None:
        draft = self._draft
        deal = cut_right(row, 150 * canvas.em, GAP)
        rules = partial(self.app.routes.rules, draft.setup.record(0).deal)
        extras = [
            Action("Rules", Text("Rules"), rules),
            Action("Reset to defaults", Text("Reset to defaults"), self._reset),
        ]
        cut_left(row, button_row(canvas, row, extras).w, GAP)
        field = cut_right(row, 170 * canvas.em, 12)
        title = Text("Deal number")
        canvas.text(title, row, LABEL, align="right")
        canvas.panel(field, canvas.theme.panel, 10)
        self._number_field.draw(canvas, field, title, self._number, Text("A fresh deal"))
        label = Text("Deal" if self._humans else "Watch")
        button(canvas, deal, Action("Deal", label, self._deal, "Enter", primary=True))

    def _show(self, half: str) -> None:
        self._half = half

    def _set_number(self, digits: str) -> None:
        self._number = digits

    def _reset(self) -> None:
        self._draft.reset()
        self._number = ""
        self.app.say(Text("Everything is back to its default."))

    def _deal(self) -> None:
        app, setup = self.app, self._draft.setup
        app.store.remember_setup(setup)
        record = setup.record(int(self._number) if self._number else fresh_seed())
        if setup.game_id in app.settings.lessons_offered:
            app.routes.play(record)
        else:
            app.routes.offer_lesson(record)
