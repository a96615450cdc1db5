"""How Detonator's moves turn out in practice, further ahead than its tree can see.

A weak hand often tells only many turns later. So the game is played that far, in the same deals
for each move, by rules of thumb such as people use. It takes many tries to tell two moves apart, so
they are made on a `Sketch`.
"""

from math import sqrt
from random import Random
from statistics import fmean
from typing import Final, NamedTuple

from sevens_gui.engine.moves import Move
from sevens_gui.engine.view import View
from sevens_gui.games.detonator import LIVE_PILE, Detonator

from ..dealer import Dealer
from ..judge import Valued, as_chance, ranked
from ..tactics import tactics_for
from ..tactics.base import share_of_win, softmax
from .sketch import ABOVE, OF_HEIGHT, SEVENS, Cards, Sketch, can_sketch, ranks_of, sketch_of

_DEALS: Final = 20
_TRIES_A_DEAL: Final = 4
_TURNS_AHEAD: Final = 60
_SWING: Final = 6
"""In cards: about how far one more detonation can move a lead."""
_TRUST: Final = 0.65
"""How much the deals count. The rest stays with the tree, which sees traps that they miss."""
_WON: Final = 0.9
"""The tree has found a win. Haste may throw it away, so the deals neither lower nor pass it."""
_FADE: Final = 7


class Whim(NamedTuple):
    """What chance decides about one turn."""

    hasty: bool
    liked: Cards
    """Among cards that are as good as each other, these go first."""


_WHIMS: Final = [Whim(hasty, ABOVE[height]) for hasty in (False, True) for height in range(1, 14)]


def try_in_practice(view: View[Detonator], values: list[Valued], seed: int) -> list[Valued]:
    """The tree's values, corrected and ranked again."""
    dealer, rng = Dealer(view), Random(seed)
    deals = [dealer.deal(rng) for _ in range(_DEALS)]
    if not all(map(can_sketch, deals)):
        return values
    whims = [[rng.choices(_WHIMS, k=_TURNS_AHEAD) for _ in range(_TRIES_A_DEAL)] for _ in deals]

    def corrected(move: Move, chance: float) -> Valued:
        if (trust := min(_TRUST, _FADE * (_WON - chance))) > 0:
            found = fmean(_try(deal, move, tries) for deal, tries in zip(deals, whims, strict=True))
            chance = min(chance + trust * (found - chance), _WON)
        return as_chance(move, chance)

    return ranked([corrected(move, chance) for move, _, chance in values])


def _try(deal: Detonator, move: Move, tries: list[list[Whim]]) -> float:
    state, tactics = deal.copy(), tactics_for(deal)
    state.apply(move)
    while not (tactics.opens_turn(state) or state.winners):
        state.apply(tactics.imagine(state, luck=1.0))
    if state.winners:
        return share_of_win(state, move.seat)
    sketch = sketch_of(state)
    return fmean([_play_on(sketch.copy(), move.seat, whims) for whims in tries])


def _play_on(sketch: Sketch, seat: int, whims: list[Whim]) -> float:
    for whim in whims:
        if not (sketch.fuse or sketch.stock):  # Every turn now sheds one card.
            break
        mover = sketch.turn
        if not (cards := choose(sketch, whim)):
            sketch.draw()
        sketch.lay_lowest(cards or sketch.hands[mover])
        if not sketch.hands[mover]:
            return float(mover == seat)
    return chance_in(sketch, seat)


def choose(sketch: Sketch, whim: Whim) -> Cards:
    """The cards of which the lowest is to be laid. With none, the seat must draw.

    Detonate if in haste, or before the next seat's seven can. Then avoid a rank that it can match,
    and keep sevens.
    """
    hand, top, pile = sketch.hands[sketch.turn], sketch.top, sketch.pile.bit_count()
    detonators = hand & (OF_HEIGHT[top] | SEVENS if pile >= LIVE_PILE else OF_HEIGHT[top])
    cards = hand & ABOVE[top] | detonators
    if cards.bit_count() > 1:
        rival = sketch.hands[(sketch.turn + 1) % sketch.players]
        if detonators and (whim.hasty or (pile + 1 >= LIVE_PILE and rival & SEVENS)):
            cards = detonators
        cards = cards & ~ranks_of(rival) or cards
        cards = cards & ~SEVENS or cards
        cards = cards & whim.liked or cards
    return cards


def chance_in(sketch: Sketch, seat: int) -> float:
    """A lead counts for more as the fuse shortens, and for everything once it is burnt."""
    seats = sketch.players
    turns = [
        sketch.cards_to_shed(one) + (one - sketch.turn) % seats / seats for one in range(seats)
    ]
    if not sketch.fuse:
        return float(turns[seat] == min(turns))
    return softmax([-left / (_SWING * sqrt(sketch.fuse)) for left in turns], seat)
