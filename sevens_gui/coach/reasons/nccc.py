"""What tells two moves apart in NCCC Sevens."""

from typing import Final

from sevens_gui.engine.cards import DECK, FACE, HELD, JOKER, Card
from sevens_gui.engine.moves import Move
from sevens_gui.engine.view import View
from sevens_gui.games.nccc import Nccc
from sevens_gui.games.nccc.grid import NEEDS, PENALTY, VALUE

from .hands import hand_after
from .measures import Amount, Amounts, Measure
from .odds import Odds

_SHORT_HAND: Final = 3

MEASURES: Final = {
    "kills own": Measure(
        "jokers",
        -50,
        "The joker kills your own card: after {bad}, {that:card} is dead, and costs 50 points "
        "if you keep it",
    ),
    "spends joker": Measure(
        "jokers",
        -9,
        "After {good} you still hold the joker for a turn on which you would have to ask",
    ),
    "sheds joker": Measure(
        "jokers",
        10,
        "{rival:seat} is down to {this:cards}, and {good} sheds the joker's 50 points, "
        "which {bad} does not",
    ),
    "gives dead": Measure(
        "gifts", 40, "Nobody can ever lay {this:card}: it costs 50 points, and {bad} keeps it"
    ),
    "gift waits": Measure(
        "gifts",
        3,
        "You would wait for {n:# card|# cards} of your rivals' to lay {this:card}, "
        "and for {m} to lay {that:card}",
    ),
    "gift playable": Measure(
        "gifts", -8, "{rival:seat} could lay {that:card} at once, and could not lay {this:card}"
    ),
    "blocked": Measure(
        "holding",
        0.9,
        "After {good} your hand holds back {n:cards} of your rivals'; after {bad}, {m}",
    ),
    "opened": Measure(
        "holding",
        -2,
        "After {good} your rivals have {n:# card|# cards} with an open place; after {bad}, {m}",
    ),
    "frees": Measure(
        "holding",
        -0.8,
        "Only {n} of your rivals' cards wait behind {this:card}, and {m} behind {that:card}",
    ),
    "behind": Measure(
        "path", 1.3, "You have {n:cards} waiting behind {this:card}, and {m} behind {that:card}"
    ),
    "held points": Measure(
        "holding",
        0.1,
        "After {good} your hand holds back {n:points} of your rivals'; after {bad}, {m}",
        2,
    ),
    "own run": Measure(
        "path",
        2,
        "After {good} you can lay {n:cards} without waiting for a rival; after {bad}, {m}",
    ),
    "awaited": Measure(
        "path",
        -0.7,
        "After {good} your hand waits for {n:cards} of your rivals'; after {bad}, for {m}",
    ),
    "longest wait": Measure(
        "path",
        -2,
        "After {good} your slowest card needs {n:# more card|# more cards} laid first; "
        "after {bad}, {m}",
    ),
    "points": Measure(
        "points", -0.35, "After {good} your hand would cost {n:points}; after {bad}, {m}"
    ),
}


def _earlier(place: Card) -> frozenset[Card]:
    return frozenset(NEEDS[place]).union(*map(_earlier, NEEDS[place]))


_EARLIER: Final = {place: _earlier(place) for place in DECK}
"""Every place that must be filled before a card's own."""


def measure(view: View[Nccc], move: Move, odds: Odds) -> Amounts:
    state, card = view.state, move.args[0] if move.args else ""
    rest = hand_after(view, move.args)
    filled = state.filled | {FACE[card]} if move.verb == "play" else state.filled
    live = {own for own in rest if own != JOKER and own not in filled}
    theirs = set(DECK) - filled - live
    waits = {place: _EARLIER[place] - filled for place in (*live, *theirs)}
    blocked = [place for place in theirs if not waits[place].isdisjoint(live)]
    amounts = {
        "blocked": Amount(len(blocked)),
        "held points": Amount(sum(VALUE[place] for place in blocked)),
        "own run": Amount(sum(waits[own] <= live for own in live)),
        "opened": Amount(sum(not waits[place] for place in theirs)),
        "awaited": Amount(len(theirs & set().union(*(waits[own] for own in live)))),
        "longest wait": Amount(max((len(waits[own]) for own in live), default=0)),
    }
    if HELD.get(card) != JOKER:
        cost = sum(VALUE[own] if own in live else PENALTY for own in rest)
        amounts["points"] = Amount(cost)
    amounts |= _joker(view, card)
    if move.verb == "play":
        place = FACE[card]
        amounts["behind"] = Amount(sum(place in _EARLIER[own] for own in live), place)
        amounts["frees"] = Amount(sum(place in _EARLIER[other] for other in theirs), place)
        amounts["kills own"] = Amount(place in rest, place)
    elif move.verb == "give":
        amounts["gives dead"] = Amount(card in filled, card)
        if card in theirs:
            amounts["gift waits"] = Amount(len(waits[card] & theirs), card)
            amounts["gift playable"] = Amount(not waits[card], card, state.receiver)
    return amounts


def _joker(view: View[Nccc], card: Card) -> Amounts:
    """A joker is worth keeping until somebody is about to go out."""
    hands, spent = view.state.hands, HELD.get(card) == JOKER
    rivals = (seat for seat in range(view.state.players) if seat != view.seat)
    leader = min(rivals, key=lambda seat: len(hands[seat]))
    if len(hands[leader]) > _SHORT_HAND:
        return {"spends joker": Amount(spent)}
    return {"sheds joker": Amount(spent, len(hands[leader]), leader)}
