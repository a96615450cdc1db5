"""What a card would do in Stanford Sevens."""

from sevens_gui.engine.cards import Card
from sevens_gui.engine.moves import Move
from sevens_gui.engine.text import Text
from sevens_gui.engine.view import View
from sevens_gui.games.stanford import Stanford
from sevens_gui.games.stanford.sets import VALUE, minimal_sets, values_for


def tip(view: View[Stanford], card: Card) -> Text:
    state, seat = view.state, view.seat
    if seat != state.turn:
        return _worth(state, card)
    if state.phase == "discard":
        return Text(
            "Would be discarded, and cost you a point at the end"
            if state.players == 1
            else "Would be discarded, out of the game"
        )
    refusal = state.refusal(Move(seat, "score", (card,)))
    if refusal and state.phase not in ("choose", "score"):
        return refusal
    found = _smallest_set(view, card)
    if not found:
        return _worth(state, card)
    total = sum(values_for(found, state.base))
    others = tuple(other for other in found if other != card)
    if total == state.base:
        line = (
            "With {others:signs} it makes exactly {n}: a point and a bonus"
            if others
            else "Makes exactly {n} by itself: a point and a bonus"
        )
    else:
        line = "With {others:signs} it makes {n}: a point" if others else "Makes {n} alone: a point"
    return Text(line, others=others, n=total)


def _smallest_set(view: View[Stanford], card: Card) -> tuple[Card, ...]:
    state = view.state
    # Put the card first, because of equal cards `minimal_sets` prefers the first.
    hand = sorted(view.hand, key=lambda held: held != card)
    sets = minimal_sets(hand, list(state.showing()), state.base, state.singles)
    return min(
        (cards for cards in sets if card in cards),
        key=lambda cards: (len(cards), sum(values_for(cards, state.base))),
        default=(),
    )


def _worth(state: Stanford, card: Card) -> Text:
    value = VALUE[card]
    if value == 1:
        return Text("Counts 1 or 11 towards a multiple of {base}", base=state.base)
    short = -value % state.base
    if not short:
        return Text("Counts {n}, which is already a multiple of {base}", n=value, base=state.base)
    return Text(
        "Counts {n}: {short} more would make {sum}", n=value, short=short, sum=value + short
    )
