"""What tells two moves apart in Sevens Detonator."""

from typing import Final

from sevens_gui.engine.cards import Card
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import HAND
from sevens_gui.engine.view import View
from sevens_gui.games.detonator import HEIGHT, Detonator

from .hands import hand_after, spends
from .measures import LEAST_CHANCE, Amount, Amounts, Measure
from .odds import Odds

_HEIGHTS: Final = sorted(set(HEIGHT.values()))
_OF_HEIGHT: Final = {h: frozenset(card for card in HEIGHT if HEIGHT[card] == h) for h in _HEIGHTS}
_ABOVE: Final = {h: frozenset(card for card in HEIGHT if HEIGHT[card] > h) for h in _HEIGHTS}

MEASURES: Final = {
    "blast": Measure(
        "blast", 0.8, "After {good} a rival gets the pile of {n:cards}, and after {bad} nobody does"
    ),
    "to shed": Measure(
        "blast", -0.8, "After {good} you have {n:cards} left to shed, and after {bad} you have {m}"
    ),
    "saves fuse": Measure(
        "blast",
        -1.2,
        "You trail {rival:seat}, and {bad} spends one of the detonations left on only {that:cards}",
    ),
    "victim": Measure(
        "target", -0.6, "{this:seat} has {n:cards} left to shed, and {that:seat} has {m}"
    ),
    "matched": Measure(
        "exposure",
        -5,
        "After {good}, {rival:seat} can match it and send you the pile about {n:.0%} of the time; "
        "after {bad}, {m:.0%}",
        LEAST_CHANCE,
    ),
    "lowest matched": Measure(
        "exposure",
        -3,
        "A draw would force out your lowest card. {rival:seat} can match it about {n:.0%} of the "
        "time after {good}, and {m:.0%} after {bad}",
        LEAST_CHANCE,
    ),
    "beaten": Measure(
        "blocking",
        -2,
        "After {good}, {rival:seat} holds a higher card about {n:.0%} of the time; "
        "after {bad}, {m:.0%}",
        LEAST_CHANCE,
    ),
    "spends seven": Measure(
        "reserve", -4, "After {good} you still hold {that:card}, to detonate a larger pile later"
    ),
    "safe replies": Measure(
        "blocking",
        -1,
        "After {good}, {rival:seat} probably holds {n:# higher rank|# higher ranks} that you "
        "cannot match; after {bad}, {m}",
    ),
    "spends top": Measure(
        "reserve",
        -1,
        "After {good} you still hold {that:card}, your highest, for a pile that is hard to beat",
    ),
    "sheds low": Measure(
        "shape",
        1,
        "Low cards are the hardest to lay, and {good} sheds your lowest rank, which {bad} does not",
    ),
    "copies": Measure(
        "exposure",
        -1,
        "{n:# card|# cards} that could match {good} may be with {rival:seat}; for {bad}, {m}",
    ),
    "ranks": Measure(
        "shape",
        1.2,
        "After {good} you hold {n:# rank|# ranks} to match with, and after {bad} only {m}",
    ),
    "replies": Measure(
        "shape",
        2,
        "If {rival:seat} goes higher, you can match about {n:.0%} of the ranks that could come "
        "after {good}, and {m:.0%} after {bad}",
        2 * LEAST_CHANCE,
    ),
}


def measure(view: View[Detonator], move: Move, odds: Odds) -> Amounts:
    state, hand = view.state, view.hand
    left = state.cards_to_shed()
    if move.verb == "target":
        victim = int(move.args[0])
        return {"victim": Amount(left[victim], victim)}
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
    return amounts | _blast(view, card) | _kept(view, card, rest, odds)


def _blast(view: View[Detonator], card: Card) -> Amounts:
    state, left = view.state, view.state.cards_to_shed()
    if state.fuse_burnt:
        return {}
    sent = len(state.pile) if state.detonates(card) else 0
    amounts = {"blast": Amount(sent), "spends seven": spends([card], "7")}
    leader = min(range(state.players), key=lambda seat: (left[seat], seat != view.seat))
    if state.fuse and leader != view.seat and sent <= 2:
        amounts["saves fuse"] = Amount(sent > 0, sent, leader)
    return amounts


def _kept(view: View[Detonator], card: Card, rest: list[Card], odds: Odds) -> Amounts:
    state, height, rival = view.state, HEIGHT[card], (view.seat + 1) % view.state.players
    held = {HEIGHT[own] for own in rest}
    chances = {other: odds.holds(rival, _OF_HEIGHT[other]) for other in _HEIGHTS}
    amounts = {"sheds low": Amount(height == min(map(HEIGHT.__getitem__, view.hand)))}
    if state.stock:  # Without a stock, being unable to beat a card costs nothing.
        amounts["beaten"] = Amount(odds.holds(rival, _ABOVE[height]), rival=rival)
        amounts["spends top"] = Amount(height > max(held, default=0), card)
    if not state.fuse_burnt:
        amounts["matched"] = Amount(chances[height], rival=rival)
        elsewhere = [*odds.unseen, *view.memory.placed.get(HAND[rival], ())]
        amounts["copies"] = Amount(sum(HEIGHT[other] == height for other in elsewhere), rival=rival)
    if not rest:
        return amounts
    if not state.fuse_burnt:
        amounts["ranks"] = Amount(len(held))
        amounts["lowest matched"] = Amount(chances[min(held)], rival=rival)
        above = {other: chance for other, chance in chances.items() if other > height}
        safe = sum(chance >= 0.5 for other, chance in above.items() if other not in held)
        amounts["safe replies"] = Amount(safe, rival=rival)
        if state.players == 2 and (total := sum(above.values())):
            matched = sum(chance for other, chance in above.items() if other in held)
            amounts["replies"] = Amount(matched / total, rival=rival)
    return amounts
