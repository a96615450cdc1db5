"""Spike: shed whole ranks, save the attacks for a rival who is nearly out, and hold a six."""

from math import log
from typing import Final

from sevens_gui.engine.cards import FACE, HELD, JOKER, RANK, RANKS, SUIT, SUITS, Card
from sevens_gui.engine.moves import Move
from sevens_gui.games.spike import Spike
from sevens_gui.games.spike.stacks import AFTER_EIGHT, AFTER_QUEEN, MATCHING, Stack, stacks

from ..recall import Recall
from .base import Rated, Reflex, Tactics, Weights, only

_SPIKERS: Final = "6X"
_NO_SUITS: Final = dict.fromkeys(SUITS + JOKER, 0)
_USUALLY_FOLLOWS: Final = 0.7
"""The chance that the next player can follow, assumed when no cards are counted."""
_NEVER: Final = -20.0
_JOKER_COST: Final = 4.0
_WORTH_BLOCKING: Final = 0.3
"""By how much a six out of turn must cut the chance that a last card can be played."""


class SpikeTactics(Tactics[Spike]):
    def __init__(self, weights: Weights, standing_weights: Weights) -> None:
        super().__init__(weights, standing_weights)
        self._lay = self._by_rank("lay")
        self._late = self._by_rank("late")
        self._attack = self._by_rank("attack")
        self._shed = self._by_rank("shed") | dict.fromkeys(_SPIKERS, _NEVER)

    def _by_rank(self, feature: str) -> Weights:
        return {rank: self.weights.get(f"{feature} {rank}", 0.0) for rank in RANKS}

    def rate(self, state: Spike, recall: Recall | None) -> Rated:
        if state.can_spike(state.turn):
            return only(Move(state.turn, "spike"))
        moves = state.moves()
        if len(moves) == 1:
            return only(moves[0])
        if state.phase == "suit":
            return [(self._rate_suit(state, move.args[0], recall), move) for move in moves]
        if state.phase in ("discard", "give"):
            return self._rate_sheds(state, moves, recall)
        if state.phase == "declare":
            return [(self._rate_name(state, move.args[0]), move) for move in moves]
        return self._rate_stacks(state, moves, recall)

    def _rate_stacks(self, state: Spike, moves: list[Move], recall: Recall | None) -> Rated:
        weights, seat = self.weights, state.turn
        hand = state.hands[seat]
        ranks, suits = _tally(hand)
        burdens = len(ranks) - ("6" in ranks) - (JOKER in ranks)  # Ranks to shed before a spike.
        threat = _threat(state, state.after(seat))
        rated: Rated = []
        for move in moves:
            stack = move.args
            if move.verb == "draw":
                continue
            top = FACE[stack[-1]] if stack else state.top
            rank, size = RANK[top], len(stack)
            may_win = burdens <= 1 or rank == "K" or (rank == "5" and burdens <= 3)
            if may_win and _wins(state, hand, stack, state.phase == "add"):
                return only(_surest_win(state, moves))
            if move.verb == "pass":
                rated.append(
                    (weights["pass"] if rank == "6" or rank not in ranks else _NEVER, move)
                )
                continue
            rating = self._lay[rank] + self._late[rank] / max(burdens, 1)
            rating += self._attack[rank] * threat + weights["cards"] * size
            rating += weights["suit"] * suits.get(SUIT[top], 0)
            if size < ranks.get(rank, 0):
                rating += weights["split sixes" if rank == "6" else "split"]
            if JOKER in ranks:
                rating -= _JOKER_COST * sum([HELD[card] == JOKER for card in stack])
            if rank in "59AK":
                rating += self._rate_effect(state, top, size)
            if recall is not None and rank in "6789K":
                follows = AFTER_EIGHT[SUIT[top]] if rank == "8" else MATCHING[top]
                rival = (seat - state.direction) % state.players
                rival = rival if rank == "9" else state.after(seat)
                rating += self._blocking(state, rival, follows, recall)
            rated.append((rating, move))
        if state.phase == "play":
            if all(move.args[0][0] == "3" for _, move in rated):
                rated.append((weights["draw over three"], moves[-1]))
            elif threat >= 1 and not state.draws:
                rated.append((weights["draw for an attack"], moves[-1]))
        return rated

    def _rate_effect(self, state: Spike, top: Card, size: int) -> float:
        weights, seat, rank = self.weights, state.turn, RANK[top]
        if rank == "K":
            return weights["gifts"] * min(size, state.players - 1)
        if rank == "9":
            before = (seat - state.direction) % state.players
            return weights["reverse"] * (_threat(state, state.after(seat)) - _threat(state, before))
        if rank == "A" and size >= state.players:
            return weights["aces come round"]
        if rank == "5" or size == state.players - 1:
            for card in state.hands[seat]:
                if RANK[card] != rank and RANK[card] != "3" and card in MATCHING[top]:
                    return weights["plays again"]
        return 0.0

    def _blocking(
        self, state: Spike, rival: int, follows: frozenset[Card], recall: Recall
    ) -> float:
        worth = self.weights["block"] + self.weights["late block"] * _threat(state, rival)
        return worth * (_USUALLY_FOLLOWS - recall.chance(rival, follows))

    def _rate_suit(self, state: Spike, suit: str, recall: Recall | None) -> float:
        rating = 0.0
        for card in state.hands[state.turn]:
            if SUIT[card] == suit and RANK[card] not in "JQ3":
                rating += self.weights["name suit"]
        if recall is not None:
            rating += self._blocking(state, state.after(state.turn), AFTER_QUEEN[suit], recall)
        return rating

    def _rate_name(self, state: Spike, card: Card) -> float:
        """For a joker that covers a jack: a rank that lets the most cards be added."""
        rank, hand = RANK[card], state.hands[state.turn]
        added = tuple([held for held in hand if RANK[held] == rank])
        if _wins_with(state, _without(hand, added), added[-1] if added else card, len(added) + 1):
            return -_NEVER
        return len(added) + (_NEVER if rank in "36" else 0.5 * (rank in "24AK"))

    def _rate_sheds(self, state: Spike, moves: list[Move], recall: Recall | None) -> Rated:
        """Discards for a ten, and gifts for a king."""
        weights, seat = self.weights, state.turn
        ranks, suits = _tally(state.hands[seat])
        leads = state.phase == "discard" and state.after(seat) == state.ten_player
        rated: Rated = []
        for move in moves:
            card = move.args[0]
            rating = self._shed[RANK[card]] + weights["shed suit"] * suits.get(SUIT[card], 0)
            if ranks[RANK[card]] == 1:
                rating += weights["shed single"]
            if move.verb == "give":
                rating += weights["give to leader"] * _threat(state, int(move.args[1]))
            elif leads and recall is not None and card != JOKER:
                rating += self._blocking(state, state.ten_player, MATCHING[card], recall)
            rated.append((rating, move))
        return [idea for idea in rated if idea[1].args[0][0] not in _SPIKERS] or rated

    def call(self, state: Spike, calls: list[Move], recall: Recall | None) -> Move | None:
        if calls[0].verb != "play":
            return calls[0]
        sixes = [call for call in calls if all(RANK[card] == "6" for card in call.args)]
        hand = state.hands[calls[0].seat]
        sixes = [call for call in sixes if len(call.args) < len(hand)]
        if not sixes:
            return None
        last_stock = state.renewals + 1 == state.stock_limit and len(state.stock) < state.players
        if recall is None or last_stock:
            return max(sixes, key=lambda call: len(call.args))
        # Otherwise a six is worth more in the hand, unless it stops a rival from going out.
        if len(state.hands[state.turn]) == 1:
            danger = recall.chance(state.turn, state.playable())
            for call in sixes:
                follows = MATCHING[FACE[call.args[-1]]]
                if danger - recall.chance(state.turn, follows) > _WORTH_BLOCKING:
                    return call
        return None

    def reflex(self, state: Spike, call: Move) -> Reflex:
        return "ready" if call.verb == "spike" else "noticing"

    def horizon(self, state: Spike) -> int:
        return 10

    def opens_turn(self, state: Spike) -> bool:
        return state.phase == "play" and not state.draws

    def advance(self, state: Spike, move: Move) -> None:
        state.apply(move)
        if state.can_spike(move.seat) and not state.winners:
            state.apply(Move(move.seat, "spike"))

    def standing(self, state: Spike, seat: int) -> Weights:
        hand = state.hands[seat]
        ranks, _ = _tally(hand)
        spiker = "6" in ranks or JOKER in ranks
        burdens = len(ranks) - ("6" in ranks) - (JOKER in ranks)
        near = 1 / (burdens + 1)
        on_turn = seat == state.turn
        stuck = on_turn and state.playable().isdisjoint(hand)
        return {
            "cards": len(hand),
            "cards near the limit": len(hand) * (state.renewals + 2 >= state.stock_limit > 0),
            "log ranks": log(max(burdens, 1)),
            "empty": not hand,
            "six": spiker * near,
            "three": ("3" in ranks) * near,
            "five": ("5" in ranks) * near,
            "jack": ("J" in ranks) * near,
            "queen": ("Q" in ranks) * near,
            "king": ranks.get("K", 0) * near,
            "attacks": ("2" in ranks) + ("4" in ranks) + ("A" in ranks),
            "can play": (on_turn and not stuck) * near,
            "stuck": stuck * near,
        }


def _tally(hand: list[Card]) -> tuple[dict[str, int], dict[str, int]]:
    """How many cards there are of each rank, and of each suit."""
    ranks: dict[str, int] = {}
    suits = _NO_SUITS.copy()
    for card in hand:
        rank = RANK[card]
        ranks[rank] = ranks.get(rank, 0) + 1
        suits[SUIT[card]] += 1
    return ranks, suits


def _threat(state: Spike, seat: int) -> float:
    """How near a seat is to going out, from 0 to 1."""
    return 1 / (len(state.hands[seat]) or 1)


def _without(hand: list[Card], stack: Stack) -> list[Card]:
    rest = hand.copy()
    for card in stack:
        rest.remove(HELD[card])
    return rest


def _wins(state: Spike, hand: list[Card], stack: Stack, on_cover: bool) -> bool:
    top = FACE[stack[-1]] if stack else state.top
    return _wins_with(state, _without(hand, stack), top, len(stack) + on_cover)


def _wins_with(state: Spike, rest: list[Card], top: Card, count: int) -> bool:
    """Whether a stack of `count` wins this turn: at once, or by gifts, a spike or a five.

    This is the quick check for rollouts. Real play also has the full search in `wins`.
    """
    rank = RANK[top]
    if not rest:
        return state.wins_as_last_card(rank, count)
    burdens = len(rest)
    if not state.options["spike_must_match"]:
        burdens = sum([RANK[card] not in _SPIKERS for card in rest])
    if burdens <= (min(count, state.players - 1) if rank == "K" else 0):
        return True
    if rank == "5" and len({RANK[card] for card in rest}) <= 4:
        return _wins_after_five(state, rest, top)
    return False


def _wins_after_five(state: Spike, rest: list[Card], top: Card) -> bool:
    """The other fives go all at once or not at all, since trying each order is exponential."""
    others = [card for card in rest if RANK[card] != "5"]
    for stack in stacks(others, MATCHING[top]):
        if RANK[stack[0]] != "5" and _wins(state, rest, stack, False):
            return True
    fives = {card for card in rest if RANK[card] == "5"}
    return any(_wins_with(state, others, five, 1) for five in fives)


def _surest_win(state: Spike, moves: list[Move]) -> Move:
    hand, on_cover = state.hands[state.turn], state.phase == "add"
    wins = [
        move for move in moves if move.verb != "draw" and _wins(state, hand, move.args, on_cover)
    ]
    return max(wins, key=lambda move: len(move.args))
