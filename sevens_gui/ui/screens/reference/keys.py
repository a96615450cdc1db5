"""The page of keys."""

from typing import Final

from pygame import FRect

from sevens_gui.ui.paint.canvas import Canvas, Point
from sevens_gui.ui.paint.typeset import HEADING, SMALL, TAG
from sevens_gui.ui.widgets.rects import centred, columns, cut_left, cut_top

from ..scrolling_sheet import ScrollingSheet

KEYS: Final[dict[str, dict[tuple[str, ...], str]]] = {
    "Everywhere": {
        ("Tab", "Shift+Tab"): "Next or previous control",
        ("Arrows",): "Move the focus",
        ("Space", "Enter"): "Press what has the focus",
        ("Esc",): "Go back, or open the menu",
        ("F1",): "This page",
        ("F8",): "Mute",
        ("F9",): "Spoken mode",
        ("F11",): "Full screen",
        ("Ctrl+Q",): "Quit",
    },
    "At the table": {
        ("Enter",): "Play or score the chosen cards",
        ("D",): "Draw",
        ("P",): "Pass, or pause when watching",
        ("F",): "Change speed when watching",
        ("A",): "Ask",
        ("S",): "Stash, or show the scores",
        ("E",): "End the turn",
        ("1 to 4",): "Name a suit",
        ("PgUp", "PgDn"): "Page through a huge hand",
        ("U", "Ctrl+Z"): "Undo",
        ("Y", "Ctrl+Y"): "Redo",
        ("H",): "Hint",
        ("L",): "Log",
        ("B",): "Crib",
        ("R",): "Rules",
    },
    "Calls": {
        ("O",): "One card!",
        ("C",): "Catch",
        ("K",): "Knock",
        ("X",): "Spike!",
        ("W",): "Show!",
        ("6",): "Lay a six out of turn",
        ("N",): "Let it go",
        (): "At a shared screen, each person's own key is shown on their seat.",
    },
    "Read aloud": {
        ("F2",): "Your hand",
        ("F3",): "The table",
        ("F4",): "Seats and scores",
        ("F5",): "The prompt",
    },
    "Looking back": {
        ("Comma",): "Step back",
        ("Full stop",): "Step on",
        ("Home", "End"): "The start or the end",
    },
}
_NARROWEST_COLUMN: Final = 330
_GAP: Final = 24


class KeysSheet(ScrollingSheet):
    title = "Keys"
    opened_by = "F1"

    def introduction(self, canvas: Canvas) -> str:
        sentences = [self.title]
        for group, keys in KEYS.items():
            sentences.append(group)
            sentences += [
                f"{' or '.join(caps)}: {use}" if caps else use for caps, use in keys.items()
            ]
        return ". ".join(sentence.rstrip(".") for sentence in sentences)

    def body_size(self, canvas: Canvas) -> Point:
        return 1080 * canvas.em, _height(canvas, _stacks(3))

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        stacks = _stacks(min(3, int(body.w // (_NARROWEST_COLUMN * canvas.em))))
        with self.scroller.showing(canvas, body, _height(canvas, stacks)) as page:
            for column, groups in zip(columns(page, len(stacks), _GAP), stacks, strict=True):
                for group in groups:
                    _draw_group(canvas, column, group)


def _pitch(canvas: Canvas) -> float:
    return 11 + 19 * canvas.em


def _lines(groups: list[str]) -> float:
    """A heading, with the air before the next one, takes two lines, and so does a note."""
    return sum(2 + len(KEYS[group]) + (() in KEYS[group]) / 2 for group in groups)


def _height(canvas: Canvas, stacks: list[list[str]]) -> float:
    return (max(map(_lines, stacks)) - 0.5) * _pitch(canvas)


def _stacks(count: int) -> list[list[str]]:
    """The groups, shared among that many columns."""
    stacks: list[list[str]] = [[] for _ in range(count)]
    for group in KEYS:
        min(stacks, key=_lines).append(group)
    return stacks


def _cap_width(canvas: Canvas, name: str) -> float:
    return max(_pitch(canvas) - 5, canvas.measure(name, TAG)[0] + 14)


def _draw_group(canvas: Canvas, column: FRect, group: str) -> None:
    theme, pitch = canvas.theme, _pitch(canvas)
    canvas.text(group, cut_top(column, pitch * 1.25), HEADING, theme.gold)
    gutter = 10 + max(sum(_cap_width(canvas, name) + 5 for name in caps) for caps in KEYS[group])
    for caps, use in KEYS[group].items():
        row = cut_top(column, pitch if caps else pitch * 1.5)
        keys = cut_left(row, gutter if caps else 0)
        for name in caps:
            place = cut_left(keys, _cap_width(canvas, name), 5)
            cap = centred(place.center, place.w, pitch - 5)
            canvas.plate(cap, theme.control, 6)
            canvas.text(name, cap, TAG, align="centre")
        canvas.text(use, row, SMALL, None if caps else theme.quiet)
    cut_top(column, pitch * 0.75)
