"""The cloth: lit from above the middle, with a fine grain that also hides banding.

Its pixels are places in a palette, so every game's felt is one pattern in other colours.
"""

from functools import lru_cache
from math import ceil, hypot
from random import Random
from typing import Final

import pygame

from ..theme import Theme

_SHADES: Final = 51
_GRAINS: Final = 5
"""A pixel's place in the palette is its shade, plus `_SHADES` for each step of grain."""
_TILE: Final = 160


def felt(size: tuple[int, int], theme: Theme) -> pygame.Surface:
    middle, edge = pygame.Color(theme.felt), pygame.Color(theme.felt_edge)
    shades = [middle.lerp(edge, shade / (_SHADES - 1)) for shade in range(_SHADES)]
    grains = [0 if theme.high_contrast else step for step in range(_GRAINS)]
    cloth = pygame.image.frombuffer(_pattern(size), (4 * ceil(size[0] / 4), size[1]), "P")
    cloth.set_palette([shade - pygame.Color(n, n, n, 0) for n in grains for shade in shades])
    return cloth


@lru_cache(maxsize=1)
def _pattern(size: tuple[int, int]) -> bytes:
    """pygame can neither smooth nor add places in a palette, so four pass for one RGBA pixel."""
    side = 32
    light = pygame.Surface((side, side), pygame.SRCALPHA)
    for y in range(side):
        for x in range(side):
            away = min(hypot(x / (side - 1) - 0.5, y / (side - 1) - 0.44) / 0.72, 1)
            light.set_at((x, y), [round(250 * away * away * (3 - 2 * away))] * 4)
    pattern = pygame.transform.smoothscale(light, (ceil(size[0] / 4), size[1]))
    pattern.fill([_SHADES] * 4, special_flags=pygame.BLEND_RGBA_MULT)  # From 0-250 to 0-50.
    steps = bytes(_SHADES * (chance * _GRAINS // 256) for chance in range(256))
    specks = Random(7).randbytes(_TILE * _TILE).translate(steps)
    grain = pygame.image.frombytes(specks, (_TILE // 4, _TILE), "BGRA")
    places = [
        (x, y) for x in range(0, pattern.width, grain.width) for y in range(0, size[1], _TILE)
    ]
    pattern.fblits([(grain, place) for place in places], pygame.BLEND_RGBA_ADD)
    return pattern.get_buffer().raw
