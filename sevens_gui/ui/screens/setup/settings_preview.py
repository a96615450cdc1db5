"""Pictures for the settings screen: a corner of a table, and swatches to choose from."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Final

import pygame
from pygame import FRect

from sevens_gui.choices.base import sorted_indices
from sevens_gui.engine.cards import RANKS
from sevens_gui.engine.text import Text
from sevens_gui.match.seats import default_seat
from sevens_gui.ui.art.faces import ASPECT, Deck, draw_card
from sevens_gui.ui.cards.pictures import still_card
from sevens_gui.ui.input.controls import Control
from sevens_gui.ui.paint import shapes
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.paint.felt import felt
from sevens_gui.ui.paint.typeset import TAG
from sevens_gui.ui.theme import FELTS, GAME_FELTS
from sevens_gui.ui.widgets.avatar import draw_avatar
from sevens_gui.ui.widgets.chips import chip
from sevens_gui.ui.widgets.inputs import spoken_value
from sevens_gui.ui.widgets.rects import centred, columns, cut_bottom, cut_top

_HAND: Final = ["9H", "KC", "7S", "4D", "QH", "7C"]
_PICTURE_HEIGHT: Final = 104

Painter = Callable[[Canvas, FRect, str], None]


def draw_preview(canvas: Canvas, rect: FRect, sort: str) -> None:
    """Only an outline and cards: the screen's background is already the chosen felt."""
    canvas.panel(rect, canvas.theme.line, 16, line=1.5)
    room = rect.inflate(-32, -40)
    width = min(room.w / 3.4, room.h / 6)
    rival = default_seat(2, "club")
    draw_avatar(canvas, 2, rival, centred(cut_top(room, 52, 2).center, 52, 52))
    backs = cut_top(room, width * 0.85)
    for offset in range(-2, 3):
        centre = (backs.centerx + offset * width * 0.2, backs.centery - offset**2)
        still_card(canvas, "??", centre, width * 0.48, offset * -5)
    hand = cut_bottom(room, width * ASPECT + 24, 6)
    chip(canvas, cut_bottom(room, 30 * canvas.em).center, Text("Your turn: play a 7 or a ♦"))
    for card, side in (("??", -1), ("7D", 1)):
        still_card(canvas, card, (room.centerx + side * width * 0.6, room.centery), width)
    step = min(width * 0.6, (hand.w - width * 1.5) / (len(_HAND) - 1))
    for place, index in enumerate(sorted_indices(_HAND, sort, RANKS)):
        away = place - (len(_HAND) - 1) / 2
        centre = (hand.centerx + away * step, hand.centery + away**2 * 1.6)
        still_card(canvas, _HAND[index], centre, width, round(away * 4))


def swatches_size(canvas: Canvas, count: int) -> tuple[float, float]:
    return count * (56 + 40 * canvas.em), _PICTURE_HEIGHT + canvas.line_height(TAG) + 16


def swatches(
    canvas: Canvas,
    name: str,
    title: Text,
    labels: Mapping[str, Text],
    paint: Painter,
    chosen: str,
    choose: Callable[[str], object],
    rect: FRect,
) -> None:
    theme = canvas.theme
    for (value, label), cell in zip(labels.items(), columns(rect, len(labels), 8), strict=True):
        lit = value == chosen
        spoken = spoken_value(title, label, lit)
        highlight = canvas.control(Control(f"{name}:{value}", cell, spoken, partial(choose, value)))
        resting = theme.control_hover if highlight.hovered else theme.control
        canvas.plate(cell, theme.text if lit else resting, 12)
        if highlight.focused:
            canvas.focus_ring(cell, 12)
        inside = cell.inflate(-12, -12)
        paint(canvas, cut_top(inside, _PICTURE_HEIGHT, 4), value)
        canvas.text(label, inside, TAG, theme.ink if lit else theme.text, "centre")


def paint_felt(canvas: Canvas, rect: FRect, name: str) -> None:
    size = canvas.pixels(rect).size

    def paint() -> pygame.Surface:
        cloth = shapes.rounded(size, canvas.px(8), (255, 255, 255))
        themes = [FELTS[name]] if name in FELTS else list(GAME_FELTS.values())
        stripe = -(-size[0] // len(themes))
        for index, theme in enumerate(themes):
            strip = felt((stripe, size[1]), theme).convert(cloth)
            cloth.blit(strip, (index * stripe, 0), special_flags=pygame.BLEND_RGB_MULT)
        return cloth

    canvas.cached(("cloth", name, size), paint, rect.center)


def paint_back(canvas: Canvas, rect: FRect, back: str) -> None:
    width = canvas.px(rect.h / ASPECT)
    canvas.cached(("back", back, width), lambda: draw_card("??", width, Deck(back)), rect.center)
