"""What a reason is made of: one thing that can be counted after either of two moves."""

from typing import Final, NamedTuple

from sevens_gui.engine.state import NOBODY


class Amount(NamedTuple):
    """What one measure comes to after one move."""

    value: float
    subject: object = None
    """The card or seat that the words name, if it differs from move to move."""
    rival: int = NOBODY
    """The seat that it is about. Two moves are compared only about the same rival."""


Amounts = dict[str, Amount]
"""By the name of the measure. One that does not bear on a move is left out."""


class Measure(NamedTuple):
    kind: str
    worth: float
    """Roughly what one more is worth, in hundredths of a win. Below zero if less is better."""
    words: str
    """With slots for the two moves, `good` and `bad`, their amounts `n` and `m`, their subjects
    `this` and `that`, and `rival`."""
    least: float = 1
    """The smallest difference that is worth a sentence."""


LEAST_CHANCE: Final = 0.05

WINS: Final = Measure(
    "winning", 1000, "With {good} you can force a win, and with {bad} it is not certain"
)
