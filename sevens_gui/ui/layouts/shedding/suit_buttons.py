"""The four suits as large buttons, with the time left to call one."""

from functools import partial
from typing import Any, Final

from pygame import FRect

from sevens_gui.choices.shedding import how_many_held
from sevens_gui.engine.cards import SUITS
from sevens_gui.engine.text import Text, commas
from sevens_gui.ui import timing
from sevens_gui.ui.art.inks import paper_colour
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.paint.typeset import ASIDE, TAG
from sevens_gui.ui.widgets.rects import centred, columns, cut_bottom

from ..layout import Layout
from .signs import draw_suit

SUITS_HEIGHT: Final = 112
_RADIUS: Final = 18


def draw_suit_buttons(layout: Layout[Any], canvas: Canvas, room: FRect) -> None:
    """A suit that cannot be called is shaded."""
    theme, choices = canvas.theme, layout.choices
    row = centred(room.center, min(room.w, 4 * (44 + 56 * canvas.em) + 30), room.h)
    bar = cut_bottom(row, 8, 10).inflate(-8, 0)
    for suit, rect in zip(SUITS, columns(row, len(SUITS), 10), strict=True):
        pick = choices.picks.get(f"suit:{suit}")
        edge = theme.line
        if pick:
            highlight = layout.offer(canvas, pick._replace(name=commas(pick.name, pick.tag)), rect)
            edge = theme.gold_hover if highlight.hovered else theme.gold
            edge = theme.hint if layout.hints_at(suit, "suit") else edge
            rect = rect.move(0, 1 if highlight.pressed else -3 if highlight.hovered else 0)
            if highlight.focused:
                canvas.focus_ring(rect, _RADIUS)
        canvas.panel(rect, paper_colour(canvas.look.deck) if pick else theme.disabled, _RADIUS)
        canvas.panel(rect, edge, _RADIUS, line=4)
        inside = rect.inflate(-14, -18)
        held = how_many_held(list(choices.hand.values()), suit)
        canvas.text(held, cut_bottom(inside, canvas.line_height(ASIDE)), ASIDE, theme.ink, "centre")
        draw_suit(canvas, suit, inside.center, min(44, inside.h - 4))
        if pick:
            style = TAG._replace(size=12 / canvas.em)
            canvas.text(
                Text(pick.key), FRect(rect.right - 20, rect.y + 7, 12, 17), style, theme.ink
            )
    if layout.race_clock.share_left() is not None:
        canvas.plate(bar, theme.sheet, 4)
        canvas.live(partial(_draw_time_left, layout, canvas, bar))


def _draw_time_left(layout: Layout[Any], canvas: Canvas, bar: FRect) -> None:
    share = layout.race_clock.share_left() or 0.0
    with canvas.clipped(FRect(bar.topleft, (bar.w * share, bar.h))):
        canvas.panel(bar, canvas.theme.gold, 4)
    if layout.race_clock.running:
        canvas.animate(timing.CALM_STEP if canvas.look.reduced_motion else 0)
