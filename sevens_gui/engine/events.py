"""What happened, as the rules report it. Sprites, the log and a seat's memory all follow these."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from .cards import HIDDEN, Card
from .text import Text

S = TypeVar("S")


@dataclass(frozen=True)
class Moved:
    """Cards changed zone, or turned over where they lay."""

    cards: tuple[Card, ...]
    source: str
    target: str
    emptied: bool
    """Nothing was left in the source."""
    witnesses: tuple[int, ...] | None
    """The seats that saw the faces, or None for everyone."""
    order: tuple[Card, ...] = ()
    """If a rule picked the card that moved: it was the first in this order that the source held."""
    among: int = 0
    """With `order`, how many cards the source held."""


@dataclass(frozen=True)
class Told:
    """A line for the log."""

    text: Text
    cue: str = ""
    """Names a big moment, which the table may mark with an effect."""
    secret: Text | None = None
    """What the witnesses read instead."""
    witnesses: tuple[int, ...] = ()


@dataclass(frozen=True)
class Lacked:
    """A move showed everyone that none of the `count` cards in a hand is one of these."""

    zone: str
    count: int
    cards: frozenset[Card]
    sure: bool = True
    """False if it is only likely: the rules let the player hold such a card back."""


@dataclass(frozen=True)
class Favoured:
    """A choice suggested to everyone that a hand holds some of these."""

    zone: str
    cards: frozenset[Card]


@dataclass(frozen=True)
class Redealt(Generic[S]):
    """A round ended, and the next was dealt."""

    ending: S
    """The state as the round left it, with every hand shown."""


Event = Moved | Told | Lacked | Favoured | Redealt[Any]


def as_seen_by(seat: int, event: Event) -> Event:
    if isinstance(event, Moved) and event.witnesses is not None and seat not in event.witnesses:
        hidden = (HIDDEN,) * len(event.cards)
        return Moved(
            hidden,
            event.source,
            event.target,
            event.emptied,
            event.witnesses,
            event.order,
            event.among,
        )
    if isinstance(event, Told) and event.secret is not None:
        return Told(event.secret if seat in event.witnesses else event.text, event.cue)
    return event
