"""Output that works on any terminal, or with none."""

import codecs
import io
import os
import sys
from typing import Final

_PLAIN: Final = dict(zip("♠♥♦♣’‘“”–—−·×", "SHDC''\"\"---.x", strict=True)) | {
    "…": "...",
    "±": "+/-",
}


def has_no_terminal() -> bool:
    """Whether this was a double-click, so that nobody would see a message that was printed."""
    return sys.__stderr__ is None or os.environ.get("SEVENS_DESKTOP") == "1"


def prepare_streams() -> None:
    codecs.register_error("sevens-plain", _spell_plainly)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # As in a Windows build, which has no console.
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="sevens-plain")


def discard_output() -> None:
    """Drop what could not be written, or Python would try again on its way out, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _spell_plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letters = error.object[error.start : error.end]
    return "".join(_PLAIN.get(letter, "?") for letter in letters), error.end
