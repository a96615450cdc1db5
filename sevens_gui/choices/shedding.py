"""What the choices of Spike and Russian Crazy Sevens share."""

from abc import abstractmethod
from typing import Final, TypeVar

from sevens_gui.engine.text import BLANK, Text
from sevens_gui.games.shedding import SheddingState

from .base import Choices
from .picks import Pick, Summary

S = TypeVar("S", bound=SheddingState)

_LIMIT_IS_NEAR: Final = 3


class SheddingChoices(Choices[S]):
    @abstractmethod
    def _conditions(self) -> list[Text]: ...

    def _draw_or_pass(self, passing: bool) -> Pick:
        if self.on_turn and passing:
            return self._button(Text("Pass"), "pass", "P")
        owed = self.state.debt if self.on_turn else 0
        return self._button(Text("Draw {n}", n=owed) if owed else Text("Draw"), "draw", "D")

    def _summarise(self) -> Summary:
        state, conditions, countdown = self.state, self._conditions(), BLANK
        left = state.stock_limit - state.renewals
        if state.stock_limit and left <= _LIMIT_IS_NEAR:
            countdown = Text("Last stock") if left == 1 else Text("{n} stocks to go", n=left)
        lines = [
            Text("The top of the pile is {card:card}", card=state.pile[-1]),
            *conditions,
            Text("The debt is {n:cards}", n=state.debt) if state.debt else BLANK,
            Text("Play goes clockwise") if state.direction > 0 else Text("Play goes anticlockwise"),
            Text("The stock has {n:cards}", n=len(state.stock)),
            countdown,
        ]
        counts = super()._summarise()
        return counts._replace(
            middle=[{"pile": state.pile[-1]}],
            lines=list(filter(None, lines)),
            conditions=conditions,
            debt=Text("Debt: {n:cards}", n=state.debt) if state.debt else BLANK,
            countdown=countdown,
        )
