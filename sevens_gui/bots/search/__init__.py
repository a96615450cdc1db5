"""Search: a closer look at the judge's moves, in deals that fit one seat's view.

The judge is handed in. Work is counted and never timed, so each answer depends only on the
arguments. How a game is best searched depends on where its difficulty lies.
"""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any, Final, NamedTuple

from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import State
from sevens_gui.engine.view import View

from ..judge import Judge, Valued, as_chance, ranked, unit, win_in_units
from .playouts import play_out
from .tree import grow_trees
from .trials import run_trials

Search = Callable[[View[Any], Judge, list[Valued], int, Random], list[Valued]]
"""Gives new values for some moves, of which the first is the judge's favourite."""


class Method(NamedTuple):
    search: Search
    effort: int
    """In the method's own measure."""
    most_moves: int
    within: float
    """A move that the judge puts more than this share of a win behind is not searched."""
    quick_choice: Search | None = None
    """Finds the best move sooner than `search`, but not how far behind the others are."""


METHODS: Final = {
    "spike": Method(run_trials, effort=6000, most_moves=4, within=0.06),
    "detonator": Method(
        partial(grow_trees, evenly=True),
        effort=880,
        most_moves=14,
        within=1.0,
        quick_choice=grow_trees,
    ),
    "stanford": Method(run_trials, effort=2500, most_moves=3, within=0.025),
    "russian": Method(run_trials, effort=10_000, most_moves=4, within=0.08),
    "nccc": Method(play_out, effort=100_000, most_moves=7, within=0.6),
}


def budget(view: View[State]) -> int:
    return METHODS[view.state.ID].effort


def think(view: View[State], judge: Judge, seed: int, effort: int = 0) -> list[Valued]:
    """Expert's ranking, which is only sure to be fair to its first move."""
    method = METHODS[view.state.ID]
    return _with_close_moves(method.quick_choice or method.search, view, judge, seed, effort)


def weigh(view: View[State], judge: Judge, seed: int, effort: int = 0) -> list[Valued]:
    """A ranking whose gaps say what each move costs."""
    return _with_close_moves(METHODS[view.state.ID].search, view, judge, seed, effort)


def _with_close_moves(
    search: Search, view: View[State], judge: Judge, seed: int, effort: int
) -> list[Valued]:
    """The judge's ranking, with the close moves at the top searched."""
    method, values = METHODS[view.state.ID], judge.values(view)
    chance = values[0].chance
    # Every gap is small in a game that is nearly won or lost, and so is every error.
    scale = win_in_units(view.state) if unit(view.state) == "points" else 4 * chance * (1 - chance)
    least = values[0].value - (method.within * scale if method.within < 1 else 1)
    close = [valued for valued in values[: method.most_moves] if valued.value >= least]
    if len(close) == 1 or chance == 1 or view.state.decided:
        return values
    searched = ranked(search(view, judge, close, effort or budget(view), Random(seed)))
    # The others keep their distance from the judge's favourite.
    change = next(one.value for one in searched if one.move == close[0].move) - close[0].value
    return ranked(searched + [moved(view, one, change) for one in values[len(close) :]])


def refine(
    view: View[State], judge: Judge, moves: Sequence[Move], seed: int, effort: float = 10.0
) -> list[Valued]:
    """Search any legal moves, with that many times Expert's effort, and rank them."""
    values = ranked([judge.value_of(view, move) for move in moves])
    if len(values) == 1 or view.state.decided:
        return values
    work = max(1, round(effort * budget(view)))
    return ranked(METHODS[view.state.ID].search(view, judge, values, work, Random(seed)))


def moved(view: View[State], valued: Valued, change: float) -> Valued:
    if unit(view.state) == "points":
        return valued._replace(value=valued.value + change)
    return as_chance(valued.move, valued.value + change)
