"""What speaks for a move in Russian Crazy Sevens."""

from collections import Counter
from collections.abc import Iterator, Sequence

from sevens_gui.engine.cards import Card
from sevens_gui.engine.moves import Move
from sevens_gui.engine.text import Text
from sevens_gui.engine.view import View
from sevens_gui.games.russian import DEBTS, Russian

from .common import WINS, hand_after, own_suit, rival_lacks_suit, spared, suit_call


def facts(view: View[Russian], move: Move, rivals: Sequence[Move]) -> Iterator[Text]:
    state = view.state
    match move.verb:
        case "play":
            yield from _laying(view, move.args[0], rivals)
        case "suit":
            yield from suit_call(view, state.after(state.turn), move.args[0])
        case "one":
            yield Text("You hold one card, and being caught before you say so costs 7 cards")
        case "catch":
            yield Text(
                "{to:seat} holds one card and has not called it, which costs 7 cards",
                to=int(move.args[0]),
            )
        case _:
            yield _laying_nothing(view)


def _laying(view: View[Russian], card: Card, rivals: Sequence[Move]) -> Iterator[Text]:
    state, rank, rest = view.state, card[0], hand_after(view, [card])
    victim = state.after(view.seat)
    held = len(state.hands[victim])
    if not rest:
        yield WINS
    if state.phase == "owe":
        yield Text(
            "It saves you drawing {debt:cards}, and {to:seat} must answer it or draw {owed}",
            debt=state.debt,
            to=victim,
            owed=state.debt + DEBTS[rank],
        )
    elif rank in DEBTS:
        yield Text(
            "{to:seat} holds {held:cards}, and must answer it or draw {owed}",
            to=victim,
            held=held,
            owed=DEBTS[rank],
        )
    elif rank == "4":
        yield Text(
            "{to:seat} holds {held:cards}, and must answer it or miss a turn", to=victim, held=held
        )
    elif rank == "7":
        yield _laying_a_seven(state, rest)
    elif rank == "J" and state.jacks_reverse and state.players > 2:
        yield Text(
            "It turns play away from {to:seat}, who holds {held:cards}", to=victim, held=held
        )
    else:
        yield from rival_lacks_suit(view, victim, card[1])
        for kept in spared(rest, rivals):
            if kept[0] == "7":
                yield Text("Keep {keep:card}: it goes on any suit when you are stuck", keep=kept)
            elif kept[0] in "A234":
                yield Text("Keep {keep:card}: it answers a penalty of its rank", keep=kept)
        void = Text("It sheds your only card in {void:suit}", void=card[1])
        yield next(own_suit(rest, card[1]), void)


def _laying_a_seven(state: Russian, rest: Sequence[Card]) -> Text:
    if not any(card in state.playable() for card in rest):
        return Text("It is the only card that fits, since a seven goes on any suit")
    [(suit, count)] = Counter(card[1] for card in rest).most_common(1)
    return Text("You can then call {long:suit}, where you hold {most:cards}", long=suit, most=count)


def _laying_nothing(view: View[Russian]) -> Text:
    state = view.state
    fitting = [card for card in view.hand if card in state.playable()]
    if fitting and state.debt:
        return Text(
            "Paying {debt:cards} now keeps {keep:card} for a larger debt",
            debt=state.debt,
            keep=fitting[0],
        )
    if fitting:
        return Text("It keeps {keep:card} for later", keep=fitting[0])
    if state.phase == "play":
        return Text("Nothing in your hand can be laid")
    return Text("You have no {missing:rank} to answer with", missing=state.pile[-1][0])
