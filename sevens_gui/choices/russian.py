"""The choices of Russian Crazy Sevens."""

from collections.abc import Iterator
from typing import Final

from sevens_gui.engine.cards import RANKS, SUIT_SIGNS, SUITS, Card
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import HAND, NOBODY
from sevens_gui.engine.text import BLANK, Text
from sevens_gui.games.russian import DEBTS, PENALTY, Russian
from sevens_gui.match.story import LastPlay

from .picks import CallWords, Pick, Summary
from .shedding import SheddingChoices

_FEW_LEFT: Final = 5
_OF_SUIT: Final = {suit: {rank + suit for rank in RANKS} for suit in SUITS}


class RussianChoices(SheddingChoices[Russian]):
    SORT = "suit"

    def _list_picks(self) -> Iterator[Pick]:
        for card_id, card in self.hand.items():
            yield self._card(card_id, self._check("play", card), self.state.phase != "suit")
        yield from self._stock()
        yield self._draw_or_pass(self.state.phase == "skip")
        yield from self._calls("one", "catch")
        yield from self._suits()

    def words_for(self, call: Move) -> CallWords:
        if call.verb == "one":
            one = Text("One card!")
            return CallWords(one, "O", Text("You are down to one card: call it"), one)
        if call.verb == "suit":
            suit = Text("{suit:suit}!", suit=call.args[0])
            return CallWords(suit, "", Text("A seven: call the suit first"), suit)
        to = int(call.args[0])
        prompt = Text("{to:seat} has not called “One card!”", to=to)
        shout = Text("Caught {to:seat}!", to=to)
        return CallWords(Text("Catch {to:seat}!", to=to), "C", prompt, shout)

    def instruction(self) -> Text:
        state, top = self.state, self.state.pile[-1]
        can_lay = any(move.verb == "play" for move in self.moves)
        match state.phase:
            case "suit":
                return Text("Call the suit")
            case "owe" if can_lay:
                return Text(
                    "Pass the debt on with another {rank:rank}, or draw {n:cards}",
                    rank=top[0],
                    n=state.debt,
                )
            case "owe":
                return Text("You owe {n:cards}", n=state.debt)
            case "skip" if can_lay:
                return Text("Lay another 4, or pass")
            case "skip":
                return Text("The 4 costs you this turn")
            case _ if not can_lay:
                return Text("Nothing to play: you draw a card")
            case _ if state.called_suit:
                return Text("Your turn: follow {suit:suit}, or lay a seven", suit=state.called_suit)
        return Text("Your turn: match {card:card}, or lay a seven", card=top)

    def _waiting(self) -> Text:
        if self.state.phase != "suit" or not self.state.suit_race:
            return super()._waiting()
        if self.seat == NOBODY or any(call.verb in ("suit", "one") for call in self.calls):
            return Text("The first to call sets the suit")
        return Text("A rival was quicker off the mark this time")

    def _mark(self, card: Card) -> Text:
        if card[0] in DEBTS:
            return Text("+{n}", n=DEBTS[card[0]])
        if card[0] == "J" and self.state.jacks_reverse and self.state.players > 2:
            return Text("reverse")
        return {"4": Text("skip"), "7": Text("wild")}.get(card[0], BLANK)

    def words_for_play(self, play: LastPlay) -> Text:
        rank = play.cards[-1][0] if play.verb == "play" else ""
        if rank in DEBTS:
            return Text("added {n} to the debt", n=DEBTS[rank])
        if rank in ("4", "7"):
            return Text("laid a four") if rank == "4" else Text("laid a seven")
        return Text("lost a turn") if play.verb == "pass" else super().words_for_play(play)

    def _conditions(self) -> list[Text]:
        state = self.state
        if suit := state.called_suit:
            return [Text("Called: {sign} {suit:suit}", sign=SUIT_SIGNS[suit], suit=suit)]
        return [Text("A lost turn for {who:seat}", who=state.turn)] if state.phase == "skip" else []

    def _lacking(self, seat: int) -> Text:
        """The suits that a seat's draws have shown it to lack, but for the card that it drew."""
        limits, held = self.view.memory.ruled_out.get(HAND[seat]), len(self.state.hands[seat])
        if not limits or len(limits) < held - 1:
            return BLANK
        signs = [SUIT_SIGNS[suit] for suit in SUITS if _OF_SUIT[suit] <= limits[-1]]
        return Text("Seen to lack {signs}", signs=" ".join(signs)) if signs else BLANK

    def _summarise(self) -> Summary:
        state, summary = self.state, super()._summarise()
        on_one = (seat for seat, hand in enumerate(state.hands) if len(hand) == 1)
        alerts = {seat: Text("One card!") for seat in on_one if seat not in state.silent}
        cost = Text("The stock's last card costs {n} more", n=PENALTY)
        left = len(state.stock) if state.stock_penalty != "never" else 0
        stock = Text("{n} to draw: the last costs {cost}", n=left, cost=PENALTY)
        return summary._replace(
            stock=stock if left else BLANK,
            stock_is_low=0 < left <= max(_FEW_LEFT, state.debt),
            lines=[*summary.lines, *[cost] * (state.stock_penalty != "never")],
            alerts={} if state.over else alerts,
            asides={seat: self._lacking(seat) for seat in range(state.players)},
        )
