"""Breaks text into lines that fit a box, and draws them with suits as shapes."""

from contextlib import suppress
from functools import lru_cache
from string import ascii_letters, digits
from typing import Final, NamedTuple

import pygame

from ..art.faces import suit_shape
from ..art.fonts import Face, font
from ..art.inks import Deck, sign_colour
from ..art.system_fonts import is_leftwards, system_font
from ..theme import Colour
from .runs import JOINERS, SUITS, Run, runs

LEADING: Final = 1.25
_LEAD_FACE: Final = Face.SEMIBOLD
_PLAIN_DECK: Final = Deck()
_SIGN_SIZE: Final = 0.72
_QUARTER_EM_SPACE: Final = "\u2005"
_SMALL_PIXELS: Final = 18
_LONGEST_WORD: Final = 40
_EMOJI_SIZE: Final = 1.15
_TALLEST_FONT: Final = 2.6
"""Times the size asked for. A taller font has pictures of one size only, as emoji fonts do."""


class Style(NamedTuple):
    face: Face
    size: float


DISPLAY: Final = Style(Face.TITLE, 60)
BANNER: Final = Style(Face.TITLE, 44)
BANNER_DETAIL: Final = Style(Face.SEMIBOLD, 22)
TITLE: Final = Style(Face.TITLE, 32)
HEADING: Final = Style(Face.TITLE, 21)
FIGURE: Final = Style(Face.BOLD, 22)
LABEL: Final = Style(Face.SEMIBOLD, 18)
NAME: Final = Style(Face.SEMIBOLD, 16)
BODY: Final = Style(Face.REGULAR, 17)
SMALL: Final = Style(Face.REGULAR, 15)
TAG: Final = Style(Face.SEMIBOLD, 14)
TALLY: Final = Style(Face.BOLD, 28)
ASIDE: Final = Style(Face.REGULAR, 14)
NOTE: Final = Style(Face.REGULAR, 13)
FINE: Final = Style(Face.REGULAR, 12)
MARK: Final = Style(Face.SEMIBOLD, 13)


class Lead(NamedTuple):
    """The opening words of a text, which stand out from the rest."""

    words: str
    colour: Colour


class Block(NamedTuple):
    lines: tuple[str, ...]
    pixels: int
    width: int
    shortened: bool

    @property
    def height(self) -> int:
        return round(self.pixels * LEADING) * len(self.lines)


_USUAL: Final = (
    TAG,
    SMALL,
    NAME,
    LABEL,
    BODY,
    FIGURE,
    HEADING,
    TITLE,
    NOTE,
    ASIDE,
    FINE,
    MARK,
    TALLY,
    BANNER,
    BANNER_DETAIL,
)
_prepared: set[tuple[Face, int]] = set()


def prepare_type(scale: float) -> bool:
    """A font is slow with each letter the first time. Returns whether a usual one was left."""
    sized = ((style.face, round(style.size * scale)) for style in _USUAL)
    if fresh := next((each for each in sized if each not in _prepared), None):
        _prepared.add(fresh)
        draw_line(ascii_letters + digits + "·", *fresh, (0, 0, 0))
    return fresh is not None


def is_legible(letter: str) -> bool:
    return letter.isprintable() or letter in JOINERS


def reads_leftwards(text: str) -> bool:
    return is_leftwards(next((letter for letter in text if letter.isalpha()), "a"))


@lru_cache(maxsize=1024)
def fit(text: str, face: Face, largest: int, smallest: int, width: int, height: int) -> Block:
    """The text at the largest size that fits. If none does, it is cut short with an ellipsis."""
    if not text.isprintable():
        text = "".join(letter if is_legible(letter) else " " for letter in text)
    for pixels in range(largest, smallest - 1, -1):
        block = _block(_wrap(text, face, pixels, width), face, pixels, shortened=False)
        if block.width <= width and block.height <= height + 1:
            return block
    room = max(1, height // round(smallest * LEADING))
    lines = list(block.lines)
    lines[room - 1 :] = [" ".join(lines[room - 1 :])] if len(lines) >= room else []
    cut = [_shorten(line, face, smallest, width) for line in lines]
    return _block(cut, face, smallest, shortened=True)


def draw_line(
    line: str, face: Face, pixels: int, colour: Colour, deck: Deck = _PLAIN_DECK
) -> pygame.Surface:
    typeface, parts = font(face, pixels), runs(line, face)
    if line.isascii() and line.isprintable() and line:  # One run, which needs no piecing together.
        return _draw_run(parts[0], face, pixels, colour)[0]
    # Other scripts reach higher and lower than ours.
    margin = pixels // 3 if any(run.fallback for run in parts) else 0
    size = (max(1, line_width(line, face, pixels)), typeface.get_height() + 2 * margin)
    picture = pygame.Surface(size, pygame.SRCALPHA)
    x, baseline = 0, margin + typeface.get_ascent()
    for run in parts:
        width = _run_width(run, face, pixels)
        if run.text in SUITS:
            shape = suit_shape(
                SUITS[run.text], width - 1, sign_colour(SUITS[run.text], deck, colour)
            )
            picture.blit(shape, (x + 1, baseline - shape.height + 1))
        elif width:
            with suppress(pygame.error):  # A system font may fail on any glyph.
                letters, ascent = _draw_run(run, face, pixels, colour)
                # There is nothing underneath, and blending would be slower.
                picture.blit(letters, (x, baseline - ascent), special_flags=pygame.BLEND_RGBA_MAX)
        x += width
    return picture


def draw_led_line(
    lead: Lead, rest: str, face: Face, pixels: int, colour: Colour, deck: Deck
) -> pygame.Surface:
    second = draw_line(rest, face, pixels, colour, deck)
    if not lead.words:
        return second
    first = draw_line(lead.words, _LEAD_FACE, pixels, lead.colour, deck)
    size = (first.width + second.width, max(first.height, second.height))
    picture = pygame.Surface(size, pygame.SRCALPHA)
    for part, x in ((first, 0), (second, first.width)):
        picture.blit(part, (x, (size[1] - part.height) // 2), special_flags=pygame.BLEND_RGBA_MAX)
    return picture


def lead_growth(words: str, face: Face, pixels: int) -> int:
    """How much wider the words are as a lead."""
    return line_width(words, _LEAD_FACE, pixels) - line_width(words, face, pixels)


@lru_cache(maxsize=256)
def line_width(line: str, face: Face, pixels: int) -> int:
    return sum(_run_width(run, face, pixels) for run in runs(line, face))


def _run_font(run: Run, face: Face, pixels: int) -> tuple[pygame.Font, float]:
    """The font, and the scale at which its drawing is used."""
    typeface = system_font(run.fallback, pixels) if run.fallback else None
    if typeface is None:
        return font(face, pixels), 1
    height = typeface.get_height()
    fixed = not pixels <= height <= pixels * _TALLEST_FONT and height > 0
    return typeface, pixels * _EMOJI_SIZE / height if fixed else 1


def _spaced(run: Run, pixels: int) -> str:
    """At small sizes the typeface's own narrow, kerned space lets words run together."""
    return run.text.replace(" ", _QUARTER_EM_SPACE) if pixels <= _SMALL_PIXELS else run.text


def _run_width(run: Run, face: Face, pixels: int) -> int:
    if run.text in SUITS:
        return round(pixels * _SIGN_SIZE) + 1
    typeface, scale = _run_font(run, face, pixels)
    try:
        return round(typeface.size(_spaced(run, pixels))[0] * scale)
    except pygame.error:
        return 0


def _draw_run(run: Run, face: Face, pixels: int, colour: Colour) -> tuple[pygame.Surface, int]:
    """The letters, and how far they reach above the baseline."""
    typeface, scale = _run_font(run, face, pixels)
    letters = typeface.render(_spaced(run, pixels), True, colour)
    if scale != 1:
        letters = pygame.transform.smoothscale_by(letters, scale)
    return letters, round(typeface.get_ascent() * scale)


def _block(lines: list[str], face: Face, pixels: int, shortened: bool) -> Block:
    width = max(line_width(line, face, pixels) for line in lines)
    return Block(tuple(lines), pixels, width, shortened)


def _wrap(text: str, face: Face, pixels: int, width: int) -> list[str]:
    if line_width(text, face, pixels) <= width:
        return [text]
    lines = [""]
    for word in (piece for whole in text.split() for piece in _pieces(whole, face, pixels, width)):
        longer = f"{lines[-1]} {word}".lstrip()
        if not lines[-1] or line_width(longer, face, pixels) <= width:
            lines[-1] = longer
        else:
            lines.append(word)
    if len(lines) > 1 and " " not in lines[-1] and lines[-2].count(" ") > 2:
        kept, _, moved = lines[-2].rpartition(" ")  # No word is left on a line by itself.
        if line_width(last := f"{moved} {lines[-1]}", face, pixels) <= width:
            lines[-2:] = kept, last
    return lines


def _pieces(word: str, face: Face, pixels: int, width: int) -> list[str]:
    """A path or an address has no spaces at which to wrap, so it breaks at the end of the line."""
    if len(word) <= _LONGEST_WORD or line_width(word, face, pixels) <= width:
        return [word]
    pieces = [""]
    for letter in word:
        if pieces[-1] and line_width(pieces[-1] + letter, face, pixels) > width:
            pieces.append("")
        pieces[-1] += letter
    return pieces


def _shorten(line: str, face: Face, pixels: int, width: int) -> str:
    if line_width(line, face, pixels) <= width:
        return line
    line = line[:width]  # No letter is narrower than a pixel.
    while line and line_width(line + "…", face, pixels) > width:
        line = line[:-1]
    return line.rstrip() + "…"
