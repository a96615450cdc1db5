"""The judge's values, checked by as much of Expert's search as a quick review can afford."""

from typing import Final

from sevens_gui.bots.judge import Judge, Valued, win_in_units
from sevens_gui.bots.search import METHODS, refine, weigh
from sevens_gui.bots.search.tree import in_endgame
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import State
from sevens_gui.engine.view import View
from sevens_gui.games.detonator import Detonator

_SEARCHED_FUSE: Final = 30
"""Only so many detonations from the end are searched, which keeps a long game quick."""
_ENDGAME_EFFORT: Final = 200
"""Enough for most tactics. Before the endgame, Expert's own effort is slight."""
_EFFORTS: Final = {"spike": 1500, "nccc": 3000}
"""For every decision, in the games where the judge can be wrong even about its favourite."""
_DOUBTFUL: Final = (0.008, 0.04)
"""Losses, as a share of the win, that are worth a search and that one may overturn."""
_SHARE_OF_EXPERTS: Final = 0.2


def checked_values(judge: Judge, view: View[State], made: Move, seed: int) -> list[Valued]:
    """The sensible moves, best first."""
    state = view.state
    if state.ID in _EFFORTS:
        return weigh(view, judge, seed, _EFFORTS[state.ID])
    if not isinstance(state, Detonator):
        return _with_doubt_settled(judge, view, made, seed)
    if not 0 < state.fuse <= state.detonations + _SEARCHED_FUSE:
        return judge.values(view)
    if in_endgame(state):
        return weigh(view, judge, seed, _ENDGAME_EFFORT)
    return weigh(view, judge, seed)


def with_fair_gaps(
    judge: Judge, view: View[State], ranking: list[Valued], seed: int
) -> list[Valued]:
    """Expert's first move stays first. Where it slighted the others, the review values them."""
    if not METHODS[view.state.ID].quick_choice:
        return ranking
    first = ranking[0].move
    checked = checked_values(judge, view, first, seed)
    best = next(valued for valued in checked if valued.move == first)
    others = [valued for valued in checked if valued is not best]
    return [best, *(best._replace(move=o.move) if o.value > best.value else o for o in others)]


def _with_doubt_settled(judge: Judge, view: View[State], made: Move, seed: int) -> list[Valued]:
    """A move that is only a little behind may be one that Expert would make."""
    values, listed = judge.values(view), judge.representative(view, made)
    best, (least, most) = values[0], _DOUBTFUL
    for index, valued in enumerate(values):
        loss = (best.value - valued.value) / win_in_units(view.state)
        if valued.move == listed and least < loss < most and best.chance < 1:
            searched = refine(view, judge, [best.move, listed], seed, _SHARE_OF_EXPERTS)
            values[index] = next(one for one in searched if one.move == listed)
    return sorted(values, key=lambda valued: -valued.value)
