"""Opens the window first, and only then loads what goes in it, so that a launch shows at once."""

import os
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from sevens_gui.match.record import Record
from sevens_gui.store.store import Store

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from .alert import CannotRun
from .window import Window

if TYPE_CHECKING:
    from .app import App
    from .loop import Loop

Opening = Record | Path | Callable[["App"], None] | None
"""What is opened over the home screen, or a function that opens it."""


def start(store: Store, opening: Opening = None) -> "Loop":
    """Given a file that cannot be opened, the window says why."""
    window = Window(store.settings.window, store.settings.maximised)

    from .app import App
    from .loop import Loop
    from .router import Router
    from .screens.home.screen import HomeScreen

    app = App(window, store, Router)
    app.open(HomeScreen(app))
    if isinstance(opening, Path):
        app.routes.open_file(opening)
    elif isinstance(opening, Record):
        app.routes.open_record(opening)
    elif opening:
        opening(app)
    return Loop(app)


def run(opening: Opening = None) -> int:
    with ExitStack() as closing:
        closing.callback(pygame.quit)
        try:
            loop = start(Store(), opening)
        except pygame.error as error:
            raise CannotRun(f"The window could not be opened: {error}.") from error
        closing.callback(loop.app.close)

        import logging

        from .recovery import SurvivedErrors, run_through_errors

        logging.getLogger("sevens_gui").addHandler(SurvivedErrors(loop.app))
        run_through_errors(loop)
    return 0
