"""The half of the set-up screen that says who is playing."""

from collections.abc import Callable
from functools import partial
from math import cos, sin, tau
from typing import Final

from pygame import FRect

from sevens_gui.bots.levels import LEVEL_NAMES
from sevens_gui.engine.text import BLANK, Text, sentences, verbatim
from sevens_gui.match.seat_format import LONGEST_NAME
from sevens_gui.match.seats import default_seat
from sevens_gui.ui.app import App
from sevens_gui.ui.cards.pictures import still_card
from sevens_gui.ui.input.controls import Control
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.paint.typeset import LABEL, NAME, SMALL, is_legible
from sevens_gui.ui.widgets.avatar import draw_avatar
from sevens_gui.ui.widgets.form import rule
from sevens_gui.ui.widgets.inputs import (
    RADIUS,
    control_height,
    cycler,
    draw_sign,
    number_nudges,
    spoken_value,
    stepper,
    stepper_width,
)
from sevens_gui.ui.widgets.pager import Pager
from sevens_gui.ui.widgets.rects import centred, cut_bottom, cut_left, cut_right, cut_top
from sevens_gui.ui.widgets.text_field import TextField

from .draft import Draft
from .rivals import RivalsSheet, how_it_plays

_CHOICE_SHARE: Final = 0.66
"""Of a seat's row, for who takes it."""
_ROW_GAP: Final = 8
_SMALLEST_PLAN: Final = 110


def _is_name(text: str) -> bool:
    return len(text) <= LONGEST_NAME and all(map(is_legible, text))


def _player(level: str | None) -> tuple[Text, Text]:
    return (LEVEL_NAMES[level], how_it_plays(level)) if level else (Text("Human"), BLANK)


def _draw_choice(
    canvas: Canvas,
    rect: FRect,
    name: str,
    title: Text,
    words: tuple[Text, Text],
    ask: Callable[[], object],
) -> None:
    """A button that shows who has a seat, and opens the list of rivals."""
    theme, (label, line) = canvas.theme, words
    spoken = sentences(spoken_value(title, label), line)
    highlight = canvas.control(Control(name, rect, spoken, ask))
    canvas.plate(rect, theme.control_hover if highlight.hovered else theme.control, RADIUS)
    if highlight.focused:
        canvas.focus_ring(rect, RADIUS)
    inside = rect.inflate(-20, -2)
    draw_sign(
        canvas, cut_right(inside, 20 * canvas.em, 4).center, "right", rect.h * 0.4, theme.quiet
    )
    canvas.text(label, cut_left(inside, 66 * canvas.em, 4), NAME)
    canvas.text(line, inside, SMALL, theme.quiet, elide=True)


class SeatsPanel:
    def __init__(self, app: App, draft: Draft) -> None:
        self._app = app
        self._draft = draft
        self.pager = Pager("seats")
        self._names = [
            TextField(f"name:{index}", partial(draft.rename, index), _is_name)
            for index in range(draft.game.seats[-1])
        ]

    def draw(self, canvas: Canvas, room: FRect) -> None:
        height, count = control_height(canvas), len(self._draft.seats)
        header = cut_top(room, height, 14)
        self._draw_table_size(canvas, header)
        self._draw_starter(canvas, header)
        rule(canvas, cut_top(room, 14))
        footer = cut_bottom(room, height, 14)
        rule(canvas, cut_bottom(room, 0))
        per_page = int(room.h // (height + _ROW_GAP))
        for index in self.pager.span(count, per_page):
            self._draw_seat(canvas, cut_top(room, height, _ROW_GAP), index)
        if count <= per_page and room.h > _SMALLEST_PLAN:
            self._draw_plan(canvas, room.inflate(0, -16))
        self._draw_computers(canvas, footer)

    def _draw_table_size(self, canvas: Canvas, row: FRect) -> None:
        draft, count = self._draft, len(self._draft.seats)
        title, shown = Text("Seats"), verbatim(count)
        cut_left(row, canvas.text(title, row, LABEL).w, 12)
        allowed = draft.game.seats.__contains__
        nudges = number_nudges(spoken_value(title, shown), count, allowed, draft.resize)
        place = cut_left(row, stepper_width(canvas) - 20 * canvas.em, 20)
        stepper(canvas, place, "players", shown, *nudges)

    def _draw_starter(self, canvas: Canvas, row: FRect) -> None:
        draft = self._draft
        names: dict[int | None, Text] = {None: Text("By chance")}
        names |= {index: verbatim(seat.name) for index, seat in enumerate(draft.seats)}
        place = cut_right(row, 2 * row.h + 130 * canvas.em, 12)
        cycler(
            canvas, place, "first", draft.game.first_means, names, draft.starter, draft.set_starter
        )
        canvas.text(draft.game.first_means, row, LABEL, align="right")

    def _draw_seat(self, canvas: Canvas, row: FRect, index: int) -> None:
        seat, title = self._draft.seats[index], Text("Seat {n}", n=index + 1)
        place = cut_right(row, row.w * _CHOICE_SHARE, 10)
        draw_avatar(canvas, index, seat, cut_left(row, row.h, 10))
        others = {other.name for other in self._draft.seats if other is not seat}
        usual = verbatim(default_seat(index, seat.level, others).name)
        self._names[index].draw(
            canvas, row, Text("Name of seat {n}", n=index + 1), seat.name, usual
        )
        heading = Text("Who takes seat {n}?", n=index + 1)
        ask = partial(self._ask, heading, seat.level, partial(self._draft.set_level, index))
        _draw_choice(canvas, place, f"seat:{index}", title, _player(seat.level), ask)

    def _draw_computers(self, canvas: Canvas, row: FRect) -> None:
        title, place = Text("All computers"), cut_right(row, row.w * _CHOICE_SHARE, 10)
        if self.pager.pages > 1:
            self.pager.draw(canvas, cut_left(row, self.pager.width(canvas), 6))
        fits = canvas.measure(title, NAME)[0] <= row.w
        canvas.text(title if fits else Text("All"), row, NAME, align="right")
        levels = {seat.level for seat in self._draft.seats if seat.level}
        level = min(levels) if len(levels) == 1 else None
        shown = LEVEL_NAMES[level] if level else Text("Mixed" if levels else "None")
        heading = Text("Who takes every computer's seat?")
        ask = partial(self._ask, heading, level, self._draft.set_computers)
        _draw_choice(canvas, place, "computers", title, (shown, BLANK), ask)

    def _ask(
        self, heading: Text, level: str | None, choose: Callable[[str | None], object]
    ) -> None:
        self._app.open(RivalsSheet(self._app, heading, level, choose))

    def _draw_plan(self, canvas: Canvas, room: FRect) -> None:
        """The table from above, with a ring round whoever starts."""
        draft, theme = self._draft, canvas.theme
        face = min(52, room.h * 0.3)
        height = min(room.h - face, 190)
        table = centred(room.center, height * 2.4, height)
        canvas.plate(table, theme.felt, height / 2)
        canvas.panel(table.inflate(-14, -14), theme.line, height / 2 - 7, line=1)
        width = min(44, (height - face) * 0.5)
        for offset, card in enumerate(draft.game.emblem, start=-1):
            centre = (table.centerx + offset * width * 1.1, table.centery)
            still_card(canvas, card, centre, width, simple=True)
        for index, seat in enumerate(draft.seats):
            angle = tau * index / len(draft.seats)
            x, y = table.centerx - sin(angle) * table.w / 2, table.centery + cos(angle) * height / 2
            place = centred((x, y), face, face)
            ring = theme.gold if index == draft.starter else theme.sheet
            canvas.panel(place.inflate(6, 6), ring, face / 2 + 3)
            draw_avatar(canvas, index, seat, place)
