"""Russian Crazy Sevens: follow suit or rank, pile up penalties, and race to call the suit."""

from typing import Final, Literal, Self

from sevens_gui.engine.cards import DECK, JOKER, SUITS, Card, pack
from sevens_gui.engine.errors import Malformed
from sevens_gui.engine.game import Game
from sevens_gui.engine.moves import Move
from sevens_gui.engine.options import Choice, Flag, Options
from sevens_gui.engine.state import HAND
from sevens_gui.engine.text import Text

from .shedding import HAND_SIZE, STOCK_LIMIT, SheddingState, check_enough_cards, decks_option

Phase = Literal["play", "owe", "skip", "suit"]

SEATS: Final = range(2, 11)
PENALTY: Final = 7
DEBTS: Final = {"A": 1, "2": 2, "3": 3}

FOLLOWERS: Final = {
    top: frozenset(card for card in DECK if card[0] in (top[0], "7") or card[1] == top[1])
    for top in DECK
}
SAME_RANK: Final = {top: frozenset(top[0] + suit for suit in SUITS) for top in DECK}
# Built once, because making a move object costs as much as making the move.
_PLAYS: Final = [{card: Move(seat, "play", (card,)) for card in DECK} for seat in range(SEATS[-1])]
_DRAWS: Final = [Move(seat, "draw") for seat in range(SEATS[-1])]


class Russian(SheddingState):
    ID = "russian"
    VERBS = {
        "play": ("card",),
        "draw": (),
        "pass": (),
        "suit": ("suit",),
        "one": (),
        "catch": ("seat",),
    }
    CALLS = frozenset({"suit", "one", "catch"})

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options)
        self.jacks_reverse = bool(options["jacks_reverse"])
        self.suit_race = bool(options["suit_race"])
        self.free_draw = bool(options["free_draw"])
        self.stock_penalty = options["last_card_penalty"]
        self.phase: Phase = "play"
        self.called_suit = ""
        self.silent: tuple[int, ...] = ()
        """The seats that hold one card and have not said so."""

    def _share_facts(self, twin: Self) -> None:
        super()._share_facts(twin)
        twin.stock_penalty = self.stock_penalty
        twin.phase = self.phase
        twin.called_suit = self.called_suit
        twin.silent = self.silent

    def pack(self) -> list[Card]:
        return pack(self.decks)

    def deal(self) -> None:
        self.stock += self._shuffled_pack()
        self._deal_hands(self.stock, HAND_SIZE)
        self.pile.append(self.stock.pop())

    def resume(self) -> None:
        if not self.pile:
            raise Malformed('The position needs a card in "pile".')
        if not all(self.hands):
            raise Malformed("The position has an empty hand, so its game is already over.")
        if any(card[0] == JOKER for cards in self.zones.values() for card in cards):
            raise Malformed("Russian Crazy Sevens has no jokers.")

    # What may be done.

    def playable(self) -> frozenset[Card]:
        """The cards that may be laid now."""
        if self.phase == "play":
            return FOLLOWERS["7" + self.called_suit if self.called_suit else self.pile[-1]]
        return frozenset() if self.phase == "suit" else SAME_RANK[self.pile[-1]]

    def moves(self) -> list[Move]:
        if self.winners:
            return []
        seat = self.turn
        if self.phase == "suit":
            return [Move(seat, "suit", (suit,)) for suit in SUITS]
        playable, plays = self.playable(), _PLAYS[seat]
        moves = [plays[card] for card in self.hands[seat] if card in playable]
        if self.decks > 1:
            moves = list(dict.fromkeys(moves))
        if self.phase == "skip":
            moves.append(Move(seat, "pass"))
        elif not moves or self.phase == "owe" or self.free_draw:
            moves.append(_DRAWS[seat])
        return moves

    def calls(self, seat: int) -> list[Move]:
        if self.winners:
            return []
        calls = [
            Move(seat, "one") if other == seat else Move(seat, "catch", (str(other),))
            for other in self.silent
        ]
        if self.phase == "suit" and self.suit_race and seat != self.turn:
            calls += [Move(seat, "suit", (suit,)) for suit in SUITS]
        return calls

    def may_call(self) -> bool:
        if self.silent or (self.phase == "suit" and self.suit_race):
            return not self.winners
        return False

    def _refusal(self, move: Move) -> Text | None:
        match move.verb:
            case "one":
                return self._refuse_one(move.seat)
            case "catch":
                return self._refuse_catch(move.seat, int(move.args[0]))
            case "suit" if self.phase != "suit":
                return Text("A suit is called only after a seven, and only the first call counts")
            case "suit" if not self.suit_race and move.seat != self.turn:
                return Text("At this table only the player of the seven calls the suit")
            case "suit":
                return None
            case _ if self.phase == "suit":
                return Text("Play waits until someone calls a suit for the seven")
            case "play":
                return self._refuse_card(move.seat, move.args[0])
            case "pass" if self.phase != "skip":
                return Text("A turn is passed only after a four")
            case "draw" if self.phase == "skip":
                return Text("After a four there is no draw: lay another four, or pass")
            case "draw" if move not in self.moves():
                return Text("A player who can play must: there is a card to lay")
        return None

    def _refuse_card(self, seat: int, card: Card) -> Text | None:
        if missing := self._missing(seat, [card]):
            return missing
        if card in self.playable():
            return None
        top = self.pile[-1]
        if self.phase == "owe":
            return Text(
                "Only another {rank:rank} answers a debt of {n:cards}", rank=top[0], n=self.debt
            )
        if self.phase == "skip":
            return Text("Only another 4 passes on a lost turn")
        if self.called_suit:
            return Text(
                "The call was {suit:suit}: follow it, or lay a seven", suit=self.called_suit
            )
        return Text(
            "{card:card} matches neither the suit nor the rank of {top:card}", card=card, top=top
        )

    def _refuse_one(self, seat: int) -> Text | None:
        if len(self.hands[seat]) != 1:
            return Text("“One card!” is called only with one card in hand")
        return None if seat in self.silent else Text("“One card!” has already been called")

    def _refuse_catch(self, seat: int, offender: int) -> Text | None:
        if offender == seat:
            return Text("A player cannot catch themselves")
        if offender not in self.silent:
            return Text("Only a player who holds one card and has not called it can be caught")
        return None

    # What it does.

    def apply(self, move: Move) -> None:
        seat, verb, args = move
        if verb == "play":
            self._play(seat, args[0])
        elif verb == "draw":
            if self.log is not None:
                self._lacked(seat, self.playable(), self.phase == "play" and not self.free_draw)
            owed, self.debt = self.debt, 0
            self._next_turn()
            self._draw(seat, owed or 1)
        elif verb == "suit":
            self.called_suit = args[0]
            self._named_suit(seat, args[0])
            self._tell("{who:seat} called {suit:suit}", "call", who=seat, suit=args[0])
            self._next_turn()
        elif verb == "pass":
            self._lacked(seat, self.playable(), sure=False)
            self._tell("{who:seat} lost a turn to the four", who=seat)
            self._next_turn()
        elif verb == "one":
            self._end_duty(seat)
            self._tell("{who:seat} called “One card!”", "call", who=seat)
        else:
            offender = int(args[0])
            self._tell("{who:seat} caught {to:seat} with one card", "catch", who=seat, to=offender)
            self._draw(offender, PENALTY)

    def _next_turn(self, phase: Phase = "play") -> None:
        self.turn = (self.turn + self.direction) % self.players
        self.phase = phase

    def _end_duty(self, seat: int) -> None:
        self.silent = tuple(other for other in self.silent if other != seat)

    def _play(self, seat: int, card: Card) -> None:
        if self.log is not None and card[0] == "7":  # A seven is usually a last resort.
            self._lacked(seat, self.playable() - SAME_RANK[card], sure=False)
        self._lay(seat, card, "pile")
        if self.log is not None:
            self._tell("{who:seat} played {card:card}", who=seat, card=card)
        self.called_suit = ""
        rank, left = card[0], len(self.hands[seat])
        if left == 0:
            self._win(seat)
            return
        if left == 1:
            self.silent += (seat,)
        if rank == "7":
            self.phase = "suit"
        elif rank in DEBTS:
            self.debt += DEBTS[rank]
            self._next_turn("owe")
            self._tell(
                "The debt for {to:seat} came to {n:cards}", "debt", to=self.turn, n=self.debt
            )
        else:
            if rank == "J" and self.jacks_reverse:
                self._reverse()
            self._next_turn("skip" if rank == "4" else "play")

    def _draw(self, seat: int, count: int) -> None:
        hand, stock = self.hands[seat], self.stock
        before = len(hand)
        ran_out = not stock
        if ran_out:
            self._shuffle_pile_into_stock()
        penalised = False
        while count and stock:
            count -= 1
            hand.append(stock.pop())
            if self.log is not None:
                self._moved(hand[-1:], "stock", HAND[seat], (seat,))
            if not stock:
                ran_out = True
                if not penalised and self._charge_for_last_card(seat):
                    penalised = True
                    count += PENALTY
                self._shuffle_pile_into_stock()
        self._tell_draw(seat, len(hand) - before)
        if self.silent and len(hand) > 1:
            self._end_duty(seat)
        if ran_out:
            self.renewals += 1
            if self.renewals == self.stock_limit:
                self._end_at_stock_limit()

    def _charge_for_last_card(self, seat: int) -> bool:
        if self.stock_penalty == "never":
            return False
        if self.stock_penalty == "once":
            self.stock_penalty = "never"
        self._tell(
            "{who:seat} emptied the stock, which costs {n:cards}", "debt", who=seat, n=PENALTY
        )
        return True


RUSSIAN: Final = Game(
    Russian,
    title=Text("Russian Crazy Sevens"),
    blurb=Text("Pile up the penalties and race to call the suit."),
    emblem=("2S", "2C", "7H"),
    seats=SEATS,
    default_seats=3,
    options=(
        decks_option(two_from=5),
        Flag(
            "jacks_reverse",
            Text("Jacks reverse"),
            Text("A jack reverses the direction of play."),
            lambda _: False,
        ),
        Flag(
            "suit_race",
            Text("Race for the suit"),
            Text("Anyone may call the suit after a seven, not only its player."),
            lambda _: True,
        ),
        Flag(
            "free_draw",
            Text("Free draw"),
            Text("A player who could play may draw instead."),
            lambda _: False,
        ),
        Choice(
            "last_card_penalty",
            Text("Last-card penalty"),
            Text("How often emptying the stock costs seven more cards."),
            lambda _: "always",
            {"always": Text("Always"), "once": Text("Once"), "never": Text("Never")},
        ),
        STOCK_LIMIT,
    ),
    check=check_enough_cards,
)
