"""Facts that matter in more than one game."""

from collections.abc import Collection, Iterator, Sequence
from typing import Final

from sevens_gui.engine.cards import HELD, JOKER, RANKS, SUIT, Card
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import HAND, State
from sevens_gui.engine.text import Text
from sevens_gui.engine.view import View

WINS: Final = Text("It wins the game at once")


def hand_after(view: View[State], spent: Sequence[Card]) -> list[Card]:
    hand = view.hand.copy()
    for card in spent:
        hand.remove(HELD[card])
    return hand


def spared(hand: Sequence[Card], rivals: Sequence[Move]) -> list[Card]:
    """The cards of a hand that one of the other moves would have laid."""
    laid = (card for move in rivals if move.verb in ("play", "add") for card in move.args)
    return [card for card in dict.fromkeys(HELD[card] for card in laid) if card in hand]


def known_outside(view: View[State], seat: int, cards: Collection[Card]) -> int:
    """How many of a rival's cards are known to be none of these."""
    placed = view.memory.placed.get(HAND[seat], [])
    limits = view.memory.ruled_out.get(HAND[seat], [])
    return sum(card not in cards for card in placed) + sum(
        limit.issuperset(cards) for limit in limits
    )


def rival_lacks_suit(view: View[State], seat: int, suit: str) -> Iterator[Text]:
    held = len(view.state.hands[seat])
    lacking = known_outside(view, seat, [rank + suit for rank in RANKS])
    if held and lacking == held:
        yield Text("{to:seat} is known to hold no {lacked:suit}", to=seat, lacked=suit)
    elif lacking > max(held / 2, 1):
        yield Text(
            "{to:seat} holds {held:cards}, and at least {lacking} are known not to be {off:suit}",
            to=seat,
            held=held,
            lacking=lacking,
            off=suit,
        )


def own_suit(hand: Sequence[Card], suit: str) -> Iterator[Text]:
    if mine := sum(card != JOKER and SUIT[card] == suit for card in hand):
        yield Text(
            "It leaves {suit:suit} to follow, and you keep {mine:cards} of that suit",
            suit=suit,
            mine=mine,
        )


def suit_call(view: View[State], follower: int, suit: str) -> Iterator[Text]:
    if follower != view.seat:
        yield from rival_lacks_suit(view, follower, suit)
    void = Text("You hold no {void:suit}, so this call tells nobody what you do hold", void=suit)
    yield next(own_suit(view.hand, suit), void)
