"""Forced wins at Spike: by extra turns, gifts, a spike, or running out the last stock."""

from collections.abc import Hashable, Iterator
from typing import Final

from sevens_gui.engine.cards import DECK, HELD, HIDDEN, JOKER, RANK
from sevens_gui.engine.moves import Move
from sevens_gui.games.spike import Spike

from .base import WinSearch, hide_drawn, on_last_stock

_SPIKERS: Final = "6X"
_GOES_AGAIN: Final = "5TA"
_SHORT_STOCK: Final = 12
"""Rivals would call "Show!" long before a longer stock had been drawn."""


class SpikeWins(WinSearch[Spike]):
    def in_reach(self, state: Spike) -> bool:
        if _can_run_out(state):
            return True
        ranks = [card[0] for card in state.hands[self.seat]]
        # These must all go in the last stack, or be given away for kings.
        rest = [rank for rank in ranks if rank not in _SPIKERS + _GOES_AGAIN + "K"]
        may_give = state.phase != "play" or "K" in ranks or JOKER in ranks
        return len(set(rest)) <= 1 or (may_give and len(rest) < state.players)

    def choices(self, state: Spike) -> list[Move]:
        seat, hand = self.seat, state.hands[self.seat]
        if state.can_spike(seat):
            return [Move(seat, "spike")]
        if state.turn != seat:
            return []
        if state.phase == "give":
            burdens = [card for card in hand if card[0] not in _SPIKERS]
            receiver = str(state.recipients()[0])
            return [Move(seat, "give", (card, receiver)) for card in burdens[:1] or hand]
        if HIDDEN in hand:
            state = state.copy()
            state.hands[seat][:] = [card for card in hand if card != HIDDEN]
        return sorted(state.moves(), key=lambda move: -len(move.args))

    def replies(self, state: Spike) -> list[Move]:
        return state.moves() if state.phase == "owe" else []

    def wins_after(self, state: Spike, move: Move) -> bool:
        if move.verb == "draw" and state.phase != "owe":
            # A card drawn face up may have to be played, and one turned up is unknown.
            face_up = state.shown or state.phase == "discard"
            if not _can_run_out(state) or (face_up and state.stock):
                return False
        elif _top_rank(state, move) == "J" and (state.stock or not on_last_stock(state)):
            return _spikes_on_anything(state, move)
        return super().wins_after(state, move)

    def outcomes(self, state: Spike, move: Move) -> Iterator[Spike]:
        after = state.copy()
        after.apply(move)
        hide_drawn(state, after)
        laid_ten = after.phase == "discard" and state.phase != "discard"
        if laid_ten and not after.can_spike(self.seat):
            yield from self._after_discards(after)
        else:
            yield after

    def _after_discards(self, state: Spike) -> Iterator[Spike]:
        """The seat's extra turn, on each card that the rivals may leave on top."""
        rivals = [hand for seat, hand in enumerate(state.hands) if seat != self.seat]
        # A rival with two cards may discard down to a six, and one with none needs the stock.
        if any(len(hand) in (0, 2) for hand in rivals):
            yield state
            return
        for hand in rivals:
            hand.pop()
        state.turn, state.phase = self.seat, "play"
        for top in DECK:
            after = state.copy()
            after.top = top
            yield after

    def key(self, state: Spike) -> Hashable:
        table = (state.top, state.called_suit, state.barred_suit, state.renewals, len(state.stock))
        turn = (state.turn, state.phase, state.gifts_left, state.aces_left, state.shown)
        return table, turn, tuple(sorted(state.hands[self.seat])), tuple(map(len, state.hands))


def _can_run_out(state: Spike) -> bool:
    return on_last_stock(state) and len(state.stock) <= _SHORT_STOCK


def _top_rank(state: Spike, move: Move) -> str:
    """The rank that takes effect, if the move ends a stack."""
    if move.verb == "pass":
        return state.top[0]
    laid = move.verb in ("play", "add") and move.seat == state.turn
    return RANK[move.args[-1]] if laid else ""


def _spikes_on_anything(state: Spike, move: Move) -> bool:
    """Whether the cards left after a jack can be spiked, whatever covers it."""
    rest = state.hands[move.seat].copy()
    for card in move.args:
        rest.remove(HELD[card])
    if not rest or any(card[0] not in _SPIKERS for card in rest):
        return False
    return JOKER in rest or not state.options["spike_must_match"]
