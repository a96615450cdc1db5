"""A seat's badge, and the cards that it holds."""

from collections.abc import Callable
from math import ceil
from typing import Final, NamedTuple

from pygame import FRect

from sevens_gui.choices.picks import SeatFigure
from sevens_gui.engine.text import BLANK, Text, verbatim
from sevens_gui.match.seats import Seat

from ..cards.arrangements import fan
from ..cards.motion import Pose, Spot
from ..input.controls import Control
from ..layouts.seating import Chair, growth
from ..paint.canvas import Canvas
from ..paint.shapes import svg_paint
from ..paint.typeset import FINE, LABEL, NAME, NOTE, TALLY
from ..theme import Colour
from ..widgets.avatar import draw_avatar
from ..widgets.chips import chip, chip_size
from ..widgets.rects import centred, cut_bottom, cut_left, cut_right, cut_top

_CARD_WIDTH: Final = 46
_MOST_BACKS: Final = 14
_MOST_IN_ROWS: Final = (10, 28)
"""How many cards that are face up go in one row, and in two."""
_USUAL_ROOM: Final = 156
"""A wider room takes more in proportion."""


class Badge(NamedTuple):
    name: Text
    note: Text
    figure: SeatFigure
    on_turn: bool
    alert: Text = BLANK
    tag: Text = BLANK
    press: Callable[[], object] | None = None
    wanted: bool = False
    """Choosing a seat is the next step, and this is one that may be chosen."""
    hinted: bool = False
    labelled: bool = True


class _Inks(NamedTuple):
    name: Colour
    note: Colour
    figure: Colour


def draw_badge(canvas: Canvas, index: int, seat: Seat, chair: Chair, badge: Badge) -> None:
    if badge.press:
        _draw(canvas, index, seat, chair, badge)
    else:
        key = (index, seat, *chair.badge, chair.compact, badge)
        canvas.reuse(key, lambda: _draw(canvas, index, seat, chair, badge))


def _draw(canvas: Canvas, index: int, seat: Seat, chair: Chair, badge: Badge) -> None:
    theme, rect = canvas.theme, chair.badge
    upright = rect.h > rect.w
    radius, fill = 26 if upright else rect.h / 2, theme.sheet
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
    elif badge.alert:
        canvas.panel(rect, theme.warning, radius, line=2)
    inks = _Inks(theme.text, theme.quiet, theme.warning if badge.alert else theme.gold)
    inks = _Inks(*[theme.ink] * 3) if badge.wanted else inks
    inside = rect.inflate(-10, -20 if upright else -10)
    face = cut_top(inside, inside.h * 0.46, 2) if upright else cut_left(inside, inside.h, 9)
    draw_avatar(canvas, index, seat, centred(face.center, face.h, face.h))
    write = _write_upright if upright else _write_compact if chair.compact else _write_wide
    write(canvas, inside, badge, inks)
    if badge.labelled and (label := badge.alert or badge.tag):
        width, height = chip_size(canvas, label)
        x = rect.centerx if upright else rect.right - 16 - width / 2
        dip = (
            3 if rect.h < 60 * growth(canvas.em) else 7
        )  # A low badge has its figure near the edge.
        chip(
            canvas,
            (x, rect.top + dip - height / 2),
            label,
            theme.warning if badge.alert else theme.text,
            theme.ink,
        )


def _write_wide(canvas: Canvas, inside: FRect, badge: Badge, inks: _Inks) -> None:
    cut_right(inside, inside.h * 0.2)
    amount, unit = verbatim(badge.figure.amount), badge.figure.unit
    style = TALLY._replace(size=min(TALLY.size, inside.h * 0.54 / canvas.em))
    width = max(canvas.measure(amount, style)[0], canvas.measure(unit, FINE)[0])
    low = canvas.line_height(FINE)
    column = centred(
        cut_right(inside, width, 8 * canvas.em).center, width, canvas.line_height(style) + low - 4
    )
    canvas.text(unit, cut_bottom(column, low, -4).move(0, -2), FINE, inks.note, "centre")
    canvas.text(amount, column.move(0, -2), style, inks.figure, "centre")
    lines = centred(inside.center, inside.w, min(inside.h, (40 if badge.note else 22) * canvas.em))
    if badge.note:
        canvas.text(badge.note, cut_bottom(lines, lines.h * 0.45), NOTE, inks.note, elide=True)
    canvas.text(badge.name, lines, NAME, inks.name, elide=True)


def _write_upright(canvas: Canvas, inside: FRect, badge: Badge, inks: _Inks) -> None:
    canvas.text(badge.name, cut_top(inside, inside.h * 0.3), NAME, inks.name, "centre", elide=True)
    note = cut_bottom(inside, inside.h * 0.36)
    canvas.text(badge.note, note, NOTE, inks.note, "centre", elide=True)
    amount, unit = verbatim(badge.figure.amount), badge.figure.unit
    style = TALLY._replace(size=inside.h * 0.76 / canvas.em)
    large, small = canvas.measure(amount, style)[0], canvas.measure(unit, FINE)[0]
    line = centred(inside.center, large + 4 + small, inside.h)
    canvas.text(amount, cut_left(line, large, 4), style, inks.figure)
    canvas.text(unit, line.move(0, 3), FINE, inks.note)


def _write_compact(canvas: Canvas, inside: FRect, badge: Badge, inks: _Inks) -> None:
    cut_right(inside, 6)
    amount, ink = verbatim(badge.figure.amount), inks.figure
    box = cut_right(inside, min(canvas.measure(amount, LABEL)[0], 46), 4)
    if badge.alert and not badge.wanted:
        canvas.panel(centred(box.center, max(26, box.w + 6), 26), canvas.theme.alarm, 13)
        ink = canvas.theme.text
    canvas.text(amount, box, LABEL, ink, "centre")
    line = centred(inside.center, inside.w, min(inside.h, 21 * canvas.em))
    canvas.text(badge.name, line, NAME, inks.name, elide=True)


def _draw_turn_marker(canvas: Canvas, chair: Chair) -> None:
    """A shape as well as an outline, so that whose turn it is never rests on colour."""
    arrow = f'<path d="M1 1 L11 8 L1 15 Z" {svg_paint("fill", canvas.theme.text)}/>'
    canvas.drawing(arrow, centred((chair.badge.left - 7, chair.badge.centery), 12, 16))


def held_cards(chair: Chair, count: int, face_up: bool) -> list[Spot]:
    badge, room = chair.badge, chair.cards
    if room is None:
        return [Spot(Pose(badge.left + 24, badge.centery, 22), buried=True)] * count
    if face_up:
        wider = max(1, room.w / _USUAL_ROOM)
        each = max(1, ceil(count / (1 + sum(count > most * wider for most in _MOST_IN_ROWS))))
        centre = (room.centerx, room.centery + (7 if room.top >= badge.bottom else 0))
        row = fan(each, centre, _CARD_WIDTH, room.w + 8, 0.6, flat=True)
        return [Spot(row[i % each].moved(0, 25 * (i // each)), 2 + i / 1000) for i in range(count)]
    shown = min(count, _MOST_BACKS)
    tucked = abs(room.top - badge.bottom) < 1
    centre = (room.centerx, room.bottom - 36 if tucked else room.centery)
    poses = fan(shown, centre, _CARD_WIDTH, room.w - 12, 0.3)
    spots = [Spot(pose, 2 + i / 1000) for i, pose in enumerate(poses)]
    return spots + [spot._replace(buried=True) for spot in spots[-1:]] * (count - shown)
