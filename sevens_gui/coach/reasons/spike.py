"""What tells two moves apart in Spike."""

from collections.abc import Sequence
from typing import Final

from sevens_gui.engine.cards import FACE, JOKER, Card
from sevens_gui.engine.moves import Move
from sevens_gui.engine.view import View
from sevens_gui.games.spike import Spike
from sevens_gui.games.spike.stacks import AFTER_EIGHT, AFTER_QUEEN, MATCHING

from .hands import hand_after, spends
from .measures import LEAST_CHANCE, Amount, Amounts, Measure
from .odds import Odds

_SHORT_HAND: Final = 3
_DRAWN_FOR_A_THREE: Final = 3
_USEFUL: Final = 0.4
"""A draw that helps at least this often counts in its favour, and any other against it."""

MEASURES: Final = {
    "held": Measure(
        "shedding", -1, "After {good} your hand comes to {n:cards}, and after {bad} to {m}"
    ),
    "ranks": Measure(
        "shedding",
        -2,
        "A rank goes in one turn, and sixes go free: {good} leaves {n:# rank|# ranks} to shed, "
        "and {bad} leaves {m}",
    ),
    "again": Measure(
        "shedding", 6, "After {good} you go again, and can lay {this:card}; after {bad} you cannot"
    ),
    "threes": Measure(
        "shedding",
        5,
        "After {good} you are rid of a three without drawing 3 for it; after {bad} you are not",
    ),
    "pays three": Measure(
        "shedding", -3, "A three on top makes you draw 3, which {bad} does and {good} does not"
    ),
    "ten": Measure(
        "shedding", 1, "A ten on top gives you another turn, which {good} does and {bad} does not"
    ),
    "cover": Measure(
        "shedding",
        2,
        "The jack's cover is of a rank that you can add to about {n:.0%} of the time, "
        "and {bad} sheds nothing more",
        LEAST_CHANCE,
    ),
    "useful draw": Measure(
        "drawing",
        5,
        "A draw does not end your turn, and {n:.0%} of the unseen cards are sixes, "
        "ranks that you hold or penalties that fit",
        LEAST_CHANCE,
    ),
    "hunt": Measure(
        "drawing",
        12,
        "{rival:seat} is down to {this:cards}. A draw does not end your turn, and {n:.0%} of the "
        "unseen cards are penalties that fit",
        LEAST_CHANCE,
    ),
    "splits": Measure(
        "shedding",
        -2,
        "Cards of one rank go together, and {bad} leaves {that:card} behind for another turn",
    ),
    "idle draw": Measure(
        "drawing",
        -5,
        "A draw would only add to your hand: {m:.0%} of the unseen cards are no six, "
        "no penalty that fits and no rank that you want",
        LEAST_CHANCE,
    ),
    "spends six": Measure(
        "reserve",
        -4,
        "After {good} you still hold {that:card}: sixes left until last win with “Spike!”",
    ),
    "spends wild": Measure(
        "reserve",
        -1.5,
        "After {good} you still hold {that:card}, which goes on anything when you are stuck",
    ),
    "wastes five": Measure(
        "reserve",
        -2,
        "After {good} you still hold {that:card}, which costs no turn: a five goes again",
    ),
    "wastes ten": Measure(
        "reserve",
        -1.5,
        "After {good} you still hold {that:card}, which gives you another turn when laid",
    ),
    "wastes king": Measure(
        "reserve",
        -5,
        "After {good} you still hold {that:card}, which later lets you give a card away",
    ),
    "spends penalty": Measure(
        "reserve",
        -1,
        "After {good} you still hold {that:card}, to stop a rival who is about to go out",
    ),
    "bad finishers": Measure(
        "shape",
        -2,
        "A last three, five or jack does not win: {good} leaves you {n} of them, "
        "and {bad} leaves {m}",
    ),
    "owed": Measure(
        "attack", 2, "After {good}, {rival:seat} must draw {n:cards}; after {bad}, {m}"
    ),
    "next hand": Measure(
        "target",
        1,
        "After {good}, {this:seat} plays next; after {bad} it is {that:seat}, with only {m:cards}",
    ),
    "receiver": Measure(
        "target", -0.5, "The card slows {this:seat}, who holds {n:cards}; {that:seat} holds {m}"
    ),
    "followed": Measure(
        "blocking",
        -5,
        "After {good}, {rival:seat} can follow about {n:.0%} of the time; after {bad}, {m:.0%}",
        LEAST_CHANCE,
    ),
    "followers": Measure(
        "shape", 0.3, "After {good} you hold {n:cards} that can follow it; after {bad}, {m}"
    ),
    "suits": Measure(
        "shape", 0.5, "After {good} you still hold {n:# suit|# suits}, and after {bad} only {m}"
    ),
}


def measure(view: View[Spike], move: Move, odds: Odds) -> Amounts:
    state, (seat, verb, args) = view.state, move
    if verb == "suit":
        return _on_top(view.hand, AFTER_QUEEN[args[0]], state.after(seat), odds)
    if verb == "draw":
        return _drawing(view, odds)
    if verb in ("give", "discard"):
        return _parting(view, move, odds)
    if verb == "declare":
        stack = [card for card in view.hand if card[0] == args[0][0]]
        return _laying(view, stack, stack[-1] if stack else args[0], len(stack) + 1, odds)
    top = FACE[args[-1]] if args else state.top
    return _laying(view, args, top, len(args) + (verb != "play"), odds)


def _drawing(view: View[Spike], odds: Odds) -> Amounts:
    ranks, fitting = {card[0] for card in view.hand} - {"3"} | {"6", JOKER}, view.state.playable()
    useful = odds.share(lambda c: c[0] in ranks or (c[0] in "A24" and c in fitting))
    draw = (
        {"useful draw": Amount(useful)} if useful >= _USEFUL else {"idle draw": Amount(1 - useful)}
    )
    hunt = _hunt(view, odds.share(lambda card: card[0] in "A24" and card in fitting))
    return (
        _kept(())
        | draw
        | hunt
        | {"splits": Amount(0)}
        | {"pays three": Amount(0), "spends penalty": Amount(0)}
    )


def _hunt(view: View[Spike], share: float) -> Amounts:
    rival = view.state.after(view.seat)
    held = len(view.state.hands[rival])
    return {"hunt": Amount(share, held, rival)} if held <= _SHORT_HAND else {}


def _kept(spent: Sequence[Card]) -> Amounts:
    return {"spends six": spends(spent, "6X"), "spends wild": spends(spent, "QX")}


def _left(view: View[Spike], spent: Sequence[Card]) -> Amounts:
    rest = hand_after(view, spent)
    amounts = {
        "ranks": Amount(len({card[0] for card in rest} - {"6", JOKER})),
        "suits": Amount(len({card[1] for card in rest if card != JOKER})),
    }
    if len(rest) <= _SHORT_HAND:
        amounts["bad finishers"] = Amount(sum(card[0] in "35J" for card in rest))
    return amounts


def _parting(view: View[Spike], move: Move, odds: Odds) -> Amounts:
    state, spent = view.state, move.args[:1]
    amounts = _kept(spent) | _left(view, spent)
    amounts |= {
        "threes": spends(spent, "3"),
        "wastes five": spends(spent, "5"),
        "wastes ten": spends(spent, "T"),
        "wastes king": spends(spent, "K"),
        "spends penalty": spends(spent, "A24"),
    }
    if move.verb == "give":
        receiver = int(move.args[1])
        amounts["receiver"] = Amount(len(state.hands[receiver]), receiver)
    elif state.after(view.seat) == state.ten_player:
        follows = MATCHING[state.top if spent[0] == JOKER else spent[0]]
        amounts |= _on_top(hand_after(view, spent), follows, state.ten_player, odds)
    return amounts


def _laying(view: View[Spike], stack: Sequence[Card], top: Card, count: int, odds: Odds) -> Amounts:
    state, seat, rank, rest = view.state, view.seat, top[0], hand_after(view, stack)
    victim = state.after(seat)
    amounts = _kept(stack) | _left(view, stack)
    change = {
        "3": _DRAWN_FOR_A_THREE,
        "K": -min(count, state.players - 1, len(rest)),
        "A": count // state.players if rest or count >= state.players else 0,
    }
    amounts["held"] = Amount(len(rest) + change.get(rank, 0))
    follower = [card for card in rest if rank == "5" and (card == JOKER or card in MATCHING[top])]
    if rank not in "TJ":  # What follows these is not yet known.
        amounts["again"] = Amount(1, follower[0]) if follower else Amount(0)
    ranks = {card[0] for card in rest}
    amounts |= {
        "pays three": Amount(rank == "3"),
        "ten": Amount(rank == "T"),
        "cover": Amount(odds.share(lambda card: card[0] in ranks) if rank == "J" else 0),
        "useful draw": Amount(0),
        "idle draw": Amount(0),
    }
    if rank not in "A24":
        amounts |= _hunt(view, 0)
    if rank not in "56J":  # After a five the rest can follow at once.
        alike = [card for card in rest if card[0] == rank]
        amounts["splits"] = Amount(1, alike[0]) if alike else Amount(0)
    if rank == "J" or not rest:
        return amounts
    owed = {"2": 2, "4": 4, "A": 1 + (count - 1) // state.players}.get(rank, 0)
    amounts["owed"] = Amount(owed, rival=victim)
    if min(len(hand) for other, hand in enumerate(state.hands) if other != seat) > _SHORT_HAND:
        amounts["spends penalty"] = spends(stack, "A24")
    steps = {"9": -1, "A": count + 1, "2": 2 if state.players > 2 else 1}.get(rank, 1)
    rival = (seat + steps * state.direction) % state.players
    if rank in "5T" or rival == seat:
        return amounts
    if rank not in "24K" or rival != victim:  # Those change the size of that hand.
        amounts["next hand"] = Amount(min(len(state.hands[rival]), _SHORT_HAND + 1), rival)
    if rank != "Q":
        follows = AFTER_EIGHT[top[1]] if rank == "8" else MATCHING[top]
        amounts |= _on_top(rest, follows, rival, odds)
        if rank == "K" or (owed and (rival == victim or count >= state.players)):
            del amounts["followed"]
    return amounts


def _on_top(rest: list[Card], follows: frozenset[Card], rival: int, odds: Odds) -> Amounts:
    return {
        "followed": Amount(odds.holds(rival, follows | {JOKER}), rival=rival),
        "followers": Amount(sum(card in follows or card == JOKER for card in rest)),
    }
