"""Stanford's sets as sums, read back from what a seat saw happen."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from sevens_gui.engine.cards import Card
from sevens_gui.engine.events import Event, Moved, Told
from sevens_gui.engine.state import HAND
from sevens_gui.engine.text import BLANK, Text
from sevens_gui.games.stanford.sets import values_for


class CardSet(NamedTuple):
    seat: int
    cards: Sequence[Card]
    values: Sequence[int]
    from_board: frozenset[Card]
    verdict: Text = BLANK
    """What it earned."""
    victim: int | None = None
    """The seat from which its bonus stole a point."""

    @property
    def total(self) -> int:
        return sum(self.values)


def set_of(seat: int, cards: Sequence[Card], board: Container[Card], base: int) -> CardSet:
    return CardSet(seat, cards, values_for(cards, base), frozenset(c for c in cards if c in board))


def scored_sets(events: Sequence[Event], base: int) -> list[CardSet]:
    """Oldest first."""
    sets: list[CardSet] = []
    board: set[Card] = set()
    for event in events:
        if isinstance(event, Moved) and event.target == "out" and event.source not in HAND:
            board.update(event.cards)
        elif isinstance(event, Told) and event.cue == "point":
            scored = set_of(event.text.slots["who"], event.text.slots["set"], board, base)
            verdict = Text("A multiple of {base}: one point", base=base)
            if scored.total == base:
                verdict = Text("Exactly {base}: a point and a bonus", base=base)
            sets.append(scored._replace(verdict=verdict))
        elif isinstance(event, Told) and event.cue in ("steal", "ripple") and sets:
            verdict = Text("Exactly {base}. {bonus}", base=base, bonus=event.text)
            sets[-1] = sets[-1]._replace(verdict=verdict, victim=event.text.slots.get("to"))
    return sets
