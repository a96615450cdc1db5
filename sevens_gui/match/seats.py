"""Who sits where."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final
from unicodedata import category

from sevens_gui.engine.text import Text

COMPUTER_NAMES: Final = (
    *("Badger", "Heron", "Fox", "Otter", "Lynx", "Wren", "Hare", "Crane", "Stoat"),
    *("Mole", "Ibis", "Newt", "Seal", "Kite", "Vole", "Pike", "Rook"),
    *("Toad", "Swift", "Elk", "Moth", "Finch", "Boar", "Tern", "Owl"),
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


def default_seat(index: int, level: str | None) -> Seat:
    return Seat(COMPUTER_NAMES[index] if level else str(Text("Player {n}", n=index + 1)), level)


def _is_visible(letter: str) -> bool:
    # An unassigned code may be an emoji that is newer than this Python.
    shown = category(letter)[0] in "LNPS" or "\U0001f000" <= letter <= "\U0001faff"
    return shown and letter not in _BLANKS


def named_seat(index: int, name: str, level: str | None) -> Seat:
    """A name with nothing to see in it gives way to the default."""
    return Seat(name, level) if any(map(_is_visible, name)) else default_seat(index, level)


def default_seats(players: int, humans: int, level: str) -> tuple[Seat, ...]:
    """Humans take the lowest seats."""
    return tuple(default_seat(index, None if index < humans else level) for index in range(players))
