"""The contract that every game's rules fulfil."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar, Final, Self

from .cards import HELD, HIDDEN, RANKS, Card
from .errors import IllegalMove, Malformed, unknown
from .events import Event, Favoured, Lacked, Moved, Redealt, Told
from .moves import Move, Verbs, parse_card, words_of
from .options import Options, number
from .shuffle import Shuffler
from .text import Slot, Text

MOST_SEATS: Final = 25
NOBODY: Final = -1
"""The seat of an onlooker, who sees only what is public."""
HAND: Final = tuple(f"hand{seat}" for seat in range(MOST_SEATS))


class State(ABC):
    """Cards in named zones, and the public facts of one game in progress.

    It has no clock, no I/O and no global randomness. Whether a seat may make a move depends only
    on what that seat can see, so a copy from `seen_by` answers `moves`, `calls` and `refusal`
    for that seat exactly as the whole state does.
    """

    ID: ClassVar[str]
    VERBS: ClassVar[Verbs]
    CALLS: ClassVar[frozenset[str]] = frozenset()
    """The verbs that do not wait for a seat's turn."""
    OPEN_ZONES: ClassVar[frozenset[str]]
    LOWEST_WINS: ClassVar[bool] = False

    def __init__(self, players: int, options: Options) -> None:
        self.players = players
        self.options = options
        self.turn = number(options, "first")
        self.winners: tuple[int, ...] = ()
        self.zones: dict[str, list[Card]] = {}
        self.hands = [self._zone(HAND[seat]) for seat in range(players)]
        self.shuffler = Shuffler(0)
        self.log: list[Event] | None = None
        """Where events are appended. Search leaves it as None, to save time."""

    # What each game provides.

    @abstractmethod
    def pack(self) -> list[Card]:
        """Every card that belongs in the game just now."""

    @abstractmethod
    def deal(self) -> None: ...

    @abstractmethod
    def resume(self) -> None:
        """Take up play from zones filled by `place`, or raise `Malformed`."""

    @abstractmethod
    def moves(self) -> list[Move]:
        """What the seat on turn may do: at least one move of every kind that is legal."""

    def calls(self, seat: int) -> list[Move]:
        """What a seat may do just now without waiting for its turn."""
        return []

    def may_call(self) -> bool:
        """Whether, judging by public facts alone, someone might have a call to make."""
        return False

    @abstractmethod
    def apply(self, move: Move) -> None:
        """Make a move that is known to be legal."""

    @abstractmethod
    def _refusal(self, move: Move) -> Text | None: ...

    @abstractmethod
    def _share_facts(self, twin: Self) -> None:
        """Copy everything but the cards. This is the allow-list: all of it is public."""

    def scores(self) -> list[int]:
        return [0] * self.players

    def certain_winner(self) -> int:
        """The seat that public facts show must win, whatever anyone plays. Else `NOBODY`."""
        return NOBODY

    # What all games share.

    @property
    def over(self) -> bool:
        return bool(self.winners)

    @property
    def decided(self) -> bool:
        """There are moves left, but none can change the winner, so none is a decision."""
        return not self.winners and self.certain_winner() != NOBODY

    def refusal(self, move: Move) -> Text | None:
        """Why a move is not allowed, or None if it is."""
        if self.winners:
            return Text("The game is over")
        kinds = zip(self.VERBS[move.verb], move.args, strict=False)
        for seat in (move.seat, *(int(arg) for kind, arg in kinds if kind == "seat")):
            if not 0 <= seat < self.players:
                return Text("There is no seat {n} at this table", n=seat)
        if move.seat != self.turn and move.verb not in self.CALLS:
            return self._out_of_turn()
        return self._refusal(move)

    def play(self, move: Move) -> None:
        if reason := self.refusal(move):
            raise IllegalMove("{reason}", reason=reason)
        self.apply(move)

    def forced_step(self) -> Move | None:
        """The only legal move, to be made for the player. Never a card: that is theirs to lay."""
        moves = self.moves()
        return moves[0] if len(moves) == 1 and moves[0].verb != "play" else None

    def shows(self, zone: str, seat: int) -> bool:
        return zone in self.OPEN_ZONES or (seat != NOBODY and zone == HAND[seat])

    def copy(self) -> Self:
        twin = self._without_cards()
        for name, cards in self.zones.items():
            twin.zones[name].extend(cards)
        twin.shuffler.state = self.shuffler.state
        return twin

    def seen_by(self, seat: int) -> Self:
        """A copy with no seed, in which every card that the seat cannot see is `HIDDEN`."""
        twin = self._without_cards()
        for name, cards in self.zones.items():
            twin.zones[name].extend(cards if self.shows(name, seat) else [HIDDEN] * len(cards))
        return twin

    def place(self, zone: str, text: str) -> None:
        """Fill a zone from its spelling in a record."""
        if zone not in self.zones:
            raise unknown("zone", zone, self.spell_zones())
        try:
            cards = [parse_card(word) for word in words_of(text)]
        except Malformed as error:
            raise Malformed('In "{zone}", {error}', zone=zone, error=error.text) from None
        if zone not in ("pile", "layout") and any(HELD[card] != card for card in cards):
            raise Malformed('A joker in "{zone}" has no name yet: write it as X.', zone=zone)
        self.zones[zone][:] = cards

    def spell_zones(self) -> dict[str, str]:
        return {name: " ".join(cards) for name, cards in self.zones.items()}

    # Tools for writing rules.

    def _zone(self, name: str) -> list[Card]:
        return self.zones.setdefault(name, [])

    def _without_cards(self) -> Self:
        twin = type(self)(self.players, self.options)
        twin.turn = self.turn
        twin.winners = self.winners
        self._share_facts(twin)
        return twin

    def _shuffled_pack(self) -> list[Card]:
        cards = self.pack()
        self.shuffler.shuffle(cards)
        return cards

    def _deal_hands(self, stock: list[Card], size: int) -> None:
        for _ in range(size):
            for hand in self.hands:
                hand.append(stock.pop())

    def _out_of_turn(self) -> Text:
        return Text("Out of turn: the table is waiting for {who:seat}", who=self.turn)

    def _missing(self, seat: int, cards: Sequence[Card]) -> Text | None:
        """The refusal for naming cards that a seat does not hold."""
        hand = self.hands[seat].copy()
        for card in cards:
            if HELD[card] not in hand:
                return Text("{card:card} is not in that hand", card=HELD[card])
            hand.remove(HELD[card])
        return None

    def _lay(self, seat: int, card: Card, target: str) -> None:
        self.hands[seat].remove(HELD[card])
        self.zones[target].append(card)
        if self.log is not None:
            self._moved((card,), HAND[seat], target)

    def _give(self, giver: int, card: Card, receiver: int) -> None:
        self.hands[giver].remove(card)
        self.hands[receiver].append(card)
        if self.log is not None:
            both = (giver, receiver)
            self._moved((card,), HAND[giver], HAND[receiver], both)
            slots: dict[str, Slot] = {"who": giver, "to": receiver, "card": card}
            self.log.append(
                Told(
                    Text("{who:seat} gave {to:seat} a card", who=giver, to=receiver),
                    secret=Text("{who:seat} gave {to:seat} {card:card}", **slots),
                    witnesses=both,
                )
            )

    def _tell_draw(self, seat: int, count: int) -> None:
        """Log a draw. Of a single card, the drawer's own log gives the name."""
        if self.log is not None:
            text = Text("{who:seat} drew {n:cards}", who=seat, n=count)
            secret = None
            if count == 1:
                text = Text("{who:seat} drew a card", who=seat)
                secret = Text("{who:seat} drew {card:card}", who=seat, card=self.hands[seat][-1])
            self.log.append(Told(text, secret=secret, witnesses=(seat,) if secret else ()))

    def _moved(
        self,
        cards: Iterable[Card],
        source: str,
        target: str,
        witnesses: tuple[int, ...] | None = None,
        order: tuple[Card, ...] = (),
    ) -> None:
        if self.log is not None:
            left = len(self.zones.get(source, ()))
            among = left + 1 if order else 0
            self.log.append(Moved(tuple(cards), source, target, not left, witnesses, order, among))

    def _tell(self, template: str, cue: str = "", **slots: Slot) -> None:
        if self.log is not None:
            self.log.append(Told(Text(template, **slots), cue))

    def _lacked(self, seat: int, cards: Iterable[Card], sure: bool = True) -> None:
        if self.log is not None:
            self.log.append(Lacked(HAND[seat], len(self.hands[seat]), frozenset(cards), sure))

    def _named_suit(self, seat: int, suit: str) -> None:
        if self.log is not None:
            self.log.append(Favoured(HAND[seat], frozenset([rank + suit for rank in RANKS])))

    def _redeal(self) -> None:
        """Log how the round ended, and empty every zone for the next."""
        if self.log is not None:
            ending = self.copy()
            ending.shuffler.state = 0
            self.log.append(Redealt(ending))
        for cards in self.zones.values():
            cards.clear()

    def _win(self, seat: int) -> None:
        self.winners = (seat,)

    def _end_with_least(self, amounts: Sequence[int]) -> None:
        least = min(amounts)
        self.winners = tuple(seat for seat, amount in enumerate(amounts) if amount == least)
