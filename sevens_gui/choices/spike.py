"""The choices of Spike. A stack is built by picking its cards in order."""

from collections.abc import Iterator
from typing import Final

from sevens_gui.engine.cards import AS_JOKER, DECK, FACE, JOKER, RANK, SUIT_SIGNS, Card
from sevens_gui.engine.moves import Move
from sevens_gui.engine.text import BLANK, Text
from sevens_gui.games.spike import Spike
from sevens_gui.match.story import LastPlay

from .picks import CallWords, Chosen, Pick, Result, Summary
from .shedding import SheddingChoices

_MARKS: Final = {
    "A": Text("+1"),
    "2": Text("+2"),
    "3": Text("take 3"),
    "4": Text("+4"),
    "5": Text("again"),
    "6": Text("slip"),
    "8": Text("ban"),
    "9": Text("reverse"),
    "T": Text("dump"),
    "J": Text("cover"),
    "Q": Text("suit"),
    "K": Text("give"),
    JOKER: Text("wild"),
}


class SpikeChoices(SheddingChoices[Spike]):
    SECRET_CALLS = ("spike",)

    def _list_picks(self) -> Iterator[Pick]:
        yield from self._calls("spike", "show")
        if self._step == "give":
            yield from self._gift_picks()
        elif self._step == "discard":
            for card_id, card in self.hand.items():
                yield self._card(card_id, self._check("discard", card))
        else:
            yield from self._stack_picks()
        if self._step == "declare":
            yield from (_name(card, self._check("declare", card)) for card in DECK)
        yield from self._stock()
        yield self._draw_or_pass(self._step == "add")
        yield from self._suits()

    @property
    def _step(self) -> str:
        return self.state.phase if self.on_turn else ""

    def _gift_picks(self) -> Iterator[Pick]:
        seats = self.state.recipients()
        for card_id, card in self.hand.items():
            gift = self._check("give", card, str(seats[0]))
            yield self._card(card_id, self._toggled(card_id, card) if seats[1:] else gift)
        for seat in seats:
            gifts = (self._check("give", card, str(seat)) for card in self.chosen.values())
            yield self._seat(seat, next(gifts, Text("First choose the card to give")))

    # Building a stack.

    @property
    def _stack(self) -> Chosen:
        """What is chosen, less a joker that is still to be named."""
        return {card_id: card for card_id, card in self.chosen.items() if card != JOKER}

    def _stack_picks(self) -> Iterator[Pick]:
        stack, cards = self._stack, [self._stack_card(card_id) for card_id in self.hand]
        yield from cards
        if joker := next((card_id for card_id in self.chosen if card_id not in stack), None):
            for name in self._joker_names(stack):
                yield _name(name, self._grown(stack | {joker: AS_JOKER[name]}))
            yield Pick("do:cancel", Text("Cancel"), {})
        elif stack:
            head, *rest = stack.values()
            label = Text("Play the {rank:rank}", rank=head[0])
            if rest:
                label = Text("Play {n} {rank:ranks}", n=len(stack), rank=RANK[head])
            yield Pick("do:play", label, self._lay(head, *rest), wanted=True, key="Enter")
        sixes = [pick for pick in cards if pick.wanted]
        if sixes and (call := next((call for call in self.calls if call.verb == "play"), None)):
            words, six = self.words_for(call), min(sixes, key=lambda pick: pick.face == JOKER)
            label = words.shout if stack else words.button
            result = self._lay(*stack.values()) if stack else six.result
            yield Pick("call:play", label, result, wanted=True, key=words.key)

    def _stack_card(self, card_id: str) -> Pick:
        stack, card = self._stack, self.hand[card_id]
        if card_id in self.chosen:
            # The rest were chosen to follow the first, and cannot lead in its place.
            rest = {other: its for other, its in stack.items() if other != card_id}
            leads = card_id == next(iter(self.chosen))
            return self._card(card_id, {} if leads else rest, tag=self._tag(card_id))
        if card == JOKER:
            names = self._joker_names(stack)
            if len(names) > 1:
                return self._card(card_id, stack | {card_id: JOKER})
            card = AS_JOKER[names[0] if names else self.state.top]
        longer = self._lay(*stack.values(), card)
        if isinstance(longer, Move):
            return self._card(card_id, self._grown(stack | {card_id: card}))
        misfit = self._card(card_id, longer, self._step not in ("owe", "suit", "declare"))
        starts_anew = self.hand[card_id] != JOKER and isinstance(self._lay(card), Move)
        return misfit._replace(result={card_id: card}) if starts_anew else misfit

    def _lay(self, *cards: Card) -> Move | Text:
        return self._check("add" if self._step == "add" else "play", *cards)

    def _joker_names(self, stack: Chosen) -> list[Card]:
        cards = stack.values()
        return [name for name in DECK if isinstance(self._lay(*cards, AS_JOKER[name]), Move)]

    def _grown(self, stack: Chosen) -> Result:
        """A first card that nothing in the hand could join is laid at once."""
        head, *rest = stack.values()
        others = (card for card_id, card in self.hand.items() if card_id not in stack)
        may_grow = rest or any(card[0] in (RANK[head], JOKER) for card in others)
        return stack if may_grow else self._lay(head)

    def _tag(self, card_id: str) -> Text:
        card, place = self.chosen[card_id], list(self.chosen).index(card_id) + 1
        if self.hand[card_id] == JOKER:
            return BLANK if card == JOKER else Text("{card:signs}", card=(FACE[card],))
        return Text("Top") if 1 < place == len(self.chosen) else Text("{n}", n=place)

    # Words.

    def words_for(self, call: Move) -> CallWords:
        if call.verb == "spike":
            spike = Text("Spike!")
            return CallWords(spike, "X", Text("Nothing but sixes: call it, and win"), spike)
        if call.verb == "show":
            prompt = Text("Three draws: you may call for the rest face up")
            return CallWords(Text("Show!"), "W", prompt, Text("Show!"))
        prompt = Text("You may play a six out of turn")
        return CallWords(Text("Slip in a six"), "6", prompt, Text("Six!"))

    def instruction(self) -> Text:
        state, cards = self.state, list(self.chosen.values())
        match state.phase:
            case "give" if cards:
                return Text("Choose who gets {card:card}", card=cards[0])
            case "give":
                return Text("The king lets you give away {n:cards}: choose one", n=state.gifts_left)
            case phase if phase == "declare" or JOKER in cards:
                return Text("Choose the card that the joker stands for")
            case _ if cards:
                return Text(
                    "Play with {card:card} on top, or pick more {rank:ranks}",
                    card=cards[-1],
                    rank=RANK[cards[0]],
                )
            case "owe":
                return Text("You owe {n:cards}", n=state.debt)
            case "discard" if self.hand:
                return Text("After the ten, discard any one card")
            case "discard":
                return Text("With no cards, you turn up the stock")
            case "add":
                return Text("Add {rank:ranks} to the jack's cover, or pass", rank=state.top[0])
            case "suit":
                return Text("Name the suit")
            case "forced":
                return Text("You drew {card:card} face up, and must play it", card=state.forced)
        if len(self.moves) == 1:
            return Text("Nothing to play: you draw until you can")
        return Text("Your turn: play a card or a stack, or draw")

    def _waiting(self) -> Text:
        if JOKER in self.chosen.values():
            return Text("Choose the six that the joker stands for")
        return super()._waiting()

    def _mark(self, card: Card) -> Text:
        return BLANK if card[0] == "9" and self.state.players == 2 else _MARKS.get(card[0], BLANK)

    def words_for_play(self, play: LastPlay) -> Text:
        words = {"discard": Text("discarded"), "give": Text("gave a card")}
        if play.suit:
            return Text("named {sign}", sign=SUIT_SIGNS[play.suit])
        if play.verb == "pass":
            return Text("left the cover")
        return words.get(play.verb) or super().words_for_play(play)

    def _debt(self) -> Text:
        state = self.state
        if not state.loses_turn or state.top[0] == "3":
            return super()._debt()
        return Text("{n:cards} and a turn owed by {who:seat}", n=state.debt, who=state.turn)

    def _went_out(self, seat: int) -> Text:
        state = self.state
        if state.phase == "give" and state.turn == seat and state.gifted:
            return Text("{who:seat} gave the last card away, for a king", who=seat)
        if RANK[state.pile[-1]] == "6":
            return Text("{who:seat} went out on a six", who=seat)
        return super()._went_out(seat)

    def _summarise(self) -> Summary:
        words = (Text("No cards"), Text("One card"))
        hands = () if self.state.over else enumerate(self.state.hands)
        alerts = {seat: words[len(hand)] for seat, hand in hands if len(hand) < len(words)}
        return super()._summarise()._replace(alerts=alerts)

    def _conditions(self) -> list[Text]:
        state, notes = self.state, []
        if suit := state.called_suit:
            notes.append(Text("Named: {sign} {suit:suit}", sign=SUIT_SIGNS[suit], suit=suit))
        elif suit := state.barred_suit:
            notes.append(
                Text("No {sign} {suit:suit}, except 8, J or Q", sign=SUIT_SIGNS[suit], suit=suit)
            )
        elif state.pile[-1] == JOKER and state.phase != "declare":
            notes.append(Text("Match {card:card}", card=state.top))
        if state.phase == "discard":
            notes.append(Text("Each discards for the ten"))
        elif state.phase == "give":
            notes.append(Text("{n:cards} to give for the king", n=state.gifts_left))
        elif state.aces_left:
            notes.append(Text("{n:# more ace|# more aces} to settle", n=state.aces_left))
        return [*notes, Text("Draws are face up")] if state.shown else notes


def _name(card: Card, result: Result) -> Pick:
    return Pick(f"name:{card}", Text("Joker as {card:card}", card=card), result, card, wanted=True)
