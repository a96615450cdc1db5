"""What tells two moves apart in Stanford Sevens. Only a card's value matters there."""

from collections import Counter
from functools import lru_cache
from typing import Final, NamedTuple

from sevens_gui.engine.cards import Card
from sevens_gui.engine.moves import Move
from sevens_gui.engine.view import View
from sevens_gui.games.stanford import Stanford
from sevens_gui.games.stanford.sets import HIGH_ACE, VALUE, minimal_sets, values_for
from sevens_gui.games.stanford.state import HAND_LIMIT

from .measures import LEAST_CHANCE, Amount, Amounts, Measure
from .odds import Odds

Values = tuple[int, ...]

_MOST_COUNTED: Final = 11
"""With more cards in reach than this, counting the sets would take too long."""
_HIGHEST: Final = max(VALUE.values())

MEASURES: Final = {
    "points": Measure(
        "scoring",
        4,
        "The cards that you know of come to {n:points} this turn with {good}, and {m} with {bad}",
    ),
    "likely points": Measure(
        "scoring",
        4,
        "On average {good} puts {n:.1f} sets within reach, and {bad} puts {m:.1f}",
        0.1,
    ),
    "bonus": Measure(
        "bonus", 7, "A set of exactly {this} earns a bonus: {good} gets you one, and {bad} does not"
    ),
    "bonus now": Measure(
        "bonus",
        2,
        "The bonus comes at once with {good}, which is exactly {this}, and not with {bad}",
    ),
    "likely bonus": Measure(
        "bonus",
        8,
        "After {good} you can make exactly {this} about {n:.0%} of the time; after {bad}, {m:.0%}",
        LEAST_CHANCE,
    ),
    "saves bonus": Measure(
        "bonus",
        5,
        "Nobody has a point to steal yet, and {good} keeps an exact {this} in your hand until "
        "someone does",
    ),
    "exposed": Measure(
        "bonus",
        -4,
        "Nobody can steal from you while you have no points: {bad} scores your first, and {good} "
        "waits",
    ),
    "steals": Measure(
        "bonus", 8, "A steal is worth two points against that rival, and {bad} gives it up"
    ),
    "victim": Measure("target", 2, "{this:seat} has {n:points}, and {that:seat} only {m}"),
    "held": Measure(
        "thrift",
        2.3,
        "After {good} you can keep {n:cards} to build sets with, and after {bad} only {m}",
    ),
    "spent": Measure(
        "thrift",
        -1,
        "A set is one point whatever its size: {good} uses {n:cards}, and {bad} uses {m}",
    ),
    "tens": Measure(
        "thrift",
        0.7,
        "Cards worth 10 are the most plentiful: {good} uses up {n} of them, and {bad} uses {m}",
    ),
    "sets kept": Measure(
        "prospects",
        3,
        "On average you keep {n:.1f} sets in hand for later with {good}, and {m:.1f} with {bad}",
        0.1,
    ),
    "outs": Measure(
        "prospects",
        3,
        "After {good}, {n:.0%} of the unseen cards would add a set to your hand; "
        "after {bad}, {m:.0%}",
        LEAST_CHANCE,
    ),
    "exact outs": Measure(
        "prospects",
        4,
        "After {good}, {n:.0%} of the unseen cards would make exactly {this} with your hand; "
        "after {bad}, {m:.0%}",
        LEAST_CHANCE,
    ),
    "left exact": Measure(
        "board",
        -8,
        "After {good}, {n:.0%} of the unseen cards would give {rival:seat} an exact {this} with "
        "the board; after {bad}, {m:.0%}",
        LEAST_CHANCE,
    ),
    "low cards": Measure(
        "prospects",
        1,
        "Only cards up to {this} can make an exact set: {good} leaves you {n:.1f} of them on "
        "average, and {bad} leaves {m:.1f}",
        0.25,
    ),
    "gaps": Measure(
        "thrift",
        -4,
        "Each gap on the board is filled from the stock, which costs you a turn: {good} makes "
        "{n:# gap|# gaps}, and {bad} makes {m}",
    ),
    "new cards": Measure(
        "board",
        1,
        "With {good} you see {n:# new card|# new cards}, and with {bad} you see {m}",
    ),
}


class _Reach(NamedTuple):
    """After a move, as far as the seat can tell beforehand."""

    hand: list[Card]
    up: list[Card]
    taken_blind: int = 0
    turned_blind: int = 0


def measure(view: View[Stanford], move: Move, odds: Odds) -> Amounts:
    state, verb = view.state, move.verb
    if verb == "draw":
        return {}
    table = _after(view, move)
    amounts = _hand(view, table, odds) | _board(view, table, odds)
    amounts["new cards"] = Amount(table.turned_blind + table.taken_blind)
    if state.players == 1 and state.stock and verb in ("score", "stash", "end"):
        amounts["gaps"] = Amount(sum(taken not in view.hand for taken in move.args))
    if verb == "flip":
        return amounts | _flip(view, table, odds)
    gained, may_score = verb in ("score", "steal"), verb not in ("stash", "end", "discard")
    reach = _values(table.hand + table.up) if may_score else ()
    if len(reach) <= _MOST_COUNTED:
        amounts["points"] = Amount(gained + _most_sets(reach, state.base, state.singles))
    if state.phase == "bonus":
        amounts["steals"] = Amount(verb == "steal")
        if verb == "steal":
            amounts["victim"] = Amount(state.scores()[int(move.args[0])], int(move.args[0]))
    elif _has_victim(state):
        exact = verb == "score" and sum(values_for(move.args, state.base)) == state.base
        amounts["bonus now"] = Amount(exact, state.base)
        amounts["bonus"] = Amount(exact or _is_exact(reach, state), state.base)
    elif state.players > 1:
        amounts["saves bonus"] = Amount(_is_exact(_values(table.hand), state), state.base)
    if state.players > 1 and state.stock and not state.points[view.seat]:
        amounts["exposed"] = Amount(verb == "score")
    if verb == "score":
        amounts["spent"] = Amount(len(move.args))
        amounts["tens"] = Amount(sum(VALUE[card] == 10 for card in move.args))
    return amounts


def _after(view: View[Stanford], move: Move) -> _Reach:
    state, (_, verb, args) = view.state, move
    hand = [card for card in view.hand if card not in args]
    up = {cell: card for card, cell in state.showing().items() if card not in args}
    known = up | {cell: cards[0] for cell, cards in view.memory.placed.items() if cards}
    if verb == "stash":
        up.pop(args[0], None)
        taken = [known[args[0]]] if args[0] in known else []
        return _Reach(hand + taken, list(up.values()), taken_blind=1 - len(taken))
    blind = 0
    for cell in args if verb == "flip" else state.lines[args[0]] if verb == "invert" else ():
        if cell in up:
            del up[cell]
        elif cell in known:
            up[cell] = known[cell]
        else:
            blind += len(state.cells[cell])
    return _Reach(hand, list(up.values()), turned_blind=blind)


def _hand(view: View[Stanford], table: _Reach, odds: Odds) -> Amounts:
    state, hand = view.state, _values(table.hand)
    size = len(hand) + table.taken_blind
    if state.phase in ("flip", "bonus") or not state.stock or size > _MOST_COUNTED:
        return {}
    more = {tuple(sorted((*hand, value))): chance for value, chance in _unseen(odds).items()}
    outcomes = more if table.taken_blind else {hand: 1.0}
    sets = sum(p * _most_sets(cards, state.base, state.singles) for cards, p in outcomes.items())
    amounts = {"held": Amount(min(size, HAND_LIMIT)), "sets kept": Amount(sets)}
    if state.players > 1 and state.base < _HIGHEST:
        low = sum(p for cards, p in outcomes.items() for value in cards if value <= state.base)
        amounts["low cards"] = Amount(low, state.base)
    if table.taken_blind:
        return amounts
    outs = (p for cards, p in more.items() if _most_sets(cards, state.base, state.singles) > sets)
    amounts["outs"] = Amount(sum(outs))
    if state.players > 1:
        exact = sum(chance for cards, chance in more.items() if _is_exact(cards, state))
        amounts["exact outs"] = Amount(exact, state.base)
    return amounts


def _board(view: View[Stanford], table: _Reach, odds: Odds) -> Amounts:
    state = view.state
    if state.players == 1 or not state.stock or state.phase == "bonus" or table.turned_blind:
        return {}
    rival, up = (view.seat + 1) % state.players, _values(table.up)
    exact = sum(p for value, p in _unseen(odds).items() if _is_exact((*up, value), state))
    return {"left exact": Amount(exact, state.base, rival)}


def _flip(view: View[Stanford], table: _Reach, odds: Odds) -> Amounts:
    state, reach = view.state, _values(table.hand + table.up)
    if len(reach) >= _MOST_COUNTED:
        return {}
    outcomes = {reach: 1.0}
    if table.turned_blind:
        outcomes = {tuple(sorted((*reach, v))): chance for v, chance in _unseen(odds).items()}
    sets = sum(p * _most_sets(cards, state.base, state.singles) for cards, p in outcomes.items())
    amounts = {"likely points": Amount(sets)}
    if state.players > 1:
        exact = sum(chance for cards, chance in outcomes.items() if _is_exact(cards, state))
        amounts["likely bonus"] = Amount(exact, state.base)
    return amounts


def _has_victim(state: Stanford) -> bool:
    return sum(state.points) > state.points[state.turn]


def _values(cards: list[Card]) -> Values:
    return tuple(sorted(VALUE[card] for card in cards))


def _unseen(odds: Odds) -> dict[int, float]:
    """The chance of each value, for a card that the seat has not seen."""
    counts = Counter(VALUE[card] for card in odds.unseen)
    return {value: count / counts.total() for value, count in counts.items()}


def _is_exact(values: Values, state: Stanford) -> bool:
    """Whether some of these add up to exactly the base."""
    ones: set[int] = set()
    several: set[int] = set()
    for value in values:
        counts_as = {1, HIGH_ACE} if value == 1 else {value}
        several |= {total + more for total in ones | several for more in counts_as}
        ones |= counts_as
    return state.base in several or (state.singles and state.base in ones)


@lru_cache(maxsize=1 << 14)
def _most_sets(values: Values, base: int, singles: bool) -> int:
    """How many sets these cards can be split into, at most."""
    most = 0
    for found in _smallest_sets(values, base, singles):
        rest = Counter(values) - Counter(found)
        most = max(most, 1 + _most_sets(tuple(sorted(rest.elements())), base, singles))
    return most


def _smallest_sets(values: Values, base: int, singles: bool) -> list[Values]:
    spare = {value: [card for card in VALUE if VALUE[card] == value] for value in set(values)}
    cards = [spare[value].pop() for value in values]
    return [_values(list(found)) for found in minimal_sets(cards, (), base, singles)]
