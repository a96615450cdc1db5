"""What pygame has no function for, asked of the copy of SDL that it has loaded."""

import ctypes
import sys
from collections.abc import Sequence
from itertools import chain
from typing import Final

import pygame


def _loaded_sdl() -> ctypes.CDLL:
    if sys.platform == "win32":  # By its handle, since loading it by name could find another copy.
        find = ctypes.WinDLL("kernel32").GetModuleHandleW
        find.restype = ctypes.c_void_p
        return ctypes.CDLL("SDL2.dll", handle=find("SDL2.dll"))
    return ctypes.CDLL(pygame.base.__file__)  # This also finds what the module is linked to.


_SDL: Final = _loaded_sdl()
_SDL.SDL_GetWindowFromID.restype = ctypes.c_void_p


def usable_area() -> pygame.Rect:
    """The main screen without its task bar, dock or panels, in points."""
    area = (ctypes.c_int * 4)()
    if _SDL.SDL_GetDisplayUsableBounds(0, area):
        raise pygame.error(pygame.get_error())
    return pygame.Rect(*area)


def layout_has(letter: str) -> bool:
    """Whether some key of the keyboard layout in use types this small letter."""
    return bool(_SDL.SDL_GetScancodeFromKey(ord(letter)))


def show_parts(window: pygame.Window, parts: Sequence[pygame.Rect]) -> bool:
    """Like `Window.flip`, but it copies only these to the screen. Returns whether it could."""
    rects = (ctypes.c_int * (4 * len(parts)))(*chain.from_iterable(parts))
    native = ctypes.c_void_p(_SDL.SDL_GetWindowFromID(window.id))
    return not _SDL.SDL_UpdateWindowSurfaceRects(native, rects, len(parts))


def wait_for_event(seconds: float) -> None:
    """Sleep until there is one, and leave it in the queue. pygame's `event.wait` would poll."""
    _SDL.SDL_WaitEventTimeout(None, round(1000 * seconds))
