"""Cards, spelt as records spell them: `9H`, `X` for a joker, `X=9D` for a joker played as one."""

from typing import Final

Card = str

RANKS: Final = "A23456789TJQK"
SUITS: Final = "SHDC"
JOKER: Final = "X"
HIDDEN: Final = "??"
DECK: Final = tuple(rank + suit for suit in SUITS for rank in RANKS)
AS_JOKER: Final = {card: f"X={card}" for card in DECK}

# Tables rather than functions, because search asks these millions of times.
FACE: Final = {JOKER: JOKER} | {spelt: card for card in DECK for spelt in (card, AS_JOKER[card])}
"""What a card counts as: `X=9D` is `9D`."""
HELD: Final = {card: JOKER if card[0] == JOKER else card for card in FACE} | {HIDDEN: HIDDEN}
"""What a card is off the table: `X=9D` is `X`."""
RANK: Final = {card: face[0] for card, face in FACE.items()}
SUIT: Final = {card: face[-1] for card, face in FACE.items()}

SUIT_NAMES: Final = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
SUIT_SIGNS: Final = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
RANK_NAMES: Final = {rank: rank for rank in RANKS} | {
    "A": "ace",
    "T": "10",
    "J": "jack",
    "Q": "queen",
    "K": "king",
    JOKER: "joker",
}
RANK_PLURALS: Final = {
    "A": "aces",
    "2": "twos",
    "3": "threes",
    "4": "fours",
    "5": "fives",
    "6": "sixes",
    "7": "sevens",
    "8": "eights",
    "9": "nines",
    "T": "tens",
    "J": "jacks",
    "Q": "queens",
    "K": "kings",
    JOKER: "jokers",
}


def pack(decks: int = 1, jokers: int = 0) -> list[Card]:
    """Unshuffled decks, with that many jokers in each."""
    return [*DECK, *[JOKER] * jokers] * decks


def rank_sign(rank: str) -> str:
    return "10" if rank == "T" else rank
