"""Card counting for the judge: which cards a seat cannot place, and where they are likely to be."""

from functools import lru_cache
from typing import Final

from sevens_gui.engine.cards import DECK, RANKS, SUITS
from sevens_gui.engine.inference import ANY, BIT, CARD_OF, NATURALS, Inference, best_fit, bits
from sevens_gui.engine.state import HAND, State

OF_RANK: Final = {rank: bits(rank + suit for suit in SUITS) for rank in RANKS}
OF_SUIT: Final = {suit: bits(rank + suit for rank in RANKS) for suit in SUITS}


class Count:
    """One seat's count. It looks only at what that seat sees, so any copy of the state will do."""

    def __init__(self, state: State, seat: int, inference: Inference, decks: int = 1) -> None:
        self.seat = seat
        self.inference = inference
        jokers = state.options.get("jokers", 0)
        assert isinstance(jokers, int)
        self._decks = [NATURALS | ((1 << jokers) - 1) << len(DECK)] * decks
        """For each deck, its cards that the seat can neither see nor place."""
        self._slots: dict[str, list[int]] = {}
        self._holdings: dict[str, Holding] = {}
        hidden: list[str] = []
        for zone, cards in state.zones.items():
            if state.shows(zone, seat):
                for card in cards:
                    self._strike(BIT[card])
            elif zone != "stock":
                hidden.append(zone)
        for zone in hidden:
            self._slots[zone] = self._place(zone, len(state.zones[zone]))
        self.unseen = 0
        for deck in self._decks:
            self.unseen |= deck

    def number(self, cards: int) -> int:
        """How many unseen cards are among these."""
        total = 0
        for deck in self._decks:
            total += (deck & cards).bit_count()
        return total

    def slots(self, zone: str) -> list[int]:
        """What each card may be, in a zone that is out of sight."""
        return self._slots[zone]

    def holding(self, zone: str) -> "Holding":
        if zone not in self._holdings:
            self._holdings[zone] = Holding(self._slots[zone], self._decks, self.unseen)
        return self._holdings[zone]

    def hand(self, seat: int) -> "Holding":
        return self.holding(HAND[seat])

    def _place(self, zone: str, size: int) -> list[int]:
        slots = self.inference.slots.get(zone, []).copy() or [ANY] * size
        for trail in self.inference.trails:
            if trail.seat == self.seat and trail.zones == (zone,) and slots:
                slots[best_fit(slots, BIT[trail.card])] = BIT[trail.card]
        for index, slot in enumerate(slots):
            if slot in CARD_OF and not self._strike(slot):
                slots[index] = ANY  # Wrong hunches have left only a card that is elsewhere.
        return slots

    def _strike(self, card: int) -> bool:
        """Take a card off the unseen ones, if it is among them."""
        decks = self._decks
        for index in range(len(decks)):
            if found := decks[index] & card:
                decks[index] ^= found & -found
                return True
        return False


class _Group:
    """Unknown cards of one zone that may all be the same cards."""

    def __init__(self, possible: int, size: int, decks: list[int], taken: int) -> None:
        self.possible = possible
        self.size = size
        self.decks = [deck & possible for deck in decks]
        self.choices = max(1, self.number(ANY))
        self.lacks = _chances_of_none(self.choices, taken, size)

    def number(self, cards: int) -> int:
        total = 0
        for deck in self.decks:
            total += (deck & cards).bit_count()
        return total


class Holding:
    """The odds on the cards of one zone."""

    def __init__(self, slots: list[int], decks: list[int], unseen: int) -> None:
        self.size = len(slots)
        self.known: list[int] = []
        self._any_known = 0
        sizes: dict[int, int] = {}
        for slot in slots:
            if slot in CARD_OF:
                self.known.append(slot)
                self._any_known |= slot
            else:
                possible = (slot & unseen) or unseen  # Nothing fits after a wrong hunch.
                sizes[possible] = sizes.get(possible, 0) + 1
        self._groups: list[_Group] = []
        for possible, size in sizes.items():
            taken = 0
            for group in self._groups:
                if not group.possible & ~possible:
                    taken += group.size
            self._groups.append(_Group(possible, size, decks, taken))

    def chance(self, cards: int) -> float:
        """That it holds at least one of these."""
        if self._any_known & cards:
            return 1.0
        lacks = 1.0
        for group in self._groups:
            lacks *= group.lacks[group.number(cards)]
        return 1.0 - lacks

    def expected(self, cards: int) -> float:
        """How many of these it holds, on average."""
        total = 0.0
        if self._any_known & cards:
            for card in self.known:
                if card & cards:
                    total += 1.0
        for group in self._groups:
            total += group.size * group.number(cards) / group.choices
        return total


@lru_cache(maxsize=4096)
def _chances_of_none(choices: int, taken: int, size: int) -> list[float]:
    """By how many of the choices are wanted, that `size` picks miss them, after `taken` misses."""
    left = max(choices - taken, 1)
    chances = [1.0]
    for wanted in range(choices):
        others = left - wanted
        chances.append(chances[-1] * (others - size) / others if others > size else 0.0)
    return chances
