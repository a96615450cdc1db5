"""What speaks for a move in Spike."""

from collections.abc import Iterator, Sequence

from sevens_gui.engine.cards import FACE, JOKER, Card
from sevens_gui.engine.moves import Move
from sevens_gui.engine.text import Text
from sevens_gui.engine.view import View
from sevens_gui.games.spike import Spike
from sevens_gui.games.spike.stacks import MATCHING

from .common import WINS, hand_after, own_suit, spared, suit_call


def facts(view: View[Spike], move: Move, rivals: Sequence[Move]) -> Iterator[Text]:
    state, (seat, verb, args) = view.state, move
    match verb:
        case "spike":
            yield WINS
        case "show":
            yield Text("{to:seat} would have to lay the first card drawn that fits", to=state.turn)
        case "play" if seat != state.turn:
            left = len(view.hand) - len(args)
            yield Text("It costs no turn, and leaves you {left:cards}", left=left)
        case "play" | "add" | "pass":
            top = FACE[args[-1]] if args else state.top
            yield from _laying(view, args, top, len(args) + (verb != "play"), rivals)
        case "declare":
            if count := sum(card[0] == args[0][0] for card in view.hand):
                yield Text("You could add {alike:cards} of that rank", alike=count)
            yield Text("The joker would play the trick of the {rank:rank}", rank=args[0][0])
        case "suit":
            yield from suit_call(view, state.after(seat), args[0])
        case "draw":
            yield _drawing(view)
        case _:
            yield from _parting(view, move)


def _laying(
    view: View[Spike], stack: Sequence[Card], top: Card, count: int, rivals: Sequence[Move]
) -> Iterator[Text]:
    state, rest = view.state, hand_after(view, stack)
    if not rest and state.wins_as_last_card(top[0], count):
        yield WINS
    if top[0] == "K" and 0 < len(rest) <= min(count, state.players - 1):
        yield Text("You can then give away all that you have left, and win")
    yield from _spike_next(state, rest)
    if len(stack) > 1 and top[0] != "3" and any(len(rival.args) < len(stack) for rival in rivals):
        yield Text(
            "It sheds {shed:cards} at once, leaving you {left}", shed=len(stack), left=len(rest)
        )
    yield from _trick(view, top, count, rest)
    for card in spared(rest, rivals):
        if card[0] in "JQX" and top[0] not in "JQ":
            yield Text("Keep {keep:card}: it goes on anything when you are stuck", keep=card)
        elif card[0] == "6" and top[0] != "6":
            yield Text("Keep {keep:card}: a six left until last can win with “Spike!”", keep=card)
        elif card[0] == "3" and top[0] != "3":
            yield Text("Laying {keep:card} would make you draw 3", keep=card)
    if state.phase == "play" and [move.args for move in state.moves()] == [tuple(stack), ()]:
        yield Text("Nothing else in your hand fits, and drawing would only add to it")
    if top[0] == "J" and rest:
        yield Text("The stock covers a jack, and you may add any cards of the cover's rank")
    if top[0] not in "358TJQ":
        yield from own_suit(rest, top[1])
    if not stack:
        yield Text("The cover, {top:card}, then takes effect by itself", top=top)
    elif top[0] == "3":
        yield Text("It costs you 3 cards, but ends a turn in which you might draw more")
    elif not rest:
        yield Text("It empties your hand, though it does not win yet")
    else:
        yield Text("It takes your hand down to {left:cards}", left=len(rest))


def _spike_next(state: Spike, rest: Sequence[Card]) -> Iterator[Text]:
    if rest and all(card[0] in "6X" for card in rest) and not state.options["spike_must_match"]:
        yield Text("With what is left, you can call “Spike!” and win")


def _trick(view: View[Spike], top: Card, count: int, rest: list[Card]) -> Iterator[Text]:
    state, rank = view.state, top[0]
    victim, back = state.after(view.seat), (view.seat - state.direction) % state.players
    held = len(state.hands[victim])
    if rank in "A24" and rest:
        line = (
            "{to:seat} holds {held:cards}, and would draw {owed} and miss a turn"
            if rank == "A" or (rank == "2" and state.players > 2)
            else "{to:seat} holds {held:cards}, and would have to draw {owed}"
        )
        yield Text(line, to=victim, held=held, owed=1 if rank == "A" else int(rank))
    elif rank == "5" and (followers := [card for card in rest if card in MATCHING[top]]):
        yield Text("You go again, and {follower:card} can follow it", follower=followers[0])
    elif rank == "9" and held < len(state.hands[back]):
        yield Text(
            "It turns play away from {to:seat}, who holds {held:cards}", to=victim, held=held
        )
    elif rank == "T" and rest:
        yield Text("You go again after the discards, with {left:cards} to shed", left=len(rest))
    elif rank == "K" and rest:
        gifts = min(count, state.players - 1, len(rest))
        yield Text("It also lets you give away {gifts:cards}", gifts=gifts)
    elif rank == "Q" and rest:
        yield Text("You then name the suit, with {left:cards} to shed", left=len(rest))
    elif rank == "8":
        yield Text("It bars {barred:suit} from the next card", barred=top[1])


def _drawing(view: View[Spike]) -> Text:
    state = view.state
    if state.phase == "owe":
        return Text("You owe {debt:cards}, and a debt cannot be passed on", debt=state.debt)
    if state.phase == "discard":
        return Text("You have no card to discard for the ten, so the stock supplies one")
    fitting = [card for card in view.hand if card == JOKER or card in state.playable()]
    if not fitting:
        return Text("Nothing in your hand can be laid, and there is no passing")
    if all(card[0] == "3" for card in fitting):
        return Text("Only a three fits, and laying {keep:card} would cost 3 cards", keep=fitting[0])
    return Text("Drawing does not end your turn, and keeps {keep:card} in hand", keep=fitting[0])


def _parting(view: View[Spike], move: Move) -> Iterator[Text]:
    """For a discard or a gift."""
    state, card = view.state, move.args[0]
    rest = hand_after(view, [card])
    if move.verb == "give" and not rest:
        yield WINS
    yield from _spike_next(state, rest)
    if move.verb == "give" and len(state.recipients()) > 1:
        to = int(move.args[1])
        held = len(state.hands[to])
        if all(held <= len(state.hands[other]) for other in state.recipients()):
            yield Text(
                "{to:seat} holds {held:cards}, and nobody who can take it has fewer",
                to=to,
                held=held,
            )
    if card[0] == "3":
        yield Text("It rids you of a three without drawing 3 for it")
    if all(other[0] != card[0] for other in rest) and card != JOKER:
        yield Text("You have no other {single:rank} to stack it with", single=card[0])
    yield Text("It takes your hand down to {left:cards}", left=len(rest))
