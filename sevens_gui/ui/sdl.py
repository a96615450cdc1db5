"""Two questions that pygame has no function for, put to the copy of SDL that it has loaded."""

import ctypes
import sys
from typing import Final

import pygame


def _loaded_sdl() -> ctypes.CDLL:
    if sys.platform == "win32":  # By its handle, since loading it by name could find another copy.
        find = ctypes.WinDLL("kernel32").GetModuleHandleW
        find.restype = ctypes.c_void_p
        return ctypes.CDLL("SDL2.dll", handle=find("SDL2.dll"))
    return ctypes.CDLL(pygame.base.__file__)  # This also finds what the module is linked to.


_SDL: Final = _loaded_sdl()


def usable_area() -> pygame.Rect:
    """The main screen without its task bar, dock or panels, in points."""
    area = (ctypes.c_int * 4)()
    if _SDL.SDL_GetDisplayUsableBounds(0, area):
        raise pygame.error(pygame.get_error())
    return pygame.Rect(*area)


def layout_has(letter: str) -> bool:
    """Whether some key of the keyboard layout in use types this small letter."""
    return bool(_SDL.SDL_GetScancodeFromKey(ord(letter)))
