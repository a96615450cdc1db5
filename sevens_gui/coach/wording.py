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
    missed: str


_FORMS: Final = {
    "play": _Forms(
        "Play {card:card}", "Move {at}: you played {card:card}", "Better to play {card:card}"
    ),
    "play several": _Forms(
        "Play {cards:signs}", "Move {at}: you played {cards:signs}", "Better to play {cards:signs}"
    ),
    "draw": _Forms("Draw a card", "Move {at}: you drew a card", "Better to draw"),
    "draw owed": _Forms(
        "Draw the {n:cards} owed",
        "Move {at}: you drew the {n:cards} owed",
        "Better to pay the debt",
    ),
    "discard": _Forms(
        "Discard {card:card}",
        "Move {at}: you discarded {card:card}",
        "Better to discard {card:card}",
    ),
    "declare": _Forms(
        "Name the joker as {card:card}",
        "Move {at}: you named the joker as {card:card}",
        "Better to name {card:card}",
    ),
    "add": _Forms(
        "Add {cards:signs}", "Move {at}: you added {cards:signs}", "Better to add {cards:signs}"
    ),
    "pass": _Forms("Pass", "Move {at}: you passed", "Better to pass"),
    "suit": _Forms(
        "Call {suit:suit}", "Move {at}: you called {suit:suit}", "Better to call {suit:suit}"
    ),
    "give": _Forms(
        "Give {card:card}", "Move {at}: you gave {card:card}", "Better to give {card:card}"
    ),
    "give several": _Forms(
        "Give {card:card} to {seat:seat}",
        "Move {at}: you gave {card:card} to {seat:seat}",
        "Better to give {card:card} to {seat:seat}",
    ),
    "show": _Forms("Call “Show!”", "Move {at}: you called “Show!”", "Better to call “Show!”"),
    "spike": _Forms("Call “Spike!”", "Move {at}: you called “Spike!”", "Better to call “Spike!”"),
    "one": _Forms(
        "Call “One card!”", "Move {at}: you called “One card!”", "Better to call “One card!”"
    ),
    "knock": _Forms("Knock", "Move {at}: you knocked", "Better to knock"),
    "catch": _Forms(
        "Catch {seat:seat}", "Move {at}: you caught {seat:seat}", "Better to catch {seat:seat}"
    ),
    "target": _Forms(
        "Send the pile to {seat:seat}",
        "Move {at}: you sent the pile to {seat:seat}",
        "Better to send it to {seat:seat}",
    ),
    "ask": _Forms("Ask for a card", "Move {at}: you asked for a card", "Better to ask"),
    "flip": _Forms(
        "Flip the {spot} card",
        "Move {at}: you flipped the {spot} card",
        "Better to flip the {spot} card",
    ),
    "stash": _Forms(
        "Stash the {spot} card",
        "Move {at}: you stashed the {spot} card",
        "Better to stash the {spot} card",
    ),
    "score": _Forms(
        "Score {cards:signs}",
        "Move {at}: you scored {cards:signs}",
        "Better to score {cards:signs}",
    ),
    "steal": _Forms(
        "Steal a point from {seat:seat}",
        "Move {at}: you stole from {seat:seat}",
        "Better to steal from {seat:seat}",
    ),
    "invert": _Forms(
        "Invert the {spot} column",
        "Move {at}: you inverted the {spot} column",
        "Better to invert the {spot} column",
    ),
    "invert row": _Forms(
        "Invert the {spot} row",
        "Move {at}: you inverted the {spot} row",
        "Better to invert the {spot} row",
    ),
    "end": _Forms("End your turn", "Move {at}: you ended your turn", "Better to end the turn"),
}


def describe(view: View[State], move: Move) -> Text:
    """As advice: "Play the 9 of hearts"."""
    return Text(_forms(view.state, move).advice, **_slots(view.state, move))


def describe_made(view: View[State], move: Move, number: int) -> Text:
    """As history: "Move 23: you played the 9 of hearts"."""
    return Text(_forms(view.state, move).made, at=number, **_slots(view.state, move))


def describe_missed(view: View[State], move: Move) -> Text:
    """As a regret: "Better to play the 9 of hearts"."""
    return Text(_forms(view.state, move).missed, **_slots(view.state, move))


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
        elif isinstance(state, Stanford) and kind == "place":
            slots["spot"] = Text(_SPOTS[state.side][arg])
        else:
            slots[kind] = int(arg) if kind == "seat" else arg
    return slots
