"""Forced wins at Russian Crazy Sevens: a run of penalties, or running out the last stock."""

from collections.abc import Hashable, Iterator
from typing import Final

from sevens_gui.engine.cards import HIDDEN, Card
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import HAND, State
from sevens_gui.engine.view import View
from sevens_gui.games.russian import DEBTS, FOLLOWERS, PENALTY, SAME_RANK, Russian

from ..recall import Recall
from ..tactics import tactics_for
from .base import WinSearch, hide_drawn, on_last_stock

_PENALTIES: Final = "A234"
_LIKELY: Final = 0.5
_LONGEST_RUN: Final = 6


class RussianWins(WinSearch[Russian]):
    def in_reach(self, state: Russian) -> bool:
        hand = state.hands[self.seat]
        if on_last_stock(state):
            owed = state.debt + sum([DEBTS.get(card[0], 0) for card in hand])
            if len(state.stock) <= owed + 1 + PENALTY * len(state.silent):
                return True
        if state.players > 2 and len(hand) > 1:
            return False
        return sum([card[0] not in _PENALTIES for card in hand]) <= 1

    def choices(self, state: Russian) -> list[Move]:
        calls = [call for call in state.calls(self.seat) if call.verb != "suit"]
        return state.moves() + calls if state.turn == self.seat else calls

    def replies(self, state: Russian) -> list[Move]:
        if state.phase not in ("owe", "skip"):
            return []
        answers = [card for card in sorted(state.playable()) if self._may_hold(state, card)]
        plays = [Move(state.turn, "play", (card,)) for card in answers]
        return [*plays, Move(state.turn, "draw" if state.phase == "owe" else "pass")]

    def _may_hold(self, state: Russian, card: Card) -> bool:
        """Whether the rival on turn might hold the card."""
        hand, start = state.hands[state.turn], self.view.state
        if card in hand:
            return True
        if sum([cards.count(card) for cards in state.zones.values()]) >= state.decks:
            return False
        if (len(state.stock), state.renewals) != (len(start.stock), start.renewals):
            return HIDDEN in hand  # What the seat remembers says nothing of cards drawn since.
        memory, zone = self.view.memory, HAND[state.turn]
        if memory.placed.get("stock", []).count(card) >= state.decks:
            return False
        unknown = len(start.hands[state.turn]) - len(memory.placed.get(zone, ()))
        lacking = sum([card in limits for limits in memory.ruled_out.get(zone, ())])
        return HIDDEN in hand and lacking < unknown

    def outcomes(self, state: Russian, move: Move) -> Iterator[Russian]:
        after = state.copy()
        hand = after.hands[move.seat]
        if move.verb == "play" and move.args[0] not in hand:
            hand[hand.index(HIDDEN)] = move.args[0]
        after.apply(move)
        hide_drawn(state, after)
        yield after

    def key(self, state: Russian) -> Hashable:
        zones = tuple(tuple(sorted(cards)) for cards in (*state.hands, state.pile))
        turn = (state.turn, state.phase, state.debt, state.called_suit, state.silent)
        return zones, turn, state.pile[-1], state.renewals


def likely_win(view: View[State]) -> Move | None:
    """At a table of two, the start of a run of penalties that ends with going out.

    The rival might hold an answer, so a run is given only if it is likelier than not to win.
    Of several, it is the one that Club rates highest.
    """
    state = view.state
    if not isinstance(state, Russian) or state.players > 2 or state.turn != view.seat:
        return None
    hand = view.hand
    if not 1 < len(hand) <= _LONGEST_RUN or sum([card[0] not in _PENALTIES for card in hand]) > 1:
        return None
    recall, rival = Recall(view), 1 - view.seat
    unanswered = {card[0]: 1 - recall.chance(rival, SAME_RANK[card]) for card in hand}

    def chance(card: Card, cards: list[Card]) -> float:
        """Of going out, by laying this one of those cards next."""
        rest = cards.copy()
        rest.remove(card)
        if not rest or card[0] not in _PENALTIES:
            return float(not rest)
        onward = [chance(other, rest) for other in rest if other in FOLLOWERS[card]]
        return unanswered[card[0]] * max(onward, default=0.0)

    for _, move in sorted(tactics_for(state).rate(state, recall), reverse=True):
        if move.verb == "play" and chance(move.args[0], hand) > _LIKELY:
            return move
    return None
