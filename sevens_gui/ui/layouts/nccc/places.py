"""How a place of the grid looks before its card is laid."""

from functools import partial
from typing import Literal, NamedTuple

import pygame

from sevens_gui.engine.cards import JOKER, Card, rank_sign
from sevens_gui.ui.art.faces import ASPECT, CORNER, draw_card, suit_shape
from sevens_gui.ui.art.fonts import Face, font
from sevens_gui.ui.cards.motion import Pose
from sevens_gui.ui.paint.canvas import Canvas, Look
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
    recipe = (canvas.look, canvas.px(pose.width), place)
    canvas.cached(("place", *recipe), partial(_paint, *recipe), (pose.x, pose.y))


def _paint(look: Look, width: int, place: Place) -> pygame.Surface:
    theme, offered = look.theme, place.edge == "offered"
    size, radius = (width, round(width * ASPECT)), round(width * CORNER) + 1
    picture = rounded(size, radius, theme.control_place if place.control else theme.well)
    if place.held:
        ghost = draw_card(place.card, width, look.deck, simple=True)
        ghost.set_alpha(205 if offered else 170 if theme.high_contrast else 135)
        picture.blit(ghost)
    else:
        _write_name(picture, place.card, theme.quiet if place.edge == "none" else theme.text)
        if offered:  # Only a joker can go where the viewer does not hold the card.
            star = suit_shape(JOKER, round(width * 0.24), JOKER_MAGIC[0])
            picture.blit(star, (width * 0.1, width * 0.1))
    if place.edge != "none" or place.held:
        line = max(1, round(width * (0.065 if offered else 0.028)))
        edge = rounded(size, radius, theme.gold if offered else theme.text, line)
        picture.blit(_dashed(edge) if place.edge == "none" else edge)
    return picture


def _write_name(picture: pygame.Surface, card: Card, ink: Colour) -> None:
    width, height = picture.size
    rank = font(Face.SEMIBOLD, round(width * 0.3)).render(rank_sign(card[0]), True, ink)
    picture.blit(rank, rank.get_rect(center=(width / 2, height * 0.38)))
    suit = suit_shape(card[1], round(width * 0.24), ink)
    picture.blit(suit, suit.get_rect(center=(width / 2, height * 0.65)))


def _dashed(edge: pygame.Surface) -> pygame.Surface:
    width, height = edge.size
    gap = max(2, round(width * 0.07))
    for step in range(1, 6):
        edge.fill((0, 0, 0, 0), (round(width * step / 6 - gap / 2), 0, gap, height))
    for step in range(1, 8):
        edge.fill((0, 0, 0, 0), (0, round(height * step / 8 - gap / 2), width, gap))
    return edge
