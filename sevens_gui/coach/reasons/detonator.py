"""What speaks for a move in Sevens Detonator."""

from collections.abc import Iterator, Sequence

from sevens_gui.engine.cards import Card
from sevens_gui.engine.moves import Move
from sevens_gui.engine.text import Text
from sevens_gui.engine.view import View
from sevens_gui.games.detonator import HEIGHT, Detonator

from .common import WINS, hand_after, known_outside, spared


def facts(view: View[Detonator], move: Move, rivals: Sequence[Move]) -> Iterator[Text]:
    state = view.state
    if move.verb == "play":
        yield from _laying(view, move.args[0], rivals)
    elif move.verb == "target":
        victim = int(move.args[0])
        leads = _to_shed(state, victim) == _to_shed(state, _leading_rival(view))
        line = (
            "{to:seat} has {to_shed:cards} to shed, and no rival has fewer"
            if leads
            else "{to:seat} has {to_shed:cards} to shed, and this adds {blast} more"
        )
        yield Text(line, to=victim, to_shed=_to_shed(state, victim), blast=len(state.pile) - 1)
    elif kept := spared(view.hand, rivals):
        # Promise to keep a card only if the draw cannot force it out of the hand.
        yield Text(
            "Drawing lets you lay your lowest card on a pile of {pile}"
            if not state.stock or min(map(HEIGHT.__getitem__, view.hand)) == HEIGHT[kept[0]]
            else "Keep {keep:card} for a better blast than {pile:cards}, and lay your lowest",
            keep=kept[0],
            pile=len(state.pile),
        )
    else:
        yield Text("Nothing in your hand beats {unbeaten:card}", unbeaten=state.pile[-1])


def _to_shed(state: Detonator, seat: int) -> int:
    return len(state.hands[seat]) + len(state.backups[seat])


def _leading_rival(view: View[Detonator]) -> int:
    rivals = (seat for seat in range(view.state.players) if seat != view.seat)
    return min(rivals, key=lambda seat: _to_shed(view.state, seat))


def _laying(view: View[Detonator], card: Card, rivals: Sequence[Move]) -> Iterator[Text]:
    state, rest, height = view.state, hand_after(view, [card]), HEIGHT[card]
    if _to_shed(state, view.seat) == 1:
        yield WINS
    if state.detonates(card) and not state.fuse_burnt:
        aimed = state.is_aimed(card)
        victim = _leading_rival(view) if aimed else (view.seat - 1) % state.players
        line = (
            "It can send {pile:cards} to {to:seat}, who has {to_shed} left to shed"
            if aimed
            else "It sends {pile:cards} to {to:seat}, who has {to_shed} left to shed"
        )
        yield Text(line, pile=len(state.pile), to=victim, to_shed=_to_shed(state, victim))
    if state.phase == "lowest":
        yield Text("After a draw your lowest rank must go, and that is the {low:rank}", low=card[0])
    follower = (view.seat + 1) % state.players
    higher = [other for other in HEIGHT if HEIGHT[other] > height and other in state.pack()]
    if not higher:
        yield Text("Nothing outranks it, so {beaten:seat} must detonate or draw", beaten=follower)
    elif known_outside(view, follower, higher) == len(state.hands[follower]):
        yield Text("{beaten:seat} is known to hold nothing higher", beaten=follower)
    kept = sorted(spared(rest, rivals), key=HEIGHT.__getitem__)
    for other in kept:
        if HEIGHT[other] == 7 and height != 7:
            line = (
                "Keep {keep:card} for a bigger blast: this pile has {pile:cards}"
                if state.is_aimed(other)
                else "Keep {keep:card} to detonate later: it needs a pile of 5, and this is {pile}"
            )
            yield Text(line, keep=other, pile=len(state.pile))
    if kept and HEIGHT[kept[-1]] > height:
        yield Text("It saves {keep:card} for when the pile is harder to beat", keep=kept[-1])
    if state.detonates(card):
        yield Text(
            "It sheds a card without a draw, and blows away {pile:cards}", pile=len(state.pile)
        )
    if kept and HEIGHT[kept[0]] < height:
        yield Text("It is harder for {to:seat} to beat than {keep:card}", to=follower, keep=kept[0])
    if state.phase != "lowest" and not state.detonates(card):
        yield Text("It beats {lower:card}, so you may not draw", lower=state.pile[-1])
