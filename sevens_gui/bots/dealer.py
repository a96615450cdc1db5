"""Deals for the search: the unseen cards, placed as the play so far suggests that they lie."""

from random import Random
from typing import Final, Generic, TypeVar

from sevens_gui.engine.inference import ANY, BIT, CARD_OF, Trail, best_fit
from sevens_gui.engine.state import State
from sevens_gui.engine.view import Sampler, View
from sevens_gui.games.shedding import SheddingState

from .judge.counting import OF_RANK, Count
from .judge.games import FEATURES

S = TypeVar("S", bound=State)

_KEPT: Final = {"russian": (OF_RANK["7"], 0.03), "spike": (OF_RANK["6"], 0.15)}
"""Cards that a player holds on to, and how much likelier each other card laid makes them."""
_MOST_LAID: Final = 5
_FAVOURED: Final = 2.3
"""How much likelier a hand is to hold a card of the suit that its player named."""


class Dealer(Generic[S]):
    def __init__(self, view: View[S]) -> None:
        self._state = state = view.state
        self._features = FEATURES[state.ID]
        inference = view.inference
        decks = state.decks if isinstance(state, SheddingState) else 1
        count = Count(state, view.seat, inference, decks)
        zones = [zone for zone in state.zones if not state.shows(zone, view.seat)]
        self._slots = {
            zone: [inference.stock] * len(state.zones[zone])
            if zone == "stock"
            else count.slots(zone)
            for zone in zones
        }
        self._pool = Sampler(View(view.seat, state)).unseen
        for zone, slots in self._slots.items():
            for slot in slots if zone != "stock" else ():
                if slot in CARD_OF and CARD_OF[slot] in self._pool:
                    self._pool.remove(CARD_OF[slot])
        self._trails = [trail for trail in inference.trails if len(trail.zones) > 1]
        self.unknown = count.unseen.bit_count()
        """How many different cards the seat cannot place."""
        self._weights = {zone: self._weigh(view, zone) for zone in zones}

    def _weigh(self, view: View[State], zone: str) -> dict[str, float]:
        favoured = view.inference.favoured.get(zone, 0)
        kept, each = _KEPT.get(view.state.ID, (0, 0.0))
        keeping = 1 + each * min(view.inference.laid.get(zone, 0), _MOST_LAID)
        return {
            card: keeping if BIT[card] & kept else _FAVOURED if BIT[card] & favoured else 1.0
            for card in self._pool
        }

    def deal(self, rng: Random) -> S:
        state, random, pool = self._state.copy(), rng.random, self._pool.copy()
        state.shuffler.state = int(random() * 2**53)
        slots = {zone: zone_slots.copy() for zone, zone_slots in self._slots.items()}
        for trail in self._trails:
            self._follow(trail, slots, pool, random())
        groups: dict[tuple[str, int], int] = {}
        for zone, zone_slots in slots.items():
            state.zones[zone].clear()
            for slot in zone_slots:
                if slot in CARD_OF and zone != "stock":
                    state.zones[zone].append(CARD_OF[slot])
                else:
                    groups[zone, slot] = groups.get((zone, slot), 0) + 1
        # The narrowest choose first, and the stock takes what the players did not keep.
        for zone, slot in sorted(groups, key=lambda key: (key[0] == "stock", key[1].bit_count())):
            weights, size = self._weights[zone], groups[zone, slot]
            # A card that does not fit is taken only after a wrong hunch.
            pool.sort(key=lambda card: random() / weights[card] + (0 if BIT[card] & slot else 1))
            state.zones[zone] += pool[:size]
            del pool[:size]
        return state

    def _follow(
        self, trail: Trail, slots: dict[str, list[int]], pool: list[str], luck: float
    ) -> None:
        """Put a card that the seat gave away in one of the hands that it may have reached."""
        passed_on = self._features.passed_on(self._state, trail.card)
        for zone in trail.zones:
            luck -= trail.chance(zone, passed_on)
            unknown = [slot if slot not in CARD_OF else 0 for slot in slots.get(zone, ())]
            if luck < 0 and any(unknown) and trail.card in pool:
                pool.remove(trail.card)
                index = best_fit(unknown, BIT[trail.card])
                slots[zone][index if unknown[index] else best_fit(unknown, ANY)] = BIT[trail.card]
                return
