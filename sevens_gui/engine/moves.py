"""Moves and calls, and how they and their cards are read from text such as `1 give 4D 3`."""

from collections.abc import Callable, Mapping
from typing import Final, Literal, NamedTuple

from .cards import FACE, SUIT_NAMES, SUITS, Card
from .errors import Malformed, quoted, unknown

Argument = Literal["card", "cards", "seat", "suit", "place"]
Verbs = Mapping[str, tuple[Argument, ...]]
"""A game's verbs, and what follows each. `cards` is one or more, and stands alone."""

# The last entry is the invisible mark that turns a suit sign into an emoji.
_SIGNS_TO_LETTERS: Final = str.maketrans("♠♥♦♣♤♡♢♧", SUITS * 2, "\ufe0f")


class Move(NamedTuple):
    seat: int
    verb: str
    args: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join((str(self.seat), self.verb, *self.args))


def words_of(text: str) -> list[str]:
    """Split on spaces, except those that someone put round the `=` of a named joker."""
    return "=".join(part.strip() for part in text.split("=")).split()


def parse_card(text: str) -> Card:
    card = text.upper().translate(_SIGNS_TO_LETTERS).replace("10", "T")
    if card not in FACE:
        raise Malformed(
            "{text} is not a card. Write a rank and a suit, such as 9H, or X for a joker.",
            text=quoted(text),
        )
    return card


def parse_suit(text: str) -> str:
    letter = text.upper().translate(_SIGNS_TO_LETTERS)
    for suit, name in SUIT_NAMES.items():
        if letter in (suit, name.upper()):
            return suit
    raise Malformed("{text} is not a suit. Write S, H, D or C.", text=quoted(text))


def _parse_seat(text: str) -> str:
    if not (text.isascii() and text.isdigit() and len(text) <= 4):
        raise Malformed("{text} is not a seat. Seats are numbered from 0.", text=quoted(text))
    return str(int(text))


_PARSERS: Final[dict[Argument, Callable[[str], str]]] = {
    "card": parse_card,
    "cards": parse_card,
    "seat": _parse_seat,
    "suit": parse_suit,
    "place": str.lower,
}


def parse_move(text: str, verbs: Verbs) -> Move:
    words = words_of(text)
    if len(words) < 2:
        raise Malformed('A move is a seat and a verb, such as "0 draw".')
    seat, verb, given = int(_parse_seat(words[0])), words[1].lower(), words[2:]
    if verb not in verbs:
        raise unknown("move", words[1], verbs)
    expected = list(verbs[verb])
    if "cards" in expected and given:
        expected *= len(given)
    if len(given) != len(expected):
        shape = " ".join(("SEAT", verb, *(kind.upper() for kind in verbs[verb])))
        raise Malformed('That move is written "{shape}".', shape=shape)
    args = (_PARSERS[kind](word) for kind, word in zip(expected, given, strict=True))
    return Move(seat, verb, tuple(args))
