"""How a place of the grid looks before its card is laid."""

from functools import lru_cache, partial
from typing import Literal, NamedTuple

import pygame

from sevens_gui.engine.cards import JOKER, Card, rank_sign
from sevens_gui.ui.art.faces import ASPECT, CORNER, draw_card, suit_shape
from sevens_gui.ui.art.fonts import Face, font
from sevens_gui.ui.cards.motion import Pose
from sevens_gui.ui.paint.canvas import Canvas, Look
from sevens_gui.ui.paint.shapes import from_svg, rounded, svg_paint
from sevens_gui.ui.theme import JOKER_MAGIC, Colour


class Place(NamedTuple):
    card: Card
    edge: Literal["none", "open", "offered"]
    """`open` waits for its card, and `offered` can be played to by a click."""
    held: bool
    """The card is in the viewer's hand, and shows faintly where it will go."""
    control: bool


def draw_place(canvas: Canvas, pose: Pose, place: Place) -> None:
    recipe = (canvas.px(pose.width), place)
    canvas.cached(("place", *recipe), partial(_paint, canvas.look, *recipe), (pose.x, pose.y))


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
    if place.edge != "none":
        line = max(1, round(width * (0.065 if offered else 0.03)))
        picture.blit(rounded(size, radius, theme.gold if offered else theme.text, line))
    elif place.held:
        picture.blit(_dashed_edge(width, theme.text))
    return picture


def _write_name(picture: pygame.Surface, card: Card, ink: Colour) -> None:
    width, height = picture.size
    rank = font(Face.SEMIBOLD, round(width * 0.3)).render(rank_sign(card[0]), True, ink)
    picture.blit(rank, rank.get_rect(center=(width / 2, height * 0.38)))
    suit = suit_shape(card[1], round(width * 0.24), ink)
    picture.blit(suit, suit.get_rect(center=(width / 2, height * 0.65)))


@lru_cache(maxsize=2)
def _dashed_edge(width: int, colour: Colour) -> pygame.Surface:
    edge = (
        f'<rect x="1.2" y="1.2" width="97.6" height="{100 * ASPECT - 2.4}" rx="{100 * CORNER}" '
        f'fill="none" {svg_paint("stroke", colour)} stroke-width="2.4" stroke-dasharray="8 7"/>'
    )
    return from_svg(edge, (100, 100 * ASPECT), (width, round(width * ASPECT)))
