"""Makes any move by picks alone, and finds every move that picks can make."""

from copy import copy

from sevens_gui.engine.cards import FACE, HELD
from sevens_gui.engine.moves import Move


def same_move(first, second):
    """The cards of a Stanford set are in no order."""
    if first.verb == "score":
        return first[:2] == second[:2] and sorted(first.args) == sorted(second.args)
    return first == second


def picks_for(choices, move):
    """The ids that make a move, starting with nothing chosen. It knows no game."""
    start = copy(choices)
    start.clear()
    found = _search(start, move)
    assert found, f"No picks make {move}, among {list(start.picks)}"
    return found


def _search(choices, move):
    for pick in choices.picks.values():
        if isinstance(pick.result, Move) and same_move(pick.result, move) and pick.kind != "stock":
            return [pick.id]
    tried = []
    for pick in choices.picks.values():
        if isinstance(pick.result, dict) and _leads_to(choices.chosen, pick, move):
            if (cards := list(pick.result.values())) in tried:
                continue
            tried.append(cards)
            following = copy(choices)
            following.pick(pick.id)
            if rest := _search(following, move):
                return [pick.id, *rest]
    return None


def _leads_to(chosen, pick, move):
    if pick.kind == "cell" and not chosen and move.args == (pick.id.removeprefix("cell:"),):
        return True
    *before, last = pick.result.values() or [None]
    wanted = move.args[: len(pick.result)]
    if pick.chosen or not wanted or tuple(before) != wanted[:-1] or pick.result == chosen:
        return False
    grows = pick.result.keys() > chosen.keys()
    named = pick.kind == "name" and FACE[wanted[-1]] == pick.face
    return named or (grows and last in (wanted[-1], HELD.get(wanted[-1])))


def make(choices, move):
    """Returns what the last pick gave."""
    ids = picks_for(choices, move)
    choices.clear()
    *steps, made = [choices.pick(pick_id) for pick_id in ids]
    assert steps == [None] * len(steps)
    return made
