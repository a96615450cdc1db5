"""Search at NCCC, where a move tells only many turns later: each hand is played to its end.

The judge is too slow to play that far often enough, so Club's tactics play every seat. The judge's
first opinion of a move still counts, for as much as the deals leave in doubt.
"""

from random import Random
from typing import Final

from sevens_gui.engine.cards import DECK
from sevens_gui.engine.view import View
from sevens_gui.games.nccc import Nccc

from ..dealer import Dealer
from ..judge import Judge, Valued, win_in_units
from ..tactics import tactics_for
from ..tactics.base import share_of_win
from .gaps import Gap, measure

_ERROR: Final = 0.1
_NOISE: Final = 0.4
_NOT_WORTH_FINDING: Final = 0.004
_SLOW_HAND: Final = 24
"""A hand of this many cards makes a play-out take twice as long."""
_LAST_HAND: Final = (0.1, 1.5)
"""Weights for the points and the prize in the last hand, where the points are only a means."""


def play_out(
    view: View[Nccc], judge: Judge, values: list[Valued], effort: int, rng: Random
) -> list[Valued]:
    """Effort is counted in cards still to be laid. The judge's favourite keeps its value."""
    state, seat, features = view.state, view.seat, judge.features
    dealer, tactics, prize = Dealer(view), tactics_for(state), features.prize(state)
    for_points, for_prize = _LAST_HAND if prize else (1.0, 0.0)
    scale = for_prize * prize or win_in_units(state)

    longest = max([len(hand) for hand in state.hands])
    cost = (len(DECK) - len(state.layout) + 8) * (1 + longest // _SLOW_HAND)

    def aim(points: float, chance: float) -> float:
        return for_points * points + for_prize * prize * chance

    def try_deal(running: list[int]) -> tuple[list[float], int]:
        deal, outcomes = dealer.deal(rng), []
        for index in running:
            end = deal.copy()
            tactics.play_out(end, values[index].move, [])
            outcomes.append(aim(features.points(end, seat), share_of_win(end, seat)))
        return outcomes, len(running) * cost

    expected = [aim(value - prize * chance, chance) for _, value, chance in values]
    gaps = [Gap(each - expected[0], _ERROR * scale, _NOISE * scale) for each in expected]
    measure(gaps, try_deal, effort, _NOT_WORTH_FINDING * scale)
    best = values[0].value
    return [one._replace(value=best + gap.size) for one, gap in zip(values, gaps, strict=True)]
