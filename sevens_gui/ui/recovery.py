"""Keeps an unexpected error from reaching the player as a traceback."""

import time
from collections.abc import Callable
from typing import Final

from sevens_gui.engine.text import Text

from .alert import CannotRun
from .app import App
from .loop import Loop

_MOST_ERRORS: Final = 5
_QUICK_SUCCESSION: Final = 10.0
"""That many errors in this many seconds mean that the window cannot recover."""


def run_through_errors(loop: Loop, clock: Callable[[], float] = time.monotonic) -> None:
    recent: list[float] = []
    while True:
        try:
            loop.run()
        except Exception as error:
            message, now = recover(loop.app, error), clock()
            recent = [*(at for at in recent if now - at < _QUICK_SUCCESSION), now]
            if len(recent) >= _MOST_ERRORS:
                raise CannotRun(str(message)) from error
        else:
            return


def recover(app: App, error: Exception) -> Text:
    """Log an error and return to the home screen, from where the game can be continued."""
    record = next((screen.record for screen in app.screens if screen.record), None)
    log = app.store.log_error(error, record)
    message = (
        Text(
            "Something went wrong. Your saved games are safe, and the details are in {log}", log=log
        )
        if log
        else Text("Something went wrong, and the details could not be written down.")
    )
    app.notices.append(message)
    app.go_home()
    return message
