"""The table for Russian Crazy Sevens."""

from sevens_gui.engine.cards import SUIT_SIGNS, Card
from sevens_gui.engine.moves import Move
from sevens_gui.engine.text import Text
from sevens_gui.games.russian import Russian

from ..widgets.buttons import Action
from .layout import CallButton
from .piles import suit_actions
from .shedding import SheddingTable


class RussianTable(SheddingTable[Russian]):
    SORT = "suit"
    CALL_BUTTONS = {
        "one": CallButton("One card!", "O", "You are down to one card: call it"),
        "catch": CallButton("Catch {to:seat}!", "C", "{to:seat} has not called “One card!”"),
        "suit": CallButton("{suit:suit}!", "", "A seven: call the suit first"),
    }

    def step(self) -> object:
        return self.state.phase

    def move_for(self, card: Card) -> Move:
        return self.move("play", card)

    def playable(self, index: int) -> bool | None:
        return None if self.state.phase == "suit" else super().playable(index)

    def instruction(self) -> Text:
        state, top = self.state, self.state.pile[-1]
        can_lay = any(move.verb == "play" for move in self.moves())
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
            case "skip":
                return Text("Lay another 4, or pass" if can_lay else "The 4 costs you this turn")
            case _ if not can_lay:
                return Text("Nothing to play: you draw a card")
            case _ if state.called_suit:
                return Text("Your turn: follow {suit:suit}, or lay a seven", suit=state.called_suit)
        return Text("Your turn: match {card:card}, or lay a seven", card=top)

    def waiting(self) -> Text:
        racing = self.state.phase == "suit" and self.state.suit_race
        return Text("The first to call sets the suit") if racing else super().waiting()

    def conditions(self) -> list[Text]:
        if suit := self.state.called_suit:
            return [Text("Called: {sign} {suit:suit}", sign=SUIT_SIGNS[suit], suit=suit)]
        return [Text("A lost turn")] if self.state.phase == "skip" else []

    def actions(self) -> list[Action]:
        if self.state.phase == "skip" and self.on_turn:
            return [self.action("Pass", self.move("pass"), "P")]
        label = f"Draw {self.state.debt}" if self.state.debt and self.on_turn else "Draw"
        return [self.action(label, self.move("draw"), "D")]

    def choices(self) -> list[Action]:
        calls = [action for action in super().choices() if action.id != "call:suit"]
        return calls + (suit_actions(self) if self.allows(self.move("suit", "S")) else [])

    def seat_alert(self, seat: int) -> str:
        called = len(self.state.hands[seat]) == 1 and seat not in self.state.silent
        return "One card!" if called else ""
