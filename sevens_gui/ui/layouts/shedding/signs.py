"""What stands beside the pile and changes what may be played: a debt, a suit or a lost turn."""

from collections.abc import Sequence
from functools import partial
from typing import Final, NamedTuple

from pygame import FRect

from sevens_gui.engine.cards import HIDDEN
from sevens_gui.engine.text import Text
from sevens_gui.ui.art.faces import suit_shape
from sevens_gui.ui.art.inks import paper_colour, suit_colour
from sevens_gui.ui.cards.pictures import still_card
from sevens_gui.ui.paint.canvas import Canvas, Point
from sevens_gui.ui.paint.shapes import svg_paint
from sevens_gui.ui.paint.typeset import FIGURE, NAME, TAG
from sevens_gui.ui.widgets.chips import chip
from sevens_gui.ui.widgets.rects import centred, cut_bottom, cut_top

_EMBLEM: Final = 84
_IN_A_ROW: Final = 6
_MOST_OWED: Final = 18
"""How many cards of a debt are pictured."""


class Sign(NamedTuple):
    words: Text
    suit: str = ""
    barred: bool = False
    """The suit, or with no suit the turn, is struck out."""
    debt: int = 0


def draw_suit(canvas: Canvas, suit: str, centre: Point, size: float) -> None:
    recipe = (suit, canvas.px(size), suit_colour(suit, canvas.look.deck))
    canvas.cached(("suit", *recipe), partial(suit_shape, *recipe), centre)


def draw_sign(canvas: Canvas, room: FRect, sign: Sign) -> list[FRect]:
    """Gives the boxes of its words and its picture."""
    lines = min(canvas.measure(sign.words, NAME, room.w)[1], room.h * 0.6)
    size = min(_EMBLEM, room.h - lines - 8, room.w)
    block = centred(room.center, room.w, size + 8 + lines)
    words = canvas.text(sign.words, cut_bottom(block, lines, 8), NAME, align="centre", elide=True)
    disc = centred(block.center, size, size)
    if sign.debt:
        _draw_debt(canvas, block, sign.debt)
    else:
        _draw_emblem(canvas, disc, sign)
    return [words, disc]


def _draw_emblem(canvas: Canvas, disc: FRect, sign: Sign) -> None:
    theme, size = canvas.theme, disc.w
    canvas.panel(disc, paper_colour(canvas.look.deck), size / 2)
    if sign.suit:
        draw_suit(canvas, sign.suit, disc.center, size * 0.56)
    else:
        still_card(canvas, HIDDEN, disc.center, size * 0.42)
    if sign.barred:
        canvas.panel(disc, theme.alarm, size / 2, line=size * 0.08)
        near, far = size * 0.18, size * 0.82
        stroke = f'stroke-width="{size * 0.08}" {svg_paint("stroke", theme.alarm)}'
        canvas.drawing(f'<path d="M{near} {near} L{far} {far}" {stroke}/>', disc)


def _draw_debt(canvas: Canvas, room: FRect, debt: int) -> None:
    """A card for each that is owed, in rows that climb."""
    shown, width = min(debt, _MOST_OWED), room.h * 0.62
    across = min(shown, _IN_A_ROW)
    step = min(width * 0.3, (room.w - width - 20) / _IN_A_ROW)
    for index in reversed(range(shown)):
        row, place = divmod(index, _IN_A_ROW)
        away = (across - 1) / 2 - place
        centre = (room.centerx + away * step, room.centery - row * width * 0.34 + away * away * 0.7)
        still_card(canvas, HIDDEN, centre, width, round(away * 5))
    count, style = Text("+{n}", n=debt), FIGURE._replace(size=24 / canvas.em)
    chip(canvas, (room.centerx, room.bottom - 16), count, canvas.theme.alarm, style=style)


def draw_notes(canvas: Canvas, room: FRect, notes: Sequence[Text]) -> None:
    shown = [note for note in notes if note]
    sizes = [canvas.measure(note, TAG, room.w - 16) for note in shown]
    column = centred(room.center, room.w, sum(height + 14 for _, height in sizes) - 6)
    for note, (width, height) in zip(shown, sizes, strict=True):
        plate = centred(cut_top(column, height + 8, 6).center, width + 18, height + 8)
        canvas.plate(plate, canvas.theme.sheet, 12)
        canvas.text(note, plate.inflate(-14, -6), TAG, canvas.theme.warning, "centre")
