"""How much a move's loss says about the player who made it.

A loss is weighed by how open the game was and capped, so that neither a game that was already
lost nor a single blunder decides the total.
"""

from typing import Final, NamedTuple

from sevens_gui.bots.judge import unit, win_in_units
from sevens_gui.engine.state import State

_LEAST_OPEN: Final = 0.1


class Weighting(NamedTuple):
    """Set so that players of other styles are rated as they play, as the levels are."""

    half_at: float = 0.03
    """The loss, as a share of an even game, that counts half as much as the worst possible one.

    Much smaller losses count for almost nothing, since they are within the judge's own error.
    """
    worst: float = 1.0
    natural: float = 0.4
    """How much an error counts if Club would make it too.

    Where sound rules of thumb and the judge disagree, the judge is often the one that is wrong.
    """
    hard_to_see: float = 1.0
    """How much an error counts if only the search finds it."""


_USUAL: Final = Weighting()
_WEIGHTINGS: Final = {
    # Most choices are worth only 1% or 2%, and the search is seldom wrong about Club's.
    "detonator": Weighting(half_at=0.01, natural=0.72, hard_to_see=0.7),
    # A few blunders lose most of the points, and the brief search is rough.
    "nccc": Weighting(half_at=0.3, worst=2.5, natural=0.6, hard_to_see=0.5),
}


def weighting(state: State) -> Weighting:
    return _WEIGHTINGS.get(state.ID, _USUAL)


def error(state: State, share: float, chance: float = 0.5) -> float:
    """For a loss as a share of the win, in a game that stood at about that chance."""
    weighed, weights = share / max(4 * chance * (1 - chance), _LEAST_OPEN), weighting(state)
    return weights.worst * weighed**2 / (weighed**2 + weights.half_at**2)


def error_between(state: State, best: float, made: float) -> float:
    """For two values in the table's unit."""
    middle = 0.5 if unit(state) == "points" else (best + made) / 2
    return error(state, (best - made) / win_in_units(state), middle)
