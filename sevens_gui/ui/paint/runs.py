"""Splits a line into runs that one font can draw, in the order that they are seen."""

import unicodedata
from functools import lru_cache
from typing import Final, NamedTuple

from sevens_gui.engine.cards import SUIT_SIGNS

from ..art.fonts import Face
from ..art.system_fonts import Fallback, fallback_for, is_leftwards

SUITS: Final = {sign: suit for suit, sign in SUIT_SIGNS.items()}
JOINERS: Final = "\u200c\u200d"
"""Invisible, but part of the spelling of Persian words and of many emoji."""
_SELECTORS: Final = "\ufe0e\ufe0f"


class Run(NamedTuple):
    text: str
    fallback: Fallback | None = None


@lru_cache(maxsize=1024)
def runs(line: str, face: Face) -> tuple[Run, ...]:
    """A suit sign is always a run of its own."""
    if line.isascii():
        return (Run(line),)
    found: list[Run] = []
    for letter in line:
        last = found[-1] if found else Run("")
        invisible = letter in JOINERS or letter in _SELECTORS
        if last.fallback and (invisible or unicodedata.category(letter).startswith("M")):
            fallback: Fallback | None = last.fallback
        elif invisible:
            continue
        else:
            fallback = None if letter in SUITS else fallback_for(letter, face)
        if found and last.fallback == fallback and letter not in SUITS and last.text not in SUITS:
            found[-1] = Run(last.text + letter, fallback)
        else:
            found.append(Run(letter, fallback))
    return _as_seen(found)


def _as_seen(written: list[Run]) -> tuple[Run, ...]:
    """Right-to-left words change places, with whatever is between them, inside our own text."""
    seen: list[Run] = []
    phrase: int | None = None
    between: list[Run] = []
    for run in written:
        if run.fallback and is_leftwards(run.text[0]):
            phrase = len(seen) if phrase is None else phrase
            seen[phrase:phrase] = [run, *map(_mirrored, reversed(between))]
            between = []
        elif phrase is not None and not any(letter.isalpha() for letter in run.text):
            between.append(run)
        else:
            seen += [*between, run]
            phrase, between = None, []
    return (*seen, *between)


def _mirrored(run: Run) -> Run:
    """Between right-to-left words, punctuation is reversed and numbers are not."""
    return run if any(map(str.isdigit, run.text)) else run._replace(text=run.text[::-1])
