"""The choices of Russian Crazy Sevens."""

from collections.abc import Iterator

from sevens_gui.engine.cards import SUIT_SIGNS
from sevens_gui.engine.moves import Move
from sevens_gui.engine.text import Text
from sevens_gui.games.russian import Russian

from .picks import CallWords, Pick, Summary
from .shedding import SheddingChoices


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
        racing = self.state.phase == "suit" and self.state.suit_race
        return Text("The first to call sets the suit") if racing else super()._waiting()

    def _conditions(self) -> list[Text]:
        if suit := self.state.called_suit:
            return [Text("Called: {sign} {suit:suit}", sign=SUIT_SIGNS[suit], suit=suit)]
        return [Text("A lost turn")] if self.state.phase == "skip" else []

    def _summarise(self) -> Summary:
        on_one = (seat for seat, hand in enumerate(self.state.hands) if len(hand) == 1)
        alerts = {seat: Text("One card!") for seat in on_one if seat not in self.state.silent}
        return super()._summarise()._replace(alerts=alerts)
