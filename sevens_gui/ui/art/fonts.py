"""The typefaces, by role and pixel size."""

from enum import Enum
from functools import lru_cache
from pathlib import Path

import font_source_sans_pro as sans
import font_source_serif_pro as serif
import pygame


class Face(Enum):
    # The packages' own names for these come from a glob, which fails in a folder such as "[2026]".
    REGULAR = Path(sans.font_directory, "SourceSansPro-Regular.otf")
    SEMIBOLD = Path(sans.font_directory, "SourceSansPro-Semibold.otf")
    BOLD = Path(sans.font_directory, "SourceSansPro-Bold.otf")
    TITLE = Path(serif.font_directory, "SourceSerifPro-Bold.otf")

    __hash__ = object.__hash__  # An enum's own is slow, and every piece of text is keyed by this.


@lru_cache(maxsize=48)
def font(face: Face, pixels: int) -> pygame.Font:
    return pygame.Font(face.value, max(pixels, 1))
