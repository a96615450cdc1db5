"""The state of a game of NCCC Sevens, and what it allows."""

from collections import Counter
from typing import Final, Literal, Self

from sevens_gui.engine.cards import AS_JOKER, FACE, HELD, JOKER, Card, pack
from sevens_gui.engine.errors import Malformed
from sevens_gui.engine.moves import Move
from sevens_gui.engine.options import Options, number
from sevens_gui.engine.state import MOST_SEATS, State
from sevens_gui.engine.text import Text

from .grid import CONTROL, NEEDS, OPENER, PENALTY, UNLOCKS, VALUE

Phase = Literal["play", "give"]
Duty = Literal["due", "late"]

# Built once, because making a move object costs as much as making the move.
_PLAYS: Final = [{card: Move(seat, "play", (card,)) for card in FACE} for seat in range(MOST_SEATS)]
_ASKS: Final = [Move(seat, "ask") for seat in range(MOST_SEATS)]


class NcccState(State):
    ID = "nccc"
    VERBS = {"play": ("card",), "ask": (), "give": ("card",), "knock": (), "catch": ("seat",)}
    CALLS = frozenset({"knock", "catch"})
    OPEN_ZONES = frozenset({"layout"})
    LOWEST_WINS = True

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options)
        self.layout = self._zone("layout")
        self.rounds = number(options, "hands")
        self.phase: Phase = "play"
        self.round = 0
        self.sheet: tuple[tuple[int, ...], ...] = ()
        """The scores of each finished hand."""
        self.filled: set[Card] = set()
        """The places taken. A card in hand whose place is among them is dead."""
        self.open: set[Card] = {OPENER}
        self.asks = 0
        self.duties: dict[int, Duty] = {}
        """The seats that hold one card and have not knocked."""
        self.receiver = 0
        self.resumes = 0
        """Whose turn it is once the gift has been given."""

    def _share_facts(self, twin: Self) -> None:
        twin.phase = self.phase
        twin.round = self.round
        twin.sheet = self.sheet
        twin.filled = self.filled.copy()
        twin.open = self.open.copy()
        twin.asks = self.asks
        twin.duties = self.duties.copy()
        twin.receiver = self.receiver
        twin.resumes = self.resumes

    @property
    def dealer(self) -> int:
        return (number(self.options, "first") + self.round) % self.players

    @property
    def in_last_hand(self) -> bool:
        return self.round + 1 == self.rounds

    def pack(self) -> list[Card]:
        return pack(jokers=number(self.options, "jokers"))

    def deal(self) -> None:
        for seat, card in enumerate(self._shuffled_pack(), start=self.dealer + 1):
            self.hands[seat % self.players].append(card)
            if card == OPENER:
                self.turn = seat % self.players

    def resume(self) -> None:
        if not all(self.hands):
            raise Malformed("The position has an empty hand, so that hand is already over.")
        for card in self.layout:
            if reason := self._refuse_place(card):
                raise Malformed(
                    'The "layout" cannot be laid in that order. {reason}.', reason=reason
                )
            self._fill(FACE[card])
        counts = Counter(HELD[card] for cards in self.zones.values() for card in cards)
        for card, count in counts.items():
            if count > 1 and card != JOKER:
                raise Malformed("The position has {c} twice, and there is only one deck.", c=card)
        if not self.layout and OPENER not in self.hands[self.turn]:
            raise Malformed('With an empty "layout", the seat on turn must hold 7S to open.')

    def scores(self) -> list[int]:
        return [sum(hand[seat] for hand in self.sheet) for seat in range(self.players)]

    def cost(self, card: Card) -> int:
        """What a card scores against whoever is left holding it. A hidden one counts 0."""
        return PENALTY if card == JOKER or card in self.filled else VALUE.get(card, 0)

    def joker_places(self) -> list[Card]:
        return sorted(self.open - CONTROL)

    def _fill(self, place: Card) -> None:
        self.filled.add(place)
        self.open.remove(place)
        for later in UNLOCKS[place]:
            if self.filled.issuperset(NEEDS[later]):
                self.open.add(later)

    def moves(self) -> list[Move]:
        if self.winners:
            return []
        seat = self.turn
        hand = self.hands[seat]
        if self.phase == "give":
            return [Move(seat, "give", (card,)) for card in dict.fromkeys(hand)]
        plays, open_places = _PLAYS[seat], self.open
        moves = [plays[card] for card in hand if card in open_places]
        only_jokers = not moves
        if JOKER in hand:
            moves += [plays[AS_JOKER[place]] for place in self.joker_places()]
        if not moves or (only_jokers and self.options["hold_jokers"]):
            moves.append(_ASKS[seat])
        return moves

    def calls(self, seat: int) -> list[Move]:
        if self.winners:
            return []
        calls = [Move(seat, "knock")] if self.duties.get(seat) == "due" else []
        if self.phase == "play":
            late = (other for other, duty in self.duties.items() if duty == "late")
            calls += [Move(seat, "catch", (str(other),)) for other in late if other != seat]
        return calls

    def may_call(self) -> bool:
        return bool(self.duties)

    def _refusal(self, move: Move) -> Text | None:
        seat, verb, args = move
        match verb, self.phase:
            case "knock", _:
                return self._refuse_knock(seat)
            case "catch", _:
                return self._refuse_catch(seat, int(args[0]))
            case "give", "play":
                return Text("A card is given only to a player who has asked or been caught")
            case "give", _ if HELD[args[0]] != args[0]:
                return Text("A joker is given as itself, with no name")
            case "give", _:
                return self._missing(seat, args)
            case _, "give":
                return Text("A card must first be given to {to:seat}", to=self.receiver)
            case "ask", _ if move not in self.moves():
                return Text("A player who can lay a card, even a joker, may not ask")
            case "play", _:
                return self._missing(seat, args) or self._refuse_place(args[0])
        return None

    def _refuse_place(self, card: Card) -> Text | None:
        place = FACE[card]
        if card == JOKER:
            return Text("A joker needs an open place that is not a spade or a seven")
        if place != card and place in CONTROL:
            return Text("A joker never stands for a spade or a seven")
        if place in self.open:
            return None
        if place == card and AS_JOKER[card] in self.layout:
            return Text("{card:card} is dead: a joker took its place", card=card)
        if place in self.filled:
            return Text("The place of {card:card} is already taken", card=place)
        if OPENER not in self.filled:
            return Text("The hand opens with the 7 of spades")
        first, *others = (need for need in NEEDS[place] if need not in self.filled)
        if others:
            return Text(
                "{card:card} waits for {a:card} and {b:card}", card=place, a=first, b=others[0]
            )
        return Text("{card:card} waits for {a:card}", card=place, a=first)

    def _refuse_knock(self, seat: int) -> Text | None:
        if len(self.hands[seat]) != 1:
            return Text("A player knocks only with one card in hand")
        if self.duties.get(seat) == "late":
            return Text("It is too late to knock: another card has been laid")
        return None if seat in self.duties else Text("There is no need to knock again")

    def _refuse_catch(self, seat: int, offender: int) -> Text | None:
        if offender == seat:
            return Text("A player cannot catch themselves")
        if offender not in self.duties:
            return Text("Only a player who holds one card and has not knocked can be caught")
        if self.duties[offender] == "due":
            return Text("There is time to knock until the next card is laid")
        return Text("A catch must wait until the gift is given") if self.phase == "give" else None
