"""The settings. Each takes effect as it is chosen, and a corner of a table shows the result."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any, Final, get_args

from pygame import FRect

from sevens_gui.store.settings import TextSize
from sevens_gui.ui.app import App
from sevens_gui.ui.art.faces import BACKS
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.theme import FELTS
from sevens_gui.ui.widgets import inputs as choices
from sevens_gui.ui.widgets.form import Field, form
from sevens_gui.ui.widgets.pager import Pager
from sevens_gui.ui.widgets.rects import cut_right, cut_top

from ..page import GAP, Page, panel
from . import settings_preview as preview

_TABS: Final = {"play": "Play and sound", "look": "Table and cards", "access": "Display and access"}
_PACES: Final = {"slow": "Slow", "normal": "Normal", "fast": "Fast"}
_CALLS: Final = {"timed": "Timed", "wait": "Wait for me", "automatic": "Automatic"}
_CALLS_HELP: Final = (
    "Timed: you race the computers to knock, catch or call.",
    "Wait for me: play stops until you make the call or let it go.",
    "Automatic: calls that take only speed are made for you.",
)
_SORTS: Final = {"auto": "Automatic", "suit": "By suit", "rank": "By rank", "dealt": "As dealt"}
_TEXT_SIZES: Final = {size: f"{size}%" for size in get_args(TextSize)}


class SettingsScreen(Page):
    title = "Settings"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tab = "play"
        self._pager = Pager("page")

    @property
    def caption(self) -> str:
        return "Changes take effect at once."

    def scroll(self, notches: int) -> None:
        self._pager.turn(notches)

    def key(self, key: str) -> bool:
        return self._pager.key(key) or super().key(key)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        corner = cut_right(body, body.w * (0.34 - 0.12 * (canvas.em - 1)), GAP)
        preview.draw_preview(canvas, corner, self.app.settings.sort)
        room = panel(canvas, body)
        tabs = cut_top(room, choices.control_height(canvas) + 4, 6).move(0, 4)
        choices.segments(canvas, tabs, "tab", "Show", _TABS, self._tab, self._show)
        tab = {"play": self._play, "look": self._look, "access": self._access}
        form(canvas, room, tab[self._tab](canvas), self._pager)

    def _play(self, canvas: Canvas) -> list[Field]:
        pick = partial(self._choice, canvas)
        return [
            pick("pace", "Pace", _PACES, "How quickly the computers take their turns."),
            pick("calls", "Calls", _CALLS, *_CALLS_HELP),
            pick("sort", "Hand sorting", _SORTS, "Automatic is whichever order suits the game."),
            *self._sound(canvas),
        ]

    def _look(self, canvas: Canvas) -> list[Field]:
        pick, flag = partial(self._swatches, canvas), partial(self._switch, canvas)
        plain = self.app.settings.high_contrast
        cloth = "It shows once high contrast is off." if plain else "The colour of the cloth."
        return [
            pick("table", "Table", FELTS, preview.paint_cloth, cloth),
            pick("back", "Card back", BACKS, preview.paint_back, "The same for every game."),
            flag("four_colour", "Four-colour deck", "Diamonds are blue, and clubs are green."),
        ]

    def _sound(self, canvas: Canvas) -> list[Field]:
        def draw_volume(rect: FRect) -> None:
            volume = self.app.settings.volume
            choices.slider(canvas, rect, "volume", "Volume", volume, self._set_volume)

        return [
            Field("Volume", ("Cards, calls and the big moments.",), 290, draw_volume),
            self._switch(canvas, "muted", "Mute", "Silences every sound (F8)."),
        ]

    def _access(self, canvas: Canvas) -> list[Field]:
        flag = partial(self._switch, canvas)
        return [
            self._choice(canvas, "text_size", "Text size", _TEXT_SIZES, "For every screen."),
            flag("high_contrast", "High contrast", "White on black, with an edge to everything."),
            flag("reduced_motion", "Reduced motion", "Calmer cards and effects."),
            flag("spoken", "Spoken mode", "A screen reader or system voice reads the game (F9)."),
            flag("full_screen", "Full screen", "Everything grows with the window (F11)."),
        ]

    def _choice(
        self, canvas: Canvas, name: str, title: str, labels: Mapping[Any, str], *words: str
    ) -> Field:
        value, change = getattr(self.app.settings, name), partial(self._change, name)
        return Field(
            title,
            words,
            choices.segments_width(canvas, labels.values()),
            lambda rect: choices.segments(canvas, rect, name, title, labels, value, change),
        )

    def _switch(self, canvas: Canvas, name: str, title: str, words: str) -> Field:
        value, change = getattr(self.app.settings, name), partial(self._change, name)
        return Field(
            title,
            (words,),
            choices.switch_width(canvas),
            lambda rect: choices.switch(canvas, rect, name, title, value, change),
        )

    def _swatches(
        self,
        canvas: Canvas,
        name: str,
        title: str,
        values: Iterable[str],
        paint: preview.Painter,
        words: str,
    ) -> Field:
        value, change = getattr(self.app.settings, name), partial(self._change, name)
        values = list(values)
        width, height = preview.swatches_size(canvas, len(values))
        return Field(
            title,
            (words,),
            width,
            lambda rect: preview.swatches(canvas, rect, name, title, values, paint, value, change),
            height,
        )

    def _show(self, tab: str) -> None:
        self._tab = tab
        self._pager.go_to(0)

    def _change(self, name: str, value: object) -> None:
        self.app.change_settings(**{name: value})

    def _set_volume(self, volume: int) -> None:
        if volume != self.app.settings.volume:
            self.app.change_settings(volume=volume)
            self.app.sounds.play("lay")
