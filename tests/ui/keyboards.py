"""What each key types, by scancode, on a few keyboard layouts."""

import pygame

MODIFIERS = [pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LGUI, pygame.KMOD_LALT]

_PLACES = [
    getattr(pygame, f"KSCAN_{name}")
    for name in (
        *"1234567890QWERTYUIOP",
        *("LEFTBRACKET", *"ASDFGHJKL", "SEMICOLON", "APOSTROPHE"),
        *(*"ZXCVBNM", "COMMA", "PERIOD", "SLASH"),
    )
]
LAYOUTS = {
    name: dict(zip(_PLACES, rows.replace(" ", ""), strict=True))
    for name, rows in {
        "us": "1234567890 qwertyuiop[ asdfghjkl;' zxcvbnm,./",
        "de": "1234567890 qwertzuiopü asdfghjklöä yxcvbnm,.-",
        "fr": "&é\"'(-è_çà azertyuiop^ qsdfghjklmù wxcvbn,;:!",
        "ru": "1234567890 йцукенгшщзх фывапролджэ ячсмитьбю.",
        "gr": "1234567890 ;ςερτυθιοπ[ ασδφγηξκλ΄' ζχψωβνμ,./",
    }.items()
}


def key_that_types(layout, typed):
    """Its keycode and its scancode."""
    return ord(typed), next(place for place, each in LAYOUTS[layout].items() if each == typed)
