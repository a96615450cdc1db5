"""Detonator's rules again, cut down so that a turn takes an eighth of the time.

A set of cards is one number, with four bits for each height, so `&` and `|` do the work of loops.
Suits are forgotten. A test plays whole games here and by the real rules, side by side.
"""

from collections import Counter
from dataclasses import dataclass
from typing import Final

from sevens_gui.engine.cards import Card
from sevens_gui.games.detonator import HEIGHT, LIVE_PILE, Detonator

Cards = int

_COPIES: Final = 4
_HEIGHTS: Final = range(max(HEIGHT.values()) + 1)
_FIRST_COPIES: Final = sum(1 << _COPIES * height for height in _HEIGHTS)
OF_HEIGHT: Final = [0b1111 << _COPIES * height for height in _HEIGHTS]
ABOVE: Final = [sum(OF_HEIGHT[height + 1 :]) for height in _HEIGHTS]
SEVENS: Final = OF_HEIGHT[7]


def ranks_of(cards: Cards) -> Cards:
    """Every card that has the rank of one of these."""
    cards |= cards >> 2
    return ((cards | cards >> 1) & _FIRST_COPIES) * 0b1111


@dataclass(slots=True)
class Sketch:
    """A deal between two turns, at a table with a fuse."""

    players: int
    hands: list[Cards]
    backups: list[Cards]
    stock: list[Cards]
    pile: Cards
    top: int
    fuse: int
    """How many more detonations will go to a backup."""
    turn: int

    def copy(self) -> "Sketch":
        zones = self.hands.copy(), self.backups.copy(), self.stock.copy()
        return Sketch(self.players, *zones, self.pile, self.top, self.fuse, self.turn)

    def cards_to_shed(self, seat: int) -> int:
        return (self.hands[seat] | self.backups[seat]).bit_count()

    def draw(self) -> None:
        seat = self.turn
        card = self.stock.pop() if self.stock else 1 << self.hands[seat].bit_length() - 1
        self.backups[seat] |= card
        self.hands[seat] &= ~card
        if not self.hands[seat]:
            self.hands[seat], self.backups[seat] = self.backups[seat], 0

    def lay_lowest(self, cards: Cards) -> None:
        """A seven is aimed at the rival with the fewest cards. A winner's hand is left empty."""
        seat, card = self.turn, cards & -cards
        height = (card.bit_length() - 1) // _COPIES
        self.hands[seat] ^= card
        if not self.hands[seat]:
            self.hands[seat], self.backups[seat] = self.backups[seat], 0
        self.turn = (seat + 1) % self.players
        if height == 7 and self.pile.bit_count() >= LIVE_PILE:
            rivals = [(seat + step) % self.players for step in range(1, self.players)]
            self._detonate(min(rivals, key=self.cards_to_shed))
        elif height == self.top:
            self._detonate(seat - 1)
        self.pile |= card
        self.top = height

    def _detonate(self, victim: int) -> None:
        if self.fuse:
            self.fuse -= 1
            self.backups[victim] |= self.pile
        self.pile = 0


def can_sketch(state: Detonator) -> bool:
    """A position that was typed in may hold more cards of a rank than a pack does."""
    heights = Counter(HEIGHT[card] for zone in state.zones.values() for card in zone)
    return max(heights.values()) <= _COPIES


def sketch_of(state: Detonator) -> Sketch:
    next_bit = [1 << _COPIES * height for height in _HEIGHTS]

    def as_bits(cards: list[Card]) -> Cards:
        found = 0
        for card in cards:
            found |= next_bit[HEIGHT[card]]
            next_bit[HEIGHT[card]] <<= 1
        return found

    return Sketch(
        state.players,
        hands=[as_bits(hand) for hand in state.hands],
        backups=[as_bits(backup) for backup in state.backups],
        stock=[as_bits([card]) for card in state.stock],
        pile=as_bits(state.pile),
        top=HEIGHT[state.pile[-1]],
        fuse=max(0, state.fuse - state.detonations),
        turn=state.turn,
    )
