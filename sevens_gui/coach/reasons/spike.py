"""What tells two moves apart in Spike."""

from collections.abc import Sequence
from typing import Final

from sevens_gui.engine.cards import FACE, JOKER, SUITS, Card
from sevens_gui.engine.moves import Move
from sevens_gui.engine.view import View
from sevens_gui.games.spike import Spike
from sevens_gui.games.spike.stacks import AFTER_EIGHT, AFTER_QUEEN, MATCHING

from .hands import hand_after, spends
from .measures import LEAST_CHANCE, Amount, Amounts, Measure
from .odds import Odds

_SHORT_HAND: Final = 3
_FEW_LEFT: Final = 4

MEASURES: Final = {
    "gifts": Measure(
        "attack",
        1.5,
        "{rival:seat} is down to {this:cards}, and the king lets you hand them another with "
        "{good}, but not with {bad}",
    ),
    "spare kings": Measure(
        "reserve",
        -2,
        "Each rival takes only one gift: {bad} spends {m:# king|# kings} for nothing, and {good} "
        "spends {n}",
    ),
    "aces return": Measure(
        "attack",
        -3,
        "So many aces come round to you: after {bad} you draw a card and miss a turn yourself",
    ),
    "ranks": Measure(
        "shedding",
        -2,
        "A rank goes in one turn, and sixes go free: {good} leaves {n:# rank|# ranks} to shed, "
        "and {bad} leaves {m}",
    ),
    "again": Measure(
        "shedding", 3, "After {good} you go again, and can lay {this:card}; after {bad} you cannot"
    ),
    "threes": Measure(
        "shedding",
        5,
        "After {good} you are rid of a three without drawing 3 for it; after {bad} you are not",
    ),
    "pays three": Measure(
        "shedding",
        -3,
        "{rival:seat} is down to {this:cards}, and a three on top makes you draw 3, which {bad} "
        "does and {good} does not",
    ),
    "ten": Measure(
        "attack",
        -1,
        "A ten on top lets each rival throw a card away, which {bad} does and {good} does not",
    ),
    "spends jack": Measure(
        "reserve",
        -1.2,
        "After {good} you still hold {that:card}, which goes on anything when you are stuck",
    ),
    "unlocks": Measure(
        "drawing",
        7,
        "A draw does not end your turn, and {n:.0%} of the unseen cards would let you lay a rank "
        "that you are stuck with",
        LEAST_CHANCE,
    ),
    "hunt": Measure(
        "drawing",
        12,
        "{rival:seat} is down to {this:cards}. A draw does not end your turn, and {n:.0%} of the "
        "unseen cards are penalties or kings that fit",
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
        "A draw adds to your hand, and {m:.0%} of the unseen cards are no six, "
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
    "early king": Measure(
        "reserve",
        -2,
        "No rival is close to going out, so a gift can wait: after {good} you still hold "
        "{that:card}",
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
        "attack", 1.2, "After {good}, {rival:seat} must draw {n:cards}; after {bad}, {m}"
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
    "buried": Measure(
        "reserve",
        -1,
        "Only the top card of a stack plays its trick: {bad} buries {m:# useful trick|# useful "
        "tricks}, and {good} buries {n}",
    ),
    "hit back": Measure(
        "blocking",
        -4,
        "After {good}, {rival:seat} can hit you with an ace, two, four or king about {n:.0%} of "
        "the time; after {bad}, {m:.0%}",
        LEAST_CHANCE,
    ),
    "unseen": Measure(
        "blocking",
        -0.12,
        "Of the cards that you have not seen, {n} could follow {good}, and {m} could follow {bad}",
    ),
    "gift fits": Measure(
        "target",
        -2,
        "The gift should not fit the pile: {that:card} does, and {this:card} does not",
    ),
    "suits": Measure(
        "shape", 0.5, "After {good} you still hold {n:# suit|# suits}, and after {bad} only {m}"
    ),
}


def measure(view: View[Spike], move: Move, odds: Odds) -> Amounts:
    state, (seat, verb, args) = view.state, move
    if verb == "suit":
        return _on_top(view, AFTER_QUEEN[args[0]], state.after(seat), odds)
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
    fitting, ranks = view.state.playable(), {card[0] for card in view.hand} - {"3"}
    stuck = ranks - {"6", JOKER} - {card[0] for card in view.hand if card in fitting}
    amounts = _kept(()) | _timing(view, (), "")
    amounts |= dict.fromkeys(("splits", "spends penalty", "ten"), Amount(0))
    amounts["unlocks"] = Amount(odds.share(lambda card: card[0] in stuck and card in fitting))
    wanted = ranks | {"6", JOKER}
    idle = 1 - odds.share(lambda card: card[0] in wanted or (card[0] in "A24" and card in fitting))
    amounts["idle draw"] = Amount(idle)
    return amounts | _hunt(view, odds.share(lambda card: card[0] in "A24K" and card in fitting))


def _timing(view: View[Spike], stack: Sequence[Card], rank: str) -> Amounts:
    """A three is best laid before a rival is nearly out, and a king after."""
    hands = view.state.hands
    leader = min(range(len(hands)), key=lambda seat: (seat == view.seat, len(hands[seat])))
    if (held := len(hands[leader])) > _FEW_LEFT:
        # A king that gives away the last card wins, and that cannot wait.
        return {"early king": spends(stack, "K")} if len(view.hand) - len(stack) > 1 else {}
    return {
        "pays three": Amount(rank == "3", held, leader),
        "gifts": Amount(rank == "K", held, leader),
    }


def _hunt(view: View[Spike], share: float) -> Amounts:
    rival = view.state.after(view.seat)
    held = len(view.state.hands[rival])
    return {"hunt": Amount(share, held, rival)} if held <= _SHORT_HAND else {}


def _kept(spent: Sequence[Card]) -> Amounts:
    return {
        "spends six": spends(spent, "6X"),
        "spends wild": spends(spent, "QX"),
        "spends jack": spends(spent, "J"),
    }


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
        amounts["gift fits"] = Amount(spent[0] == JOKER or spent[0] in state.playable(), spent[0])
        amounts["receiver"] = Amount(len(state.hands[receiver]), receiver)
    elif state.after(view.seat) == state.ten_player:
        follows = MATCHING[state.top if spent[0] == JOKER else spent[0]]
        amounts |= _on_top(view, follows, state.ten_player, odds)
    return amounts


def _laying(view: View[Spike], stack: Sequence[Card], top: Card, count: int, odds: Odds) -> Amounts:
    """`count` takes in a jack's cover, which is not one of the seat's `stack`."""
    state, rank, rest = view.state, top[0], hand_after(view, stack)
    amounts = _kept(stack) | _left(view, stack) | _timing(view, stack, rank)
    amounts |= {
        "spare kings": Amount(max(0, count - state.players + 1) if rank == "K" else 0),
        "aces return": Amount(rank == "A" and count >= state.players),
        "buried": Amount(count - 1 if rank in "245T" else 0),
        "wastes five": spends(stack, "5"),
        "unlocks": Amount(0),
        "idle draw": Amount(0),
    }
    if len(view.hand) > _FEW_LEFT:  # With fewer, the extra turn makes up for it.
        amounts["ten"] = Amount(rank == "T")
    if rank not in "TJ":  # What follows these is not yet known.
        again = rank == "5" or (rank == "A" and count == state.players - 1)
        follower = [card for card in rest if again and (card == JOKER or card in MATCHING[top])]
        amounts["again"] = Amount(1, follower[0]) if follower else Amount(0)
    if rank not in "A24K":
        amounts |= _hunt(view, 0)
    if rank not in "56J":  # After a five the rest can follow at once.
        alike = [card for card in rest if card[0] == rank]
        amounts["splits"] = Amount(1, alike[0]) if alike else Amount(0)
    if rank == "J" or not rest:
        return amounts
    if min(len(hand) for seat, hand in enumerate(state.hands) if seat != view.seat) > _SHORT_HAND:
        amounts["spends penalty"] = spends(stack, "A24")
    return amounts | _handing_on(view, top, count, odds)


def _handing_on(view: View[Spike], top: Card, count: int, odds: Odds) -> Amounts:
    """Who plays next, and how they stand."""
    state, seat, rank = view.state, view.seat, top[0]
    victim = state.after(seat)
    owed = {"2": 2, "4": 4, "A": 1 + (count - 1) // state.players}.get(rank, 0)
    amounts = {"owed": Amount(owed, rival=victim)}
    steps = {"9": -1, "A": count + 1, "2": 2 if state.players > 2 else 1}.get(rank, 1)
    rival = (seat + steps * state.direction) % state.players
    if rank in "5T" or rival == seat:
        return amounts
    if rank not in "24K" or rival != victim:  # Those change the size of that hand.
        amounts["next hand"] = Amount(min(len(state.hands[rival]), _SHORT_HAND + 1), rival)
    if rank == "Q":  # As if the suit named were the one that the rival likeliest lacks.
        least = min(odds.holds(rival, AFTER_QUEEN[suit] | {JOKER}) for suit in SUITS)
        return amounts | {"followed": Amount(least, rival=rival)}
    on_top = _on_top(view, AFTER_EIGHT[top[1]] if rank == "8" else MATCHING[top], rival, odds)
    hand_grows = rank == "K" or (owed and (rival == victim or count >= state.players))
    return amounts | ({"unseen": on_top["unseen"]} if hand_grows else on_top)


def _on_top(view: View[Spike], follows: frozenset[Card], rival: int, odds: Odds) -> Amounts:
    amounts = {
        "followed": Amount(odds.holds(rival, follows | {JOKER}), rival=rival),
        "unseen": Amount(sum(card in follows or card == JOKER for card in odds.unseen)),
    }
    if view.state.players == 2:
        attacks = [card for card in follows if card[0] in "A24K"]
        amounts["hit back"] = Amount(odds.holds(rival, [*attacks, JOKER]), rival=rival)
    return amounts
