"""Guided lessons from set positions, read from `assets/lessons/`.

A beat there has a `move`, and a `prompt` if the learner is to make it. `also` lists other moves
that are just as good, and `wrong` explains the rest. Both match a move without its seat, with `*`
and `?` as wildcards, and the first match counts.
"""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from typing import Any, Final

from sevens_gui.engine.game import Deal, Game, Position
from sevens_gui.engine.moves import Move, parse_move
from sevens_gui.engine.state import HAND
from sevens_gui.engine.text import BLANK, Text
from sevens_gui.games import GAMES
from sevens_gui.resources import ASSETS

LEARNER: Final = 0


@dataclass(frozen=True)
class Beat:
    move: Move
    prompt: Text = BLANK
    """What the learner is told. Without one, the table makes the move by itself."""
    also: tuple[str, ...] = ()
    wrong: tuple[tuple[str, Text], ...] = ()
    any_order: bool = False
    """The move names a set of cards, not a sequence."""

    def objection(self, move: Move) -> Text | None:
        """Why a legal move is not this beat's idea, or None if it will do."""
        tried = self._spell(move)
        if tried == self._spell(self.move) or any(fnmatchcase(tried, fine) for fine in self.also):
            return None
        return next((why for shape, why in self.wrong if fnmatchcase(tried, shape)), self.prompt)

    def _spell(self, move: Move) -> str:
        return " ".join((move.verb, *(sorted(move.args) if self.any_order else move.args)))


@dataclass(frozen=True)
class Step:
    title: Text
    deal: Deal
    prelude: tuple[Move, ...]
    """Made before the learner sees the table, to reach what a position alone cannot."""
    beats: tuple[Beat, ...]
    outro: Text


@dataclass(frozen=True)
class Lesson:
    steps: tuple[Step, ...]


@cache
def lesson(game_id: str) -> Lesson:
    source = tomllib.loads((ASSETS / "lessons" / f"{game_id}.toml").read_text(encoding="utf-8"))
    return Lesson(tuple(_step(GAMES[game_id], step, source["table"]) for step in source["step"]))


def _step(game: Game, step: Mapping[str, Any], table: Mapping[str, Any]) -> Step:
    """`table` holds the zones and options that a lesson's steps share."""
    hands = {HAND[seat]: cards for seat, cards in enumerate(step["hands"])}
    zones = table.get("zones", {}) | step.get("zones", {}) | hands
    options = table.get("options", {}) | step.get("options", {})
    deal = game.deal(len(hands), 0, options, Position(step.get("turn", LEARNER), zones))
    prelude = tuple(parse_move(text, game.rules.VERBS) for text in step.get("prelude", ()))
    beats = tuple(_beat(game, beat, table.get("any_order", ())) for beat in step["beat"])
    return Step(Text(step["title"]), deal, prelude, beats, Text(step["outro"]))


def _beat(game: Game, beat: Mapping[str, Any], unordered_verbs: list[str]) -> Beat:
    move = parse_move(beat["move"], game.rules.VERBS)
    prompt, also = Text(beat.get("prompt", "")), tuple(beat.get("also", ()))
    wrong = tuple((shape, Text(why)) for shape, why in beat.get("wrong", {}).items())
    return Beat(move, prompt, also, wrong, move.verb in unordered_verbs)
