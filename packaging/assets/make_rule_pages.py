"""Write `docs/rules/` from the rulebooks in `assets/`, so that the two cannot disagree."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from sevens_gui.engine.cards import HIDDEN
from sevens_gui.engine.game import Game
from sevens_gui.engine.options import Choice, Number, Numbers, Option, Value
from sevens_gui.engine.text import Text
from sevens_gui.games import GAMES
from sevens_gui.games.rulebook import MARK_LABELS, MARK_MEANINGS, Paragraph, rulebook, verb_notes

PAGES = Path(__file__).parents[2] / "docs" / "rules"


def page(game: Game) -> str:
    book = rulebook(game)
    blocks = [
        f"<!-- Made by make_rule_pages.py from assets/rulebooks/{game.id}.toml. -->",
        f"# {book.title}",
    ]
    for section in book.sections:
        blocks += [f"## {section.title}", *map(_paragraph, section.paragraphs)]
    blocks += [
        "## Marks",
        "\n".join(f"- *({label})* {MARK_MEANINGS[mark]}" for mark, label in MARK_LABELS.items()),
        "## Options",
        f"Set them before a game, or with `sevens play {game.id} --option KEY=VALUE`.",
        _table(("Option", "Values", "Default", "Meaning"), _option_rows(game)),
        *_variations(game),
        "## Moves in a record",
        "Each follows the number of the seat that makes it.",
        _table(("Move", "Out of turn", "Meaning"), _verb_rows(game)),
    ]
    return "\n\n".join(blocks) + "\n"


def _paragraph(paragraph: Paragraph) -> str:
    parts = [str(paragraph.text)]
    if paragraph.mark:
        parts.append(f"*({MARK_LABELS[paragraph.mark]})*")
    if HIDDEN not in paragraph.cards:
        parts += (str(Text("`{card:signs}`", card=(card,))) for card in paragraph.cards)
    return " ".join(parts)


def _table(headings: tuple[str, ...], rows: Iterator[tuple[str, ...]]) -> str:
    lines = (headings, ("---",) * len(headings), *rows)
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _option_rows(game: Game) -> Iterator[tuple[str, ...]]:
    yield "`first`", "a seat, from 0", "drawn from the seed", f"{game.first_means}."
    for option in game.options:
        (usual, _), *later = (
            (value, min(sizes)) for value, sizes in groupby(game.seats, option.default)
        )
        steps = [f"{_spell(value)} from {players} players" for value, players in later]
        defaults = "; ".join((_spell(usual), *steps))
        yield f"`{option.key}`", _values(option), defaults, str(option.help)


def _values(option: Option) -> str:
    if isinstance(option, Number):
        span = f"{option.values[0]} to {option.values[-1]}"
        return f"{span}; 0 for none" if option.zero_is_none else span
    if isinstance(option, Numbers):
        return f"1 to {option.longest} numbers, each {option.values[0]} to {option.values[-1]}"
    return ", ".join(option.values) if isinstance(option, Choice) else "true, false"


def _spell(value: Value) -> str:
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value).lower()


def _variations(game: Game) -> Iterator[str]:
    """The paragraphs that only a house rule brings into the book."""
    usual = rulebook(game).paragraphs
    for option in game.options:
        for value in _other_values(option, option.default(game.default_seats)):
            varied = rulebook(game, options={option.key: value}).paragraphs
            if new := [paragraph for paragraph in varied if paragraph not in usual]:
                yield f"### With `{option.key}={_spell(value)}`"
                yield from map(_paragraph, new)


def _other_values(option: Option, usual: Value) -> list[Value]:
    if isinstance(option, Choice):
        return [value for value in option.values if value != usual]
    if isinstance(option, Number):
        return [option.values[0] if usual != option.values[0] else option.values[-1]]
    if isinstance(option, Numbers):
        return [tuple(option.values[5:8])]
    return [not usual]


def _verb_rows(game: Game) -> Iterator[tuple[str, ...]]:
    notes = verb_notes(game)
    for verb, kinds in game.rules.VERBS.items():
        shape = " ".join((verb, *(kind.upper() for kind in kinds)))
        yield f"`{shape}`", "yes" if verb in game.rules.CALLS else "no", notes[verb]


def main() -> None:
    PAGES.mkdir(parents=True, exist_ok=True)
    for game in GAMES.values():
        (PAGES / f"{game.id}.md").write_text(page(game), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
