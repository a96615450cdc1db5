"""How much a move's loss says about the player who made it.

A loss is weighed by how open the game was and capped, so that neither a game that was already
lost nor a single blunder decides the total.
"""

from typing import Final, NamedTuple

from sevens_gui.bots.judge import unit, win_in_units
from sevens_gui.engine.state import State

_LEAST_OPEN: Final = 0.1
_FAINT: Final = 0.01
"""A loss much smaller than this is within the judge's own error."""


class Weighting(NamedTuple):
    """Set so that players of other styles are rated as they play, as the levels are."""

    any_loss: float = 0.25
    """What an error counts for whatever its size. How often a player errs is known soonest."""
    worst: float = 0.75
    """What its size can add to that."""
    half_at: float = 0.04
    """The loss, as a share of an even game, that adds half of `worst`."""
    natural: float = 0.4
    """How much an error counts if Club would make it too.

    Where sound rules of thumb and the judge disagree, the judge is often the one that is wrong.
    """
    hard_to_see: float = 1.0
    """How much an error counts if only the search finds it."""
    missed_call: float = 1.0
    early_six: float = 0.1
    """Spike's six out of turn, whose cost is small and only roughly known."""
    next_idea: float = 0.4
    """How often a careless player takes each of Club's ideas, against the one before it."""


_USUAL: Final = Weighting()
_WEIGHTINGS: Final = {
    # Most choices are worth only 1% or 2%, and the search is seldom wrong about Club's.
    "detonator": Weighting(any_loss=0, worst=1, half_at=0.02, natural=0.8, hard_to_see=0.8),
    "stanford": Weighting(any_loss=0, worst=1, half_at=0.03, next_idea=1),
    # One missed call costs as much as several poor cards.
    "russian": Weighting(any_loss=0.5, worst=0.5, half_at=0.1, hard_to_see=0.25, missed_call=3),
    # A few blunders lose most of the points, and the brief search is rough.
    "nccc": Weighting(any_loss=0.1, worst=2.5, half_at=0.6, natural=0.6, hard_to_see=0.5),
}


def weighting(state: State) -> Weighting:
    return _WEIGHTINGS.get(state.ID, _USUAL)


def error(state: State, share: float, chance: float = 0.5) -> float:
    """For a loss as a share of the win, in a game that stood at about that chance."""
    weighed, weights = share / max(4 * chance * (1 - chance), _LEAST_OPEN), weighting(state)
    for_its_size = weights.worst * _capped(weighed, weights.half_at)
    return weights.any_loss * _capped(weighed, _FAINT) + for_its_size


def error_between(state: State, best: float, made: float) -> float:
    """For two values in the table's unit."""
    middle = 0.5 if unit(state) == "points" else (best + made) / 2
    return error(state, (best - made) / win_in_units(state), middle)


def _capped(loss: float, half_at: float) -> float:
    """From 0 to 1."""
    return loss**2 / (loss**2 + half_at**2)
