"""Turns whatever went wrong into one message and an exit status."""

import sys
from contextlib import suppress
from typing import Final

from sevens_gui.engine.errors import BadInput
from sevens_gui.ui.alert import CannotRun, show_error

from .terminal import discard_output, prepare_streams

FAILED: Final = 1
BAD_INPUT: Final = 2
INTERRUPTED: Final = 130
PIPE_CLOSED: Final = 141


def explain(error: BaseException, in_a_box: bool) -> int:
    try:
        prepare_streams()
        sys.stdout.flush()
    except OSError:
        discard_output()
    if isinstance(error, KeyboardInterrupt):
        return INTERRUPTED
    if isinstance(error, BrokenPipeError):
        return PIPE_CLOSED
    message = str(error) if isinstance(error, BadInput | CannotRun) else _unexpected(error)
    with suppress(OSError):
        print(f"sevens: {message}", file=sys.stderr, flush=True)
    if in_a_box:
        with suppress(Exception):  # There may be no display either.
            show_error(message)
    return BAD_INPUT if isinstance(error, BadInput) else FAILED


def _unexpected(error: BaseException) -> str:
    from sevens_gui.store.files import cause, printable
    from sevens_gui.store.store import Store

    reason = " ".join(cause(error).split())
    if log := Store().log_error(error):
        return f"Something went wrong: {reason}. The details are in {printable(log)}."
    return f"Something went wrong: {reason}."
