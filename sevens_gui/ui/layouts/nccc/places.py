"""How a place of the grid looks before its card is laid."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Literal, NamedTuple

import pygame

from sevens_gui.engine.cards import JOKER, Card, rank_sign
from sevens_gui.ui.art.faces import ASPECT, CORNER, Deck, draw_card, suit_shape
from sevens_gui.ui.art.fonts import Face, font
from sevens_gui.ui.cards.motion import Pose
from sevens_gui.ui.paint.canvas import Canvas, Point
from sevens_gui.ui.paint.shapes import rounded
from sevens_gui.ui.theme import JOKER_MAGIC, Colour


class Place(NamedTuple):
    card: Card
    edge: Literal["none", "open", "offered"]
    """`open` waits for its card, and `offered` can be played to by a click."""
    held: bool
    """The card is in the viewer's hand, and shows faintly where it will go."""
    control: bool


def draw_place(canvas: Canvas, pose: Pose, place: Place) -> None:
    canvas.reuse((pose, place), partial(_draw, canvas, pose, place))


def _draw(canvas: Canvas, pose: Pose, place: Place) -> None:
    """From small pictures that many places share, since a new table needs all 52 at once."""
    theme, width, offered = canvas.theme, canvas.px(pose.width), place.edge == "offered"
    size, radius = (width, round(width * ASPECT)), round(width * CORNER) + 1

    def put(paint: Callable[..., pygame.Surface], *recipe: Hashable, at: Point = (0, 0)) -> None:
        centre = pose.x + at[0] * pose.width, pose.y + at[1] * pose.width
        canvas.cached((paint, *recipe), partial(paint, *recipe), centre)

    put(rounded, size, radius, theme.control_place if place.control else theme.well)
    if place.held:
        alpha = 205 if offered else 170 if theme.high_contrast else 135
        put(_ghost, place.card, width, canvas.look.deck, alpha)
    else:
        ink, small = theme.quiet if place.edge == "none" else theme.text, round(width * 0.24)
        put(_rank, place.card[0], round(width * 0.3), ink, at=(0, -0.17))
        put(suit_shape, place.card[1], small, ink, at=(0, 0.21))
        if offered:  # Only a joker can go where the viewer does not hold the card.
            put(suit_shape, JOKER, small, JOKER_MAGIC[0], at=(-0.28, -0.48))
    if place.edge != "none" or place.held:
        line = max(1, round(width * (0.065 if offered else 0.028)))
        edge = _dashed if place.edge == "none" else rounded
        put(edge, size, radius, theme.gold if offered else theme.text, line)


def _ghost(card: Card, width: int, deck: Deck, alpha: int) -> pygame.Surface:
    ghost = draw_card(card, width, deck, simple=True)
    ghost.fill((255, 255, 255, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return ghost


def _rank(rank: str, pixels: int, ink: Colour) -> pygame.Surface:
    return font(Face.SEMIBOLD, pixels).render(rank_sign(rank), True, ink)


def _dashed(size: tuple[int, int], radius: int, colour: Colour, line: int) -> pygame.Surface:
    edge, (width, height) = rounded(size, radius, colour, line), size
    gap = max(2, round(width * 0.07))
    for step in range(1, 6):
        edge.fill((0, 0, 0, 0), (round(width * step / 6 - gap / 2), 0, gap, height))
    for step in range(1, 8):
        edge.fill((0, 0, 0, 0), (0, round(height * step / 8 - gap / 2), width, gap))
    return edge
