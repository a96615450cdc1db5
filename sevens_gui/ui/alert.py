"""A message box, for a failure when there is neither a window nor a terminal to report it in."""

import ctypes
import sys
import textwrap
from typing import Final

_TITLE: Final = "Sevens"
_ERROR_ICON: Final = 0x10


class CannotRun(Exception):
    """The window cannot be opened or kept open. The message is for the player."""


def show_error(message: str) -> None:
    if sys.platform == "win32":  # Not through pygame, which may be what failed to load.
        ctypes.windll.user32.MessageBoxW(None, message, _TITLE, _ERROR_ICON)
    else:
        import pygame

        pygame.display.message_box(_TITLE, textwrap.fill(message, 72), "error")
