"""Draws one card at the size that it is shown.

A card is "9H", "TS", "X" (a joker), "X=9D" (a joker played as that card) or "??" (the back).
Every measure here is a share of the card's width, unless it says otherwise.
"""

import re
from functools import lru_cache

import pygame

from sevens_gui.ui.art import parts
from sevens_gui.ui.art.inks import Deck, edge_colour, paper_colour, suit_colour
from sevens_gui.ui.art.parts import ASPECT, CORNER, Art
from sevens_gui.ui.theme import Colour

__all__ = [
    "ASPECT",
    "BACKS",
    "CORNER",
    "FACELESS",
    "Deck",
    "draw_card",
    "prepare_art",
    "suit_colour",
    "suit_shape",
]

BACKS: tuple[str, ...] = ("crimson", "midnight", "forest")

FACELESS = "--"
"""Stands in for a card whose face there has been no time to draw."""

_CARD = re.compile(r"(?P<joker>X=)?(?P<rank>[A2-9TJQK])(?P<suit>[SHDC])|X")
_COURTS = {"J": "jack", "Q": "queen", "K": "king"}
INDEX_MIDDLE = 0.132

# For each rank: the pips' size, then the rows that hold a pair and the rows that hold one pip.
# A row is a share of the card's height.
PIPS: dict[str, tuple[float, tuple[float, ...], tuple[float, ...]]] = {
    "A": (0.48, (), (0.5,)),
    "2": (0.29, (), (0.25, 0.75)),
    "3": (0.27, (), (0.22, 0.5, 0.78)),
    "4": (0.2, (0.17, 0.83), ()),
    "5": (0.2, (0.17, 0.83), (0.5,)),
    "6": (0.2, (0.17, 0.5, 0.83), ()),
    "7": (0.2, (0.17, 0.5, 0.83), (0.335,)),
    "8": (0.2, (0.17, 0.5, 0.83), (0.335, 0.665)),
    "9": (0.18, (0.155, 0.385, 0.615, 0.845), (0.5,)),
    "T": (0.18, (0.155, 0.385, 0.615, 0.845), (0.27, 0.73)),
}
PIP_MARGIN = 0.285


def draw_card(card: str, width: int, deck: Deck, simple: bool = False) -> pygame.Surface:
    """A new surface with the card on it. `simple` is the face for small cards."""
    if card == FACELESS:
        return _blank(width, deck)
    if card == "??":
        back = _blank(width, deck)
        back.blit(parts.picture(art_of("??", deck), width))
        return back
    named = _CARD.fullmatch(card)
    if named is None:
        raise ValueError(f"{card!r} is not a card.")
    rank, suit = named["rank"], named["suit"]
    is_joker = card.startswith("X")
    face = _blank(width, deck, is_joker)
    if simple:
        _draw_simple(face, rank, suit, is_joker, deck)
        return face
    if is_joker:
        _draw_two_way(face, art_of("X", deck))
    else:
        _draw_middle(face, rank, suit, deck)
    index = _index(rank, suit, is_joker, width, deck) if rank else _joker_index(width, deck)
    face.blit(index)
    face.blit(parts.upside_down(index), index.get_rect(bottomright=face.size))
    return face


def prepare_art(deck: Deck, scale: float) -> bool:
    """Do a little of the slow work of drawing this deck, for a canvas of that scale.

    Returns whether any was left.
    """
    return parts.prepare_one(_all_art(deck), scale)


def suit_shape(suit: str, size: int, colour: Colour) -> pygame.Surface:
    """A new square surface with "S", "H", "D" or "C" on it, or a joker's star for "X"."""
    shape = parts.pip(suit, max(size, 1), (colour[0], colour[1], colour[2])).copy()
    if len(colour) == 4:
        shape.fill((255, 255, 255, colour[3]), special_flags=pygame.BLEND_RGBA_MULT)
    return shape


def _blank(width: int, deck: Deck, is_joker: bool = False) -> pygame.Surface:
    edge, thickness = edge_colour(deck), max(1.0, width / 200)
    if is_joker:
        edge, thickness = suit_colour("X", deck), max(1.5, width / 55)
    return parts.blank(width, paper_colour(deck), edge, thickness).copy()


def _place(target: pygame.Surface, part: pygame.Surface, x: float, y: float) -> None:
    """Centres a part on a point given in pixels."""
    target.blit(part, (round(x - part.width / 2), round(y - part.height / 2)))


def _rank(rank: str, height: float, widest: float, ink: Colour) -> pygame.Surface:
    return parts.lettering("10" if rank == "T" else rank, round(height), int(widest), ink)


def _index(rank: str, suit: str, is_joker: bool, width: int, deck: Deck) -> pygame.Surface:
    ink = suit_colour(suit, deck)
    index = pygame.Surface((int(width * 0.24), width), pygame.SRCALPHA)
    middle = width * INDEX_MIDDLE
    letters = _rank(rank, width * 0.19, width * 0.2, ink)
    _place(index, letters, middle, round(width * 0.05) + letters.height / 2)
    _place(index, parts.pip(suit, round(width * 0.165), ink), middle, width * 0.38)
    if is_joker:
        star = parts.pip("X", round(width * 0.18), suit_colour("X", deck))
        _place(index, star, middle, width * 0.57)
    return index


def _joker_index(width: int, deck: Deck) -> pygame.Surface:
    ink = suit_colour("X", deck)
    index = pygame.Surface((int(width * 0.24), width), pygame.SRCALPHA)
    middle = width * INDEX_MIDDLE
    _place(index, parts.pip("X", round(width * 0.19), ink), middle, width * 0.145)
    for row, letter in enumerate("JOKER"):
        letters = _rank(letter, width * 0.105, width * 0.2, ink)
        _place(index, letters, middle, width * (0.335 + row * 0.135))
    return index


def art_of(card: str, deck: Deck) -> Art:
    if card == "??":
        return Art(f"backs/{deck.back}")
    ink = suit_colour(card[-1], deck)
    if card == "AS":
        return Art("ace-of-spades", ink)
    figure = "joker" if card == "X" else f"{_COURTS[card[0]]}-of-{parts.SUIT_NAMES[card[1]]}"
    return Art(f"courts/{figure}", ink, half=True)


@lru_cache(maxsize=1)
def _all_art(deck: Deck) -> list[Art]:
    courts = [rank + suit for rank in _COURTS for suit in "SHDC"]
    return [art_of(card, deck) for card in ("??", *courts, "AS", "X")]


def _draw_middle(face: pygame.Surface, rank: str, suit: str, deck: Deck) -> None:
    if rank in _COURTS:
        _draw_two_way(face, art_of(rank + suit, deck))
    elif rank + suit == "AS":
        face.blit(parts.picture(art_of("AS", deck), face.width))
    else:
        _draw_pips(face, rank, suit, suit_colour(suit, deck))


def _draw_two_way(face: pygame.Surface, figure: Art) -> None:
    half = parts.picture(figure, face.width)
    face.blit(parts.upside_down(half), (0, face.height - half.height))
    face.blit(half)


def _draw_pips(face: pygame.Surface, rank: str, suit: str, ink: Colour) -> None:
    size, pairs, singles = PIPS[rank]
    width, height = face.size
    pixels = round(width * size)
    pixels -= (width - pixels) % 2  # so that a pip can sit exactly in the middle
    upright = parts.pip(suit, max(pixels, 1), ink)
    inverted = parts.upside_down(upright)
    left = round(width * PIP_MARGIN) + pixels / 2
    places = [(x, row) for row in pairs for x in (left, width - left)]
    for x, row in places + [(width / 2, row) for row in singles]:
        _place(face, inverted if row > 0.5 else upright, x, height * row)


def _draw_simple(
    face: pygame.Surface, rank: str | None, suit: str | None, is_joker: bool, deck: Deck
) -> None:
    width = face.width
    if is_joker:
        cap = "cap-small" if rank else "cap"
        face.blit(parts.picture(Art(cap, suit_colour("X", deck)), width))
    ink = suit_colour(suit or "X", deck)
    if rank:
        letters = _rank(rank, width * 0.46, width * (0.5 if is_joker else 0.7), ink)
        face.blit(letters, (round(width * 0.09), round(width * 0.1)))
    _place(face, parts.pip(suit or "X", round(width * 0.62), ink), width * 0.61, width * 1.0)
