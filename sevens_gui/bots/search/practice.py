"""How Detonator's moves turn out in practice, further ahead than its tree can see.

A weak hand often tells only ten turns later. So the game is played that far, in the same deals for
each move. Some of those turns are Club's and the rest are hasty, as people's are. With Club's
alone, a move would look good that works only against Club.
"""

from random import Random
from statistics import fmean
from typing import Final

from sevens_gui.engine.moves import Move
from sevens_gui.engine.view import View
from sevens_gui.games.detonator import HEIGHT, Detonator

from ..dealer import Dealer
from ..judge import Valued, as_chance, ranked
from ..tactics import tactics_for

_DEALS: Final = 20
_TURNS_AHEAD: Final = 30
_HASTY: Final = 0.6
_TRUST: Final = 0.65
"""How much the deals count. The rest stays with the tree, which sees traps that they miss."""
_WON: Final = 0.9
"""The tree has found a win. Haste may throw it away, so the deals neither lower nor pass it."""
_FADE: Final = 7


def try_in_practice(view: View[Detonator], values: list[Valued], seed: int) -> list[Valued]:
    """The tree's values, corrected and ranked again."""
    dealer, rng = Dealer(view), Random(seed)
    deals = [(dealer.deal(rng), [rng.random() for _ in range(_TURNS_AHEAD)]) for _ in range(_DEALS)]

    def corrected(move: Move, chance: float) -> Valued:
        if (trust := min(_TRUST, _FADE * (_WON - chance))) > 0:
            found = fmean([_play_on(deal.copy(), move, lucks) for deal, lucks in deals])
            chance = min(chance + trust * (found - chance), _WON)
        return as_chance(move, chance)

    return ranked([corrected(move, chance) for move, _, chance in values])


def _play_on(state: Detonator, first: Move, lucks: list[float]) -> float:
    tactics = tactics_for(state)
    _finish_turn(state, first)
    for luck in lucks:
        if state.winners or state.settled:
            break
        move = hasty_move(state, luck / _HASTY) if luck < _HASTY else tactics.imagine(state, luck)
        _finish_turn(state, move)
    return tactics.chance(state, first.seat)


def _finish_turn(state: Detonator, move: Move) -> None:
    tactics = tactics_for(state)
    state.apply(move)
    while not (tactics.opens_turn(state) or state.winners):
        state.apply(tactics.imagine(state, luck=1.0))


def hasty_move(state: Detonator, luck: float) -> Move:
    """Detonate if possible, avoid a rank that can be matched, keep sevens, and look no further."""
    moves = state.moves()
    if len(moves) == 1:
        return moves[0]
    matched = {HEIGHT[card] for card in state.hands[(state.turn + 1) % state.players]}
    # A draw is offered only alone or beside detonators, so this leaves cards.
    moves = [move for move in moves if move.args and state.detonates(move.args[0])] or moves
    moves = [move for move in moves if HEIGHT[move.args[0]] not in matched] or moves
    moves = [move for move in moves if HEIGHT[move.args[0]] != 7] or moves
    return moves[int(luck * len(moves))]
