"""What may be laid on what, and the stacks that a hand can make."""

from collections.abc import Iterator, Sequence
from typing import Final

from sevens_gui.engine.cards import AS_JOKER, DECK, JOKER, RANK, RANKS, SUITS, Card

Stack = tuple[Card, ...]

_WILD: Final = frozenset(card for card in DECK if card[0] in "JQ")

MATCHING: Final = {
    top: _WILD.union(
        card for card in DECK if card[0] == top[0] or card[1] == top[1] or top[0] + card[0] == "78"
    )
    for top in DECK
}
AFTER_EIGHT: Final = {
    suit: _WILD.union(card for card in DECK if card[0] == "8" or card[1] != suit) for suit in SUITS
}
AFTER_QUEEN: Final = {suit: _WILD.union(rank + suit for rank in RANKS) for suit in SUITS}
OF_RANK: Final = {rank: frozenset(rank + suit for suit in SUITS) for rank in RANKS}


def stacks(hand: Sequence[Card], heads: frozenset[Card]) -> list[Stack]:
    """One stack for each rank, size and top card that starts with one of `heads`.

    Listing every order would give millions. Jokers are offered alone, and with all of a rank.
    """
    groups: dict[str, list[Card]] = {}
    for card in hand:
        rank = RANK[card]
        if rank in groups:
            groups[rank].append(card)
        else:
            groups[rank] = [card]
    jokers = len(groups.pop(JOKER, ()))
    found: list[Stack] = []
    for group in groups.values():
        if len(group) == 1:
            if group[0] in heads:
                found.append((group[0],))
        elif not heads.isdisjoint(group):
            found += _natural_stacks(group, heads)
    if jokers:
        for rank in RANKS:
            found += _joker_stacks(rank, groups.get(rank, []), jokers, heads)
    return found


def _natural_stacks(group: list[Card], heads: frozenset[Card]) -> list[Stack]:
    found: list[Stack] = []
    for index, top in enumerate(group):
        if group.index(top) < index:
            continue  # Its twin from another deck has been listed.
        if top in heads:
            found.append((top,))
        rest = group[:index] + group[index + 1 :]
        if len(rest) > 1:
            rest.sort(key=heads.__contains__, reverse=True)
        if rest[0] in heads:
            for size in range(1, len(rest) + 1):
                found.append((*rest[:size], top))
    return found


def _joker_stacks(
    rank: str, group: list[Card], jokers: int, heads: frozenset[Card]
) -> Iterator[Stack]:
    names = [AS_JOKER[rank + suit] for suit in SUITS if rank + suit in heads]
    yield from ((name,) for name in names)
    if names and len(group) + jokers > 1:
        yield (*[names[0]] * jokers, *group)
