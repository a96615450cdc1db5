"""The rules in a player's words, read from `assets/rulebooks/` and fitted to one table.

A paragraph there may have `when` and `unless` tables, whose keys are options, `players` ("any"
for no table in particular) or `KEY_count` for the length of a list option. It is kept if every
`when` matches and no `unless` does. Its text may use the same keys as `{slots}`.
"""

import textwrap
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Final, Literal

from sevens_gui.engine.cards import Card
from sevens_gui.engine.game import Game
from sevens_gui.engine.text import Text
from sevens_gui.resources import ASSETS

Mark = Literal["", "ruling", "added", "house"]

MARK_LABELS: Final[dict[Mark, str]] = {"ruling": "ruling", "added": "added", "house": "house rule"}
"""As the command line and the manual print them."""
MARK_MEANINGS: Final[dict[Mark, Text]] = {
    "ruling": Text("Our reading, where the folk game leaves the point open."),
    "added": Text("Ours, to keep the game from stalling or ending too soon."),
    "house": Text("Chosen for this table."),
}
_TEXT_WIDTH: Final = 79


@dataclass(frozen=True)
class Paragraph:
    text: Text
    mark: Mark = ""
    cards: tuple[Card, ...] = ()
    """An illustration, to be shown beside the text."""


@dataclass(frozen=True)
class Section:
    title: Text
    paragraphs: tuple[Paragraph, ...]


@dataclass(frozen=True)
class Rulebook:
    title: Text
    sections: tuple[Section, ...]

    @property
    def paragraphs(self) -> list[Paragraph]:
        return [paragraph for section in self.sections for paragraph in section.paragraphs]

    @property
    def marks(self) -> list[Mark]:
        """Those that need explaining to a reader of this book."""
        used = {paragraph.mark for paragraph in self.paragraphs}
        return [mark for mark in MARK_LABELS if mark in used]


def rulebook(
    game: Game, players: int | None = None, options: Mapping[str, object] | None = None
) -> Rulebook:
    """The rules in force at a table. Without `players`, they cover every size of table."""
    usual = game.deal(players).options
    chosen = game.deal(players, options=options).options
    changed = [key for key, value in chosen.items() if value != usual[key]]
    facts = facts_of(players, chosen)
    sections = []
    for section in _source(game.id)["section"] + _source("common")["section"]:
        rules = [rule for rule in section["rule"] if applies(rule, facts)]
        if rules:
            paragraphs = tuple(_paragraph(rule, facts, changed) for rule in rules)
            sections.append(Section(Text(section["title"]), paragraphs))
    return Rulebook(game.title, tuple(sections))


def crib(game: Game) -> list[tuple[Text, Text]]:
    """Reminders short enough to keep on the table: a label, and what it does."""
    return [(Text(label), Text(effect)) for label, effect in _source(game.id)["crib"].items()]


def verb_notes(game: Game) -> dict[str, str]:
    """What each verb means in a record."""
    return dict(_source(game.id)["verbs"])


def as_text(book: Rulebook) -> str:
    blocks = [f"{book.title}\n{'=' * len(str(book.title))}"]
    for section in book.sections:
        blocks.append(f"{section.title}\n{'-' * len(str(section.title))}")
        for paragraph in section.paragraphs:
            label = f" ({MARK_LABELS[paragraph.mark]})" if paragraph.mark else ""
            blocks.append(textwrap.fill(f"{paragraph.text}{label}", _TEXT_WIDTH))
    blocks.append("\n".join(f"({MARK_LABELS[mark]}) {MARK_MEANINGS[mark]}" for mark in book.marks))
    return "\n\n".join(blocks)


@cache
def _source(name: str) -> dict[str, Any]:
    return tomllib.loads((ASSETS / "rulebooks" / f"{name}.toml").read_text(encoding="utf-8"))


def facts_of(players: int | None, options: Mapping[str, object]) -> dict[str, object]:
    """A table, as `when` and `unless` speak of it."""
    facts: dict[str, object] = {"players": players or "any", **options}
    for key, value in options.items():
        if isinstance(value, tuple):
            facts |= {key: ", ".join(map(str, value)), f"{key}_count": len(value)}
    return facts


def applies(rule: Mapping[str, Any], facts: Mapping[str, object]) -> bool:
    def matches(condition: str) -> list[bool]:
        return [
            facts[key] in (wanted if isinstance(wanted, list) else [wanted])
            for key, wanted in rule.get(condition, {}).items()
        ]

    return all(matches("when")) and not any(matches("unless"))


def _paragraph(
    rule: Mapping[str, Any], facts: Mapping[str, object], changed: list[str]
) -> Paragraph:
    quoted = {key: value for key, value in facts.items() if f"{{{key}}}" in rule["text"]}
    mark = rule.get("mark", "house" if quoted.keys() & changed else "")
    return Paragraph(Text(rule["text"], **quoted), mark, tuple(rule.get("cards", "").split()))
