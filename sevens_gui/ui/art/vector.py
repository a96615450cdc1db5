"""Draws the SVG art at the exact pixel size that is asked for.

SDL's SVG reader knows paths, strokes, gradients and transforms, but not `use`, clipping or text.
"""

from functools import cache
from io import BytesIO

import pygame

from sevens_gui.resources import ASSETS
from sevens_gui.ui.theme import Colour


@cache
def markup(name: str) -> str:
    """The shapes in one file of assets/art, without their `svg` element."""
    text = (ASSETS / "art" / f"{name}.svg").read_text(encoding="utf-8")
    return text[text.index(">") + 1 : text.rindex("</svg>")]


def css(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour[:3])


def render(
    shapes: str, box: tuple[float, float], size: tuple[int, int], ink: Colour = (0, 0, 0)
) -> pygame.Surface:
    """Stretches shapes drawn in a `box` over `size` pixels, with `ink` as their `currentColor`."""
    width, height = size
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<g transform="scale({width / box[0]:f} {height / box[1]:f})">'
        f"{shapes.replace('currentColor', css(ink))}</g></svg>"
    )
    drawn = pygame.image.load(BytesIO(document.encode()), "art.svg")
    # The reader's byte order is not pygame's usual one, and blits between the two are slow.
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.blit(drawn, (0, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return surface
