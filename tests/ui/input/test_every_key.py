"""Every key that SDL knows, on every screen of the self-check's tour."""

import pygame

from sevens_gui.games import GAMES
from sevens_gui.ui.screens.reference.keys import KEYS
from sevens_gui.ui.sdl import _SDL
from sevens_gui.ui.selfcheck.inventory import every_screen
from sevens_gui.ui.selfcheck.tour import Tour

LISTED = {key for rows in KEYS.values() for keys in rows for key in keys}
PREFIXES = {0: "", pygame.KMOD_LSHIFT: "", pygame.KMOD_LCTRL: "Ctrl+", pygame.KMOD_LALT: "Alt+"}
# SDL's names, where ours differ. They are spelt out so that `key_name` does not judge itself.
OUR_NAMES = {
    "Return": "Enter", "Escape": "Esc", "PageUp": "Page Up", "PageDown": "Page Down",
    "Keypad Enter": "Enter", "Keypad .": "Delete", "Keypad 1": "End", "Keypad 2": "Down",
    "Keypad 3": "Page Down", "Keypad 4": "Left", "Keypad 6": "Right", "Keypad 7": "Home",
    "Keypad 8": "Up", "Keypad 9": "Page Up",
}  # fmt: skip


def every_key():
    """Keycodes with their scancodes: all of SDL's own, and letters that other layouts add."""
    keys = [(_SDL.SDL_GetKeyFromScancode(scancode), scancode) for scancode in range(512)]
    keys += [(code, 0) for name, code in vars(pygame).items() if name.startswith("K_")]
    return keys + [(ord(letter), pygame.KSCAN_LEFTBRACKET) for letter in "üßçñıхשก"]


class KeyTour(Tour):
    def __init__(self, home):
        super().__init__(home)
        self.tried = set()

    def _look(self):
        super()._look()
        controls = self._app.controls
        seat_keys = {each.key for each in controls.all if each.id.startswith("caller:")}
        shortcuts = frozenset(each.key for each in controls.all if each.key)
        assert shortcuts - seat_keys <= LISTED, "a shortcut is missing from the page of keys"
        if (self._showing, shortcuts) not in self.tried:
            self.tried.add((self._showing, shortcuts))
            if controls.text_field:  # It takes every letter, so the keys are tried beside it.
                controls.focused = next(each.id for each in controls.all if not each.on_text)
            self.send_all_but(LISTED | seat_keys)

    def send_all_but(self, allowed):
        names = {key: pygame.key.name(key[0], use_compat=False) for key in every_key()}
        for modifiers, prefix in PREFIXES.items():
            for (key, scancode), name in names.items():
                if prefix + OUR_NAMES.get(name, name) not in allowed:
                    before = self.state()
                    for kind in (pygame.KEYDOWN, pygame.KEYUP):
                        event = pygame.Event(kind, key=key, scancode=scancode, mod=modifiers)
                        self._loop._handle(event)
                    assert self.state() == before, f"{prefix}{name or key} did something"

    def state(self):
        app = self._app
        focus = app.controls.focused, app.controls.focus_shown
        return app.stale, app.running, app.screens[:], app.settings, focus


def test_a_key_that_is_not_listed_changes_nothing_on_any_screen(tmp_path):
    screens = every_screen()
    with KeyTour(tmp_path) as tour:
        tour.play(GAMES["nccc"])  # It has rounds, and so every sheet that a game can show.
        tour.visit_the_rest()
    assert {screen for screen, _ in tour.tried} >= screens
