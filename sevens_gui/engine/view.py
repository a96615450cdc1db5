"""What one seat knows, and whole games dealt to fit it."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import groupby
from random import Random
from typing import Generic, TypeVar

from .cards import HELD, HIDDEN, Card
from .inference import Inference
from .memory import Memory
from .state import State

S_co = TypeVar("S_co", bound=State, covariant=True)


@dataclass(frozen=True)
class View(Generic[S_co]):
    """All that a screen or a computer player is ever given."""

    seat: int
    state: S_co
    """From `State.seen_by`: no seed, and `HIDDEN` in place of each card out of sight."""
    memory: Memory = field(default_factory=Memory)
    hunches: Memory | None = None
    """The memory together with what the rivals' choices suggest, which may be wrong."""
    inference: Inference = field(default_factory=Inference)
    """A closer reading of the same events, which may be wrong too."""

    def guessing(self) -> "View[S_co]":
        """This view with its hunches taken for facts."""
        return View(self.seat, self.state, self.hunches or self.memory)

    @property
    def hand(self) -> list[Card]:
        return self.state.hands[self.seat]


class Sampler(Generic[S_co]):
    """Deals the unseen cards at random, in keeping with what the seat remembers."""

    def __init__(self, view: View[S_co]) -> None:
        self._state = view.state
        self._placed = view.memory.placed
        self._sizes = {
            zone: len(cards) for zone, cards in view.state.zones.items() if HIDDEN in cards
        }
        self._limits = sorted(
            ((limits, zone) for zone, known in view.memory.ruled_out.items() for limits in known),
            key=lambda entry: -len(entry[0]),
        )
        self.unseen = self._unaccounted_for()

    def deal(self, rng: Random) -> S_co:
        state = self._state.copy()
        state.shuffler.state = int(rng.random() * 2**53)
        for zone in self._sizes:
            state.zones[zone][:] = self._placed.get(zone, ())
        pool = _shuffled(self.unseen, rng)
        chosen: list[Card] = []
        for limits, group in groupby(limits for limits, _ in self._limits):
            for _ in group:
                # Nothing fits only after a wrong guess, or in a set position with cards to spare.
                chosen.append(self._take_fitting(limits, pool, chosen, set()) or pool.pop())
            pool = _shuffled(pool, rng)  # The cards passed over have gathered at the front.
        for (_, zone), card in zip(self._limits, chosen, strict=True):
            state.zones[zone].append(card)
        for zone, size in self._sizes.items():
            cards = state.zones[zone]
            missing = size - len(cards)
            cards += pool[:missing]
            del pool[:missing]
            if zone in self._placed:
                cards[:] = _shuffled(cards, rng)
        return state

    def _take_fitting(
        self, limits: frozenset[Card], pool: list[Card], chosen: list[Card], tried: set[int]
    ) -> Card | None:
        """A card outside `limits`, from the pool or from an earlier choice that can be remade."""
        for index, card in enumerate(pool):
            if card not in limits:
                return pool.pop(index)
        for index, card in enumerate(chosen):
            if index not in tried and card not in limits:
                tried.add(index)
                if other := self._take_fitting(self._limits[index][0], pool, chosen, tried):
                    chosen[index] = other
                    return card
        return None

    def _unaccounted_for(self) -> list[Card]:
        # From the whole pack: which cards a set position leaves out is itself unseen.
        pack = self._state.pack()
        seen = Counter(HELD[card] for cards in self._state.zones.values() for card in cards)
        for cards in self._placed.values():
            seen.update(cards)
        pool = list((Counter(pack) - seen).elements())
        needed = sum(self._sizes.values()) - sum(len(cards) for cards in self._placed.values())
        while len(pool) < needed:
            pool += pack
        return pool


def sample(view: View[S_co], rng: Random) -> S_co:
    return Sampler(view).deal(rng)


def _shuffled(cards: list[Card], rng: Random) -> list[Card]:
    # `random()` is the one method whose results Python keeps from version to version.
    return sorted(cards, key=lambda _: rng.random())
