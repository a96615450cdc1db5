"""What tells two moves apart in Russian Crazy Sevens."""

from typing import Final

from sevens_gui.bots.recall import Recall
from sevens_gui.engine.cards import DECK, Card
from sevens_gui.engine.moves import Move
from sevens_gui.engine.view import View
from sevens_gui.games.russian import DEBTS, FOLLOWERS, SAME_RANK, Russian

from .hands import hand_after, spends
from .measures import LEAST_CHANCE, Amount, Amounts, Measure

_PENALTIES: Final = "A234"
_PENALTY_CARDS: Final = frozenset(card for card in DECK if card[0] in _PENALTIES)
_SHORT_HAND: Final = 3
_LONGEST_RUN: Final = 6

MEASURES: Final = {
    "held": Measure(
        "shedding", -6, "After {good} you hold {n:cards}, and after {bad} you hold {m}"
    ),
    "run": Measure(
        "shedding",
        4,
        "Unless {rival:seat} answers, {good} lets you lay {n:cards} in a row, and {bad} only {m}",
    ),
    "stops": Measure(
        "attack",
        4,
        "{rival:seat} is down to {this:cards}, and {good} is a penalty card, which {bad} is not",
    ),
    "debt": Measure(
        "attack", 1.5, "After {good}, {rival:seat} owes {n:cards}, and after {bad} only {m}"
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
        "With {good} you keep {that:card}, to answer a penalty or to stop a rival going out",
    ),
    "spends seven": Measure(
        "reserve", -8, "With {good} you keep {that:card}, which goes on any suit when you are stuck"
    ),
    "followed": Measure(
        "blocking",
        -12,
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
    "attacked": Measure(
        "blocking",
        -10,
        "After {good}, {rival:seat} can lay a penalty card about {n:.0%} of the time; "
        "after {bad}, {m:.0%}",
        LEAST_CHANCE,
    ),
    "followers": Measure(
        "shape", 1.5, "After {good} you hold {n:cards} that can follow it; after {bad}, {m}"
    ),
    "suits": Measure(
        "shape", 2, "After {good} you still hold {n:# suit|# suits}, and after {bad} only {m}"
    ),
    "cover": Measure(
        "shape",
        0.2,
        "After {good} your hand can follow {n} of the 52 cards by suit or rank; after {bad}, {m}",
        2,
    ),
}


def measure(view: View[Russian], move: Move, recall: Recall) -> Amounts:
    state, (seat, verb, args) = view.state, move
    if verb == "suit":
        return _on_top(view, "7" + args[0], view.hand, state.after(state.turn), recall)
    if verb != "play":
        drawn = (state.debt or 1) if verb == "draw" else 0
        kept = {"spends penalty": Amount(0), "spends seven": Amount(0)}
        # A draw that empties the stock brings more cards than were owed.
        sure = not drawn or drawn < len(state.stock)
        return kept | ({"held": Amount(len(view.hand) + drawn)} if sure else {})
    card, rest, rival = args[0], hand_after(view, args), state.after(seat)
    amounts = {"held": Amount(len(rest)), "spends seven": spends(args, "7")}
    amounts |= _attack(view, card, rest, recall)
    plain = [other for other in rest if other[0] != "7"]
    if card[0] != "7":
        amounts["suits"] = Amount(len({other[1] for other in plain}))
        amounts["cover"] = Amount(
            sum(any(top[0] == own[0] or top[1] == own[1] for own in plain) for top in DECK)
        )
        if card[0] == "J" and state.jacks_reverse:
            rival = (seat - state.direction) % state.players
        amounts |= _on_top(view, card, rest, rival, recall)
    return amounts


def _attack(view: View[Russian], card: Card, rest: list[Card], recall: Recall) -> Amounts:
    state, rival = view.state, view.state.after(view.seat)
    held, penalty = len(state.hands[rival]), card[0] in _PENALTIES
    amounts: Amounts = {}
    if held <= _SHORT_HAND:
        amounts["stops"] = Amount(penalty, held, rival)
    if held > _SHORT_HAND or state.phase != "play":
        amounts["spends penalty"] = spends([card], _PENALTIES)
    if card[0] != "7":
        amounts["debt"] = Amount(state.debt + DEBTS.get(card[0], 0), rival=rival)
    if penalty:
        amounts["answered"] = Amount(recall.chance(rival, SAME_RANK[card]), rival=rival)
    if state.players == 2 and sum(own in _PENALTY_CARDS for own in view.hand) <= _LONGEST_RUN:
        amounts["run"] = Amount(_run(card, rest), rival=rival)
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


def _on_top(
    view: View[Russian], top: Card, rest: list[Card], rival: int, recall: Recall
) -> Amounts:
    state, follows = view.state, FOLLOWERS[top]
    amounts = {"followers": Amount(sum(own in follows and own[0] != "7" for own in rest))}
    if top[0] not in _PENALTIES and rival != view.seat:
        amounts["followed"] = Amount(recall.chance(rival, follows), rival=rival)
        if state.after(rival) == view.seat:
            amounts["attacked"] = Amount(
                recall.chance(rival, follows & _PENALTY_CARDS), rival=rival
            )
    later = [seat for seat in range(state.players) if seat not in (view.seat, rival)]
    if later:
        leader = min(later, key=lambda seat: len(state.hands[seat]))
        if (held := len(state.hands[leader])) <= _SHORT_HAND:
            amounts["leader follows"] = Amount(recall.chance(leader, follows), held, leader)
    return amounts
