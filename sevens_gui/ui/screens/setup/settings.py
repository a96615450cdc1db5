"""The settings. Each takes effect as it is chosen, and a corner of a table shows the result."""

from collections.abc import Mapping
from functools import partial
from typing import Any, Final, get_args

from pygame import FRect

from sevens_gui.engine.text import Text
from sevens_gui.store.settings import TextSize
from sevens_gui.ui.app import App
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.widgets.form import Field, choice_field, form
from sevens_gui.ui.widgets.inputs import control_height, segments, slider
from sevens_gui.ui.widgets.rects import cut_right, cut_top

from ..page import GAP, Page, panel
from . import settings_preview as preview

_TABS: Final = {
    "play": Text("Play and sound"),
    "look": Text("Table and cards"),
    "access": Text("Display and access"),
}
# For each tab and each of its settings: the title, and then the lines of help.
_SETTINGS: Final[dict[str, dict[str, tuple[str, ...]]]] = {
    "play": {
        "pace": ("Pace", "How quickly the computers take their turns."),
        "calls": (
            "Calls",
            "Timed: you race the computers to knock, catch or call.",
            "Wait for me: when a call falls to you, play stops for it.",
            "Automatic: calls that take only speed are made for you.",
        ),
        "sort": ("Hand sorting", "Automatic is whichever order suits the game."),
        "volume": ("Volume", "Cards, calls and the big moments."),
        "muted": ("Mute", "Silences every sound (F8)."),
    },
    "look": {
        "table": ("Table", "Each game's own cloth, or one for all."),
        "back": ("Card back", "The same for every game."),
        "four_colour": ("Four-colour deck", "Diamonds are blue, and clubs are green."),
        "card_marks": ("Card marks", "Special cards in your hand say what they do."),
    },
    "access": {
        "text_size": ("Text size", "For every screen."),
        "high_contrast": ("High contrast", "White on black, with an edge to everything."),
        "reduced_motion": ("Reduced motion", "Calmer cards and effects."),
        "spoken": ("Spoken mode", "A screen reader or system voice reads the game (F9)."),
        "full_screen": ("Full screen", "Everything grows with the window (F11)."),
    },
}
_LABELS: Final[dict[str, Mapping[Any, Text]]] = {
    "pace": {"slow": Text("Slow"), "normal": Text("Normal"), "fast": Text("Fast")},
    "calls": {"timed": Text("Timed"), "wait": Text("Wait for me"), "automatic": Text("Automatic")},
    "sort": {
        "auto": Text("Automatic"),
        "suit": Text("By suit"),
        "rank": Text("By rank"),
        "dealt": Text("As dealt"),
    },
    "table": {
        "auto": Text("By game"),
        "green": Text("Green"),
        "blue": Text("Blue"),
        "plum": Text("Plum"),
    },
    "back": {"crimson": Text("Crimson"), "midnight": Text("Midnight"), "forest": Text("Forest")},
    "text_size": {size: Text("{n}%", n=size) for size in get_args(TextSize)},
}
_PAINTERS: Final = {"table": preview.paint_felt, "back": preview.paint_back}


class SettingsScreen(Page):
    title = Text("Settings")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tab = "play"

    @property
    def caption(self) -> Text:
        return Text("Changes take effect at once.")

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        corner = cut_right(body, body.w * (0.34 - 0.12 * (canvas.em - 1)), GAP)
        preview.draw_preview(canvas, corner, self.app.settings.sort)
        room = panel(canvas, body)
        tabs = cut_top(room, control_height(canvas) + 4, 6).move(0, 4)
        segments(canvas, tabs, "tab", Text("Show"), _TABS, self._tab, self._show)
        fields = [self._field(canvas, name) for name in _SETTINGS[self._tab]]
        form(canvas, room, fields, self.pager)

    def _field(self, canvas: Canvas, name: str) -> Field:
        words = tuple(map(Text, _SETTINGS[self._tab][name]))
        title, help_lines, labels = words[0], words[1:], _LABELS.get(name)
        value, change = getattr(self.app.settings, name), partial(self._change, name)
        if name == "table" and self.app.settings.high_contrast:
            help_lines = (Text("It shows once high contrast is off."),)
        if name == "volume":
            draw = partial(slider, canvas, name=name, title=title, share=value, choose=change)
            return Field(title, help_lines, 290, draw)
        if labels and (paint := _PAINTERS.get(name)):
            width, height = preview.swatches_size(canvas, len(labels))
            draw = partial(preview.swatches, canvas, name, title, labels, paint, value, change)
            return Field(title, help_lines, width, draw, height)
        return choice_field(canvas, name, title, help_lines, labels, value, change)

    def _show(self, tab: str) -> None:
        self._tab = tab
        self.pager.go_to(0)

    def _change(self, name: str, value: object) -> None:
        if name == "volume" and value == self.app.settings.volume:
            return  # A drag reports every move of the pointer.
        self.app.change_settings(**{name: value})
        if name == "volume":
            self.app.sounds.play("lay")
