"""Forced wins at Sevens Detonator, where a turn sheds one card."""

from sevens_gui.engine.moves import Move
from sevens_gui.games.detonator import Detonator

from .base import WinSearch


class DetonatorWins(WinSearch[Detonator]):
    def in_reach(self, state: Detonator) -> bool:
        seat = self.seat
        return state.turn == seat and len(state.hands[seat]) == 1 and not state.backups[seat]

    def choices(self, state: Detonator) -> list[Move]:
        return state.moves()
