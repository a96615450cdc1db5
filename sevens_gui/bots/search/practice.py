"""How Detonator's moves turn out in practice, further ahead than its tree can see.

A weak hand often tells only ten turns later. So Club's tactics play every seat that far, in the
same deals for each move, and the judge values the position that they reach.
"""

from random import Random
from statistics import fmean
from typing import Final

from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import State
from sevens_gui.engine.view import View

from ..dealer import Dealer
from ..judge import Judge, Valued, as_chance
from ..tactics import tactics_for
from ..tactics.base import share_of_win
from .tree import all_known

_DEALS: Final = 12
_MOVES_AHEAD: Final = 30
_TRUST: Final = 0.5
"""How much the deals count. The rest stays with the tree, which sees traps that Club misses."""
_WON: Final = 0.9
"""Trust fades to nothing at this chance, since Club may throw away a win that the tree found."""
_FADE: Final = 2
_LUCK_STEP: Final = 0.618
"""The golden ratio spreads Club's slips evenly, so that fewer deals are needed."""


def try_in_practice(
    view: View[State], judge: Judge, values: list[Valued], seed: int
) -> list[Valued]:
    """The tree's values, corrected and ranked again."""
    dealer, rng = Dealer(view), Random(seed)
    deals = [(dealer.deal(rng), (number + 0.5) / _DEALS) for number in range(_DEALS)]

    def corrected(move: Move, chance: float) -> Valued:
        if (trust := min(_TRUST, _FADE * (_WON - chance))) > 0:
            found = fmean(_play_on(deal.copy(), judge, move, luck) for deal, luck in deals)
            chance += trust * (found - chance)
        return as_chance(move, chance)

    tried = [corrected(move, chance) for move, _, chance in values]
    return sorted(tried, key=lambda valued: -valued.value)


def _play_on(state: State, judge: Judge, move: Move, luck: float) -> float:
    tactics, seat, made = tactics_for(state), move.seat, 0
    state.apply(move)
    while not state.winners:
        # The judge speaks only for the seat on turn.
        if made >= _MOVES_AHEAD and state.turn == seat and tactics.opens_turn(state):
            known = all_known(state)
            estimates = judge.estimate(state, seat, known, judge.features.moves(state, seat, known))
            return max(valued.chance for valued in estimates)
        state.apply(tactics.imagine(state, luck))
        made, luck = made + 1, (luck + _LUCK_STEP) % 1
    return share_of_win(state, seat)
