"""Russian Crazy Sevens: keep a seven and an answer to a debt, and lead what the next seat lacks."""

from math import log
from typing import Final

from sevens_gui.engine.cards import DECK, RANK, RANKS, SUIT, SUITS, Card
from sevens_gui.engine.moves import Move
from sevens_gui.games.russian import (
    DEBTS,
    FOLLOWERS,
    SAME_RANK,
    Russian,
)

from ..recall import Recall
from .base import Rated, Reflex, Tactics, Weights, only

_ATTACKS: Final = frozenset(card for card in DECK if RANK[card] in DEBTS or RANK[card] == "4")

# The chances that the next player can follow or answer, assumed when no cards are counted.
_USUALLY_FOLLOWS: Final = 0.75
_USUALLY_ANSWERS: Final = 0.25


class RussianTactics(Tactics[Russian]):
    def __init__(self, weights: Weights, standing_weights: Weights) -> None:
        super().__init__(weights, standing_weights)
        self._lay = {rank: weights.get(f"lay {rank}", 0.0) for rank in RANKS}
        self._attack = {rank: weights.get(f"attack {rank}", 0.0) for rank in RANKS}

    def rate(self, state: Russian, recall: Recall | None) -> Rated:
        moves = state.moves()
        if state.phase == "suit":
            return self._rate_suits(state, moves, recall)
        if len(moves) > 1 and moves[-1].verb != "play":
            moves.pop()  # Never draw or pass with a card to lay.
        if len(moves) == 1:
            return only(moves[0])
        return [(self._rate_card(state, move.args[0], recall), move) for move in moves]

    def _rate_card(self, state: Russian, card: Card, recall: Recall | None) -> float:
        weights, hand = self.weights, state.hands[state.turn]
        rival = state.after(state.turn)
        threat = 1 / len(state.hands[rival])
        rank, suit = RANK[card], SUIT[card]
        rating = self._lay[rank] + self._attack[rank] * threat
        if rank == "7":
            return rating + weights["late seven"] / len(hand)

        same_suit = same_rank = attacks = 0
        for held in hand:
            if RANK[held] == rank:
                same_rank += held != card
            elif SUIT[held] == suit and RANK[held] != "7":
                same_suit += 1
                attacks += held in _ATTACKS
        if card in _ATTACKS:
            rating += weights["late attack"] / len(hand) + weights["attack suit"] * same_suit
            rating += weights["attack run"] * attacks
            if same_rank:
                rating += weights["spare answer"]
            if not same_suit:
                rating += weights["attack void"]
            if state.debt + DEBTS.get(rank, 0) >= len(state.stock):
                rating += weights["empties stock"]
            if recall is not None:
                rating += weights["answered"] * (
                    recall.chance(rival, SAME_RANK[card]) - _USUALLY_ANSWERS
                )
        else:
            rating += weights["suit"] * same_suit + weights["rank"] * same_rank
            rating += weights["sets up attack"] * attacks
            if not same_suit:
                rating += weights["void"]
            if recall is not None:
                rating += self._blocking(state, rival, card, recall)
        return rating

    def _blocking(self, state: Russian, rival: int, top: Card, recall: Recall) -> float:
        """The worth of a top card that the next player may be unable to follow."""
        worth = self.weights["block"] + self.weights["late block"] / len(state.hands[rival])
        if len(state.stock) == 1:
            worth += self.weights["empties stock"]
        return worth * (_USUALLY_FOLLOWS - recall.chance(rival, FOLLOWERS[top]))

    def _rate_suits(self, state: Russian, calls: list[Move], recall: Recall | None) -> Rated:
        seat, follower = calls[0].seat, state.after(state.turn)
        lengths = dict.fromkeys(SUITS, 0.0)
        for card in state.hands[seat]:
            if RANK[card] != "7":
                lengths[SUIT[card]] += 1 + self.weights["call attack"] * (card in _ATTACKS)
        if recall is not None and follower != seat:
            for suit in SUITS:
                blocking = self._blocking(state, follower, "7" + suit, recall)
                lengths[suit] += self.weights["call block"] * blocking
        return [(lengths[call.args[0]], call) for call in calls]

    def open_calls(self, state: Russian, seat: int) -> list[Move]:
        if state.winners:
            return []
        racing = state.phase == "suit" and state.suit_race and seat == state.turn
        return state.calls(seat) + state.moves() if racing else state.calls(seat)

    def call(self, state: Russian, calls: list[Move], recall: Recall | None) -> Move | None:
        for verb in ("one", "catch"):
            for call in calls:
                if call.verb == verb:
                    return call
        return max(self._rate_suits(state, calls, recall))[1]

    def reflex(self, state: Russian, call: Move) -> Reflex:
        if call.verb == "suit" and call.seat == state.turn:
            return "choosing"
        return "ready" if call.verb == "one" else "noticing"

    def horizon(self, state: Russian) -> int:
        return 32 if state.players == 2 else 24

    def opens_turn(self, state: Russian) -> bool:
        return state.phase == "play"

    def standing(self, state: Russian, seat: int) -> Weights:
        hand = state.hands[seat]
        size = len(hand)
        sevens = attacks = 0
        for card in hand:
            sevens += RANK[card] == "7"
            attacks += card in _ATTACKS
        on_turn = seat == state.turn
        stuck = on_turn and state.playable().isdisjoint(hand)
        return {
            "cards": size,
            "log cards": log(size),
            "cards near the limit": size * (state.renewals + 2 >= state.stock_limit > 0),
            "sevens": sevens / size,
            "attacks": attacks / size,
            "can play": (on_turn and not stuck) / size,
            "stuck": stuck,
        }
