"""The pieces that cards are made of. Each is cached, so copy one before drawing on it."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

import pygame

from sevens_gui.ui.art.fonts import Face, font
from sevens_gui.ui.art.vector import css, markup, render
from sevens_gui.ui.theme import Colour

ASPECT = 1.4
CORNER = 0.07
SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs", "X": "star"}

_CARD_BOX = (250, 350)
_CAPITAL_HEIGHT = 0.655  # of the font's size
# In pixels: twice the largest card in a small window, and the largest on a 4K screen.
_SMALL_MASTER, _LARGE_MASTER = 300, 420
_SMALL_SCALE = 1.15
_RANK_MASTER = 96
"""A rank of half this height or less is scaled down, which is quicker than opening a font."""


class Art(NamedTuple):
    name: str
    ink: Colour = (0, 0, 0)
    half: bool = False


_masters: dict[Art, pygame.Surface] = {}


def card_size(width: int) -> tuple[int, int]:
    return width, round(width * ASPECT)


@lru_cache(maxsize=8)
def blank(width: int, paper: Colour, edge: Colour, thickness: float) -> pygame.Surface:
    """An empty card with an edge `thickness` pixels wide."""
    size = card_size(width)
    radius = width * CORNER
    shapes = "".join(
        f'<rect x="{inset}" y="{inset}" width="{size[0] - 2 * inset}" '
        f'height="{size[1] - 2 * inset}" rx="{max(radius - inset, 0.5)}" fill="{css(colour)}"/>'
        for inset, colour in ((0, edge), (thickness, paper))
    )
    # SVG is slow even over a plain area, so only the top is drawn, and the rest is made from it.
    strip = (width, ceil(max(radius, thickness)) + 1)
    top = render(shapes, strip, strip)
    card = pygame.transform.scale(top.subsurface(0, top.height - 1, width, 1), size)
    for end, y in ((top, 0), (upside_down(top), size[1] - top.height)):
        card.fill((0, 0, 0, 0), end.get_rect(y=y))
        card.blit(end, (0, y), special_flags=pygame.BLEND_RGBA_MAX)
    return card


@lru_cache(maxsize=96)
def pip(suit: str, size: int, ink: Colour) -> pygame.Surface:
    return render(markup(f"suits/{SUIT_NAMES[suit]}"), (100, 100), (size, size), ink)


@lru_cache(maxsize=96)
def lettering(text: str, height: int, widest: int, ink: Colour) -> pygame.Surface:
    """Capitals `height` pixels tall with no margin, narrowed if need be to fit `widest`."""
    drawn = _RANK_MASTER if height <= _RANK_MASTER / 2 else height
    letters = _capitals(text, drawn, ink)
    width, height = (max(1, round(side * height / drawn)) for side in letters.size)
    return pygame.transform.smoothscale(letters, (min(width, max(1, widest)), height))


@lru_cache(maxsize=48)
def _capitals(text: str, height: int, ink: Colour) -> pygame.Surface:
    line = font(Face.BOLD, round(height / _CAPITAL_HEIGHT)).render(text, True, ink)
    return line.subsurface(line.get_bounding_rect()).copy()


def picture(art: Art, width: int) -> pygame.Surface:
    """Art as large as a card, or as its upper half."""
    master = _masters.get(art)
    if master is None or width > master.width:
        return _render(art, width)
    return pygame.transform.smoothscale(master, _art_size(art, width))


def prepare_one(wanted: Sequence[Art], scale: float) -> bool:
    """Drawing a figure takes most of a frame, but scaling one down is quick. So each is drawn
    large, once, in an idle moment. Returns whether any was left to draw."""
    width = _SMALL_MASTER if scale <= _SMALL_SCALE else _LARGE_MASTER
    lacking = (art for art in wanted if art not in _masters or _masters[art].width < width)
    if missing := next(lacking, None):
        for unwanted in _masters.keys() - wanted:
            del _masters[unwanted]
        _masters[missing] = _render(missing, width)
    return missing is not None


def _art_size(art: Art, width: int) -> tuple[int, int]:
    height = card_size(width)[1]
    return width, (height + 1) // 2 if art.half else height


@lru_cache(maxsize=4)
def _render(art: Art, width: int) -> pygame.Surface:
    size = _art_size(art, width)
    box = (_CARD_BOX[0], _CARD_BOX[1] * size[1] / card_size(width)[1])
    return render(markup(art.name), box, size, art.ink)


def upside_down(surface: pygame.Surface) -> pygame.Surface:
    return pygame.transform.flip(surface, True, True)
