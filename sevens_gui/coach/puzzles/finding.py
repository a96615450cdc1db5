"""What makes one position of a game a puzzle."""

from typing import Final, NamedTuple

from sevens_gui.engine.text import Text

CLEAR: Final = 0.05
"""The least by which the answer beats every other move, as a share of the win."""

DIFFICULTIES: Final = {1: Text("Easy"), 2: Text("Medium"), 3: Text("Hard")}


class Finding(NamedTuple):
    number: int
    """Of the move that is to be found, from 1."""
    answer: str
    """Spelt as in a record, so it names the solver's seat too."""
    foil: str
    """The worse move that the reason compares it with."""
    lead: float
    """Over the second best, as a share of the win."""
    theme: str
    """A key of `KINDS`."""
    difficulty: int
