"""Output that works on any terminal, or with none."""

import codecs
import io
import os
import stat
import sys
from typing import Final

_PLAIN: Final = dict(zip("♠♥♦♣’‘“”–—−·×", "SHDC''\"\"---.x", strict=True)) | {
    "…": "...",
    "±": "+/-",
}


def has_no_terminal() -> bool:
    """Whether this was a double-click, so that nobody would see a message that was printed."""
    return sys.__stderr__ is None or os.environ.get("SEVENS_DESKTOP") == "1"


def errors_are_read() -> bool:
    """Whether standard error goes to a terminal, or down a pipe to another program."""
    return os.isatty(2) or stat.S_ISFIFO(os.fstat(2).st_mode)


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
