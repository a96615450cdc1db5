"""Smooth-edged shapes at a given size in pixels."""

from functools import lru_cache
from io import BytesIO
from itertools import product

import pygame

from ..theme import Colour

_OVERSAMPLE = 4


def rounded(size: tuple[int, int], radius: int, colour: Colour, line: int = 0) -> pygame.Surface:
    """A rounded rectangle, or its outline if `line` is a width."""
    width, height = size
    radius = min(radius, width // 2, height // 2)
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.fill(colour)
    if line:
        picture.fill(_clear(colour), picture.get_rect().inflate(-2 * line, -2 * line))
    if radius:
        corner = _corner(radius, line).copy()
        corner.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
        for right, low in product((False, True), repeat=2):
            place = (right * (width - radius), low * (height - radius), radius, radius)
            picture.fill((0, 0, 0, 0), place)
            turned = pygame.transform.flip(corner, right, low)
            picture.blit(turned, place, special_flags=pygame.BLEND_RGBA_MAX)
    return picture


@lru_cache(maxsize=128)
def _corner(radius: int, line: int) -> pygame.Surface:
    """The top left one, in white."""
    white, big = (255, 255, 255), radius * _OVERSAMPLE
    corner = pygame.Surface((big, big), pygame.SRCALPHA)
    corner.fill(_clear(white))
    pygame.draw.circle(corner, white, (big, big), big)
    if line:
        pygame.draw.circle(corner, _clear(white), (big, big), big - line * _OVERSAMPLE)
    return pygame.transform.smoothscale(corner, (radius, radius))


def _clear(colour: Colour) -> Colour:
    """Not black, which would darken a smoothed edge."""
    return (*colour[:3], 0)


def glow(size: int, colour: Colour) -> pygame.Surface:
    """A disc of light that fades to nothing at its edge."""
    radius = 24
    small = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    small.fill(_clear(colour))
    for ring in range(radius, 0, -1):
        alpha = round(255 * (1 - ring / radius) ** 0.9)
        pygame.draw.circle(small, (*colour[:3], alpha), (radius, radius), ring)
    # Smoothing is slow, and the last few pixels of so soft a shape do not need it.
    smooth = pygame.transform.smoothscale(small, (min(size, 192),) * 2)
    return pygame.transform.scale(smooth, (size, size))


def halo(size: tuple[int, int], reach: int, colour: Colour) -> pygame.Surface:
    """Light that fades out over the last `reach` pixels of a rectangle."""
    blur = 6
    inner = pygame.Rect(blur, blur, *(round(side * blur / reach) - 2 * blur for side in size))
    small = pygame.Surface(inner.inflate(2 * blur, 2 * blur).size, pygame.SRCALPHA)
    small.fill(_clear(colour))
    pygame.draw.rect(small, (*colour[:3], 190), inner, border_radius=blur // 2)
    soft = pygame.transform.gaussian_blur(small, blur // 2 + 1)
    return pygame.transform.smoothscale(soft, size)


def from_svg(body: str, view: tuple[float, float], size: tuple[int, int]) -> pygame.Surface:
    """SVG elements, written for a drawing of size `view`."""
    markup = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}" '
        f'viewBox="0 0 {view[0]} {view[1]}">{body}</svg>'
    )
    picture = pygame.image.load(BytesIO(markup.encode()), "drawing.svg")
    return picture.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


def svg_paint(attribute: str, colour: Colour) -> str:
    """A `fill` or `stroke` attribute, with its opacity."""
    red, green, blue, alpha = (*colour, 255)[:4]
    return f'{attribute}="rgb({red},{green},{blue})" {attribute}-opacity="{alpha / 255:.2f}"'
