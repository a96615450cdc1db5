"""What speaks for a move in NCCC Sevens."""

from collections.abc import Iterator, Sequence

from sevens_gui.engine.cards import FACE, HELD, JOKER, Card
from sevens_gui.engine.moves import Move
from sevens_gui.engine.text import Text
from sevens_gui.engine.view import View
from sevens_gui.games.nccc import Nccc
from sevens_gui.games.nccc.grid import NEEDS, UNLOCKS

from .common import hand_after, spared


def facts(view: View[Nccc], move: Move, rivals: Sequence[Move]) -> Iterator[Text]:
    match move.verb:
        case "play" | "give" if len(view.hand) == 1:
            yield Text("It is your last card, so the hand ends with nothing against you")
        case "play":
            yield from _laying(view, move.args[0], rivals)
        case "give":
            yield _giving(view.state, move.args[0])
        case "knock":
            yield Text("You hold one card, and can be caught once the next card is laid")
        case "catch":
            yield Text("{to:seat} holds one card and did not knock in time", to=int(move.args[0]))
        case _ if rivals:
            yield Text("Only a joker fits, and asking keeps it for a better place")
        case _:
            yield Text("None of your cards has an open place")


def _chain(links: dict[Card, tuple[Card, ...]], place: Card) -> set[Card]:
    """All that can be reached from a place, by what it needs or by what it unlocks."""
    found: set[Card] = set()
    fresh = set(links[place])
    while fresh:
        found |= fresh
        fresh = {other for card in fresh for other in links[card]} - found
    return found


def _laying(view: View[Nccc], card: Card, rivals: Sequence[Move]) -> Iterator[Text]:
    state, place, rest = view.state, FACE[card], hand_after(view, [card])

    def others_behind(key: Card) -> int:
        return len(_chain(UNLOCKS, key).difference(view.hand))

    own = len(_chain(UNLOCKS, place).intersection(rest))
    if HELD[card] == JOKER:
        if place in rest:
            yield Text("It sheds the joker's 50 points, though it kills a card of your own")
        elif own:
            yield Text(
                "It kills {killed:card}, which blocks {own:cards} of yours", killed=place, own=own
            )
        else:
            yield Text("It sheds the joker's 50 points, and kills {killed:card}", killed=place)
        return
    blocker = max((c for c in spared(rest, rivals) if c != JOKER), key=others_behind, default="")
    if blocker and others_behind(blocker) > max(others_behind(place), 1):
        yield Text(
            "Keep {keep:card}: it holds back {behind} cards that are not yours",
            keep=blocker,
            behind=others_behind(blocker),
        )
    if own:
        yield Text("It clears the way towards {own:cards} of your own", own=own)
    if not others_behind(place):
        yield Text(
            "It sheds {cost:points}, and no other card is waiting for it", cost=state.cost(card)
        )
    if JOKER in spared(rest, rivals):
        yield Text("It keeps {keep:card} for a turn when you are stuck", keep=JOKER)
    line = (
        "It takes {cost:points} out of your hand"
        if rivals
        else "It is the only card that you can lay, and it sheds {cost:points}"
    )
    yield Text(line, cost=state.cost(card))


def _giving(state: Nccc, card: Card) -> Text:
    cost = state.cost(card)
    if card == JOKER:
        return Text("A joker left in hand costs {cost:points}", cost=cost)
    if card in state.filled:
        return Text("It is dead, and would cost you {cost:points}", cost=cost)
    if waits := len(_chain(NEEDS, card) - state.filled):
        return Text(
            "It cannot be laid until {waits} more cards are down, and it costs {cost:points}"
            if waits > 1
            else "It cannot be laid yet, and it costs {cost:points} if you are left with it",
            waits=waits,
            cost=cost,
        )
    return Text("It takes {cost:points} out of your hand", cost=cost)
