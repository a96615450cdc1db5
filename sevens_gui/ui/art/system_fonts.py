"""The computer's own fonts, for the letters of a name that our typefaces lack.

Nothing is looked up until such a letter is first drawn.
"""

import unicodedata
import warnings
from functools import cache, lru_cache
from typing import Final, NamedTuple

import pygame

from .fonts import Face, font

_PROBE_PIXELS: Final = 24
_NO_SUCH_LETTER: Final = "\U0010ffff"
# Scripts whose letters join or stack: the first word of a letter's Unicode name, and its tag.
_SCRIPT_TAGS: Final = {
    "ARABIC": "Arab", "BENGALI": "Beng", "DEVANAGARI": "Deva", "GUJARATI": "Gujr",
    "GURMUKHI": "Guru", "HANGUL": "Hang", "HEBREW": "Hebr", "KANNADA": "Knda", "KHMER": "Khmr",
    "LAO": "Laoo", "MALAYALAM": "Mlym", "MYANMAR": "Mymr", "ORIYA": "Orya", "SINHALA": "Sinh",
    "SYRIAC": "Syrc", "TAMIL": "Taml", "TELUGU": "Telu", "THAANA": "Thaa", "THAI": "Thai",
    "TIBETAN": "Tibt",
}  # fmt: skip
_EMOJI_FAMILIES: Final = ("Noto Color Emoji", "Segoe UI Emoji", "Apple Color Emoji", "Noto Emoji")
_FAMILIES: Final = (
    *("Noto Sans", "Noto Sans CJK JP", "Noto Sans CJK SC", "WenQuanYi Micro Hei"),
    *("Segoe UI", "Microsoft YaHei", "Yu Gothic", "Malgun Gothic", "Nirmala UI", "Leelawadee UI"),
    *("Ebrima", "Myanmar Text", "Segoe UI Symbol"),
    *("PingFang SC", "Hiragino Sans GB", "Apple SD Gothic Neo", "Geeza Pro", "Arial Hebrew"),
    *("Kohinoor Devanagari", "Thonburi", "Arial Unicode MS"),
    *("DejaVu Sans", "Droid Sans Fallback", "Noto Sans Symbols", "Noto Sans Symbols2", "FreeSerif"),
)


class Fallback(NamedTuple):
    path: str
    script: str = ""
    leftwards: bool = False


def is_leftwards(letter: str) -> bool:
    return unicodedata.bidirectional(letter) in ("R", "AL")


@lru_cache(maxsize=4096)
def fallback_for(letter: str, face: Face) -> Fallback | None:
    """None if the face has the letter itself, or if no font that we know of has it."""
    if letter.isascii() or _has(font(face, _PROBE_PIXELS), letter):
        return None
    script = unicodedata.name(letter, "?").split()[0]
    emoji = _EMOJI_FAMILIES if unicodedata.category(letter) in ("So", "Sk") else ()
    for family in (f"Noto Sans {script}", *emoji, *_FAMILIES):
        path = _find(family)
        typeface = path and system_font(Fallback(path), _PROBE_PIXELS)
        if path and typeface and _has(typeface, letter):
            return Fallback(path, _SCRIPT_TAGS.get(script, ""), is_leftwards(letter))
    return None


@lru_cache(maxsize=24)
def system_font(fallback: Fallback, pixels: int) -> pygame.Font | None:
    """None if the file cannot be used."""
    try:
        typeface = pygame.Font(fallback.path, max(pixels, 1))
        if fallback.script:
            typeface.set_script(fallback.script)
        if fallback.leftwards:
            typeface.set_direction(pygame.DIRECTION_RTL)
    except (OSError, pygame.error):
        return None
    return typeface


@cache
def _find(family: str) -> str | None:
    with warnings.catch_warnings(action="ignore"):  # A system with no list of fonts warns.
        return pygame.font.match_font(family)


def _has(typeface: pygame.Font, letter: str) -> bool:
    """pygame does not say, so see whether the letter is drawn as a missing one would be."""
    return _looks(typeface, letter) != _looks(typeface, _NO_SUCH_LETTER)


def _looks(typeface: pygame.Font, letter: str) -> bytes:
    try:
        return pygame.image.tobytes(typeface.render(letter, True, "white"), "RGBA")
    except pygame.error:  # It has no width.
        return b""
