"""Guided lessons from set positions, and a line on each special card, from `assets/lessons/`.

A step with a `chapter` opens that chapter. A beat has a `move`, and a `prompt` if the learner is to
make it. `also` lists other moves that are just as good, and `wrong` explains the rest. Both match a
move without its seat, with `*` and `?` as wildcards, and the first match counts.
"""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from typing import Any, Final

from sevens_gui.engine.cards import Card
from sevens_gui.engine.game import Deal, Game, Position
from sevens_gui.engine.moves import Move, parse_move
from sevens_gui.engine.options import Options
from sevens_gui.engine.state import HAND
from sevens_gui.engine.text import BLANK, Text
from sevens_gui.games import GAMES
from sevens_gui.games.rulebook import applies, facts_of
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
class Chapter:
    id: str
    title: Text
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class SpecialCard:
    id: str
    shape: str
    line: Text

    def covers(self, card: Card) -> bool:
        return fnmatchcase(card, self.shape)


@cache
def chapters(game_id: str) -> tuple[Chapter, ...]:
    """The first is the least that one needs to start."""
    source, grouped = _source(game_id), dict[str, list[Step]]()
    for step in source["step"]:
        if "chapter" in step:
            steps = grouped[step["chapter"]] = []
        steps.append(_step(GAMES[game_id], step, source["table"]))
    return tuple(
        Chapter(f"{game_id}:{title.lower()}", Text(title), tuple(steps))
        for title, steps in grouped.items()
    )


def special_cards(game_id: str, players: int, options: Options) -> list[SpecialCard]:
    """Those that do something at this table."""
    facts = facts_of(players, options)
    return [
        SpecialCard(f"{game_id}:{entry['cards'].lower()}", entry["cards"], Text(entry["line"]))
        for entry in _source(game_id)["special"]
        if applies(entry, facts)
    ]


@cache
def _source(game_id: str) -> dict[str, Any]:
    return tomllib.loads((ASSETS / "lessons" / f"{game_id}.toml").read_text(encoding="utf-8"))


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
