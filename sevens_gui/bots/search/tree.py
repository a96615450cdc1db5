"""A tree search of one deal with every card in sight, which is how Detonator stands late on.

It grows the likeliest line first. A rival is expected to make Club's move as a rule, and its own
best move otherwise. Expecting perfect play would give up on games that a trap can still win.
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
from ..tactics import tactics_for

_CURIOSITY: Final = 0.2
"""How much worse than the best a move may look, as a share of the win, and still be looked into."""
_AS_CLUB: Final = 0.88
"""How often a rival is expected to make Club's move."""
_ENDGAME: Final = 12
"""So many detonations from the fuse's end, or cards from a seat's last, the game is decided."""
_EARLY_EFFORT: Final = 1 / 27
_DEALS: Final = 3
_CLEAR: Final = 0.97
"""With this chance of winning, a fifth of the effort is enough."""
_SURE: Final = 0.99
"""With this chance, a move has nothing left to gain from its even share of the effort."""
_FIRST_OPINION: Final = 0.15
"""How much the judge's value still counts. It also picks the best try in a lost game."""


def grow_trees(
    view: View[Detonator],
    judge: Judge,
    values: list[Valued],
    effort: int,
    rng: Random,
    evenly: bool = False,
) -> list[Valued]:
    """Effort is counted in positions judged."""
    state, seat, dealer = view.state, view.seat, Dealer(view)
    if not in_endgame(state):
        effort = round(effort * _EARLY_EFFORT)
    deals = _DEALS if dealer.unknown > 2 else 1
    grow = _grow_evenly if evenly else _grow_the_best
    chances = [_FIRST_OPINION * valued.chance for valued in values]
    for _ in range(deals):
        deal, alike = dealer.deal(rng), [1.0] * state.players
        branches = [_Branch(one.move, _shared_out(alike, seat, one.chance)) for one in values]
        grow(branches, deal, judge, effort / deals)
        for index, branch in enumerate(branches):
            chances[index] += (1 - _FIRST_OPINION) * branch.chances[seat] / deals
    return [Valued(one.move, chance, chance) for one, chance in zip(values, chances, strict=True)]


def in_endgame(state: Detonator) -> bool:
    short_fuse = 0 < state.fuse <= state.detonations + _ENDGAME
    return short_fuse or (not state.stock and min(state.cards_to_shed()) <= _ENDGAME // 2)


def _all_known(deal: State) -> Inference:
    """What a seat would know with every card in sight."""
    hidden = (zone for zone in deal.zones if zone not in deal.OPEN_ZONES)
    return Inference({zone: [BIT[card] for card in deal.zones[zone]] for zone in hidden})


def _grow_the_best(branches: list["_Branch"], deal: State, judge: Judge, effort: float) -> None:
    """Finds a good move soonest, but leaves the others at the judge's guess."""
    seat = branches[0].move.seat
    for grown in range(int(effort)):
        best = max(branches, key=lambda branch: branch.chances[seat])
        clear = best.chances[seat] > _CLEAR and (best.settled or 5 * grown > effort)
        if clear or all(branch.settled for branch in branches):
            break
        _promising(branches).grow(deal, judge, seat)


def _grow_evenly(branches: list["_Branch"], deal: State, judge: Judge, effort: float) -> None:
    """A move tends to gain by being searched, so only moves that are searched alike compare."""
    seat, share = branches[0].move.seat, effort / len(branches)
    for branch in branches:
        while branch.visits < share and not branch.settled and branch.chances[seat] < _SURE:
            branch.grow(deal, judge, seat)


class _Branch:
    """A move, and each seat's chance of winning after it."""

    def __init__(self, move: Move, chances: list[float]) -> None:
        self.move, self.chances = move, chances
        self.visits = 0
        self.settled = False
        self._state: State | None = None
        self._branches: list[_Branch] = []
        self._clubs: _Branch | None = None
        """Of those, the one that Club would take, if the choice is a rival's."""

    def grow(self, before: State, judge: Judge, searcher: int) -> None:
        """Judge one more position below this move, which is made in the state `before`."""
        self.visits += 1
        clubs = self._clubs
        if self._state is None:
            self._open(before.copy(), judge, searcher)
        elif clubs and not clubs.settled and clubs.visits < _AS_CLUB * self.visits:
            clubs.grow(self._state, judge, searcher)
        else:
            _promising(self._branches).grow(self._state, judge, searcher)
        if self._branches:
            self._sum_up()

    def _sum_up(self) -> None:
        seat = self._branches[0].move.seat
        best = max(self._branches, key=lambda branch: branch.chances[seat])
        usual = self._clubs or best
        self.chances = [
            ideal + _AS_CLUB * (likely - ideal)
            for likely, ideal in zip(usual.chances, best.chances, strict=True)
        ]
        won = best.settled and usual.settled and best.chances[seat] == 1
        self.settled = won or all(branch.settled for branch in self._branches)

    def _open(self, state: State, judge: Judge, searcher: int) -> None:
        self._state, moves, seats = state, [self.move], range(state.players)
        while len(moves) == 1:
            state.apply(moves[0])
            if state.winners or state.decided:
                winners = state.winners or (state.certain_winner(),)
                self.chances = [(seat in winners) / len(winners) for seat in seats]
                self.settled = True
                return
            moves = judge.features.moves(state, state.turn, Inference())
        known = _all_known(state)
        self._branches = [
            _Branch(valued.move, _shared_out(self.chances, state.turn, valued.chance))
            for valued in judge.estimate(state, state.turn, known, moves)
        ]
        if state.turn != searcher:
            clubs = judge.features.kind(state, known, tactics_for(state).imagine(state, luck=1.0))
            kinds = [judge.features.kind(state, known, move) for move in moves]
            self._clubs = self._branches[kinds.index(clubs)]


def _promising(branches: list[_Branch]) -> _Branch:
    """Of one seat's moves, of which one at least must be unsettled."""
    seat = branches[0].move.seat
    return max(
        [branch for branch in branches if not branch.settled],
        key=lambda branch: branch.chances[seat] + _CURIOSITY / sqrt(branch.visits + 1),
    )


def _shared_out(chances: list[float], seat: int, chance: float) -> list[float]:
    """The judge speaks only for one seat. The others keep their proportions."""
    others = [0.0 if other == seat else share + 0.01 for other, share in enumerate(chances)]
    total = 0.0
    for share in others:
        total += share
    shares = [(1 - chance) * share / total for share in others]
    shares[seat] = chance
    return shares
