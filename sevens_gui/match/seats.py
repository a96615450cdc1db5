"""Who sits where."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Final
from unicodedata import category

from sevens_gui.bots.levels import RIVALS
from sevens_gui.engine.text import Text

COMPUTER_NAMES: Final = (
    *("Badger", "Heron", "Fox", "Otter", "Lynx", "Wren", "Hare", "Crane", "Stoat"),
    *("Mole", "Ibis", "Newt", "Seal", "Kite", "Vole", "Pike", "Rook"),
    *("Toad", "Swift", "Elk", "Moth", "Finch", "Boar", "Tern", "Owl"),
)
_SPARE_NAMES: Final = tuple(
    name for name in COMPUTER_NAMES if all(name != rival.name for rival in RIVALS.values())
)
# Unicode files these under letters and symbols, but they are drawn as nothing.
_BLANKS: Final = "\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159"


@dataclass(frozen=True)
class Seat:
    name: str
    level: str | None = None
    """The computer's level, or None for a human."""
    guest: bool = False
    """A human who plays on a phone. Their results are not kept for anyone."""

    @property
    def human(self) -> bool:
        return self.level is None


def humans_in(seats: Sequence[Seat]) -> list[int]:
    return [index for index, seat in enumerate(seats) if seat.human]


def default_seat(index: int, level: str | None, taken: Container[str] = ()) -> Seat:
    """A computer is its level's rival or, if that name is taken, an animal that is no rival."""
    if level is None:
        return Seat(str(Text("Player {n}", n=index + 1)))
    usual = RIVALS[level].name if level in RIVALS else COMPUTER_NAMES[index]
    start = index % len(_SPARE_NAMES)
    spare = _SPARE_NAMES[start:] + _SPARE_NAMES[:start]
    names = (usual, *spare, *(f"{name} II" for name in spare))
    return Seat(next(name for name in names if name not in taken), level)


def _is_visible(letter: str) -> bool:
    # An unassigned code may be an emoji that is newer than this Python.
    shown = category(letter)[0] in "LNPS" or "\U0001f000" <= letter <= "\U0001faff"
    return shown and letter not in _BLANKS


def named_seat(index: int, name: str, level: str | None) -> Seat:
    """A name with nothing to see in it gives way to the default."""
    return Seat(name, level) if any(map(_is_visible, name)) else default_seat(index, level)


def with_names(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """As `named_seat` for a whole table, where no computer is given a name that is in use."""
    named = list(seats)
    blank = [index for index, seat in enumerate(seats) if not any(map(_is_visible, seat.name))]
    for index in sorted(blank, key=lambda index: seats[index].level not in RIVALS):
        default = default_seat(index, seats[index].level, {seat.name for seat in named})
        named[index] = replace(seats[index], name=default.name)
    return tuple(named)


def has_default_name(seats: Sequence[Seat], index: int) -> bool:
    level = seats[index].level
    usual = default_seat(index, level)
    taken = {usual.name, *(seat.name for at, seat in enumerate(seats) if at != index)}
    return seats[index] in (usual, default_seat(index, level, taken))


def seats_at(levels: Iterable[str | None]) -> tuple[Seat, ...]:
    return with_names([Seat("", level) for level in levels])


def default_seats(players: int, humans: int, level: str) -> tuple[Seat, ...]:
    """Humans take the lowest seats."""
    return seats_at(None if index < humans else level for index in range(players))


def has_rivals(seats: Sequence[Seat]) -> bool:
    """Their levels are new in format 2 of records and set-ups."""
    return any(seat.level in RIVALS for seat in seats)
