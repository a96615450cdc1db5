"""Forced wins at Stanford Sevens: scoring into the lead on a turn that ends the game."""

from collections.abc import Hashable, Iterator

from sevens_gui.engine.cards import HIDDEN
from sevens_gui.engine.moves import Move
from sevens_gui.engine.view import Sampler
from sevens_gui.games.stanford import Stanford
from sevens_gui.games.stanford.sets import VALUE, minimal_sets

from .base import WinSearch


class StanfordWins(WinSearch[Stanford]):
    def in_reach(self, state: Stanford) -> bool:
        if state.players == 1 or state.turn != self.seat or not state.in_last_round:
            return False
        if state.phase == "draw" or (state.options["last_turn"] and state.last_turns != 0):
            return False
        return len(state.stock) <= len(state.cells) and self._could_lead(state)

    def _could_lead(self, state: Stanford) -> bool:
        """Whether the seat would lead if every card scored, and every set stole a point."""
        board = [cards[0] for cards in state.cells.values() if cards]
        values = [VALUE.get(card, 0) for card in state.hands[self.seat] + board]
        alone = sum([value % state.base == 0 or value == 1 for value in values]) * state.singles
        sets = alone + (len(values) - alone) // 2
        steals = sets + (state.phase == "bonus")
        scores = state.scores()
        mine = scores.pop(self.seat)
        return mine + sets + 2 * steals > max(scores)

    def choices(self, state: Stanford) -> list[Move]:
        seat = self.seat
        if state.phase == "discard":
            return state.moves()[:1]
        if state.phase not in ("choose", "score"):
            return state.moves()
        hand = [card for card in state.hands[seat] if card != HIDDEN]
        board = [card for card in state.showing() if card != HIDDEN]
        sets = sorted(minimal_sets(hand, board, state.base, state.singles), key=len)
        # A stash matters only for the gap that it leaves, which takes a card from the stock.
        cells = state.stashable()[:1] if state.phase == "choose" else []
        stashes = [Move(seat, "stash", (cell,)) for cell in cells]
        return [Move(seat, "end"), *stashes, *(Move(seat, "score", cards) for cards in sets)]

    def outcomes(self, state: Stanford, move: Move) -> Iterator[Stanford]:
        after = state.copy()
        after.apply(move)
        if move.verb != "flip" or after.cells[move.args[0]] != [HIDDEN]:
            yield after
            return
        for card in {VALUE[card]: card for card in Sampler(self.view).unseen}.values():
            shown = after.copy()
            shown.cells[move.args[0]][0] = card
            yield shown

    def key(self, state: Stanford) -> Hashable:
        board = [VALUE.get(cards[0], 0) if cards else None for cards in state.cells.values()]
        hand = sorted([VALUE.get(card, 0) for card in state.hands[self.seat]])
        return state.turn, state.phase, frozenset(state.face_up), *state.points, *board, *hand
