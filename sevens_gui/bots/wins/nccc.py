"""Forced wins at NCCC Sevens: ending the last hand with a total that no rival can match."""

from sevens_gui.engine.cards import HIDDEN
from sevens_gui.engine.moves import Move
from sevens_gui.engine.view import Sampler
from sevens_gui.games.nccc import Nccc

from .base import WinSearch


class NcccWins(WinSearch[Nccc]):
    def in_reach(self, state: Nccc) -> bool:
        if not state.in_last_hand:
            return False
        # A seat can shed two cards running: one is laid, and one goes to a rival it catches.
        return len(state.hands[self.seat]) <= 2 or any(len(hand) == 1 for hand in state.hands)

    def choices(self, state: Nccc) -> list[Move]:
        calls = state.calls(self.seat)
        return state.moves() + calls if state.turn == self.seat else calls

    def replies(self, state: Nccc) -> list[Move]:
        last_card = len(state.hands[state.turn]) == 1
        return state.moves() if state.phase == "give" and last_card else []

    def has_won(self, state: Nccc) -> bool:
        """Even if each rival holds the cheapest unseen cards, and this seat the dearest."""
        costs = sorted(state.cost(card) for card in Sampler(self.view).unseen)
        totals = state.scores()
        for seat, hand in enumerate(state.hands):
            order = costs[::-1] if seat == self.seat else costs
            totals[seat] += sum(order[: hand.count(HIDDEN)])
        mine = totals.pop(self.seat)
        return mine < min(totals)
