"""The ways in which input can be wrong. Each message is fit to show to a player."""

from collections.abc import Iterable

from .text import Slot, Text


class BadInput(Exception):
    """Something that a person typed or saved cannot be used. It is worded as a `Text` is."""

    def __init__(self, template: str, /, **slots: Slot) -> None:
        self.text = Text(template, **slots)
        super().__init__(str(self.text))


class Malformed(BadInput):
    """It cannot be read at all."""


class IllegalMove(BadInput):
    """It reads as a move, but the rules refuse it."""


def quoted(text: object, limit: int = 40) -> str:
    """Someone's input, made short and printable enough to repeat in a message."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in str(text)[: limit + 1])
    return f'"{shown[:limit]}…"' if len(shown) > limit else f'"{shown}"'


def unknown(kind: str, word: str, choices: Iterable[str]) -> Malformed:
    """The error for a misspelt name, which offers the nearest right one."""
    from difflib import get_close_matches  # Slow to import, and only mistakes need it.

    names = list(choices)
    fault = Text("There is no {kind} {word}.", kind=Text(kind), word=quoted(word))
    if nearest := get_close_matches(word[:80].lower(), names, n=1, cutoff=0.5):
        return Malformed('{fault} Did you mean "{name}"?', fault=fault, name=nearest[0])
    return Malformed("{fault} Choose from: {names}.", fault=fault, names=", ".join(names))
