"""What the play so far suggests about each unseen card. The judge and the search go by this.

A set of cards is an integer with one bit for each card, and two for the jokers.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Final, NamedTuple

from .cards import DECK, HELD, HIDDEN, JOKER, Card
from .events import Event, Favoured, Lacked, Moved, Redealt
from .state import HAND, State

NATURALS: Final = (1 << len(DECK)) - 1
JOKERS: Final = 3 << len(DECK)
ANY: Final = NATURALS | JOKERS
_OWN_BITS: Final = {card: 1 << place for place, card in enumerate(DECK)} | {JOKER: JOKERS}
BIT: Final = {card: _OWN_BITS.get(held, 0) for card, held in HELD.items()}
"""A joker is a joker whatever it was played as, and a hidden card is the empty set."""
CARD_OF: Final = {bit: card for card, bit in _OWN_BITS.items()}


def bits(cards: Iterable[Card]) -> int:
    total = 0
    for card in cards:
        total |= BIT[card]
    return total


@lru_cache(maxsize=1024)
def _all_but(cards: frozenset[Card]) -> int:
    return ANY & ~bits(cards)


class Trail(NamedTuple):
    """A card that a seat parted with in private."""

    seat: int
    card: Card
    zones: tuple[str, ...]
    """Where it went, and then each zone that it may have been passed on to."""

    def chance(self, zone: str, passed_on: float) -> float:
        """That it is in a zone, given the chance that it left each zone which it reached."""
        reached = 1.0
        for step in self.zones[:-1]:
            if step == zone:
                return reached * (1 - passed_on)
            reached *= passed_on
        return reached if zone == self.zones[-1] else 0.0


@dataclass
class Inference:
    """All but the trails follows from what everyone saw. It trusts hunches, so it can be wrong."""

    slots: dict[str, list[int]] = field(default_factory=dict)
    """By zone, what each of its cards may be, the longest held first."""
    stock: int = ANY
    """What the cards of the stock may be."""
    favoured: dict[str, int] = field(default_factory=dict)
    """By hand, the suit that its player named and has not yet laid or lacked."""
    laid: dict[str, int] = field(default_factory=dict)
    """By hand, how many cards it has laid."""
    trails: list[Trail] = field(default_factory=list)
    one_deck: bool = True
    in_pack: int = ANY

    def copy(self) -> "Inference":
        slots = {zone: cards.copy() for zone, cards in self.slots.items()}
        return Inference(
            slots,
            self.stock,
            self.favoured.copy(),
            self.laid.copy(),
            self.trails.copy(),
            self.one_deck,
            self.in_pack,
        )

    def known_to(self, seat: int) -> "Inference":
        twin = self.copy()
        twin.trails = [trail for trail in self.trails if trail.seat == seat]
        return twin

    def catch_up(self, state: State, events: Sequence[Event]) -> None:
        """Take in the events since the last call, which have led to this state."""
        for index in range(len(events) - 1, -1, -1):
            if isinstance(events[index], Redealt):
                events = events[index + 1 :]
                self.slots = {}
                break
        if not self.slots:
            self._start_round(state, events)
        for event in events:
            if isinstance(event, Moved):
                self._follow(event)
            elif isinstance(event, Lacked):
                self._rule_out(event.zone, _all_but(event.cards))
            elif isinstance(event, Favoured):
                self.favoured[event.zone] = bits(event.cards)

    def _start_round(self, state: State, events: Sequence[Event]) -> None:
        """A deal makes no events, so its sizes are worked out backwards from the state."""
        sizes = {
            zone: len(cards)
            for zone, cards in state.zones.items()
            if zone not in state.OPEN_ZONES and zone != "stock"
        }
        for event in events:
            if isinstance(event, Moved):
                if event.source in sizes:
                    sizes[event.source] += len(event.cards)
                if event.target in sizes:
                    sizes[event.target] -= len(event.cards)
        self.slots = {zone: [ANY] * size for zone, size in sizes.items()}
        self.stock, self.favoured, self.laid, self.trails = ANY, {}, {}, []
        self.one_deck = state.options.get("decks", 1) == 1
        self.in_pack = ANY if state.options.get("jokers") else NATURALS

    def _narrowed(self, slots: list[int], possible: int) -> list[int]:
        """A slot that would be left with no card of the pack came from a wrong hunch, and stays."""
        return [slot & possible if slot & possible & self.in_pack else slot for slot in slots]

    def _rule_out(self, zone: str, possible: int) -> None:
        self.slots[zone] = self._narrowed(self.slots[zone], possible)
        if not self.favoured.get(zone, ANY) & possible:
            del self.favoured[zone]

    def _follow(self, moved: Moved) -> None:
        if moved.target == "stock":
            self._restock(moved)
            return
        if moved.source == "stock":
            public = moved.witnesses is None
            arrived = [BIT[card] if public else self.stock for card in moved.cards]
        else:
            arrived = self._take_seen(moved) if moved.witnesses is None else self._take(moved)
            if self.trails or moved.witnesses:
                self._follow_trails(moved)
        if moved.target in self.slots:
            self.slots[moved.target] += arrived

    def _restock(self, moved: Moved) -> None:
        """The stock was empty, so with one deck no card now held is among those shuffled."""
        self.stock = bits(moved.cards)
        self.one_deck = self.one_deck and moved.source == "pile"
        if self.one_deck:
            elsewhere = ~(self.stock & NATURALS)
            for zone, slots in self.slots.items():
                self.slots[zone] = self._narrowed(slots, elsewhere)

    def _take_seen(self, moved: Moved) -> list[int]:
        cards, zone = [BIT[card] for card in moved.cards], moved.source
        if zone in self.slots:
            slots = self.slots[zone]
            self.laid[zone] = self.laid.get(zone, 0) + len(cards)
            for card in cards:
                gone = slots.pop(best_fit(slots, card))
                for index, slot in enumerate(slots):
                    if slot & card and gone & card:  # It may have been this one that left.
                        slots[index] = slot | gone
                if self.favoured.get(zone, 0) & card:
                    del self.favoured[zone]
        return cards

    def _take(self, moved: Moved) -> list[int]:
        """For cards that not everyone saw: one card, or all that the zone held."""
        slots = self.slots[moved.source]
        if moved.emptied:
            self.slots[moved.source] = []
            return slots
        leaving, likeliest = ANY, 0
        for place, card in enumerate(moved.order):
            if BIT[card] in slots:  # Nothing later in the order can have left.
                leaving, likeliest = bits(moved.order[: place + 1]), slots.index(BIT[card])
                break
        gone = taken = slots.pop(likeliest)
        for index, slot in enumerate(slots):
            if slot & leaving:  # If this is the card that left, the likeliest stands in for it.
                taken |= slot & leaving
                slots[index] = slot | gone
        return [taken]

    def _follow_trails(self, moved: Moved) -> None:
        source, target, witnesses = moved.source, moved.target, moved.witnesses
        trails: list[Trail] = []
        for trail in self.trails:
            seat, card, zones = trail
            if source not in zones:
                trails.append(trail)
            elif witnesses is None or seat in witnesses:
                if card not in [HELD[seen] for seen in moved.cards]:
                    trails.append(trail)
            elif target in zones:
                trails.append(trail)
            else:
                trails.append(Trail(seat, card, (*zones, target)))
        for seat in witnesses or ():
            if source == HAND[seat] and moved.cards[0] != HIDDEN:
                trails.append(Trail(seat, moved.cards[0], (target,)))
        self.trails = trails


def best_fit(slots: list[int], card: int) -> int:
    """The index of the narrowest slot that could be this card. After a wrong hunch, the oldest."""
    best, fewest = 0, ANY
    for index, slot in enumerate(slots):
        if slot & card and slot.bit_count() < fewest:
            best, fewest = index, slot.bit_count()
    return best
