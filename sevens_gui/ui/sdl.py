"""Two questions that pygame has no function for, put to the copy of SDL that it has loaded."""

import ctypes
import sys
from typing import Final

import pygame

# Elsewhere than Windows, a module's handle also finds the functions of the libraries that it uses.
_SDL: Final = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)


def usable_area() -> pygame.Rect:
    """The main screen without its task bar, dock or panels, in points."""
    area = (ctypes.c_int * 4)()
    if _SDL.SDL_GetDisplayUsableBounds(0, area):
        raise pygame.error(pygame.get_error())
    return pygame.Rect(*area)


def layout_has(letter: str) -> bool:
    """Whether some key of the keyboard layout in use types this small letter."""
    return bool(_SDL.SDL_GetScancodeFromKey(ord(letter)))
