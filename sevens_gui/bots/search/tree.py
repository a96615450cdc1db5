"""A tree search of one deal with every card in sight, which is how Detonator stands late on.

It grows the likeliest line first, and each seat takes the move that is best for itself.
"""

from math import sqrt
from random import Random
from typing import Final

from sevens_gui.engine.inference import BIT, Inference
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import State
from sevens_gui.engine.view import View
from sevens_gui.games.detonator import Detonator

from ..dealer import Dealer
from ..judge import Judge, Valued

_CURIOSITY: Final = 0.2
"""How much worse than the best a move may look, as a share of the win, and still be looked into."""
_ENDGAME: Final = 10
"""So many detonations from the fuse's end, or cards from a seat's last, the game is decided."""
_EARLY_EFFORT: Final = 1 / 25
_DEALS: Final = 3
_CLEAR: Final = 0.97
"""With this chance of winning, a fifth of the effort is enough."""
_FIRST_OPINION: Final = 0.15
"""How much the judge's value still counts. It also picks the best try in a lost game."""


def grow_trees(
    view: View[Detonator], judge: Judge, values: list[Valued], effort: int, rng: Random
) -> list[Valued]:
    """Effort is counted in positions judged."""
    state, seat, dealer = view.state, view.seat, Dealer(view)
    sizes = [
        len(hand) + len(backup) for hand, backup in zip(state.hands, state.backups, strict=True)
    ]
    short_fuse = state.fuse and state.fuse - state.detonations <= _ENDGAME
    if not short_fuse and (state.stock or min(sizes) > _ENDGAME // 2):
        effort = round(effort * _EARLY_EFFORT)
    deals = _DEALS if dealer.unknown > 2 else 1
    chances = [_FIRST_OPINION * valued.chance for valued in values]
    for _ in range(deals):
        deal, even = dealer.deal(rng), [1.0] * state.players
        branches = [_Branch(one.move, _shared_out(even, seat, one.chance)) for one in values]
        for grown in range(effort // deals):
            best = max(branches, key=lambda branch: branch.chances[seat])
            clear = best.chances[seat] > _CLEAR and (best.settled or 5 * grown * deals > effort)
            if clear or all(branch.settled for branch in branches):
                break
            _grow(branches, deal, judge)
        for index, branch in enumerate(branches):
            chances[index] += (1 - _FIRST_OPINION) * branch.chances[seat] / deals
    return [Valued(one.move, chance, chance) for one, chance in zip(values, chances, strict=True)]


class _Branch:
    """A move, and each seat's chance of winning after it."""

    def __init__(self, move: Move, chances: list[float]) -> None:
        self.move, self.chances = move, chances
        self.visits = 0
        self.settled = False
        self._state: State | None = None
        self._branches: list[_Branch] = []

    def grow(self, before: State, judge: Judge) -> None:
        """Judge one more position below this move, which is made in the state `before`."""
        self.visits += 1
        if self._state is None:
            self._open(before.copy(), judge)
        else:
            _grow(self._branches, self._state, judge)
        if self._branches:
            seat = self._branches[0].move.seat
            best = max(self._branches, key=lambda branch: branch.chances[seat])
            self.chances = best.chances
            won = best.settled and best.chances[seat] == 1
            self.settled = won or all(branch.settled for branch in self._branches)

    def _open(self, state: State, judge: Judge) -> None:
        self._state, moves, seats = state, [self.move], range(state.players)
        while len(moves) == 1:
            state.apply(moves[0])
            if state.winners or state.decided:
                winners = state.winners or (state.certain_winner(),)
                self.chances = [(seat in winners) / len(winners) for seat in seats]
                self.settled = True
                return
            moves = judge.features.moves(state, state.turn, Inference())
        known = Inference(
            {
                zone: [BIT[card] for card in cards]
                for zone, cards in state.zones.items()
                if zone not in state.OPEN_ZONES
            }
        )
        self._branches = [
            _Branch(valued.move, _shared_out(self.chances, state.turn, valued.chance))
            for valued in judge.estimate(state, state.turn, known, moves)
        ]


def _grow(branches: list[_Branch], state: State, judge: Judge) -> None:
    """Grow the most promising of one seat's moves, of which one at least must be unsettled."""
    seat = branches[0].move.seat
    unsettled = [branch for branch in branches if not branch.settled]
    chosen = max(
        unsettled, key=lambda branch: branch.chances[seat] + _CURIOSITY / sqrt(branch.visits + 1)
    )
    chosen.grow(state, judge)


def _shared_out(chances: list[float], seat: int, chance: float) -> list[float]:
    """The judge speaks only for one seat. The others keep their proportions."""
    others = [0.0 if other == seat else share + 0.01 for other, share in enumerate(chances)]
    total = 0.0
    for share in others:
        total += share
    shares = [(1 - chance) * share / total for share in others]
    shares[seat] = chance
    return shares
