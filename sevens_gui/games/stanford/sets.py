"""The arithmetic of Stanford Sevens."""

from collections.abc import Sequence
from typing import Final

from sevens_gui.engine.cards import DECK, RANKS, Card

VALUE: Final = {card: min(RANKS.index(card[0]) + 1, 10) for card in DECK}
"""With an ace at its lower value."""
HIGH_ACE: Final = 11
_MOST_IN_REACH: Final = 17
"""A full hand, a drawn card and the larger board. Only a set position can offer more."""


def values_for(cards: Sequence[Card], base: int) -> list[int]:
    """What each card counts: aces make exactly the base if they can, or else any multiple."""
    values = [VALUE[card] for card in cards]
    aces = [index for index, value in enumerate(values) if value == 1]
    # The lowest total that scores is the base itself, whenever the base is in reach.
    for raised in range(len(aces) + 1):
        if (sum(values) + raised * (HIGH_ACE - 1)) % base == 0:
            for index in aces[:raised]:
                values[index] = HIGH_ACE
            break
    return values


def minimal_sets(
    hand: Sequence[Card], board: Sequence[Card], base: int, singles: bool
) -> list[tuple[Card, ...]]:
    """The scoring sets that have no part which scores, since a larger set wastes a point.

    Cards of one value in one place are interchangeable, so only one such set is listed. An
    overfull hand could make many thousands, so it gets only the shortest.
    """
    count = len(hand) + len(board)
    for longest in range(3 if count > _MOST_IN_REACH else count, count + 1):
        if found := _minimal_sets(hand, board, base, singles, longest):
            return found
    return []


def _minimal_sets(
    hand: Sequence[Card], board: Sequence[Card], base: int, singles: bool, longest: int
) -> list[tuple[Card, ...]]:
    kinds = {card: (VALUE[card], card in board) for card in (*hand, *board)}
    cards = sorted(kinds, key=kinds.__getitem__)
    found: dict[tuple[Card, ...], None] = {}
    whole = (1 << base) - 1
    steps = [
        (1 % base, HIGH_ACE % base) if VALUE[card] == 1 else (VALUE[card] % base,) for card in cards
    ]
    count = len(cards)
    next_kind = list(range(1, count + 1))
    for later in range(count - 1, 0, -1):
        if kinds[cards[later]] == kinds[cards[later - 1]]:
            next_kind[later - 1] = next_kind[later]

    def extend(chosen: tuple[Card, ...], index: int, total: int, remainders: int) -> None:
        # `remainders` has a bit for what each part of `chosen` leaves when divided by the base.
        grows = len(chosen) + 1 < longest
        while index < count:
            for step in steps[index]:
                if (total + step) % base == 0:
                    found[*chosen, cards[index]] = None
                elif grows and index + 1 < count and not remainders >> (-step % base) & 1:
                    shifted = (remainders << step | remainders >> (base - step)) & whole
                    extend((*chosen, cards[index]), index + 1, total + step, remainders | shifted)
            index = next_kind[index]

    extend((), 0, 0, 1)
    return list(found) if singles else _without_singles(list(found), cards, base)


def _without_singles(
    sets: list[tuple[Card, ...]], cards: list[Card], base: int
) -> list[tuple[Card, ...]]:
    """With no single-card sets, a card that would score alone must join a like card or a set."""
    lone = [card for card in cards if sum(values_for([card], base)) % base == 0]
    larger = [found for found in sets if len(found) > 1]
    pairs = [(first, second) for index, first in enumerate(lone) for second in lone[index + 1 :]]
    riders = [(*found, card) for found in larger for card in lone[:1] if card not in found]
    return larger + pairs + riders
