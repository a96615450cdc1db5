"""Card counting: how likely it is that a rival holds a card, by what a seat recalls and guesses."""

from collections import Counter

from sevens_gui.engine.cards import Card
from sevens_gui.engine.state import HAND, State
from sevens_gui.engine.view import Sampler, View


class Recall:
    def __init__(self, view: View[State]) -> None:
        self._view = view.guessing()
        self._chances: dict[tuple[int, frozenset[Card]], float] = {}
        self._unseen: Counter[Card] | None = None
        self._unknown: dict[int, list[tuple[frozenset[Card], int, int]]] = {}

    def placed(self, zone: str) -> list[Card]:
        """The cards that are known to be in a zone that is out of sight."""
        return self._view.memory.placed.get(zone, [])

    def chance(self, seat: int, cards: frozenset[Card]) -> float:
        """That a rival holds at least one of these."""
        if (seat, cards) not in self._chances:
            self._chances[seat, cards] = self._work_out(seat, cards)
        return self._chances[seat, cards]

    def _work_out(self, seat: int, cards: frozenset[Card]) -> float:
        if not cards.isdisjoint(self.placed(HAND[seat])):
            return 1.0
        unseen = self._count_unseen()
        lacks = 1.0
        for ruled_out, count, possible in self._unknown_cards(seat):
            fitting = sum([unseen.get(card, 0) for card in cards - ruled_out])
            for dealt in range(min(count, possible)):
                lacks *= max(0.0, 1 - fitting / (possible - dealt))
        return 1 - lacks

    def _count_unseen(self) -> Counter[Card]:
        if self._unseen is None:
            self._unseen = Counter(Sampler(self._view).unseen)
        return self._unseen

    def _unknown_cards(self, seat: int) -> list[tuple[frozenset[Card], int, int]]:
        """Groups of a hand's cards: what they cannot be, their number, and how many could fit."""
        if seat not in self._unknown:
            zone, unseen = HAND[seat], self._count_unseen()
            groups = Counter(self._view.memory.ruled_out.get(zone, []))
            free = len(self._view.state.hands[seat]) - len(self.placed(zone)) - groups.total()
            groups[frozenset()] += free
            self._unknown[seat] = [
                (limits, count, sum([n for card, n in unseen.items() if card not in limits]))
                for limits, count in groups.items()
            ]
        return self._unknown[seat]
