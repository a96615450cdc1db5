"""What tells two moves apart in Russian Crazy Sevens."""

from collections import Counter
from typing import Final

from sevens_gui.engine.cards import Card
from sevens_gui.engine.moves import Move
from sevens_gui.engine.view import View
from sevens_gui.games.russian import DEBTS, FOLLOWERS, SAME_RANK, Russian

from .hands import hand_after, spends
from .measures import LEAST_CHANCE, Amount, Amounts, Measure
from .odds import Odds

_PENALTIES: Final = "A234"
_SHORT_HAND: Final = 3
_LONGEST_RUN: Final = 6

MEASURES: Final = {
    "held": Measure(
        "shedding", -2.5, "After {good} you hold {n:cards}, and after {bad} you hold {m}"
    ),
    "run": Measure(
        "winning",
        15,
        "Unless {rival:seat} answers a penalty, {good} starts a run that lays your whole hand, "
        "and {bad} does not",
    ),
    "stops": Measure(
        "attack",
        2,
        "{rival:seat} is down to {this:cards}, and {good} is a penalty card, which {bad} is not",
    ),
    "debt": Measure(
        "attack", 0.4, "After {good}, {rival:seat} owes {n:cards}, and after {bad} only {m}"
    ),
    "answered": Measure(
        "attack",
        -8,
        "The chance that {rival:seat} can answer {good} is about {n:.0%}; for {bad} it is {m:.0%}",
        LEAST_CHANCE,
    ),
    "spends penalty": Measure(
        "reserve",
        -2,
        "After {good} you still hold {that:card}, to answer a penalty or to stop a rival going out",
    ),
    "spends seven": Measure(
        "reserve",
        -7,
        "After {good} you still hold {that:card}, which goes on any suit when you are stuck",
    ),
    "followed": Measure(
        "blocking",
        -9,
        "After {good}, {rival:seat} can follow about {n:.0%} of the time; after {bad}, {m:.0%}",
        LEAST_CHANCE,
    ),
    "leader follows": Measure(
        "blocking",
        -8,
        "{rival:seat} is down to {this:cards}, and could follow {good} about {n:.0%} of the time; "
        "{bad}, {m:.0%}",
        LEAST_CHANCE,
    ),
    "plain followers": Measure(
        "shape",
        1,
        "After {good} you can follow with {n:# plain card|# plain cards} and save your penalties; "
        "after {bad}, {m}",
    ),
    "pairs": Measure(
        "shape",
        1.5,
        "A rank held in two suits lets you change suit: {good} leaves you {n} of those, "
        "and {bad} leaves {m}",
    ),
    "followers": Measure(
        "shape",
        0.4,
        "Sevens aside, after {good} you hold {n:cards} that can follow it; after {bad}, {m}",
    ),
    "unseen": Measure(
        "blocking",
        -0.15,
        "Of the cards that you have not seen, {n} could follow {good}, and {m} could follow {bad}",
    ),
}


def measure(view: View[Russian], move: Move, odds: Odds) -> Amounts:
    state, (seat, verb, args) = view.state, move
    if verb == "suit":
        return _on_top(view, "7" + args[0], view.hand, state.after(state.turn), odds)
    if verb != "play":
        drawn = (state.debt or 1) if verb == "draw" else 0
        kept = {"spends penalty": Amount(0), "spends seven": Amount(0)}
        # A draw that empties the stock brings more cards than were owed.
        sure = not drawn or drawn < len(state.stock)
        return kept | ({"held": Amount(len(view.hand) + drawn)} if sure else {})
    card, rest, rival = args[0], hand_after(view, args), state.after(seat)
    amounts = {"held": Amount(len(rest)), "spends seven": spends(args, "7")}
    amounts |= _attack(view, card, rest, odds)
    if card[0] != "7":
        ranks = Counter(own[0] for own in set(rest) if own[0] != "7")
        amounts["pairs"] = Amount(sum(copies > 1 for copies in ranks.values()))
        if card[0] == "J" and state.jacks_reverse:
            rival = (seat - state.direction) % state.players
        amounts |= _on_top(view, card, rest, rival, odds)
    return amounts


def _attack(view: View[Russian], card: Card, rest: list[Card], odds: Odds) -> Amounts:
    state, rival = view.state, view.state.after(view.seat)
    held, penalty = len(state.hands[rival]), card[0] in _PENALTIES
    amounts: Amounts = {}
    if held < _SHORT_HAND:
        amounts["stops"] = Amount(penalty, held, rival)
    if held >= _SHORT_HAND or state.phase != "play":
        amounts["spends penalty"] = spends([card], _PENALTIES)
    if card[0] != "7":
        amounts["debt"] = Amount(state.debt + DEBTS.get(card[0], 0), rival=rival)
    if penalty:
        amounts["answered"] = Amount(odds.holds(rival, SAME_RANK[card]), rival=rival)
    if state.players == 2 and len(view.hand) <= _LONGEST_RUN:
        amounts["run"] = Amount(_run(card, rest) == len(view.hand), rival=rival)
    return amounts


def _run(card: Card, rest: list[Card]) -> int:
    """Between two players, a penalty that is not answered gives another turn."""
    if card[0] not in _PENALTIES:
        return 1
    runs = (
        _run(own, rest[:index] + rest[index + 1 :])
        for index, own in enumerate(rest)
        if own in FOLLOWERS[card]
    )
    return 1 + max(runs, default=0)


def _on_top(view: View[Russian], top: Card, rest: list[Card], rival: int, odds: Odds) -> Amounts:
    state, follows = view.state, FOLLOWERS[top]
    fitting = [own for own in rest if own in follows and own[0] != "7"]
    amounts = {"unseen": Amount(sum(card in follows for card in odds.unseen))}
    if any(own[0] in _PENALTIES for own in view.hand):
        amounts["plain followers"] = Amount(sum(own[0] not in _PENALTIES for own in fitting))
    else:
        amounts["followers"] = Amount(len(fitting))
    if top[0] not in _PENALTIES and rival != view.seat:
        amounts["followed"] = Amount(odds.holds(rival, follows), rival=rival)
    later = [seat for seat in range(state.players) if seat not in (view.seat, rival)]
    if later:
        leader = min(later, key=lambda seat: len(state.hands[seat]))
        if (held := len(state.hands[leader])) <= _SHORT_HAND:
            amounts["leader follows"] = Amount(odds.holds(leader, follows), held, leader)
    return amounts
