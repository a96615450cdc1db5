"""The search for a forced win. It plays the real rules on a view, where unseen cards are blanks."""

from collections.abc import Hashable, Iterable
from typing import Final, Generic, TypeVar

from sevens_gui.engine.cards import HIDDEN
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import State
from sevens_gui.engine.view import View
from sevens_gui.games.shedding import SheddingState

S = TypeVar("S", bound=State)

MOST_POSITIONS: Final = 2000
"""Keeps the answer immediate for any hand. A position beyond this many counts as no win."""
_DEEPEST: Final = 60


class WinSearch(Generic[S]):
    """One seat's search. Each game says which moves matter and what may come of them."""

    def __init__(self, view: View[S]) -> None:
        self.view = view
        self.seat = view.seat
        self._settled: dict[Hashable, bool] = {}
        self._positions = 0
        self._depth = 0

    # What each game provides.

    def in_reach(self, state: S) -> bool:
        """A quick test that is false only where no win can be forced."""
        raise NotImplementedError

    def choices(self, state: S) -> list[Move]:
        """The seat's moves and calls that may lead to a win, the most promising first."""
        raise NotImplementedError

    def replies(self, state: S) -> list[Move]:
        """All that the rival on turn might do, or nothing if the rival has a free turn."""
        return []

    def outcomes(self, state: S, move: Move) -> Iterable[S]:
        """Every table that the move may lead to."""
        after = state.copy()
        after.apply(move)
        return (after,)

    def has_won(self, state: S) -> bool:
        return state.winners == (self.seat,)

    def key(self, state: S) -> Hashable | None:
        """Equal for tables of this search that play alike. None where few lines meet again."""
        return None

    # The search.

    def known_table(self) -> S:
        """The view's table, with the cards that the seat remembers put back."""
        table = self.view.state.copy()
        for zone, cards in self.view.memory.placed.items():
            if zone != "stock":  # Its cards may be known, but their order is not.
                table.zones[zone][: len(cards)] = cards
        return table

    def wins_after(self, state: S, move: Move) -> bool:
        self._depth += 1
        wins = all(self._wins(after) for after in self.outcomes(state, move))
        self._depth -= 1
        return wins

    def _wins(self, state: S) -> bool:
        if state.winners:
            return self.has_won(state)
        self._positions += 1
        key = self.key(state)
        if key in self._settled:
            return self._settled[key]
        if self._positions > MOST_POSITIONS or self._depth > _DEEPEST or not self.in_reach(state):
            return False
        wins = self._can_force(state)
        if key is not None:
            self._settled[key] = wins
        return wins

    def _can_force(self, state: S) -> bool:
        for move in self.choices(state):
            if self._positions <= MOST_POSITIONS and self.wins_after(state, move):
                return True
        replies = self.replies(state) if state.turn != self.seat else []
        return bool(replies) and all(self.wins_after(state, reply) for reply in replies)


def on_last_stock(state: SheddingState) -> bool:
    """Whether the game ends when this stock runs out."""
    return state.renewals + 1 == state.stock_limit


def hide_drawn(before: SheddingState, after: SheddingState) -> None:
    """Blank what came from a renewed stock, whose order the seat cannot know."""
    if after.renewals != before.renewals:
        after.stock[:] = [HIDDEN] * len(after.stock)
        for old, new in zip(before.hands, after.hands, strict=True):
            new[len(old) :] = [HIDDEN] * (len(new) - len(old))
