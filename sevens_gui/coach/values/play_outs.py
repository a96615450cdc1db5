"""Second opinions from Club's play-outs, which owe nothing to the judge's values."""

from random import Random
from statistics import fmean
from typing import Final

from sevens_gui.bots.dealer import Dealer
from sevens_gui.bots.judge import win_in_units
from sevens_gui.bots.judge.games import FEATURES
from sevens_gui.bots.search.gaps import Gap, measure
from sevens_gui.bots.tactics import tactics_for
from sevens_gui.bots.tactics.base import TO_THE_END
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import State
from sevens_gui.engine.view import View

_PLAY_OUTS: Final = 600
_NOISE: Final = 0.6
"""How much the gap between two moves tends to vary from deal to deal, as a share of the win."""
_BRIEF_DEALS: Final = 32


def does_best(view: View[State], moves: list[Move], seed: int) -> bool:
    """Whether none beats the first, when Club's tactics play each to the end in the same deals."""
    dealer, rng = Dealer(view), Random(seed)

    def try_deal(running: list[int]) -> tuple[list[float], int]:
        deal, luck = dealer.deal(rng), [rng.random() for _ in range(TO_THE_END)]
        return [_outcome(deal.copy(), moves[index], luck) for index in running], len(running)

    gaps = [Gap(expected=0.0, error=1.0, noise=_NOISE) for _ in moves]
    measure(gaps, try_deal, _PLAY_OUTS, smallest=0.0)
    return all(gap.size <= 0 for gap in gaps)


def brief_lead(view: View[State], move: Move, other: Move, seed: int) -> float:
    """How far one move is ahead of another some turns later, at a table that counts in chances."""
    dealer, rng, leads = Dealer(view), Random(seed), []
    turns = tactics_for(view.state).horizon(view.state)
    for _ in range(_BRIEF_DEALS):
        deal, luck = dealer.deal(rng), [rng.random() for _ in range(turns)]
        leads.append(_outcome(deal.copy(), move, luck) - _outcome(deal, other, luck))
    return fmean(leads)


def _outcome(state: State, move: Move, luck: list[float]) -> float:
    tactics, features = tactics_for(state), FEATURES[state.ID]
    tactics.play_out(state, move, luck)
    if features.in_points(state):
        return features.points(state, move.seat) / win_in_units(state)
    return tactics.chance(state, move.seat)
