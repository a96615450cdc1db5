"""The typefaces, by role and pixel size."""

from enum import Enum
from functools import lru_cache

import font_source_sans_pro as sans
import font_source_serif_pro as serif
import pygame


class Face(Enum):
    REGULAR = sans.SourceSansPro
    SEMIBOLD = sans.SourceSansProSemibold
    BOLD = sans.SourceSansProBold
    TITLE = serif.SourceSerifProBold

    __hash__ = object.__hash__  # An enum's own is slow, and every piece of text is keyed by this.


@lru_cache(maxsize=48)
def font(face: Face, pixels: int) -> pygame.Font:
    return pygame.Font(face.value, max(pixels, 1))
