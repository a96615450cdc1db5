"""What the choices of Spike and Russian Crazy Sevens share."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import Final, TypeVar

from sevens_gui.engine.cards import SUITS, Card
from sevens_gui.engine.moves import Move
from sevens_gui.engine.text import BLANK, Text
from sevens_gui.games.shedding import SheddingState

from .base import Choices
from .picks import Pick, Summary

S = TypeVar("S", bound=SheddingState)

_LIMIT_IS_NEAR: Final = 3


def how_many_held(hand: Sequence[Card], suit: str) -> Text:
    return Text("you hold {n}", n=sum(card[-1] == suit for card in hand))


class SheddingChoices(Choices[S]):
    @abstractmethod
    def _conditions(self) -> list[Text]: ...

    def _debt(self) -> Text:
        """Who owes what. It reads the same for "you" as for anyone else."""
        return Text("{n:cards} owed by {who:seat}", n=self.state.debt, who=self.state.turn)

    def _why_won(self) -> Text:
        state = self.state
        if not state.over:
            return BLANK
        winner = state.winners[0]
        if state.stock_limit and state.renewals == state.stock_limit:
            words = "The stock ran out for the last time, and the fewest cards won: {n}"
            return Text(words, n=len(state.hands[winner]))
        return BLANK if state.hands[winner] else self._went_out(winner)

    def _went_out(self, seat: int) -> Text:
        return Text("{who:seat} went out with {card:card}", who=seat, card=self.state.pile[-1])

    def _suits(self) -> Iterator[Pick]:
        for number, suit in enumerate(SUITS, start=1):
            if isinstance(move := self._check("suit", suit), Move):
                name, key = Text("{suit:suit}", suit=suit), str(number)
                held = how_many_held(list(self.hand.values()), suit)
                yield Pick(f"suit:{suit}", name, move, suit, wanted=True, tag=held, key=key)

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
        debt = self._debt() if state.debt and not state.over else BLANK
        lines = [
            Text("The top of the pile is {card:card}", card=state.pile[-1]),
            *conditions,
            debt,
            Text("Play goes clockwise") if state.direction > 0 else Text("Play goes anticlockwise"),
            Text("The stock has {n:cards}", n=len(state.stock)),
            countdown,
        ]
        counts = super()._summarise()
        return counts._replace(
            middle=[{"pile": state.pile[-1]}],
            lines=list(filter(None, lines)),
            conditions=conditions,
            debt=debt,
            tags={state.turn: Text("Owes {n}", n=state.debt)} if debt else {},
            why_won=self._why_won(),
            winning_card=state.pile[-1] if state.over and not state.hands[state.winners[0]] else "",
            countdown=countdown,
        )
