"""What a card would do in Sevens Detonator."""

from sevens_gui.engine.cards import Card
from sevens_gui.engine.moves import Move
from sevens_gui.engine.text import Text
from sevens_gui.engine.view import View
from sevens_gui.games.detonator import HEIGHT, Detonator


def tip(view: View[Detonator], card: Card) -> Text:
    state, seat = view.state, view.seat
    if seat != state.turn:
        return _while_waiting(state, card)
    if reason := state.refusal(Move(seat, "play", (card,))):
        return reason
    if len(view.hand) == 1 and not state.backups[seat]:
        return Text("Your last card: it wins the game")
    if state.detonates(card):
        return _blast(view, card)
    if len(view.hand) == 1:
        return Text("Would empty your hand, and you would pick up your backup")
    if state.phase == "lowest":
        return Text("Your lowest rank: after a draw it goes on anything")
    return Text("Beats {top:card}, and detonates nothing", top=state.pile[-1])


def _blast(view: View[Detonator], card: Card) -> Text:
    state = view.state
    size = len(state.pile)
    if state.fuse_burnt:
        return Text("The fuse is burnt: would blow {n:cards} out of the game", n=size)
    if state.is_aimed(card) and state.players > 2:
        return Text("Would detonate {n:cards} onto an opponent you choose", n=size)
    victim = (view.seat - 1) % state.players
    return Text("Would detonate {n:cards} onto {to:seat}", n=size, to=victim)


def _while_waiting(state: Detonator, card: Card) -> Text:
    if HEIGHT[card] == 7:
        return Text("On your turn, a seven detonates a pile of five or more")
    if HEIGHT[card] == 2:
        return Text("On your turn, a two detonates another two, or follows a draw")
    return Text(
        "On your turn, it beats a lower card or detonates another {rank:rank}", rank=card[0]
    )
