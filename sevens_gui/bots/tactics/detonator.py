"""Sevens Detonator: detonate big piles onto the leader, and lay nothing that can be matched."""

from math import log, sqrt
from typing import Final

from sevens_gui.engine.cards import Card
from sevens_gui.engine.moves import Move
from sevens_gui.games.detonator import HEIGHT, LIVE_PILE, Detonator

from ..recall import Recall
from .base import Rated, Tactics, Weights, only, share_of_win, softmax

_HEIGHTS: Final = max(HEIGHT.values()) + 1
_OF_HEIGHT: Final = [
    frozenset(card for card in HEIGHT if HEIGHT[card] == height) for height in range(_HEIGHTS)
]
_UNCOUNTED_ODDS: Final = [0.4] * _HEIGHTS
_LONG_FUSE: Final = 30
_SLIP_CHANCE: Final = 0.12
"""How often a rollout takes the second-best move, so that rollouts of known cards differ."""


class DetonatorTactics(Tactics[Detonator]):
    def rate(self, state: Detonator, recall: Recall | None) -> Rated:
        ideas = _distinct_moves(state)
        if recall is None or len(ideas) == 1:
            return self._rate(state, ideas, _UNCOUNTED_ODDS)
        rival = (state.turn + 1) % state.players
        return self._rate(state, ideas, [recall.chance(rival, cards) for cards in _OF_HEIGHT])

    def imagine(self, state: Detonator, luck: float) -> Move:
        """Players in a rollout see the next hand, much as real ones learn it from the pile."""
        ideas = _distinct_moves(state)
        if len(ideas) == 1:
            return ideas[0]
        odds = [0.0] * _HEIGHTS
        for card in state.hands[(state.turn + 1) % state.players]:
            odds[HEIGHT[card]] = 1.0
        rated = self._rate(state, ideas, odds)
        return sorted(rated)[-2][1] if luck < _SLIP_CHANCE else max(rated)[1]

    def _rate(self, state: Detonator, ideas: list[Move], odds: list[float]) -> Rated:
        """`odds` has, for each height, the chance that the next player holds one."""
        if len(ideas) == 1:
            return only(ideas[0])
        if state.phase == "target":
            return [(-_turns_to_go(state, int(move.args[0])), move) for move in ideas]
        weights, hand = self.weights, state.hands[state.turn]
        held = [0] * _HEIGHTS
        for card in hand:
            held[HEIGHT[card]] += 1
        # For each height, the chance that the rival holds nothing higher (`stuck`), or only
        # higher ranks that we can match (`cornered`).
        stuck, cornered = [1.0] * _HEIGHTS, [1.0] * _HEIGHTS
        for height in range(_HEIGHTS - 1, 2, -1):
            lacks = 1 - odds[height]
            stuck[height - 1] = stuck[height] * lacks
            cornered[height - 1] = cornered[height] * (1.0 if held[height] else lacks)

        rated: Rated = []
        for move in ideas:
            card = move.args[0] if move.args else min(hand, key=HEIGHT.__getitem__)
            height = HEIGHT[card]
            rating = weights["height"] * height + weights["copies"] * held[height]
            rating += weights["forces draw" if state.stock else "forces swap"] * stuck[height]
            if not move.args:
                rating += weights["draw" if state.stock else "swap"]
            if not state.fuse_burnt:
                trap = cornered[height] - stuck[height]
                rating += self._rate_blast(state, card, held, odds, trap)
            rated.append((rating, move))
        return rated

    def _rate_blast(
        self, state: Detonator, card: Card, held: list[int], odds: list[float], trap: float
    ) -> float:
        """What a card detonates now, and what it lets either side detonate next."""
        weights, height, pile = self.weights, HEIGHT[card], len(state.pile)
        rating = weights["last of rank"] if held[height] == 1 else 0.0
        if height == 7:
            rating += weights["seven"]
        if state.detonates(card):
            if state.is_aimed(card):
                rating += weights["aim"] + weights["aim pile"] * pile
            else:
                rating += weights["match"] + weights["match pile"] * pile
                victim = _turns_to_go(state, (state.turn - 1) % state.players)
                if victim < _turns_to_go(state, (state.turn + 1) % state.players):
                    rating += weights["match leader"] * pile
            if _fuse_left(state) == 1:
                return rating + weights["last blast"] * pile
            if _fuse_left(state) == 2:
                rating += weights["last blast but one"]
            pile = 0
        pile += 1

        matched = odds[height]
        rating += matched * (weights["matched"] + weights["matched pile"] * pile)
        if held[height] > 1:
            rating += matched * weights["match back"]
        if pile >= LIVE_PILE:
            rating += (1 - matched) * odds[7] * weights["sevened pile"] * pile
        rating += (1 - matched) * trap * (weights["trap"] + weights["trap pile"] * pile)
        if held[7] > (height == 7) and pile + state.players - 1 >= LIVE_PILE:
            rating += weights["seven ready"]
        return rating

    def horizon(self, state: Detonator) -> int:
        return 16

    def opens_turn(self, state: Detonator) -> bool:
        return state.phase == "play"

    def chance(self, state: Detonator, seat: int) -> float:
        if state.winners:
            return share_of_win(state, seat)
        seats = range(state.players)
        if state.settled:
            return float(seat == min(seats, key=lambda other: _turns_to_go(state, other)))
        return softmax([self.strength(state, other) for other in seats], seat)

    def standing(self, state: Detonator, seat: int) -> Weights:
        hand, turns = state.hands[seat], _turns_to_go(state, seat)
        heights = [HEIGHT[card] for card in hand]
        fuse = _fuse_left(state)
        near, far = 1 / (fuse + 1), 1 / sqrt(fuse + 1)
        armed = fuse > 0 and seat == state.turn and any(state.detonates(card) for card in hand)
        return {
            "turns near the end": turns * near,
            "turns": turns * far,
            "log turns": log(turns),
            "sevens": heights.count(7) * far * (fuse > 0),
            "ranks": len(set(heights)) * far * (fuse > 0),
            "height": sum(heights) / len(hand) * far,
            "backup": len(state.backups[seat]) * far * (fuse > 0),
            "armed": armed * len(state.pile) * far,
        }


def _distinct_moves(state: Detonator) -> list[Move]:
    """One move for each rank, since suits do not matter."""
    moves = state.moves()
    if len(moves) == 1 or state.phase == "target":
        return moves
    seat = state.turn
    last_card = len(state.hands[seat]) == 1 and not state.backups[seat]
    if last_card or state.settled:
        return moves[:1]
    if state.fuse_burnt and moves[-1].verb == "draw":
        moves.pop()  # With the fuse burnt, drawing to keep a matching card gains nothing.
    return list({HEIGHT[move.args[0]] if move.args else 0: move for move in moves}.values())


def _turns_to_go(state: Detonator, seat: int) -> float:
    wait = (seat - state.turn) % state.players / state.players
    return len(state.hands[seat]) + len(state.backups[seat]) + wait


def _fuse_left(state: Detonator) -> int:
    return max(0, min(state.fuse - state.detonations, _LONG_FUSE)) if state.fuse else _LONG_FUSE
