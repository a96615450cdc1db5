"""The player's settings, and what each may be."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Final, Literal, get_args

from sevens_gui.engine.errors import Malformed, unknown
from sevens_gui.engine.text import Text
from sevens_gui.match.documents import (
    Fields,
    flag_of,
    list_of,
    misspelling,
    text_of,
    whole_number,
    wrong,
)

Pace = Literal["slow", "normal", "fast"]
Calls = Literal["timed", "wait", "automatic"]
Sort = Literal["suit", "rank", "dealt", "auto"]
Felt = Literal["auto", "green", "blue", "plum"]
Back = Literal["crimson", "midnight", "forest"]
TextSize = Literal[100, 125, 150]

_LONGEST_SIDE: Final = 16_384


@dataclass(frozen=True)
class Settings:
    pace: Pace = "normal"
    calls: Calls = "wait"
    sort: Sort = "auto"
    """`auto` is whatever suits the game."""
    window: tuple[int, int] | None = None
    """Its size when it is neither maximised nor full screen."""
    maximised: bool = False
    full_screen: bool = False
    volume: int = 70
    muted: bool = False
    table: Felt = "auto"
    """`auto` is each game's own felt."""
    back: Back = "crimson"
    four_colour: bool = False
    card_marks: bool = True
    high_contrast: bool = False
    text_size: TextSize = 100
    reduced_motion: bool = False
    spoken: bool = False
    lessons_offered: tuple[str, ...] = ()
    """The ids of the games whose lesson has been offered."""
    chapters_done: tuple[str, ...] = ()
    cards_explained: tuple[str, ...] = ()
    """The ids of the special cards that have had their line in real play."""


Reader = Callable[[str, object], object]


def _one_of(kind: object) -> Reader:
    choices = {str(choice): choice for choice in get_args(kind)}

    def read(name: str, value: object) -> object:
        word = str(value).strip().lower()
        if word not in choices:
            raise wrong(name, Text("one of {words}", words=", ".join(choices)), value)
        return choices[word]

    return read


def _volume(name: str, value: object) -> int:
    volume = whole_number(name, value)
    if not 0 <= volume <= 100:
        raise wrong(name, Text("from 0 to 100"), value)
    return volume


def _window(name: str, value: object) -> tuple[int, ...] | None:
    if value is None:
        return None
    sides = tuple(whole_number(name, side) for side in list_of(name, value))
    if len(sides) != 2 or not all(0 < side <= _LONGEST_SIDE for side in sides):
        raise wrong(name, Text("a width and a height, such as [1280, 800]"), value)
    return sides


def _ids(name: str, value: object) -> tuple[str, ...]:
    return tuple(text_of(name, item).strip().lower() for item in list_of(name, value))


_SPECIAL: Final[dict[str, Reader]] = {
    "window": _window,
    "volume": _volume,
    "lessons_offered": _ids,
    "chapters_done": _ids,
    "cards_explained": _ids,
}
_READERS: Final[dict[str, Reader]] = {
    name: _SPECIAL.get(name) or (flag_of if kind is bool else _one_of(kind))
    for name, kind in Settings.__annotations__.items()
}


def changed(settings: Settings, changes: Mapping[str, object]) -> Settings:
    """Raises `Malformed` for a name or a value that no setting has."""
    values: dict[str, Any] = {}
    for name, value in changes.items():
        if name not in _READERS:
            raise unknown("setting", name, _READERS)
        values[name] = _READERS[name](name, list(value) if isinstance(value, tuple) else value)
    return replace(settings, **values)


def read_settings(fields: Fields) -> tuple[Settings, list[Malformed]]:
    """Every setting that can be used, and what is wrong with each of the others."""
    settings, faults = Settings(), []
    for name, value in fields.items():
        if name in _READERS:
            try:
                settings = changed(settings, {name: value})
            except Malformed as fault:
                faults.append(fault)
        elif name != "format" and (error := misspelling(name, fields, _READERS)):
            faults.append(error)
    return settings, faults
