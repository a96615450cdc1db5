"""What it is to keep or to break each maxim in `assets/strategy/`.

A test gives True for a move that keeps its maxim, False for one that breaks it, and None for one
that does neither. A maxim applies wherever a seat has a move of each sort.
"""

from collections import Counter
from collections.abc import Callable
from functools import cache
from typing import Any, Final

from sevens_gui.bots.recall import Recall
from sevens_gui.engine.cards import DECK, FACE, HELD, JOKER, Card
from sevens_gui.engine.moves import Move
from sevens_gui.engine.view import View
from sevens_gui.games.nccc.grid import NEEDS
from sevens_gui.games.russian import FOLLOWERS
from sevens_gui.games.stanford.sets import values_for

Seen = View[Any]
Test = Callable[[Seen, Move], bool | None]
Sides = tuple[list[Move], list[Move]]
Maxim = Callable[[Seen, list[Move]], Sides]
"""Splits a seat's moves into those that keep it and those that break it."""

_SHORT_HAND: Final = 2


def by_test(test: Test) -> Maxim:
    def sides(view: Seen, moves: list[Move]) -> Sides:
        stances = {move: test(view, move) for move in moves}
        return [m for m in moves if stances[m] is True], [m for m in moves if stances[m] is False]

    return sides


def by_amount(amount: Callable[[Seen, Move], float | None], least: float = 1) -> Maxim:
    """Kept by the moves with the most, and broken by those that trail by `least` or more."""

    def sides(view: Seen, moves: list[Move]) -> Sides:
        amounts = {move: n for move in moves if (n := amount(view, move)) is not None}
        most = max(amounts.values(), default=0)
        keeping = [move for move, n in amounts.items() if n == most]
        return keeping, [move for move, n in amounts.items() if n <= most - least]

    return sides


def _rank(move: Move) -> str:
    """Of the card that is laid, or "-"."""
    return move.args[-1][0] if move.verb == "play" else "-"


def _prefers(move: Move, good: str, bad: str) -> bool | None:
    return True if _rank(move) in good else False if _rank(move) in bad else None


def _threatened(view: Seen) -> bool:
    return len(view.state.hands[view.state.after(view.seat)]) <= _SHORT_HAND


# Spike.

_QUIET: Final = "789"
_ORDINARY: Final = "A24789K"


def _whole_stack(view: Seen, move: Move) -> float | None:
    held = sum(card[0] == _rank(move) for card in view.hand)
    return None if held < 2 or _rank(move) not in _ORDINARY else len(move.args) == held


def _rid_of_three(view: Seen, move: Move) -> bool | None:
    parting = move.verb in ("give", "discard") and move.args[0][0] != "6"
    return move.args[0][0] == "3" if parting else None


def _held_by_receiver(view: Seen, move: Move) -> float | None:
    if move.verb != "give" or move.args[0] != min(view.hand):  # One card stands for them all.
        return None
    return -len(view.state.hands[int(move.args[1])])


# Sevens Detonator.


def _is_plain(view: Seen, move: Move) -> bool:
    return move.verb == "play" and not view.state.detonates(move.args[0])


def _is_live(view: Seen, move: Move) -> bool:
    return _is_plain(view, move) and not view.state.fuse_burnt and _rank(move) != "7"


def _unmatched(view: Seen, move: Move) -> float | None:
    if not _is_live(view, move):
        return None
    same = frozenset(card for card in DECK if card[0] == _rank(move))
    return -Recall(view).chance((view.seat + 1) % view.state.players, same)


def _matches(view: Seen, move: Move) -> bool | None:
    if view.state.fuse_burnt or move.verb != "play" or _rank(move) == "7":
        return None
    return not _is_plain(view, move) if len(view.state.pile) >= 3 else None


def _fires_seven(view: Seen, move: Move) -> bool | None:
    if view.state.fuse_burnt or view.state.phase != "play":
        return None
    if move.verb == "play" and view.state.detonates(move.args[0]):
        return True if view.state.is_aimed(move.args[0]) else None
    return False


def _shed_by_target(view: Seen, move: Move) -> float | None:
    return -view.state.cards_to_shed()[int(move.args[0])] if move.verb == "target" else None


def _matches_to_shed(view: Seen, move: Move) -> bool | None:
    drawing = any(other.verb == "draw" for other in view.state.moves())
    return move.verb == "play" if drawing and view.state.stock and _rank(move) != "7" else None


# Stanford Sevens.


def _is_exact(view: Seen, move: Move) -> bool:
    base = view.state.base
    return move.verb == "score" and sum(values_for(move.args, base)) == base


def _exact_first(view: Seen, move: Move) -> bool | None:
    state = view.state
    rich = sum(state.points) > state.points[view.seat]
    return _is_exact(view, move) if rich and move.verb == "score" else None


def _exact_kept(view: Seen, move: Move) -> bool | None:
    state = view.state
    if sum(state.points) > state.points[view.seat] or len(state.stock) < 10:
        return None
    return False if _is_exact(view, move) else True if move.verb == "stash" else None


def _board_cards(view: Seen, move: Move) -> float | None:
    if move.verb != "score" or _is_exact(view, move):
        return None
    return -sum(card in view.hand for card in move.args)


def _stash_small(view: Seen, move: Move) -> bool | None:
    face_up = move.verb == "stash" and move.args[0] in view.state.face_up
    return view.state.cells[move.args[0]][0][0] in "A234567" if face_up else None


# Russian Crazy Sevens.


def _suit_length(view: Seen, move: Move) -> float | None:
    held = Counter(card[1] for card in view.hand if card[0] != "7")
    return held[move.args[0]] if move.verb == "suit" else None


def _unfollowed(view: Seen, move: Move) -> float | None:
    if _rank(move) not in "5689TJQK":
        return None
    return -Recall(view).chance(view.state.after(view.seat), FOLLOWERS[move.args[0]])


# NCCC Sevens.


def _is_card(view: Seen, move: Move) -> bool:
    return move.verb == "play" and HELD[move.args[0]] != JOKER


@cache
def _earlier(place: Card) -> frozenset[Card]:
    """Every place that must be filled before this one."""
    return frozenset(NEEDS[place]).union(*map(_earlier, NEEDS[place]))


def _gift_waits(view: Seen, move: Move) -> float | None:
    card, filled = move.args[0] if move.verb == "give" else JOKER, view.state.filled
    return None if card == JOKER or card in filled else len(_earlier(card) - filled - {*view.hand})


def _behind_joker(view: Seen, move: Move) -> float | None:
    if not _spares_own(view, move):
        return None
    live = set(view.hand) - view.state.filled - {JOKER}
    return sum(FACE[move.args[0]] in _earlier(card) for card in live)


def _holds_back(view: Seen, move: Move) -> float | None:
    if not _is_card(view, move):
        return None
    behind = (card for card in DECK if move.args[0] in _earlier(card))
    # One of the seat's own cards weighs as much as one for each of three rivals.
    return sum(3 if card in view.hand else -1 for card in behind)


def _spares_own(view: Seen, move: Move) -> bool | None:
    joker = move.verb == "play" and not _is_card(view, move)
    return move.args[0][2:] not in view.hand if joker else None


MAXIMS: Final[dict[str, dict[str, Maxim]]] = {
    "spike": {
        "six": by_test(lambda _, move: _prefers(move, _ORDINARY, "6")),
        "stack": by_amount(_whole_stack),
        "pass on three": by_test(_rid_of_three),
        "attack": by_test(
            lambda v, move: _prefers(move, "A24", _QUIET) if _threatened(v) else None
        ),
        "receiver": by_amount(_held_by_receiver, least=2),
    },
    "detonator": {
        "match": by_test(_matches),
        "unmatched": by_amount(_unmatched, least=0.5),
        "fire": by_test(_fires_seven),
        "leader": by_amount(_shed_by_target, least=2),
        "no draw": by_test(_matches_to_shed),
    },
    "stanford": {
        "steal": by_test(lambda v, m: m.verb == "steal" if v.state.phase == "bonus" else None),
        "exact": by_test(_exact_first),
        "wait": by_test(_exact_kept),
        "board": by_amount(_board_cards),
        "small": by_test(_stash_small),
        "flip": by_test(
            lambda v, m: m.args[0] not in v.state.face_up if m.verb == "flip" else None
        ),
    },
    "russian": {
        "seven": by_test(lambda _, move: _prefers(move, "5689TJQK", "7")),
        "answer": by_test(lambda v, m: m.verb == "play" if v.state.phase != "play" else None),
        "hold fire": by_test(
            lambda v, move: None if _threatened(v) else _prefers(move, "5689TJQK", "A23")
        ),
        "suit": by_amount(_suit_length),
        "block": by_amount(_unfollowed, least=0.3),
    },
    "nccc": {
        "own": by_test(_spares_own),
        "dead": by_test(lambda v, m: m.args[0] in v.state.filled if m.verb == "give" else None),
        "far": by_amount(_gift_waits, least=2),
        "bridge": by_amount(_behind_joker, least=2),
        "gift joker": by_test(lambda _, m: m.args[0] != JOKER if m.verb == "give" else None),
        "hold": by_amount(_holds_back, least=5),
    },
}
