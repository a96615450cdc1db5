"""What a move leaves in the hand, and what it spends."""

from collections.abc import Sequence

from sevens_gui.engine.cards import HELD, Card
from sevens_gui.engine.state import State
from sevens_gui.engine.view import View

from .measures import Amount


def hand_after(view: View[State], spent: Sequence[Card]) -> list[Card]:
    hand = view.hand.copy()
    for card in spent:
        hand.remove(HELD[card])
    return hand


def spends(spent: Sequence[Card], ranks: str) -> Amount:
    """1 and the card, if one of those ranks is among the cards spent. Otherwise 0."""
    found = [HELD[card] for card in spent if card[0] in ranks]
    return Amount(1, found[0]) if found else Amount(0)
