"""A seat's face: a portrait, an initial or a plain figure."""

from functools import partial

from pygame import FRect

from sevens_gui.bots.levels import RIVALS
from sevens_gui.engine.text import verbatim
from sevens_gui.match.seats import Seat, default_seat
from sevens_gui.store.people import Person, Roster

from ..art.portraits import NAMES, portrait
from ..paint.canvas import Canvas
from ..paint.shapes import svg_paint
from ..paint.typeset import FIGURE, Style
from ..theme import HUMAN_COLOURS, Colour


def draw_avatar(canvas: Canvas, index: int, seat: Seat, rect: FRect) -> None:
    if not seat.human and (animal := _animal(seat)) in NAMES:
        recipe = (animal, canvas.px(rect.w))
        canvas.cached(recipe, partial(portrait, *recipe), rect.center)
        return
    canvas.panel(rect, HUMAN_COLOURS[index % len(HUMAN_COLOURS)], rect.w / 2)
    if seat == default_seat(index, None):
        canvas.drawing(_figure(rect.w, canvas.theme.text), rect)
        return
    initial = verbatim(seat.name[:1].upper())
    style = Style(FIGURE.face, rect.h * 0.5 / canvas.em)
    canvas.text(initial, rect, style, align="centre", elide=True)


def _animal(seat: Seat) -> str:
    """A rival that has been given another name keeps its face."""
    name = seat.name.removesuffix(" II")
    return RIVALS[seat.level].name if seat.level in RIVALS and name not in NAMES else name


def draw_person(canvas: Canvas, roster: Roster, person: Person, rect: FRect) -> None:
    draw_avatar(canvas, roster.listed.index(person), Seat(person.name), rect)


def draw_rival(canvas: Canvas, level: str, rect: FRect) -> None:
    draw_avatar(canvas, 0, Seat(RIVALS[level].name, level), rect)


def _figure(size: float, colour: Colour) -> str:
    """A head and shoulders, for a player who has not given a name."""
    shapes = (
        '<circle cx="20" cy="15" r="6.5"/><path d="M8.5 31 a11.5 8.5 0 0 1 23 0 q-11.5 6 -23 0 Z"/>'
    )
    return f'<g transform="scale({size / 40:.3f})" {svg_paint("fill", colour)}>{shapes}</g>'
