"""Moves in a player's words."""

from typing import Final, NamedTuple

from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import State
from sevens_gui.engine.text import Slot, Text
from sevens_gui.engine.view import View
from sevens_gui.games.shedding import SheddingState
from sevens_gui.games.stanford import Stanford

_SPOTS: Final = {
    2: {"1": "top", "2": "bottom", "a": "left", "b": "right"}
    | {"a1": "top left", "b1": "top right", "a2": "bottom left", "b2": "bottom right"},
    3: {"1": "top", "2": "middle", "3": "bottom", "a": "left", "b": "middle", "c": "right"}
    | {"a1": "top left", "b1": "top middle", "c1": "top right"}
    | {"a2": "middle left", "b2": "centre", "c2": "middle right"}
    | {"a3": "bottom left", "b3": "bottom middle", "c3": "bottom right"},
}
"""By the length of a board's side, what a player calls each of its lines and cells."""


class _Forms(NamedTuple):
    advice: str
    made: str
    name: str


_FORMS: Final = {
    "play": _Forms("Play {card:card}", "Move {at}: you played {cards:signs}", "{cards:signs}"),
    "play several": _Forms(
        "Play {cards:signs}", "Move {at}: you played {cards:signs}", "{cards:signs}"
    ),
    "draw": _Forms("Draw a card", "Move {at}: you drew a card", "drawing"),
    "draw owed": _Forms(
        "Draw the {n:cards} owed", "Move {at}: you drew the {n:cards} owed", "paying the debt"
    ),
    "discard": _Forms(
        "Discard {card:card}", "Move {at}: you discarded {cards:signs}", "discarding {cards:signs}"
    ),
    "declare": _Forms(
        "Name the joker as {card:card}",
        "Move {at}: you named the joker as {cards:signs}",
        "naming {cards:signs}",
    ),
    "add": _Forms(
        "Add {cards:signs}", "Move {at}: you added {cards:signs}", "adding {cards:signs}"
    ),
    "pass": _Forms("Pass", "Move {at}: you passed", "passing"),
    "suit": _Forms("Call {suit:suit}", "Move {at}: you called {suit:suit}", "calling {suit:suit}"),
    "give": _Forms("Give {card:card}", "Move {at}: you gave {cards:signs}", "giving {cards:signs}"),
    "give several": _Forms(
        "Give {card:card} to {seat:seat}",
        "Move {at}: you gave {cards:signs} to {seat:seat}",
        "giving {cards:signs} to {seat:seat}",
    ),
    "show": _Forms("Call “Show!”", "Move {at}: you called “Show!”", "calling “Show!”"),
    "spike": _Forms("Call “Spike!”", "Move {at}: you called “Spike!”", "calling “Spike!”"),
    "one": _Forms("Call “One card!”", "Move {at}: you called “One card!”", "calling “One card!”"),
    "knock": _Forms("Knock", "Move {at}: you knocked", "knocking"),
    "catch": _Forms(
        "Catch {seat:seat}", "Move {at}: you caught {seat:seat}", "catching {seat:seat}"
    ),
    "target": _Forms(
        "Send the pile to {seat:seat}",
        "Move {at}: you sent the pile to {seat:seat}",
        "sending it to {seat:seat}",
    ),
    "ask": _Forms("Ask for a card", "Move {at}: you asked for a card", "asking"),
    "flip": _Forms(
        "Flip the {spot} card", "Move {at}: you flipped the {spot} card", "flipping the {spot} card"
    ),
    "stash": _Forms(
        "Stash the {spot} card",
        "Move {at}: you stashed the {spot} card",
        "stashing the {spot} card",
    ),
    "score": _Forms(
        "Score {cards:signs}", "Move {at}: you scored {cards:signs}", "scoring {cards:signs}"
    ),
    "steal": _Forms(
        "Steal a point from {seat:seat}",
        "Move {at}: you stole from {seat:seat}",
        "stealing from {seat:seat}",
    ),
    "invert": _Forms(
        "Invert the {spot} column",
        "Move {at}: you inverted the {spot} column",
        "inverting the {spot} column",
    ),
    "invert row": _Forms(
        "Invert the {spot} row",
        "Move {at}: you inverted the {spot} row",
        "inverting the {spot} row",
    ),
    "end": _Forms("End your turn", "Move {at}: you ended your turn", "ending the turn"),
}


def describe(view: View[State], move: Move) -> Text:
    """As advice: "Play the 9 of hearts"."""
    return Text(_forms(view.state, move).advice, **_slots(view.state, move))


def describe_made(view: View[State], move: Move, number: int) -> Text:
    """As history: "Move 23: you played 9♥"."""
    return Text(_forms(view.state, move).made, at=number, **_slots(view.state, move))


def name_of(view: View[State], move: Move) -> Text:
    """For the middle of a sentence: "9♥", "drawing" or "calling spades"."""
    return Text(_forms(view.state, move).name, **_slots(view.state, move))


def amount(value: float, measure: str) -> Text:
    """A loss or a gap, in the table's unit."""
    if measure == "chance":
        return Text("{n:.0%}" if value >= 0.0095 else "{n:.1%}", n=value)
    return Text("{n:.0f} points" if value >= 9.95 else "{n:.1f} points", n=value)


def _forms(state: State, move: Move) -> _Forms:
    if move.verb == "draw" and _debt(state):
        return _FORMS["draw owed"]
    if move.verb == "invert" and move.args[0].isdigit():
        return _FORMS["invert row"]
    return _FORMS.get(f"{move.verb} several" if len(move.args) > 1 else "", _FORMS[move.verb])


def _debt(state: State) -> int:
    return state.debt if isinstance(state, SheddingState) else 0


def _slots(state: State, move: Move) -> dict[str, Slot]:
    slots: dict[str, Slot] = {"n": _debt(state)}
    for kind, arg in zip(state.VERBS[move.verb], move.args, strict=False):
        if kind == "cards":
            slots |= {"card": arg, "cards": move.args}
        elif kind == "card":
            slots |= {"card": arg, "cards": (arg,)}
        elif isinstance(state, Stanford) and kind == "place":
            slots["spot"] = Text(_SPOTS[state.side][arg])
        else:
            slots[kind] = int(arg) if kind == "seat" else arg
    return slots
