"""The window itself: its size, its icon, full screen and the input method."""

import os
from collections.abc import Sequence
from contextlib import suppress
from io import BytesIO
from typing import Final

import pygame

from sevens_gui.resources import ASSETS

from . import sdl

Size = tuple[int, int]

SMALLEST: Final = (960, 600)
"""Unless the screen is smaller still."""
_FIRST_SIZE: Final = (1280, 800)
_FIRST_DESKTOP_HEIGHT: Final = 1080
# Room for the frame, whose real size is not known until the window is on screen.
_TITLE_BAR: Final = 36
_BORDER: Final = 4

_SDL_HINTS: Final = {
    "SDL_IME_SHOW_UI": "1",  # An input method draws its own list of candidates.
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_WINDOWS_DPI_SCALING": "1",  # Sizes are in points, and drawing is in real pixels.
}
_UNSEEN_DRIVERS: Final = ("offscreen", "dummy", "evdev")


def first_size(desktop: Size) -> Size:
    """The same share of a dense screen as of an ordinary one."""
    zoom = max(1.0, desktop[1] / _FIRST_DESKTOP_HEIGHT)
    zoom = min(zoom, desktop[0] / _FIRST_SIZE[0], 0.9 * desktop[1] / _FIRST_SIZE[1])
    return round(_FIRST_SIZE[0] * zoom), round(_FIRST_SIZE[1] * zoom)


def fitted(size: Size, usable: pygame.Rect) -> pygame.Rect:
    """Where a window of about this size goes, so that all of it and its frame can be seen."""
    room = usable.inflate(-2 * _BORDER, -_TITLE_BAR - _BORDER)
    room.top = usable.top + _TITLE_BAR
    place = pygame.Rect(0, 0, max(size[0], SMALLEST[0]), max(size[1], SMALLEST[1]))
    place.center = room.center
    return place.clip(room)


class Window:
    def __init__(self, size: Size | None, maximised: bool = False) -> None:
        _start_sdl()
        usable = sdl.usable_area()
        place = fitted(size or first_size(usable.size), usable)
        if pygame.display.get_driver() == "x11":  # There a position is that of the frame.
            place.move_ip(-_BORDER, -_TITLE_BAR)
        self.native = pygame.Window(
            "Sevens", place.size, place.topleft, resizable=True, allow_high_dpi=True
        )
        self.native.minimum_size = fitted(SMALLEST, usable).size
        self.native.set_icon(pygame.image.load(BytesIO((ASSETS / "icon/sevens.png").read_bytes())))
        if maximised:
            self.native.maximize()
        self.maximised = maximised
        self.full_screen = False
        self._typing_at: pygame.Rect | None = None
        pygame.key.stop_text_input()

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def density(self) -> float:
        """Pixels to each of the points in which the mouse is reported."""
        return self.surface.width / self.native.size[0]

    def set_full_screen(self, wanted: bool) -> None:
        if wanted != self.full_screen:
            self.full_screen = wanted
            if wanted:
                self.native.set_fullscreen(desktop=True)
            else:
                self.native.set_windowed()

    def type_at(self, pixels: pygame.Rect | None) -> None:
        """Turn the input method on beside a text field, or off, so that it takes no shortcuts."""
        if pixels == self._typing_at:
            return
        self._typing_at = pixels
        pygame.key.stop_text_input()  # This also drops a half-composed word.
        if pixels:
            pygame.key.set_text_input_rect([round(edge / self.density) for edge in pixels])
            pygame.key.start_text_input()

    def show(self, changed: Sequence[pygame.Rect]) -> None:
        if not sdl.show_parts(self.native, changed):
            self.native.flip()

    def wake(self) -> None:
        """Any thread may call this, to get a pass of the loop without waiting out a doze."""
        with suppress(pygame.error):  # The window has closed.
            pygame.event.post(pygame.Event(pygame.USEREVENT))

    def close(self) -> None:
        self.native.destroy()


def _start_sdl() -> None:
    for name, value in _SDL_HINTS.items():
        os.environ.setdefault(name, value)
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "Sevens"  # pygame has already set the script's name.
    if os.environ.get("DISPLAY") and not os.environ.get("WAYLAND_DISPLAY"):
        # X11 can show a plain surface directly, so loading OpenGL would only slow the launch.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.display.init()
    # With no display, SDL picks a driver that shows nothing. Tests ask for one by name.
    if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise pygame.error("there is no display to show it on")
    pygame.font.init()
    pygame.key.set_repeat(350, 45)
