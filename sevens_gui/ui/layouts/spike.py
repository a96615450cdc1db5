"""The table for Spike. A stack is built by picking its cards in order."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from sevens_gui.engine.cards import AS_JOKER, DECK, FACE, JOKER, RANK, SUIT_SIGNS, Card, card_sign
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import HAND
from sevens_gui.engine.text import Text
from sevens_gui.games.spike import Spike

from ..paint.canvas import Canvas
from ..widgets.buttons import Action
from .layout import CallButton, Whereabouts
from .picker import draw_picker
from .piles import suit_actions
from .shedding import SheddingTable
from .stage import Stage


class SpikeTable(SheddingTable[Spike]):
    CALL_BUTTONS = {
        "spike": CallButton("Spike!", "X", "Nothing but sixes: call it, and win"),
        "show": CallButton("Show!", "W", "Three draws: you may call for the rest face up"),
        "play": CallButton("Six!", "6", "You may play a six out of turn"),
    }
    SECRET_CALLS = ("spike",)

    _naming: int | None = None
    """The joker in hand whose name is being chosen."""

    def step(self) -> object:
        return self.state.phase

    def clear_choice(self) -> bool:
        self._names: dict[int, Card] = {}
        """What each chosen joker stands for."""
        naming, self._naming = self._naming, None
        return super().clear_choice() or naming is not None

    # Building a stack.

    def _stack(self) -> list[Card]:
        return [self._names.get(index, self.hand[index]) for index in self.chosen]

    def _lay(self, *cards: Card) -> Move:
        adding = self.state.phase == "add" and self.on_turn
        return self.move("add" if adding else "play", *cards)

    def _choosing_one(self) -> bool:
        return self.on_turn and self.state.phase in ("discard", "give")

    def move_for(self, card: Card) -> Move:
        if self.on_turn and self.state.phase == "discard":
            return self.move("discard", card)
        return self._lay(*self._stack(), card)

    def _joker_names(self) -> list[Card]:
        stack = self._stack()
        names = [card for card in DECK if not stack or card[0] == RANK[stack[0]]]
        return [name for name in names if self.allows(self._lay(*stack, AS_JOKER[name]))]

    def _can_join(self, index: int) -> bool:
        card = self.hand[index]
        return bool(self._joker_names()) if card == JOKER else self.allows(self.move_for(card))

    def playable(self, index: int) -> bool | None:
        if not self.on_turn:
            return (self.active and self.hand[index][0] in "6X" and self._can_join(index)) or None
        if self.state.phase in ("owe", "suit", "declare"):
            return None
        return self._choosing_one() or index in self.chosen or self._can_join(index)

    def pick(self, index: int) -> None:
        self._naming = None
        if self.on_turn and self.state.phase == "give":
            self._pick_gift(index)
        elif self._choosing_one():
            super().pick(index)
        elif index in self.chosen:
            # The rest were chosen to follow it, and the head of a stack must match.
            self.chosen = [] if index == self.chosen[0] else [i for i in self.chosen if i != index]
        elif self.hand[index] == JOKER and (names := self._joker_names()):
            self._naming = index
            if len(names) == 1:
                self._name_joker(names[0])
        elif self._can_join(index):
            self._add_to_stack(index)
        elif self.chosen and self.allows(self._lay(self.hand[index])):
            self.clear_choice()
            self.chosen = [index]
        else:
            card = self.hand[index]
            self.attempt(self.move_for(AS_JOKER[self.state.top] if card == JOKER else card))

    def _add_to_stack(self, index: int) -> None:
        self.chosen.append(index)
        others = (other for other in range(len(self.hand)) if other not in self.chosen)
        if len(self.chosen) == 1 and not any(self._can_join(other) for other in others):
            self._commit()

    def _commit(self) -> None:
        move = self._lay(*self._stack())
        self.clear_choice()
        self.attempt(move)

    def _name_joker(self, name: Card) -> None:
        index, self._naming = self._naming, None
        if index is None:
            self.attempt(self.move("declare", name))
        else:
            self._names[index] = AS_JOKER[name]
            self._add_to_stack(index)

    def _pick_gift(self, index: int) -> None:
        self.chosen = [] if index in self.chosen else [index]
        recipients = self.state.recipients()
        if self.chosen and len(recipients) == 1:
            self.attempt(self.move("give", self.hand[index], str(recipients[0])))

    def drop(self, card: Whereabouts, target: str) -> None:
        zone, index = card
        if zone != HAND[self.seat] or target == "hand":
            super().drop(card, target)
        elif self.on_turn and self.state.phase == "give" and target.startswith("seat:"):
            self.attempt(self.move("give", self.hand[index], target.removeprefix("seat:")))
        else:
            if index not in self.chosen:
                self.pick(index)
            if index in self.chosen and not self._choosing_one():
                self._commit()

    def seat_action(self, seat: int) -> Callable[[], object] | None:
        if not (self.on_turn and self.state.phase == "give" and seat in self.state.recipients()):
            return None
        if not self.chosen:
            return partial(self.remark, Text("First choose the card to give"))
        return partial(self.attempt, self.move("give", self.hand[self.chosen[0]], str(seat)))

    def seat_is_wanted(self, seat: int) -> bool:
        return bool(self.chosen) and super().seat_is_wanted(seat)

    # What is shown.

    def draw_over(self, canvas: Canvas, stage: Stage) -> None:
        declaring = self.on_turn and self.state.phase == "declare"
        names = DECK if declaring else self._joker_names() if self._naming is not None else ()
        if names:
            draw_picker(canvas, stage.middle, names, self._name_joker)
        else:
            super().draw_over(canvas, stage)

    def tag(self, index: int) -> str:
        if index not in self.chosen or self._choosing_one():
            return ""
        if index in self._names:
            return card_sign(FACE[self._names[index]])
        return (
            "Top"
            if index == self.chosen[-1] and len(self.chosen) > 1
            else str(self.chosen.index(index) + 1)
        )

    def instruction(self) -> Text:
        state = self.state
        if self._naming is not None or state.phase == "declare":
            return Text("Choose the card that the joker stands for")
        match state.phase:
            case "give" if self.chosen:
                return Text("Choose who gets {card:card}", card=self.hand[self.chosen[0]])
            case "give":
                return Text("The king lets you give away {n:cards}: choose one", n=state.gifts_left)
            case _ if self.chosen:
                return Text(
                    "Play with {card:card} on top, or pick more {rank:ranks}",
                    card=self._stack()[-1],
                    rank=RANK[self._stack()[0]],
                )
            case "owe":
                return Text("You owe {n:cards}", n=state.debt)
            case "discard":
                return Text(
                    "After the ten, discard any one card"
                    if self.hand
                    else "With no cards, you turn up the stock"
                )
            case "add":
                return Text("Add {rank:ranks} to the jack's cover, or pass", rank=state.top[0])
            case "suit":
                return Text("Name the suit")
            case "forced":
                return Text("You drew {card:card} face up, and must play it", card=state.forced)
        if len(self.moves()) == 1:
            return Text("Nothing to play: you draw until you can")
        return Text("Your turn: play a card or a stack, or draw")

    def waiting(self) -> Text:
        if self._naming is not None:
            return Text("Choose the six that the joker stands for")
        return super().waiting()

    def conditions(self) -> list[Text]:
        state, notes = self.state, []
        if suit := state.called_suit:
            notes.append(Text("Named: {sign} {suit:suit}", sign=SUIT_SIGNS[suit], suit=suit))
        elif suit := state.barred_suit:
            notes.append(
                Text("No {sign} {suit:suit}, except 8, J or Q", sign=SUIT_SIGNS[suit], suit=suit)
            )
        elif state.pile[-1] == JOKER and state.phase != "declare":
            notes.append(Text("Match {card:card}", card=state.top))
        return [*notes, Text("Draws are face up")] if state.shown else notes

    def actions(self) -> list[Action]:
        state, stack = self.state, self._stack()
        if self.on_turn and state.phase == "add":
            other = self.action("Pass", self.move("pass"), "P")
        else:
            label = f"Draw {state.debt}" if state.debt and self.on_turn else "Draw"
            other = self.action(label, self.move("draw"), "D")
        if self._naming is not None:
            return [Action("Cancel", Text("Cancel"), self.clear_choice), other]
        if not stack or self._choosing_one():
            return [other]
        alone = "Play the joker" if self.hand[self.chosen[0]] == JOKER else "Play the {rank:rank}"
        template = alone if len(stack) == 1 else "Play {n} {rank:ranks}"
        label = str(Text(template, n=len(stack), rank=RANK[stack[0]]))
        return [Action("do:play", label, self._commit, "Enter", primary=True), other]

    def choices(self) -> list[Action]:
        calls = [
            self._six_action(call) if call.id == "call:play" else call for call in super().choices()
        ]
        return calls + (suit_actions(self) if self.allows(self.move("suit", "S")) else [])

    def _six_action(self, call: Action) -> Action:
        """The same as clicking a six, or playing those already picked."""
        sixes = [index for index in range(len(self.hand)) if self.playable(index)]
        if self.chosen or not sixes:
            return replace(call, press=self._commit)
        first = min(sixes, key=lambda index: self.hand[index] == JOKER)
        return replace(call, label="Slip in a six", press=partial(self.pick, first))
