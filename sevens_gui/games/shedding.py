"""What Spike and Russian Crazy Sevens share: a stock, a pile, a direction and a stock limit."""

from typing import Final, Self

from sevens_gui.engine.cards import HELD, pack
from sevens_gui.engine.errors import Malformed
from sevens_gui.engine.options import Number, Options, number
from sevens_gui.engine.state import State
from sevens_gui.engine.text import Text

HAND_SIZE: Final = 7

STOCK_LIMIT: Final = Number(
    "stock_limit",
    Text("Stock limit"),
    Text("When the stock has run out this many times, the fewest cards win."),
    lambda _: 10,
    range(100),
    zero_is_none=True,
)


def decks_option(two_from: int) -> Number:
    return Number(
        "decks",
        Text("Decks"),
        Text("How many decks are shuffled together."),
        lambda players: 2 if players >= two_from else 1,
        range(1, 5),
    )


def check_enough_cards(players: int, options: Options) -> None:
    jokers = number(options, "jokers") if "jokers" in options else 0
    if len(pack(number(options, "decks"), jokers)) <= HAND_SIZE * players:
        raise Malformed(
            'One deck is too few to deal to {players} players: raise "decks" to 2.', players=players
        )


class SheddingState(State):
    OPEN_ZONES = frozenset({"pile"})

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options)
        self.stock = self._zone("stock")
        self.pile = self._zone("pile")
        self.decks = number(options, "decks")
        self.stock_limit = number(options, "stock_limit")
        self.renewals = 0
        """How many times the stock has run out."""
        self.direction = 1
        self.debt = 0

    def after(self, seat: int) -> int:
        return (seat + self.direction) % self.players

    def _share_facts(self, twin: Self) -> None:
        twin.decks = self.decks
        twin.renewals = self.renewals
        twin.direction = self.direction
        twin.debt = self.debt

    def _reverse(self) -> None:
        if self.players > 2:
            self.direction = -self.direction
            self._tell("The direction of play reversed", "reverse")

    def _shuffle_pile_into_stock(self) -> None:
        cards = self.pile[:-1]
        if cards:
            del self.pile[:-1]
            self.stock += [HELD[card] for card in cards]
            self._moved(cards, "pile", "stock")
            self._tell("The pile was shuffled into a new stock", "shuffle")
            self.shuffler.shuffle(self.stock)

    def _end_at_stock_limit(self) -> None:
        self._tell("The stock ran out for the last time, so the fewest cards win")
        self._end_with_least([len(hand) for hand in self.hands])
