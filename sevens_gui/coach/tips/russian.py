"""What a card would do in Russian Crazy Sevens."""

from sevens_gui.engine.cards import Card
from sevens_gui.engine.moves import Move
from sevens_gui.engine.text import Text
from sevens_gui.engine.view import View
from sevens_gui.games.russian import DEBTS, Russian


def tip(view: View[Russian], card: Card) -> Text:
    state, seat, rank = view.state, view.seat, card[0]
    if seat != state.turn:
        return _while_waiting(state, card)
    if reason := state.refusal(Move(seat, "play", (card,))):
        return reason
    if len(view.hand) == 1:
        return Text("Your last card: it wins the game")
    victim = state.after(seat)
    if rank in DEBTS:
        line = (
            "Would pass the debt on: {to:seat} would owe {n:cards}"
            if state.debt
            else "{to:seat} would owe {n:cards}"
        )
        return Text(line, to=victim, n=state.debt + DEBTS[rank])
    if rank == "4":
        return Text("{to:seat} would have to lay a four or miss a turn", to=victim)
    if rank == "7":
        return Text(
            "Wild: then everyone races to call the suit"
            if state.suit_race
            else "Wild: then you call the suit"
        )
    if rank == "J" and state.jacks_reverse and state.players > 2:
        back = (seat - state.direction) % state.players
        return Text("Would reverse the direction, so {to:seat} would be next", to=back)
    return Text(
        "{to:seat} would have to follow with {suit:suit}, {rank:ranks} or a seven",
        to=victim,
        suit=card[1],
        rank=rank,
    )


def _while_waiting(state: Russian, card: Card) -> Text:
    rank = card[0]
    if rank in DEBTS:
        return Text("On your turn, it adds {n:cards} to what the next player owes", n=DEBTS[rank])
    if rank == "4":
        return Text("On your turn, a four makes the next player lay a four or miss a turn")
    if rank == "7":
        return Text("On your turn, a seven goes on any suit, but answers no penalty")
    if rank == "J" and state.jacks_reverse and state.players > 2:
        return Text("On your turn, a jack reverses the direction of play")
    return Text("On your turn, it follows {suit:suit} or {rank:ranks}", suit=card[1], rank=rank)
