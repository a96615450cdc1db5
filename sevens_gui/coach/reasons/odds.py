"""The odds that a reason quotes. They come from the same count of the cards as the judge's."""

from collections.abc import Callable, Iterable
from functools import cached_property

from sevens_gui.bots.judge.counting import Count
from sevens_gui.bots.recall import Recall
from sevens_gui.engine.cards import Card
from sevens_gui.engine.inference import CARD_OF, bits
from sevens_gui.engine.state import HAND, State
from sevens_gui.engine.view import Sampler, View
from sevens_gui.games.shedding import SheddingState


class Odds:
    def __init__(self, view: View[State]) -> None:
        self._view = view

    @cached_property
    def unseen(self) -> list[Card]:
        """The cards that the seat can neither see nor place."""
        return Sampler(self._view).unseen

    @cached_property
    def _count(self) -> Count:
        state = self._view.state
        decks = state.decks if isinstance(state, SheddingState) else 1
        return Count(state, self._view.seat, self._view.inference, decks)

    def holds(self, rival: int, cards: Iterable[Card]) -> float:
        """That a rival has at least one of these, going by how it has played."""
        if self._hunches_fit(rival):
            return self._count.hand(rival).chance(bits(cards))
        view = self._view
        return Recall(View(view.seat, view.state, view.memory)).chance(rival, frozenset(cards))

    def _hunches_fit(self, rival: int) -> bool:
        """False if there are too few unseen cards for what the rival's play seemed to show."""
        slots = [slot for slot in self._count.slots(HAND[rival]) if slot not in CARD_OF]
        return all(
            sum(not other & ~slot for other in slots) <= self._count.number(slot)
            for slot in set(slots)
        )

    def share(self, wanted: Callable[[Card], bool]) -> float:
        """Of the unseen cards."""
        return sum(map(wanted, self.unseen)) / max(1, len(self.unseen))
