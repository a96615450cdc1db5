"""The page of keys."""

import sys
from functools import reduce
from typing import Final

from pygame import FRect

from sevens_gui.engine.text import Text, sentences
from sevens_gui.ui.paint.canvas import Canvas, Point
from sevens_gui.ui.paint.typeset import HEADING, SMALL, TAG
from sevens_gui.ui.widgets.rects import centred, columns, cut_left, cut_top

from ..scrolling_sheet import ScrollingSheet

Keys = tuple[str, ...]
"""As `key_names.key_name` names them. A row with none is a note."""

_ARROWS: Final = ("Left", "Right", "Up", "Down")
_SUITS: Final = ("1", "2", "3", "4")
_SHIFTS: Final = ("Ctrl+Left", "Ctrl+Right")
_SORTS: Final = ("Ctrl+S", "Ctrl+R")
_PAGES: Final = ("Page Up", "Page Down")

KEYS: Final[dict[Text, dict[Keys, Text]]] = {
    Text("Everywhere"): {
        ("Tab", "Shift+Tab"): Text("Next or previous control"),
        _ARROWS: Text("Move the focus"),
        ("Space", "Enter"): Text("Press what has the focus"),
        ("Esc",): Text("Go back, or open the menu"),
        ("F1",): Text("This page"),
        ("F8",): Text("Mute"),
        ("F9",): Text("Spoken mode"),
        ("F11", "Alt+Enter"): Text("Full screen"),
        ("Ctrl+Q",): Text("Quit"),
    },
    Text("At the table"): {
        ("Enter",): Text("Play or score the chosen cards"),
        ("D",): Text("Draw"),
        ("P",): Text("Pass, or pause when watching"),
        ("F",): Text("Hurry a turn, or change speed"),
        ("A",): Text("Ask"),
        ("S",): Text("Stash, or show the scores"),
        ("E",): Text("End the turn"),
        _SUITS: Text("Name a suit"),
        _SHIFTS: Text("Move a card in the hand"),
        _SORTS: Text("Sort by suit, or by rank"),
        _PAGES: Text("Page through a huge hand"),
        ("U", "Ctrl+Z"): Text("Undo"),
        ("Y", "Ctrl+Y", "Ctrl+Shift+Z"): Text("Redo"),
        ("H",): Text("Hint: a nudge, then the move"),
        ("Q",): Text("Why not this card?"),
        ("G",): Text("Play on, when the coach stops"),
        ("L",): Text("Log"),
        ("B",): Text("Crib"),
        ("R",): Text("Rules"),
    },
    Text("Calls"): {
        ("O",): Text("One card!"),
        ("C",): Text("Catch"),
        ("K",): Text("Knock"),
        ("X",): Text("Spike!"),
        ("W",): Text("Show!"),
        ("6",): Text("Lay a six out of turn"),
        ("N",): Text("Let it go"),
        (): Text("At a shared screen, each person's own key is shown on their seat."),
    },
    Text("Read aloud"): {
        ("F2",): Text("Your hand"),
        ("F3",): Text("The table"),
        ("F4",): Text("Seats and scores"),
        ("F5",): Text("The prompt"),
        ("F6",): Text("Since your turn"),
    },
    Text("Looking back"): {
        (",",): Text("Step back"),
        (".",): Text("Step on"),
        ("M",): Text("Next mistake"),
        ("T",): Text("Try it again"),
        ("Home", "End"): Text("The start or the end"),
    },
}
_CAPS: Final[dict[Keys, Keys]] = {
    _ARROWS: ("Arrows",),
    _SUITS: ("1 to 4",),
    _SHIFTS: ("Ctrl+Arrows",),
    _PAGES: ("PgUp", "PgDn"),
    ("Y", "Ctrl+Y", "Ctrl+Shift+Z"): ("Y", "Ctrl+Y"),
    (",",): ("Comma",),
    (".",): ("Full stop",),
}
"""How a row's keys are written, where that differs from their names."""
_MAC_CAPS: Final[dict[Keys, Keys]] = {
    ("Space", "Enter"): ("Space", "Return"),
    ("Enter",): ("Return",),
    ("F11", "Alt+Enter"): ("Option+Return",),  # F11 shows the desktop.
    ("Ctrl+Q",): ("Cmd+Q",),
    ("U", "Ctrl+Z"): ("U", "Cmd+Z"),
    ("Y", "Ctrl+Y", "Ctrl+Shift+Z"): ("Y", "Shift+Cmd+Z"),
    _SHIFTS: ("Cmd+Arrows",),
    _SORTS: ("Cmd+S", "Cmd+R"),
    _PAGES: ("Fn+Up", "Fn+Down"),
    ("Home", "End"): ("Fn+Left", "Fn+Right"),
    **{(f"F{number}",): (f"Fn+F{number}",) for number in range(1, 10)},
}
_NARROWEST_COLUMN: Final = 330
_GAP: Final = 24


class KeysSheet(ScrollingSheet):
    title = Text("Keys")
    opened_by = "F1"

    def introduction(self, canvas: Canvas) -> Text:
        parts = [self.title]
        for group, rows in KEYS.items():
            parts.append(group)
            parts += [
                Text("{keys}: {use}", keys=reduce(_either, _caps(keys)), use=use) if keys else use
                for keys, use in rows.items()
            ]
        return sentences(*parts)

    def body_size(self, canvas: Canvas) -> Point:
        return 1080 * canvas.em, _height(canvas, _stacks(3))

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        stacks = _stacks(min(3, int(body.w // (_NARROWEST_COLUMN * canvas.em))))
        with self.scroller.showing(canvas, body, _height(canvas, stacks)) as page:
            for column, groups in zip(columns(page, len(stacks), _GAP), stacks, strict=True):
                for group in groups:
                    _draw_group(canvas, column, group)


def _caps(keys: Keys) -> list[Text]:
    caps = _CAPS | _MAC_CAPS if sys.platform == "darwin" else _CAPS
    return [Text(name) for name in caps.get(keys, keys)]


def _either(first: Text, second: Text) -> Text:
    return Text("{first} or {second}", first=first, second=second)


def _pitch(canvas: Canvas) -> float:
    return 11 + 19 * canvas.em


def _lines(groups: list[Text]) -> float:
    """A heading and the gap after its group take two lines, and a note one and a half."""
    return sum(2 + len(KEYS[group]) + (() in KEYS[group]) / 2 for group in groups)


def _height(canvas: Canvas, stacks: list[list[Text]]) -> float:
    return (max(map(_lines, stacks)) - 0.5) * _pitch(canvas)


def _stacks(count: int) -> list[list[Text]]:
    """The groups, shared among that many columns."""
    stacks: list[list[Text]] = [[] for _ in range(count)]
    for group in KEYS:
        min(stacks, key=_lines).append(group)
    return stacks


def _cap_width(canvas: Canvas, name: Text) -> float:
    return max(_pitch(canvas) - 5, canvas.measure(name, TAG)[0] + 14)


def _draw_group(canvas: Canvas, column: FRect, group: Text) -> None:
    theme, pitch = canvas.theme, _pitch(canvas)
    canvas.text(group, cut_top(column, pitch * 1.25), HEADING, theme.gold)
    rows = [(_caps(keys), use) for keys, use in KEYS[group].items()]
    gutter = 10 + max(sum(_cap_width(canvas, name) + 5 for name in caps) for caps, _ in rows)
    for caps, use in rows:
        row = cut_top(column, pitch if caps else pitch * 1.5)
        keys = cut_left(row, gutter if caps else 0)
        for name in caps:
            place = cut_left(keys, _cap_width(canvas, name), 5)
            cap = centred(place.center, place.w, pitch - 5)
            canvas.plate(cap, theme.control, 6)
            canvas.text(name, cap, TAG, align="centre")
        canvas.text(use, row, SMALL, None if caps else theme.quiet)
    cut_top(column, pitch * 0.75)
