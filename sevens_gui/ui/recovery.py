"""Keeps an unexpected error from reaching the player as a traceback."""

import logging
import time
from collections.abc import Callable
from pathlib import Path
from typing import Final

from sevens_gui.engine.text import Text

from .alert import CannotRun
from .app import App
from .loop import Loop

_MOST_ERRORS: Final = 5
_QUICK_SUCCESSION: Final = 10.0
"""That many errors in this many seconds mean that the window cannot recover."""


class SurvivedErrors(logging.Handler):
    """Writes down what a computer or the coach logged, while play goes on."""

    def __init__(self, app: App) -> None:
        super().__init__(logging.ERROR)
        self._app = app
        self._written: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        report = self.format(record)
        if report not in self._written:  # The same fault may come back at every move.
            self._written.add(report)
            _write_log(self._app, RuntimeError(report))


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
    log = _write_log(app, error)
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


def _write_log(app: App, error: Exception) -> Path | None:
    record = next((screen.record for screen in app.screens if screen.record), None)
    return app.store.log_error(error, record)
