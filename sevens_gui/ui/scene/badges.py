"""A seat's badge, and the cards that it holds."""

from collections.abc import Callable
from math import ceil
from typing import Final, NamedTuple

from pygame import FRect

from sevens_gui.engine.text import Text, verbatim
from sevens_gui.match.seats import Seat, default_seat

from ..art.portraits import portrait
from ..cards.arrangements import fan
from ..cards.motion import Pose, Spot
from ..input.controls import Control
from ..layouts.stage import Chair
from ..paint.canvas import Canvas
from ..paint.shapes import svg_paint
from ..paint.typeset import FIGURE, LABEL, NAME, TAG, Style
from ..theme import HUMAN_COLOURS, Colour
from ..widgets.rects import centred, cut_left, cut_right, rows

_CARD_WIDTH: Final = 46
_MOST_BACKS: Final = 14
_MOST_IN_ROWS: Final = (10, 28)
"""How many cards that are face up go in one row, and in two."""
_NOTE: Final = Style(TAG.face, 13)


class Badge(NamedTuple):
    name: Text
    note: Text
    cards: int
    on_turn: bool
    urgent: bool = False
    """The note is drawn as a warning."""
    press: Callable[[], object] | None = None
    wanted: bool = False
    """Choosing a seat is the next step, and this is one that may be chosen."""
    hinted: bool = False


def draw_avatar(canvas: Canvas, index: int, seat: Seat, rect: FRect) -> None:
    picture = None if seat.human else portrait(seat.name, canvas.px(rect.w))
    if picture:
        canvas.picture(picture, rect.center)
        return
    canvas.panel(rect, HUMAN_COLOURS[index % len(HUMAN_COLOURS)], rect.w / 2)
    if seat == default_seat(index, None):
        canvas.drawing(_figure(rect.w, canvas.theme.text), rect)
        return
    initial = verbatim(seat.name[:1].upper())
    style = Style(FIGURE.face, rect.h * 0.5 / canvas.em)
    canvas.text(initial, rect, style, align="centre", elide=True)


def _figure(size: float, colour: Colour) -> str:
    """A head and shoulders, for a player who has not given a name."""
    shapes = (
        '<circle cx="20" cy="15" r="6.5"/><path d="M8.5 31 a11.5 8.5 0 0 1 23 0 q-11.5 6 -23 0 Z"/>'
    )
    return f'<g transform="scale({size / 40:.3f})" {svg_paint("fill", colour)}>{shapes}</g>'


def draw_badge(canvas: Canvas, index: int, seat: Seat, chair: Chair, badge: Badge) -> None:
    theme, rect = canvas.theme, chair.badge
    radius, fill = rect.h / 2, theme.sheet
    if badge.press:
        control = Control(f"seat:{index}", rect, badge.name, badge.press, preferred=badge.wanted)
        highlight = canvas.control(control)
        fill = theme.control if highlight.hovered else fill
        if highlight.focused:
            canvas.focus_ring(rect, radius)
    canvas.plate(rect, theme.gold if badge.wanted else fill, radius)
    if badge.hinted:
        canvas.panel(rect.inflate(8, 8), theme.hint, radius + 4, line=4)
    if badge.on_turn:
        canvas.panel(rect, theme.text, radius, line=2.5)
        _draw_turn_marker(canvas, chair)
    inside = rect.inflate(-10, -6)
    face = cut_left(inside, inside.h - 4, 7)
    draw_avatar(canvas, index, seat, centred(face.center, face.w, face.w))
    inks = (theme.text, theme.warning if badge.urgent else theme.quiet, theme.gold)
    name_ink, note_ink, count_ink = (theme.ink,) * 3 if badge.wanted else inks
    cut_right(inside, 8)
    count, style = verbatim(badge.cards), LABEL if chair.compact else FIGURE
    count_box = cut_right(inside, min(canvas.measure(count, style)[0], 46), 4)
    if chair.compact and badge.urgent and not badge.wanted:
        canvas.panel(centred(count_box.center, 26, 26), theme.alarm, 13)
        count_ink = theme.text
    canvas.text(count, count_box, style, count_ink, "centre")
    if chair.compact or not badge.note:
        line = centred(inside.center, inside.w, min(inside.h, 21 * canvas.em))
        canvas.text(badge.name, line, NAME, name_ink, elide=True)
    else:
        upper, lower = rows(inside.move(0, 1), 2, -1)
        canvas.text(badge.name, upper, NAME, name_ink, elide=True)
        canvas.text(badge.note, lower, _NOTE, note_ink)


def _draw_turn_marker(canvas: Canvas, chair: Chair) -> None:
    """A shape as well as an outline, so that whose turn it is never rests on colour."""
    arrow = f'<path d="M1 1 L11 8 L1 15 Z" {svg_paint("fill", canvas.theme.text)}/>'
    canvas.drawing(arrow, centred((chair.badge.left - 7, chair.badge.centery), 12, 16))


def held_cards(chair: Chair, count: int, face_up: bool) -> list[Spot]:
    badge = chair.badge
    if chair.compact:
        return [Spot(Pose(badge.left + 24, badge.centery, 22), buried=True)] * count
    if face_up:
        each = max(1, ceil(count / (1 + sum(count > most for most in _MOST_IN_ROWS))))
        row = fan(
            each, (badge.centerx, badge.bottom + 36), _CARD_WIDTH, badge.w + 16, 0.6, flat=True
        )
        return [Spot(row[i % each].moved(0, 25 * (i // each)), 2 + i / 1000) for i in range(count)]
    shown = min(count, _MOST_BACKS)
    poses = fan(shown, (badge.centerx, badge.bottom + 20), _CARD_WIDTH, badge.w - 24, 0.3)
    return [Spot(poses[min(i, shown - 1)], 2 + i / 1000, buried=i >= shown) for i in range(count)]
