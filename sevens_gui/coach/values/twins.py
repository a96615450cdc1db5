"""Values for the moves that the judge leaves out: twins of its own, and those that are wasteful."""

from collections.abc import Iterator

from sevens_gui.bots.judge import Judge, Valued, ranked
from sevens_gui.bots.search import moved
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import State
from sevens_gui.engine.view import View
from sevens_gui.games.stanford.sets import VALUE


def with_twins(judge: Judge, view: View[State], values: list[Valued], *also: Move) -> list[Valued]:
    """The ranking, with the legal moves that are the same as one in it, and with `also`."""
    state, kind = view.state, judge.features.kind
    by_kind = {kind(state, view.inference, valued.move): valued for valued in values}
    found = {valued.move: valued for valued in values}
    offered = state.moves() if state.turn == view.seat else []
    for move in (*offered, *also, *_with_equal_cards(view, values)):
        if twin := by_kind.get(kind(state, view.inference, move)):
            found.setdefault(move, twin._replace(move=move))
        elif move in also:
            found[move] = _unlisted(judge, view, values, move)
    return ranked(list(found.values()))


def _with_equal_cards(view: View[State], values: list[Valued]) -> Iterator[Move]:
    """Stanford offers a set with only one of a hand's equal cards, though any of them would do."""
    for move in (valued.move for valued in values if valued.move.verb == "score"):
        held = {VALUE[card]: card for card in move.args if card in view.hand}
        for spare in view.hand:
            if spare not in move.args and (used := held.get(VALUE[spare])):
                cards = tuple(spare if card == used else card for card in move.args)
                yield move._replace(args=cards)


def _unlisted(judge: Judge, view: View[State], values: list[Valued], move: Move) -> Valued:
    """It keeps its distance from the judge's favourite, wherever a search has put that."""
    favourite = judge.values(view)[0]
    change = next(one.value for one in values if one.move == favourite.move) - favourite.value
    valued = moved(view, judge.value_of(view, move), change)
    # The judge has not learnt such moves, so it is not trusted to rank one first.
    return valued if valued.value <= values[0].value else values[0]._replace(move=move)
