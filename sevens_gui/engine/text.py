"""Everything that a player reads or hears: whole templates with named slots, to be translated.

A slot names its kind: `Text("{who:seat} drew {n:cards}", who=2, n=3)` gives "Fox drew 3 cards".
The kinds are `seat`, those in `_KINDS`, a plural such as `{n:# game|# games}`, and Python's own
number formats. A slot may also hold another `Text`.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from string import Formatter
from typing import Any, Final

from .cards import (
    HELD,
    HIDDEN,
    JOKER,
    RANK,
    RANK_NAMES,
    RANK_PLURALS,
    SUIT,
    SUIT_NAMES,
    SUIT_SIGNS,
    rank_sign,
)

Slot = Any
"""A number, a card, a date, a player's own words or another `Text`."""

_MONTHS: Final = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_BREAKS: Final = (". ", "! ", "? ", " · ")
_WEEKDAYS: Final = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def translate(template: str) -> str:
    """The one place where another language would be looked up."""
    return template


class Text:
    def __init__(self, template: str, /, **slots: Slot) -> None:
        self.template = template
        self.slots = slots
        self._company: tuple[Sequence[str], int | None] | None = None

    def among(self, names: Sequence[str], reader: int | None = None) -> "Text":
        """The same words, for drawing at a table with those players. The reader is "you"."""
        placed = Text(self.template, **self.slots)
        placed._company = (names, reader)
        return placed

    def with_signs(self) -> "Text":
        """The same words with "Q♣" for a card's name and "♣" for a suit's: shorter, for the eye."""
        slots = dict(self.slots)
        for _, slot, kind in _parse(self.template):
            value = self.slots.get(slot)
            if isinstance(value, Text):
                slots[slot] = value.with_signs()
            elif kind == "suit":
                slots[slot] = verbatim(SUIT_SIGNS[self.slots[slot]])
            elif kind == "card" and value not in (HIDDEN, JOKER):
                slots[slot] = _sign(self.slots[slot])
        signed = Text(self.template, **slots)
        signed._company = self._company
        return signed

    def render(
        self, names: Sequence[str] = (), reader: int | None = None, opening: bool = True
    ) -> str:
        """`opening` is false in the middle of another sentence, where no capital is wanted."""
        template = translate(self.template)
        if not self.slots:
            return template
        names, reader = self._company or (names, reader)
        sentence = ""
        for literal, slot, kind in _parse(template):
            sentence += literal
            if slot:
                opens = sentence.endswith(_BREAKS) if sentence else opening
                sentence += _fill(self.slots[slot], kind, names, reader, opens)
        return sentence

    def __str__(self) -> str:
        return self.render() if self.slots else translate(self.template)

    def __repr__(self) -> str:
        return f"Text({self.render()!r})"

    def __bool__(self) -> bool:
        return bool(self.template)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Text)
            and self.template == other.template
            and self.slots == other.slots
            and self._company == other._company
        )

    def __hash__(self) -> int:
        return hash(self.template)


BLANK: Final = Text("")


def verbatim(words: object) -> Text:
    """What is never translated: a player's own words, a path or a bare figure."""
    return BLANK if words == "" else Text("{words}", words=str(words))


def sentences(*parts: Text) -> Text:
    """One after another, with full stops between. This and the three below skip blank parts."""
    return _joined(parts, "{first:sentence} {rest}")


def dotted(*parts: Text) -> Text:
    return _joined(parts, "{first} · {rest}")


def commas(*parts: Text) -> Text:
    return _joined(parts, "{first}, {rest}")


def listed(*parts: Text) -> Text:
    """As in "Fox, Owl and you"."""
    given = [part for part in parts if part]
    return _joined([commas(*given[:-1]), *given[-1:]], "{first} and {rest}")


def _joined(parts: Sequence[Text], template: str) -> Text:
    given = [part for part in parts if part]
    if len(given) < 2:
        return given[0] if given else BLANK
    half = len(given) // 2  # Nested by halves, so that a long list is not deep.
    first, rest = _joined(given[:half], template), _joined(given[half:], template)
    return Text(template, first=first, rest=rest)


def _card(card: str) -> Text:
    if card in (HIDDEN, JOKER):
        return Text("a joker") if card == JOKER else Text("a face-down card")
    name = Text("the {rank:rank} of {suit:suit}", rank=RANK[card], suit=SUIT[card])
    return Text("a joker as {card}", card=name) if HELD[card] == JOKER else name


def _sign(card: str) -> Text:
    if card == JOKER:
        return Text("joker")
    sign = Text("{rank}{suit}", rank=Text(rank_sign(RANK[card])), suit=SUIT_SIGNS[SUIT[card]])
    return Text("{card} (joker)", card=sign) if HELD[card] == JOKER else sign


_KINDS: Final[dict[str, Callable[[Any], Text]]] = {
    "card": _card,
    "signs": lambda cards: _joined([_sign(card) for card in cards], "{first} {rest}"),
    "rank": lambda rank: Text(RANK_NAMES[rank]),
    "ranks": lambda rank: Text(RANK_PLURALS[rank]),
    "suit": lambda suit: Text(SUIT_NAMES[suit]),
    "cards": lambda count: Text("{n:# card|# cards}", n=count),
    "points": lambda count: Text("{n:# point|# points}", n=count),
    "month": lambda day: Text(_MONTHS[day.month - 1]),
    "weekday": lambda day: Text(_WEEKDAYS[day.weekday()]),
    "date": lambda day: Text("{day} {on:month} {year}", day=day.day, on=day, year=day.year),
}


@lru_cache(maxsize=2048)
def _parse(template: str) -> list[tuple[str, str, str]]:
    return [(words, slot or "", kind or "") for words, slot, kind, _ in Formatter().parse(template)]


def _fill(value: Slot, kind: str, names: Sequence[str], reader: int | None, opens: bool) -> str:
    if isinstance(value, Text):
        words = value.render(names, reader, opens)
        return f"{words}." if kind == "sentence" and not words.endswith(tuple(".!?:")) else words
    if kind == "seat":
        if names and value != reader:
            return names[int(value)]  # A player's name is kept exactly as it was typed.
        words = str(Text("you") if value == reader else Text("seat {n}", n=value))
    elif kind in _KINDS:
        words = _KINDS[kind](value).render(opening=False)
    elif "|" in kind:
        return kind.split("|")[value not in (1, -1)].replace("#", str(value))
    else:
        return format(value, kind)
    return words[:1].upper() + words[1:] if opens else words
