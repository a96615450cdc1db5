"""A game's three cards, fanned."""

from collections.abc import Sequence

from pygame import FRect

from ..art.faces import ASPECT
from ..cards.pictures import still_card
from ..paint.canvas import Canvas

_SIMPLE_BELOW = 44


def draw_emblem(canvas: Canvas, room: FRect, cards: Sequence[str]) -> None:
    width = min(room.w / 2.3, room.h / (ASPECT + 0.2))
    simple = width < _SIMPLE_BELOW
    for offset, card in enumerate(cards, start=-1):
        centre = (room.centerx + offset * width * 0.5, room.centery + abs(offset) * width * 0.06)
        still_card(canvas, card, centre, width, offset * 11, simple)
