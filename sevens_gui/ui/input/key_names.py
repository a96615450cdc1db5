"""Gives each key one name, whatever the keyboard's layout. Shortcuts are matched by these names."""

import string
import sys
import unicodedata
from typing import Final

import pygame

from .. import sdl

_NAMED: Final = {
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_SPACE: "Space",
    pygame.K_TAB: "Tab",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Delete",
    pygame.K_LEFT: "Left",
    pygame.K_RIGHT: "Right",
    pygame.K_UP: "Up",
    pygame.K_DOWN: "Down",
    pygame.K_PAGEUP: "Page Up",
    pygame.K_PAGEDOWN: "Page Down",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    **{pygame.K_F1 + index: f"F{index + 1}" for index in range(12)},
}
_KEYPAD: Final = {
    pygame.K_KP0: ("0", ""),
    pygame.K_KP1: ("1", "End"),
    pygame.K_KP2: ("2", "Down"),
    pygame.K_KP3: ("3", "Page Down"),
    pygame.K_KP4: ("4", "Left"),
    pygame.K_KP5: ("5", ""),
    pygame.K_KP6: ("6", "Right"),
    pygame.K_KP7: ("7", "Home"),
    pygame.K_KP8: ("8", "Up"),
    pygame.K_KP9: ("9", "Page Up"),
    pygame.K_KP_PERIOD: (".", "Delete"),
}
"""With Num Lock on, and with it off."""
_US_LAYOUT: Final = {
    **dict(enumerate(string.ascii_lowercase, pygame.KSCAN_A)),
    **dict(enumerate("1234567890", pygame.KSCAN_1)),
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
}
"""By scancode, which is a key's place on the keyboard."""
_CONTROL: Final = pygame.KMOD_CTRL | pygame.KMOD_GUI


def key_name(key: int, scancode: int, modifiers: int) -> str:
    """Such as "D", "Enter", "Shift+Tab" or "Ctrl+Z", or "" for a key that can be no shortcut.

    The Command key counts as Ctrl, and AltGr as Alt.
    """
    if key in _KEYPAD:
        name = _KEYPAD[key][0 if _keypad_types_digits(modifiers) else 1]
    else:
        name = _NAMED.get(key) or _character(key, scancode).upper()
    if not name:
        return ""
    if modifiers & pygame.KMOD_SHIFT and (name == "Tab" or modifiers & _CONTROL):
        name = f"Shift+{name}"
    if modifiers & (pygame.KMOD_ALT | pygame.KMOD_MODE):
        return f"Alt+{name}"
    return f"Ctrl+{name}" if modifiers & _CONTROL else name


def _keypad_types_digits(modifiers: int) -> bool:
    if sys.platform == "darwin":  # A Mac has no Num Lock.
        return True
    return bool(modifiers & pygame.KMOD_NUM) and not modifiers & pygame.KMOD_SHIFT


def _character(key: int, scancode: int) -> str:
    """What the key types, or what a US keyboard has in its place if the layout lacks that."""
    typed = chr(key) if 0 < key <= sys.maxunicode else ""
    in_us = _US_LAYOUT.get(scancode, "")
    if typed.isascii() and typed.isalnum():
        return typed
    if in_us.isdigit():  # French and Czech keyboards need Shift for their digits.
        return in_us
    if (typed, in_us) == (";", ","):  # On AZERTY the full stop is on this key, with Shift.
        return "."
    if _is_of_another_script(typed) or (in_us.isalpha() and not sdl.layout_has(in_us)):
        return in_us
    return typed if typed.isascii() and typed.isprintable() else ""


def _is_of_another_script(typed: str) -> bool:
    return typed.isalpha() and not unicodedata.name(typed, "").startswith("LATIN")
