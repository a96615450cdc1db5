"""Calls that a seat could have made and did not, or made and need not have, and what each cost.

A call is missed once play goes on without it. Losing a race for it is no fault.
"""

from collections.abc import Sequence
from random import Random
from typing import Final, NamedTuple

from sevens_gui.bots.dealer import Dealer
from sevens_gui.bots.judge import Judge, judge_for, win_in_units
from sevens_gui.bots.tactics import tactics_for
from sevens_gui.bots.tactics.base import share_of_win
from sevens_gui.bots.wins import sure_wins
from sevens_gui.engine.cards import HELD
from sevens_gui.engine.events import Event
from sevens_gui.engine.game import Deal
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import State
from sevens_gui.engine.text import Text
from sevens_gui.engine.view import View
from sevens_gui.games.nccc import Nccc
from sevens_gui.games.spike import Spike

from .accuracy import Errors
from .decisions import Decision
from .errors import error, weighting
from .kinds import CALLS
from .reasons import Reason
from .wording import name_of

_DUTIES: Final = ("one", "knock")
_WORTH_MAKING: Final = (*_DUTIES, "catch", "spike", "show")
_DEALS: Final = 64
_LEAST_SHOW: Final = 0.01
"""A missed “Show!” often changes nothing, and is listed only if it cost this much."""
_LONGEST_WAIT: Final = 200
"""Moves, for the seat's next turn in an imagined deal."""

_WHY: Final = {
    ("russian", "one"): "You hold one card, and being caught before you say so costs seven cards",
    ("russian", "catch"): "{who:seat} holds one card and has not called it: that costs seven cards",
    ("nccc", "knock"): "You hold one card, and can be caught once the next card is laid",
    ("nccc", "catch"): "{who:seat} holds one card and did not knock in time",
    ("spike", "spike"): "You hold nothing but sixes, so it wins the game at once",
    ("spike", "show"): "{who:seat} would have to lay the first card drawn that fits",
    ("spike", "play"): "A six can go out of turn, so it costs you no turn",
}
_COST: Final = {
    ("russian", "one"): "The forgotten call risked seven cards, though nobody caught you",
    ("russian", "catch"): "{who:seat} had not called “One card!”, and would have drawn seven cards",
    ("nccc", "knock"): "The forgotten knock risked a card from a rival, though nobody caught you",
    ("nccc", "catch"): "{who:seat} had not knocked in time, and would have been handed a card",
    ("spike", "spike"): "You held nothing but sixes, and “Spike!” would have won at once",
    ("spike", "show"): "After “Show!”, {who:seat} would have had to lay the first card that fitted",
}
_COST_IF_CAUGHT: Final = {
    "one": "The forgotten call cost seven cards",
    "knock": "The forgotten knock cost you a card of a rival's choosing, with only one left to lay",
}


class MissedCall(NamedTuple):
    at: int
    """The index of the first move that was made in its place."""
    call: Move
    caught: bool


class PassedOver(NamedTuple):
    missed: list[MissedCall]
    still_open: list[Move]
    """Those that could yet be made, after the last of the moves."""


def why_call(view: View[State], call: Move) -> Reason:
    """For a call other than a suit."""
    who = int(call.args[0]) if call.verb == "catch" else view.state.turn
    return Reason(Text(_WHY[view.state.ID, call.verb], who=who), CALLS)


def why_caught(view: View[State]) -> Text:
    return Text(_COST_IF_CAUGHT["one" if "one" in view.state.CALLS else "knock"])


def overlooked_call(view: View[State], offered: Sequence[Move], move: Move) -> Move | None:
    """A call on offer that should come before this move, unless the move wins anyway."""
    state = view.state
    if move.verb in _WORTH_MAKING or move.verb == "suit" or sure_wins(view, [move]):
        return None
    calls = [call for call in _open_calls(state, view.seat) if call.verb != "show"]
    return next((call for call in calls if call in offered), None)


def passed_over(deal: Deal, moves: Sequence[Move], seat: int, stop: int) -> PassedOver:
    """The calls that were first passed over before the move at index `stop`."""
    state, found = deal.start(), []
    passed: dict[Move, int] = {}
    """The calls that are still open, though play has gone on, and where it first did."""
    for index, move in enumerate(moves if state.CALLS else ()):
        if index >= stop and not passed:
            break
        for call in _open_calls(state, seat) if index < stop else ():
            if _passes_over(state, move, call):
                passed.setdefault(call, index)
        state.apply(move)
        for call, at in list(passed.items()):
            if move == call or (call.verb in ("catch", "show") and move[1:] == call[1:]):
                del passed[call]  # Made late, or by somebody else: nothing was lost.
            elif not _still_stands(state, call):
                del passed[call]
                caught = move.verb == "catch" and move.args == (str(seat),)
                if not (state.winners == (seat,) and call.verb == "spike"):
                    found.append(MissedCall(at, call, caught))
    return PassedOver(found, list(passed))


def _open_calls(state: State, seat: int) -> list[Move]:
    """Those that Club would make: at NCCC a catch can put a rival out."""
    if not state.may_call():
        return []
    calls = [call for call in state.calls(seat) if call.verb in _WORTH_MAKING]
    return [call for call in calls if tactics_for(state).call(state, [call], None)]


def _passes_over(state: State, move: Move, call: Move) -> bool:
    if move.verb == "catch" and move.args == (str(call.seat),):
        return call.verb in _DUTIES
    if move.verb in state.CALLS and (
        move.verb != "play" or move.seat not in (state.turn, call.seat)
    ):
        return False
    if call.verb == "show":
        return move.verb == "draw"
    if call.verb == "knock":
        return move.verb == "play" and move.seat != call.seat
    return call.verb != "one" or move.seat != call.seat


def _still_stands(state: State, call: Move) -> bool:
    """Whether the call can yet be made, or its seat can yet be caught for not making it."""
    if state.over:
        return False
    subject = int(call.args[0]) if call.args else call.seat
    if isinstance(state, Nccc):  # A catch that waits for a gift is refused for the moment.
        return subject in state.duties
    return state.refusal(call) is None


def judge_missed(view: View[State], missed: MissedCall, instead: Move) -> Decision | None:
    """It costs the same whether or not anyone noticed, since the seat could not count on that."""
    state, call = view.state, missed.call
    loss = max(0.0, _worth(view, call, missed.at))
    share = loss / win_in_units(state)
    if call.verb == "show" and share < _LEAST_SHOW:
        return None
    template = _COST_IF_CAUGHT[call.verb] if missed.caught and call.verb in _DUTIES else None
    who = int(call.args[0]) if call.args else state.turn
    reason = Reason(Text(template or _COST[state.ID, call.verb], who=who), CALLS)
    made = weighting(state).missed_call * error(state, share)
    return Decision(
        state.ID,
        missed.at + 1,
        instead,
        call,
        loss,
        share,
        reason,
        Errors(made, made / 2),
        best_name=name_of(view, call),
        missed=True,
    )


def is_early_six(state: State, move: Move) -> bool:
    """Whether it is Spike's six out of turn. A seat that could call "Spike!" is judged on that."""
    out_of_turn = move.verb == "play" and move.seat != state.turn
    return out_of_turn and isinstance(state, Spike) and not state.can_spike(move.seat)


def judge_early_six(view: View[State], move: Move, number: int) -> Decision:
    """Against keeping it."""
    worth, name = _worth(view, move, number), name_of(view, move)
    loss, card = max(0.0, -worth), HELD[move.args[0]]
    weight = weighting(view.state).early_six
    made, at_most = (weight * error(view.state, cost) for cost in (loss, abs(worth)))
    kept = Text("If you wait, you still hold {card:card}: sixes left until last win", card=card)
    return Decision(
        view.state.ID,
        number,
        move,
        Move(move.seat, "pass") if loss else move,
        loss,
        loss,
        Reason(kept, "reserve") if loss else why_call(view, move),
        Errors(made, at_most / 2),
        name=name,
        best_name=Text("waiting") if loss else name,
        out_of_turn=True,
    )


def _worth(view: View[State], call: Move, seed: int) -> float:
    """What a call adds to the seat's value, on average over the same imagined deals."""
    judge, dealer, rng, total = judge_for(view.state.ID), Dealer(view), Random(seed), 0.0
    for _ in range(_DEALS):
        deal, luck = dealer.deal(rng), rng.random()
        total += _play_on(judge, view, deal.copy(), call, luck)
        total -= _play_on(judge, view, deal, None, luck)
    return total / _DEALS


def _play_on(
    judge: Judge, view: View[State], state: State, call: Move | None, luck: float
) -> float:
    """The seat's value at its next turn. Rivals catch it if they can, and it calls no more."""
    seat, features, tactics = view.seat, judge.features, tactics_for(state)
    events: list[Event] = []
    state.log, round_, prize = events, features.round(state), features.prize(state)
    in_points = features.in_points(state)
    if call:
        state.apply(call)
    for _ in range(_LONGEST_WAIT):
        if state.over or features.round(state) > round_:
            won = share_of_win(state, seat) if state.over else 0.0
            return prize * won + (features.points(state, seat) if in_points else 0.0)
        if move := _rivals_call(state, seat):
            state.apply(move)
        elif state.turn == seat:
            break
        else:
            state.apply(tactics.imagine(state, luck))
    else:
        return 0.0
    inference = view.inference.copy()
    inference.catch_up(state, events)
    moves = features.moves(state, seat, inference)
    return max(valued.value for valued in judge.estimate(state, seat, inference, moves))


def _rivals_call(state: State, seat: int) -> Move | None:
    for rival in range(state.players) if state.may_call() else ():
        for call in state.calls(rival) if rival != seat else ():
            if call.verb == "spike" or (call.verb, call.args) == ("catch", (str(seat),)):
                return call
    return None
