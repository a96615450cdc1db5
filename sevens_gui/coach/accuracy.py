"""From a seat's errors to an accuracy, and to the level that errs as much.

A move's error is its loss, weighed by how open the game was and capped, so that neither a game
that was already lost nor a single blunder decides the figure. It is set against the error of a
blind choice among the same moves, which makes games and table sizes comparable.
"""

from itertools import pairwise
from math import exp
from typing import Final, NamedTuple

from .level_errors import ERROR_RATES

_HALF_ERROR: Final = 0.1
"""The loss, as a share of an even game, that counts half as much as the worst possible one."""
_LEAST_OPEN: Final = 0.2
_LEAST_STAKE: Final = 0.1
"""Added to a game's stakes, so that one close choice cannot make it look blind."""
_STEEPNESS: Final = 1.8


class Errors(NamedTuple):
    """Sums over decisions. Add each field to pool several games."""

    made: float = 0.0
    stake: float = 0.0
    """What blind choices would have made, on average."""

    @property
    def rate(self) -> float:
        """0 for the judge's own play, and about 1 for random play."""
        return self.made / (self.stake + _LEAST_STAKE)


def error(loss: float, chance: float = 0.5) -> float:
    """For a loss as a share of the win, in a game that stood at about that chance."""
    weighed = loss / max(4 * chance * (1 - chance), _LEAST_OPEN)
    return weighed / (weighed + _HALF_ERROR)


def accuracy_for(rate: float) -> float:
    return 100 * exp(-_STEEPNESS * rate)


def level_for(game: str, rate: float) -> float:
    """From 0, which is random play, to 8."""
    rates = ERROR_RATES[game]
    for level, (worse, better) in enumerate(pairwise(rates)):
        if rate > better:
            return level + max(0.0, (worse - rate) / (worse - better))
    return len(rates) - 1.0
