"""A deck's options, and the colours that it is printed in."""

from dataclasses import dataclass

from sevens_gui.ui.theme import Colour

_INKS: dict[str, Colour] = {
    "black": (27, 34, 48),
    "red": (192, 26, 48),
    "blue": (20, 80, 184),
    "green": (12, 102, 56),
    "violet": (104, 56, 164),
}
_STRONG_INKS: dict[str, Colour] = {
    "black": (0, 0, 0),
    "red": (176, 0, 20),
    "blue": (0, 60, 190),
    "green": (0, 92, 36),
    "violet": (84, 16, 150),
}
_LIGHT_INKS: dict[str, Colour] = {
    "red": (255, 132, 140),
    "blue": (140, 196, 255),
    "green": (128, 224, 156),
}
_TWO_COLOURS = {"S": "black", "H": "red", "D": "red", "C": "black", "X": "violet"}
_FOUR_COLOURS = _TWO_COLOURS | {"D": "blue", "C": "green"}


@dataclass(frozen=True)
class Deck:
    back: str = "crimson"
    four_colour: bool = False
    high_contrast: bool = False


def suit_colour(suit: str, deck: Deck) -> Colour:
    """The ink of "S", "H", "D" or "C", or of "X" for a joker."""
    inks = _STRONG_INKS if deck.high_contrast else _INKS
    return inks[(_FOUR_COLOURS if deck.four_colour else _TWO_COLOURS)[suit]]


def sign_colour(suit: str, deck: Deck, text: Colour) -> Colour:
    """Of a suit among words of that colour. On a dark ground, a black suit takes the words' own."""
    if sum(text[:3]) < 3 * 128:
        return suit_colour(suit, deck)
    return _LIGHT_INKS.get((_FOUR_COLOURS if deck.four_colour else _TWO_COLOURS)[suit], text)


def paper_colour(deck: Deck) -> Colour:
    return (255, 255, 255) if deck.high_contrast else (251, 247, 238)


def edge_colour(deck: Deck) -> Colour:
    return (0, 0, 0) if deck.high_contrast else (176, 168, 150)
