"""From a seat's errors to an accuracy, and to the level that errs as much.

Its errors are set against those of careless choices among the same moves, which makes games and
table sizes comparable.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final, NamedTuple

from .level_errors import ERROR_RATES, SMALL_TABLES

_AT_RANDOM: Final = 10
_AS_LEVEL_1: Final = 50
_AS_LEVEL_8: Final = 96
_LEAST_STAKE: Final = 0.7
"""A few decisions' worth, so that one close choice cannot spoil a short game."""


class Errors(NamedTuple):
    """Sums over decisions. Add each field to pool several games."""

    made: float = 0.0
    stake: float = 0.0
    """What careless choices would have made, on average."""

    @property
    def rate(self) -> float:
        """0 for the judge's own play, and about 1 for careless play."""
        return self.made / max(self.stake, _LEAST_STAKE)


def pooled(game: str, players: int, errors: Sequence[Errors]) -> Errors:
    """One seat's, on the scale of the game's default table."""
    harder = SMALL_TABLES.get((game, players), 1.0)
    return Errors(sum(one.made for one in errors), harder * sum(one.stake for one in errors))


def accuracy_for(game: str, rate: float) -> float:
    """From 0 to 100. It is pinned to the levels, so that it means the same in every game."""
    at_random, level_1, *_, level_8 = ERROR_RATES[game]
    if rate <= level_8:
        return 100 - (100 - _AS_LEVEL_8) * rate / level_8
    if rate <= level_1:
        return _AS_LEVEL_8 - (_AS_LEVEL_8 - _AS_LEVEL_1) * (rate - level_8) / (level_1 - level_8)
    towards_random = (rate - level_1) / (at_random - level_1)
    return _AS_LEVEL_1 * float((_AT_RANDOM / _AS_LEVEL_1) ** towards_random)


def level_for(game: str, rate: float) -> float:
    """From 0, which is random play, to 8."""
    rates = ERROR_RATES[game]
    for level, (worse, better) in enumerate(pairwise(rates)):
        if rate > better:
            return level + max(0.0, (worse - rate) / (worse - better))
    return len(rates) - 1.0
