"""The judge's values, checked by as much of Expert's search as a quick review can afford."""

from functools import partial
from math import inf
from random import Random
from typing import Any, Final, NamedTuple

from sevens_gui.bots.judge import Judge, Valued, ranked, unit, win_in_units
from sevens_gui.bots.search import METHODS, budget, moved, refine, weigh
from sevens_gui.bots.search.practice import try_in_practice
from sevens_gui.bots.search.tree import in_endgame
from sevens_gui.bots.search.trials import try_alike, try_to_the_end
from sevens_gui.engine.moves import Move
from sevens_gui.engine.shuffle import substream
from sevens_gui.engine.state import State
from sevens_gui.engine.view import View
from sevens_gui.games.detonator import Detonator
from sevens_gui.games.spike import Spike
from sevens_gui.games.stanford import Stanford

from ..lines import lines_for
from .play_outs import brief_lead


class _Looks(NamedTuple):
    """How long to search, as shares of Expert's effort."""

    first: float = 0.0
    """Of all the close moves, where the judge can be wrong even about its favourite."""
    second: float = 0.0
    """Of the move made and the best alone, if the loss is doubtful."""
    doubtful: tuple[float, float] = (0.0, 0.0)
    """Losses, as a share of the win, that matter and that a search may overturn."""


_LOOKS: Final = {
    "spike": _Looks(first=0.25),
    "detonator": _Looks(first=0.227),  # Enough for most tactics of the endgame.
    "stanford": _Looks(second=0.2, doubtful=(0.008, 0.04)),
    "russian": _Looks(first=0.2),
    "nccc": _Looks(first=0.05, second=0.12, doubtful=(0.02, inf)),
}
_BEFORE_THE_ENDGAME: Final = _Looks(first=1.0)
"""At Detonator, where Expert's own effort is then slight."""
_SEARCHED_FUSE: Final = 30
"""Only so many detonations from the end are searched, which keeps a long game quick."""
_PRACTICAL_FUSE: Final = 26
"""Earlier than this, few moves at Detonator are costly."""
_TRIED_AT_SPIKE: Final = 8
_EFFORT_AT_SPIKE: Final = 2000
_LAST_STOCK: Final = 5
"""At Stanford. With more cards to come, there is time for too few deals to beat the judge."""
_EFFORT_AT_THE_END: Final = 4500
_PLAIN_BLUNDER: Final = 0.3
"""Play-outs hardly ever excuse a loss of this size."""
_TRUST_IN_PLAY_OUTS: Final = 0.6


def checked_values(judge: Judge, view: View[State], made: Move, seed: int) -> list[Valued]:
    """The sensible moves, best first."""
    looks = _looks(view.state)
    values = _first_look(judge, view, seed, looks)
    best, listed = values[0], judge.representative(view, made)
    least, most = looks.doubtful
    for index, valued in enumerate(values):
        loss = (best.value - valued.value) / win_in_units(view.state)
        if valued.move == listed and least < loss < most and best.chance < 1:
            values[index] = _second_look(judge, view, best, valued, seed, looks)
    return ranked(values)


def in_practice(
    judge: Judge, view: View[Any], checked: list[Valued], made: Move, seed: int
) -> list[Valued]:
    """The values after playing on, which change nothing at Russian and NCCC."""
    state, seed = view.state, substream(seed, "practice")
    if len(checked) == 1:
        return checked
    if isinstance(state, Detonator) and _near_end(state, _PRACTICAL_FUSE):
        return try_in_practice(view, checked, seed)
    if _about_to_end(state, checked[0]):
        return _at_the_end(judge, view, checked, made, seed)
    if isinstance(state, Spike):
        tried = try_alike(view, judge, checked[:_TRIED_AT_SPIKE], _EFFORT_AT_SPIKE, Random(seed))
        return ranked(tried + checked[_TRIED_AT_SPIKE:])
    return checked


def borne_out(
    judge: Judge, view: View[State], values: list[Valued], made: Move, seed: int
) -> list[Valued]:
    """The same values, but a mistake that play-outs do not bear out becomes a slip.

    The searches build on the judge, and so share its errors in positions that it has seldom met.
    """
    state, best, mistake = view.state, values[0], lines_for(view.state.ID).mistake
    loss = best.value - next(valued.value for valued in values if valued.move == made)
    if unit(state) == "points" or not mistake <= loss < _PLAIN_BLUNDER:
        return values
    found = brief_lead(view, best.move, made, substream(seed, "mistake"))
    change = min(_TRUST_IN_PLAY_OUTS * (loss - found), loss - mistake / 2)
    kind = partial(judge.features.kind, state, view.inference)
    tried = [moved(view, one, change) if kind(one.move) == kind(made) else one for one in values]
    return ranked(tried)


def for_a_hint(
    judge: Judge, view: View[State], ranking: list[Valued], seed: int, overrule: bool
) -> list[Valued]:
    """Expert's ranking. The review values the other moves, where it knows them better.

    With `overrule`, the review's own ranking is given if it would fault Expert's move.
    """
    state, first = view.state, ranking[0].move
    slighted = METHODS[state.ID].quick_choice
    if not (slighted or overrule):
        return ranking
    searched = checked_values(judge, view, first, seed)
    checked = in_practice(judge, view, searched, first, seed)
    best = next(valued for valued in checked if valued.move == first)
    share = (checked[0].value - best.value) / win_in_units(state)
    if overrule and share >= lines_for(state.ID).slip:
        return checked
    if checked == searched and not slighted:
        return ranking
    others = [valued for valued in checked if valued is not best]
    return [best, *(best._replace(move=o.move) if o.value > best.value else o for o in others)]


def _looks(state: State) -> _Looks:
    if isinstance(state, Detonator):
        if not _near_end(state, _SEARCHED_FUSE):
            return _Looks()
        if not in_endgame(state):
            return _BEFORE_THE_ENDGAME
    return _LOOKS[state.ID]


def _near_end(state: Detonator, detonations: int) -> bool:
    return 0 < state.fuse <= state.detonations + detonations


def _about_to_end(state: State, best: Valued) -> bool:
    if isinstance(state, Stanford):
        return state.players > 1 and state.in_last_round and len(state.stock) <= _LAST_STOCK
    return isinstance(state, Spike) and best.chance == 1


def _at_the_end(
    judge: Judge, view: View[State], values: list[Valued], made: Move, seed: int
) -> list[Valued]:
    """The move made is tried even if it is not sensible, since a wasteful one may still win."""
    if judge.representative(view, made) not in [valued.move for valued in values]:
        values = [*values, judge.value_of(view, made)]
    certain = [valued for valued in values if valued.chance == 1]
    rest = [valued for valued in values if valued.chance < 1]
    tried = try_to_the_end(view, judge, rest, _EFFORT_AT_THE_END, Random(seed)) if rest else []
    return ranked(certain + tried)


def _first_look(judge: Judge, view: View[State], seed: int, looks: _Looks) -> list[Valued]:
    effort = round(looks.first * budget(view))
    return weigh(view, judge, seed, effort) if effort else judge.values(view)


def _second_look(
    judge: Judge, view: View[State], best: Valued, made: Valued, seed: int, looks: _Looks
) -> Valued:
    """On fresh deals, since the best of several rough figures is flattered by its luck.

    Each look counts by its length. Alone, the second would clear any move that is no worse than
    the first one's choice, which may itself be poor.
    """
    pair = refine(view, judge, [best.move, made.move], substream(seed, "again"), looks.second)
    value_of = {valued.move: valued.value for valued in pair}
    loss = value_of[best.move] - value_of[made.move]
    weight = looks.second / (looks.first + looks.second)
    return moved(view, made, weight * (best.value - loss - made.value))
