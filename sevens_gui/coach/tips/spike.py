"""What a card would do in Spike."""

from typing import Final

from sevens_gui.engine.cards import AS_JOKER, JOKER, SUIT, Card
from sevens_gui.engine.moves import Move
from sevens_gui.engine.text import Text
from sevens_gui.engine.view import View
from sevens_gui.games.spike import Spike

_WHILE_WAITING: Final = {
    "A": "On your turn, an ace makes the next player draw 1 and miss a turn",
    "2": "On your turn, a two makes the next player draw 2",
    "3": "On your turn, a three makes you draw 3",
    "4": "On your turn, a four makes the next player draw 4",
    "5": "On your turn, a five lets you go again",
    "7": "A seven has no effect, and must wait for your turn",
    "8": "On your turn, an eight also goes on any seven, and bars its own suit",
    "9": "On your turn, a nine reverses the direction of play",
    "T": "On your turn, a ten makes each opponent discard, and you go again",
    "J": "On your turn, a jack goes on anything, and the stock covers it",
    "Q": "On your turn, a queen goes on anything, and you name a suit",
    "K": "On your turn, a king lets you give a card away",
    JOKER: "On your turn, a joker is any card that you name",
}


def tip(view: View[Spike], card: Card) -> Text:
    state, seat = view.state, view.seat
    if state.can_spike(seat):
        return Text("Call “Spike!” now, and you win")
    if seat != state.turn:
        return _out_of_turn(view, card)
    last = len(view.hand) == 1
    if state.phase == "discard":
        return Text("Would be discarded for the ten: it has no effect, and cannot win")
    if state.phase == "give":
        return Text("Give it away, and you win" if last else "Would go to an opponent you choose")
    adding = state.phase == "add"
    named = AS_JOKER[state.top if adding else min(state.playable())] if card == JOKER else card
    if reason := state.refusal(Move(seat, "add" if adding else "play", (named,))):
        return _behind_another(state, card) or reason
    if card == JOKER:
        return Text(
            "Would join the cover as one more of its rank"
            if adding
            else "Would be any card that you name, if that card can go here"
        )
    count = 2 if adding else 1
    if last and state.wins_as_last_card(card[0], count):
        return Text("Your last card: it wins the game")
    return _effect(view, card, count)


def _out_of_turn(view: View[Spike], card: Card) -> Text:
    state = view.state
    if any(call.verb == "play" and call.args[0][0] == card[0] for call in state.calls(view.seat)):
        if card == JOKER:
            return Text("Can be slipped in now as a six, out of turn")
        if card not in state.playable():
            return Text("Can be slipped in now, in a stack behind your other six")
    if card[0] == "6":
        refusal = state.refusal(Move(view.seat, "play", (card,)))
        return refusal or Text("Can be slipped in now, out of turn")
    return Text(_WHILE_WAITING[card[0]])


def _behind_another(state: Spike, card: Card) -> Text | None:
    for move in state.moves():
        if move.verb == "play" and card in move.args[1:] and move.args[0][0] == card[0]:
            return Text("Cannot lead, but can follow {head:card} in a stack", head=move.args[0])
    return None


def _effect(view: View[Spike], card: Card, count: int) -> Text:
    state = view.state
    victim = state.after(view.seat)
    match card[0]:
        case "A" if count > 1:
            return Text("With the cover, two aces: each costs a player a card and a turn")
        case "A":
            return Text("{to:seat} would draw 1 card and miss a turn", to=victim)
        case "2" if state.players > 2:
            return Text("{to:seat} would draw 2 cards and miss a turn", to=victim)
        case "2" | "4":
            return Text("{to:seat} would draw {n:cards}, then play", to=victim, n=int(card[0]))
        case "3":
            return Text("You would draw 3 cards yourself")
        case "5":
            return Text("You would go again")
        case "6":
            return Text("No effect now, but a six kept until last can win with “Spike!”")
        case "8":
            return Text("Would bar {suit:suit} next, except an 8, jack or queen", suit=SUIT[card])
        case "9" if state.players > 2:
            back = (view.seat - state.direction) % state.players
            return Text("Would reverse the direction, so {to:seat} would be next", to=back)
        case "T":
            return Text("Each opponent would discard, and then you would go again")
        case "J":
            return Text("Would be covered from the stock, and the cover would take effect")
        case "Q":
            return Text("You would name the suit to follow")
        case "K":
            gifts = min(count, state.players - 1, len(view.hand) - 1)
            return Text("You would give away {n:cards} of your choice", n=gifts)
    return Text("No effect: the turn would pass to {to:seat}", to=victim)
