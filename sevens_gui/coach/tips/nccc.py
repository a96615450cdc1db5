"""What a card would do in NCCC Sevens."""

from sevens_gui.engine.cards import AS_JOKER, JOKER, Card
from sevens_gui.engine.moves import Move
from sevens_gui.engine.text import Text
from sevens_gui.engine.view import View
from sevens_gui.games.nccc import Nccc
from sevens_gui.games.nccc.grid import NEEDS, UNLOCKS


def tip(view: View[Nccc], card: Card) -> Text:
    state, seat = view.state, view.seat
    on_turn, last = seat == state.turn, len(view.hand) == 1
    if on_turn and state.phase == "give":
        return Text(
            "Would go to {to:seat}, and end the hand with nothing against you"
            if last
            else "Would go to {to:seat}, taking {n:points} out of your hand",
            to=state.receiver,
            n=state.cost(card),
        )
    # A place is open or shut whoever is on turn, so ask as if it were this seat.
    supposed = state.copy()
    supposed.turn, supposed.phase = seat, "play"
    places = state.joker_places()
    named = AS_JOKER[places[0]] if card == JOKER and places else card
    if reason := supposed.refusal(Move(seat, "play", (named,))):
        return reason
    if not on_turn:
        return Text("There is a place for it now, but it is not your turn")
    if last:
        return Text("Your last card: it ends the hand with nothing against you")
    if card == JOKER:
        return Text("Would take an open place of your choice, and kill the real card")
    if opened := opened_by(state, card):
        return Text("Would open the way for {cards:signs}", cards=opened)
    return Text("Would shed {n:points}, and open no new place", n=state.cost(card))


def opened_by(state: Nccc, place: Card) -> tuple[Card, ...]:
    """The places that wait for this one and for nothing else."""
    filled = state.filled | {place}
    return tuple(later for later in UNLOCKS[place] if filled.issuperset(NEEDS[later]))
