"""NCCC Sevens: open the way to our own cards, hold back the rest, and pass dead cards on."""

from math import sqrt
from typing import Final

from sevens_gui.engine.cards import DECK, FACE, JOKER, Card
from sevens_gui.engine.moves import Move
from sevens_gui.engine.options import number
from sevens_gui.games.nccc import Nccc
from sevens_gui.games.nccc.grid import CONTROL, NEEDS, UNLOCKS, VALUE

from ..recall import Recall
from .base import Rated, Reflex, Tactics, Weights, only, share_of_win, softmax

_DEAD_GIFT: Final = 100.0
_POINTS_OF_LUCK: Final = 22.0
"""With one hand to go, a lead of this much multiplies the odds of winning by e."""


def _steps_back(card: Card) -> dict[Card, int]:
    """Every place that must be filled before this one, and how many steps earlier."""
    steps: dict[Card, int] = {}
    for need in NEEDS[card]:
        for earlier, count in ({need: 0} | _steps_back(need)).items():
            steps[earlier] = max(steps.get(earlier, 0), count + 1)
    return steps


_STEPS: Final = {card: _steps_back(card) for card in DECK}
_AFTER: Final = {card: frozenset(later for later in DECK if card in _STEPS[later]) for card in DECK}

# Sets of places as bit masks, because rollouts spend much of their time rating gifts.
_BIT: Final = {card: 1 << place for place, card in enumerate(DECK)} | {JOKER: 0}
_BITS_BEFORE: Final = {card: sum([_BIT[earlier] for earlier in _STEPS[card]]) for card in DECK}
_BITS_AFTER: Final = {card: sum([_BIT[later] for later in _AFTER[card]]) for card in DECK}


class NcccTactics(Tactics[Nccc]):
    def __init__(self, weights: Weights, standing_weights: Weights) -> None:
        super().__init__(weights, standing_weights)
        self._lay = {card: self._worth_alone(card) for card in DECK}
        self._give = {card: self._worth_as_gift(card) for card in DECK}
        self._far = [weights["give far"] * sqrt(count) for count in range(len(DECK))]
        self._blocked = [weights["give blocked"] * sqrt(count) for count in range(len(DECK))]
        self._leads_to = {
            card: {later: self._worth_of_link(card, later) for later in _AFTER[card]}
            for card in DECK
        }

    def _worth_alone(self, card: Card) -> float:
        weights = self.weights
        worth = weights["value"] * VALUE[card] + weights["held back"] * sqrt(len(_AFTER[card]))
        if card in CONTROL:
            worth += weights["seven" if card[0] == "7" else "spade"]
        return worth if _AFTER[card] else worth + weights["end card"]

    def _worth_as_gift(self, card: Card) -> float:
        weights = self.weights
        worth = weights["give value"] * VALUE[card] + weights["give control"] * (card in CONTROL)
        return worth + weights["give holding back"] * sqrt(len(_AFTER[card]))

    def _worth_of_link(self, card: Card, later: Card) -> float:
        """What laying `card` is worth to the holder of `later`."""
        weights, steps = self.weights, _STEPS[later][card]
        if card[1] == later[1]:
            worth = weights["own suit"] + weights["own suit near"] / steps
        else:
            worth = weights["own other"] + weights["own other near"] / steps
        return worth + weights["own value"] * VALUE[later]

    def rate(self, state: Nccc, recall: Recall | None) -> Rated:
        moves = state.moves()
        if len(moves) == 1:
            return only(moves[0])
        hand = state.hands[state.turn]
        live = [card for card in hand if card not in state.filled]
        if state.phase == "give":
            return self._rate_gifts(state, moves, live)
        if moves[-1].verb == "ask":
            moves.pop()  # Never ask with a joker to lay: it costs 50 points if it is kept.
        return [(self._rate_card(state, move.args[0], live, recall), move) for move in moves]

    def _rate_card(self, state: Nccc, card: Card, live: list[Card], recall: Recall | None) -> float:
        weights, place = self.weights, FACE[card]
        rating, leads_to = self._lay[place], self._leads_to[place]
        for held in live:
            if held in leads_to:
                rating += leads_to[held]
        for later in UNLOCKS[place]:
            needs = NEEDS[later]
            if len(needs) == 1 or needs[0] in state.filled or needs[1] in state.filled:
                if later in live:
                    rating += weights["opens ours"]
                else:
                    rating += weights["opens theirs"]
                    if recall is not None:
                        rating += self._rate_holder(state, later, recall, "opens")
        if place != card:
            fewest = min([len(hand) for hand in state.hands])
            rating += weights["joker"] + weights["late joker"] / fewest
            if place in live:
                rating += weights["kills ours"]
            elif recall is not None:
                rating += self._rate_holder(state, place, recall, "kills")
        return rating

    def _rate_holder(self, state: Nccc, card: Card, recall: Recall, effect: str) -> float:
        """The worth of opening or killing a card, by which rival is likely to hold it."""
        seat, players, cards = state.turn, state.players, frozenset({card})
        usual = 1 / (players - 1)
        left = recall.chance((seat + 1) % players, cards) - usual
        right = recall.chance((seat - 1) % players, cards) - usual
        rating = self.weights[f"{effect} left"] * left + self.weights[f"{effect} right"] * right
        rivals = [other for other in range(players) if other != seat]
        leader = min(rivals, key=lambda other: len(state.hands[other]))
        threat = (recall.chance(leader, cards) - usual) / len(state.hands[leader])
        return rating + self.weights[f"{effect} leader"] * threat

    def _rate_gifts(self, state: Nccc, moves: list[Move], live: list[Card]) -> Rated:
        weights = self.weights
        ours = sum(map(_BIT.__getitem__, live))
        empty = ~sum(map(_BIT.__getitem__, state.filled))
        rated: Rated = []
        for move in moves:
            card = move.args[0]
            if card == JOKER:
                rating = weights["give joker"]
            elif card in state.filled:
                rating = _DEAD_GIFT
            else:
                rating = self._give[card]
                if card in state.open:
                    rating += weights["give playable"]
                else:
                    awaited = _BITS_BEFORE[card] & empty
                    rating += self._far[awaited.bit_count()]
                    rating += self._blocked[(awaited & ~ours).bit_count()]
                if _BITS_AFTER[card] & ours:
                    rating += weights["give needed"]
            rated.append((rating, move))
        return rated

    def reflex(self, state: Nccc, call: Move) -> Reflex:
        return "ready" if call.verb == "knock" else "noticing"

    def call(self, state: Nccc, calls: list[Move], recall: Recall | None) -> Move | None:
        """A catch makes the offender's neighbour shed a card, so it must not put a rival out."""
        for call in calls:
            if call.verb == "knock":
                return call
            giver = (int(call.args[0]) + 1) % state.players
            if giver == call.seat or len(state.hands[giver]) > 1:
                return call
        return None

    def horizon(self, state: Nccc) -> int:
        return 1

    def play_out(self, state: Nccc, move: Move, luck: list[float]) -> None:
        """Play to the end of this hand and no further, since no card carries over."""
        state.rounds = state.round + 1
        state.apply(move)
        while not state.winners:
            state.apply(self.imagine(state, 0.0))

    def chance(self, state: Nccc, seat: int) -> float:
        hands_left = number(state.options, "hands") - len(state.sheet)
        if not hands_left:
            return share_of_win(state, seat)
        luck = _POINTS_OF_LUCK * sqrt(hands_left)
        return softmax([-score / luck for score in state.scores()], seat)

    def counts_points(self, state: Nccc) -> bool:
        return True

    def points(self, state: Nccc, seat: int) -> float:
        return float(-state.sheet[-1][seat])
