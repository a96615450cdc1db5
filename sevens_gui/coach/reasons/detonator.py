"""What tells two moves apart in Sevens Detonator."""

from collections.abc import Iterable
from typing import Final

from sevens_gui.engine.cards import Card
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import HAND
from sevens_gui.engine.view import View
from sevens_gui.games.detonator import HEIGHT, LIVE_PILE, Detonator

from .hands import hand_after, spends
from .measures import LEAST_CHANCE, Amount, Amounts, Measure
from .odds import Odds

_HEIGHTS: Final = sorted(set(HEIGHT.values()))
_OF_HEIGHT: Final = {h: frozenset(card for card in HEIGHT if HEIGHT[card] == h) for h in _HEIGHTS}
_SEVEN: Final = HEIGHT["7S"]
_JACK: Final = HEIGHT["JS"]
_SMALL_PILE: Final = 2

MEASURES: Final = {
    "blast": Measure(
        "blast", 0.8, "After {good} a rival gets the pile of {n:cards}, and after {bad} nobody does"
    ),
    "to shed": Measure(
        "blast", -0.8, "After {good} you have {n:cards} left to shed, and after {bad} you have {m}"
    ),
    "saves fuse": Measure(
        "blast",
        -1.5,
        "You trail {rival:seat}, and {bad} spends one of the detonations left on only {that:cards}",
    ),
    "burns fuse": Measure(
        "blast",
        0.7,
        "You lead, and {good} uses up one of the detonations that your rivals need; {bad} does not",
    ),
    "hits leader": Measure(
        "target",
        0.8,
        "After {good} the pile can go to {rival:seat}, your closest rival; after {bad} it cannot",
    ),
    "victim": Measure(
        "target", -0.6, "{this:seat} has {n:cards} left to shed, and {that:seat} has {m}"
    ),
    "victim hand": Measure(
        "target",
        0.16,
        "The pile waits until the hand is empty: {this:seat} holds {n:cards}, and {that:seat} "
        "only {m}",
    ),
    "matched": Measure(
        "exposure",
        -5,
        "After {good}, {rival:seat} can match it and send you the pile about {n:.0%} of the time; "
        "after {bad}, {m:.0%}",
        LEAST_CHANCE,
    ),
    "sevened": Measure(
        "exposure",
        -4,
        "After {good}, {rival:seat} can set the pile off with a seven about {n:.0%} of the time; "
        "after {bad}, {m:.0%}",
        LEAST_CHANCE,
    ),
    "cornered": Measure(
        "blocking",
        3,
        "After {good}, {rival:seat} must lay a higher rank that you can match about {n:.0%} of "
        "the time; after {bad}, {m:.0%}",
        LEAST_CHANCE,
    ),
    "trapped": Measure(
        "blocking",
        2,
        "After {good}, {rival:seat} must draw, with a lowest card that you can match, about "
        "{n:.0%} of the time; after {bad}, {m:.0%}",
        LEAST_CHANCE,
    ),
    "must draw": Measure(
        "blocking",
        10,
        "After {good}, {rival:seat} has nothing to lay, and gains a card, about {n:.0%} of the "
        "time; after {bad}, {m:.0%}",
        LEAST_CHANCE,
    ),
    "follows": Measure(
        "shape",
        2,
        "After {good} you could follow {n} of the 13 ranks without drawing; after {bad}, {m}",
    ),
    "spends seven": Measure(
        "reserve", -4, "After {good} you still hold {that:card}, to detonate a larger pile later"
    ),
    "safe replies": Measure(
        "blocking",
        -0.4,
        "After {good}, {rival:seat} probably holds {n:# higher rank|# higher ranks} that you "
        "cannot match; after {bad}, {m}",
    ),
    "high cards": Measure(
        "reserve",
        0.5,
        "High cards save you from drawing: {good} leaves you {n} above a jack, and {bad} leaves "
        "{m}",
    ),
    "sheds low": Measure(
        "shape",
        0.4,
        "Low cards are the hardest to lay, and {good} sheds your lowest rank, which {bad} does not",
    ),
    "copies": Measure(
        "exposure",
        -0.5,
        "{n:# card|# cards} that could match {good} may be with {rival:seat}; for {bad}, {m}",
    ),
    "spares": Measure(
        "shape",
        0.9,
        "A spare lets you match that rank later: {good} leaves you {n:# spare|# spares}, and "
        "{bad} leaves {m}",
    ),
    "safe ranks": Measure(
        "shape",
        -0.4,
        "Of the cards that you have not seen, {n} could match a rank that you keep after {good}, "
        "and {m} after {bad}",
    ),
    "matches": Measure(
        "shape",
        0.6,
        "After {good} you can match about {n:.1f} of the ranks that {rival:seat} holds; after "
        "{bad}, {m:.1f}",
        0.3,
    ),
    "replies": Measure(
        "blocking",
        0.4,
        "After {good} you can match about {n:.1f} of the higher ranks that {rival:seat} holds; "
        "after {bad}, {m:.1f}",
        0.3,
    ),
}


def measure(view: View[Detonator], move: Move, odds: Odds) -> Amounts:
    state, hand = view.state, view.hand
    left = state.cards_to_shed()
    if move.verb == "target":
        victim = int(move.args[0])
        held = len(state.hands[victim])
        return {"victim": Amount(left[victim], victim), "victim hand": Amount(held, victim)}
    drawing = move.verb == "draw"
    amounts = {"to shed": Amount(left[view.seat] - (not (drawing and state.stock)))}
    if drawing and not state.stock:
        hand = sorted(hand, key=HEIGHT.__getitem__)[:-1]  # The highest goes to the backup.
    if not hand:
        return amounts  # What is laid then comes from the backup, which is face down.
    card = min(hand, key=HEIGHT.__getitem__) if drawing else move.args[0]
    rest = hand_after(view, [card])
    if len(hand) < len(view.hand):
        rest.remove(max(rest, key=HEIGHT.__getitem__))
    amounts["sheds low"] = Amount(HEIGHT[card] == min(map(HEIGHT.__getitem__, view.hand)))
    if state.fuse_burnt:
        return amounts | _draws(view, card, rest, odds) if state.stock else amounts
    return amounts | _blast(view, card) | _kept(view, card, rest, odds)


def _draws(view: View[Detonator], card: Card, rest: list[Card], odds: Odds) -> Amounts:
    rival, height = (view.seat + 1) % view.state.players, HEIGHT[card]
    playable = {other for other in HEIGHT if HEIGHT[other] >= height}
    if _leaves_live_pile(view.state, card):
        playable |= _OF_HEIGHT[_SEVEN]
    amounts = {"must draw": Amount(1 - odds.holds(rival, playable), rival=rival)}
    if rest:
        amounts["follows"] = Amount(min(13, max(map(HEIGHT.__getitem__, rest)) - 1))
    return amounts


def _leaves_live_pile(state: Detonator, card: Card) -> bool:
    return not state.detonates(card) and len(state.pile) + 1 >= LIVE_PILE


def _blast(view: View[Detonator], card: Card) -> Amounts:
    state, seat, left = view.state, view.seat, view.state.cards_to_shed()
    sent = len(state.pile) if state.detonates(card) else 0
    amounts = {"blast": Amount(sent), "spends seven": spends([card], "7")}
    closest = min(range(state.players), key=lambda other: (other == seat, left[other]))
    behind = left[seat] - left[closest]
    if state.fuse and behind < 0:
        amounts["burns fuse"] = Amount(sent > 0)
    elif state.fuse and (sent <= _SMALL_PILE or sent < behind) and behind:
        amounts["saves fuse"] = Amount(sent > 0, sent, closest)
    if state.players > 2:
        in_range = state.is_aimed(card) or closest == (seat - 1) % state.players
        amounts["hits leader"] = Amount(sent > 0 and in_range, rival=closest)
    return amounts


def _kept(view: View[Detonator], card: Card, rest: list[Card], odds: Odds) -> Amounts:
    state, height = view.state, HEIGHT[card]
    rival, before = (view.seat + 1) % state.players, (view.seat - 1) % state.players
    live = _leaves_live_pile(state, card)
    chances = {other: odds.holds(rival, _OF_HEIGHT[other]) for other in _HEIGHTS}
    elsewhere = [*odds.unseen, *view.memory.placed.get(HAND[rival], ())]
    amounts = {
        "matched": Amount(chances[height], rival=rival),
        "sevened": Amount(chances[_SEVEN] if live else 0, rival=rival),
        "copies": Amount(sum(HEIGHT[other] == height for other in elsewhere), rival=rival),
    }
    if not rest:
        return amounts
    held = {HEIGHT[own] for own in rest}
    above = {other: chance for other, chance in chances.items() if other > height}
    safe = sum(chance >= 0.5 for other, chance in above.items() if other not in held)
    amounts |= {
        "safe replies": Amount(safe, rival=rival),
        "spares": Amount(sum(HEIGHT[own] == height for own in rest)),
        "safe ranks": Amount(sum(HEIGHT[other] in held for other in odds.unseen)),
        "matches": Amount(sum(odds.holds(before, _OF_HEIGHT[own]) for own in held), rival=before),
    }
    if state.stock:  # Without a stock, a draw adds no card.
        amounts["high cards"] = Amount(sum(HEIGHT[own] > _JACK for own in rest))
    if state.players == 2:
        amounts["replies"] = Amount(sum(above.get(own, 0) for own in held), rival=rival)
        amounts |= _forced(rival, height, held, {height, _SEVEN} if live else {height}, odds)
    return amounts


def _forced(rival: int, top: int, held: set[int], detonators: set[int], odds: Odds) -> Amounts:
    """The chances that the rival has no choice but to lay a rank that the seat holds."""

    def holds(heights: Iterable[int]) -> float:
        return odds.holds(rival, [card for height in heights for card in _OF_HEIGHT[height]])

    higher = {height for height in _HEIGHTS if height > top}
    playable = higher | detonators
    trapped = sum(
        holds(playable.union(range(_HEIGHTS[0], lowest + 1)))
        - holds(playable.union(range(_HEIGHTS[0], lowest)))
        for lowest in held - playable
    )
    cornered = holds(playable) - holds(higher - held | detonators)
    return {"cornered": Amount(cornered, rival=rival), "trapped": Amount(trapped, rival=rival)}
