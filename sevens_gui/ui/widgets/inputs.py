"""Ways to pick a value: segments, a switch, a stepper and a slider."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Final, Literal, NamedTuple, TypeVar

from pygame import FRect, Vector2

from sevens_gui.engine.text import Text, sentences

from ..input.controls import Control
from ..paint.canvas import Canvas, Point
from ..paint.shapes import svg_paint
from ..paint.typeset import LABEL, NAME
from ..theme import Colour
from .rects import centred, cut_left, cut_right

T = TypeVar("T")
Sign = Literal["minus", "plus", "cross", "another", "left", "right", "up", "first", "last"]

RADIUS: Final = 10
_STROKES: Final[dict[Sign, str]] = {
    "minus": "M4 10h12",
    "plus": "M4 10h12M10 4v12",
    "cross": "M5 5l10 10M15 5l-10 10",
    "another": "M2 5h14M2 10h7M2 15h7M15 10v8M11 14h8",
    "left": "M13 4l-6 6l6 6",
    "right": "M7 4l6 6l-6 6",
    "up": "M4 13l6 -6l6 6",
    "first": "M15 4l-6 6l6 6M5 4v12",
    "last": "M5 4l6 6l-6 6M15 4v12",
}
_SLIDER_STEP: Final = 5


class Nudge(NamedTuple):
    """A small square button that moves a value along."""

    sign: Sign
    spoken: Text
    press: Callable[[], object] | None
    """None at the end of the range."""


def control_height(canvas: Canvas) -> float:
    return 18 + 20 * canvas.em


def spoken_value(title: Text, value: Text, chosen: bool = False) -> Text:
    template = "{title}: {value}, chosen" if chosen else "{title}: {value}"
    return Text(template, title=title, value=value)


def segments_width(canvas: Canvas, labels: Iterable[Text]) -> float:
    return sum(canvas.measure(label, NAME)[0] + 28 for label in labels)


def segments(
    canvas: Canvas,
    rect: FRect,
    name: str,
    title: Text,
    labels: Mapping[T, Text],
    chosen: object,
    choose: Callable[[T], object],
) -> None:
    """One of a few values, all on show. Each segment's id is `name:value`."""
    theme, rest = canvas.theme, rect.copy()
    canvas.plate(rect, theme.control, RADIUS)
    widths = [segments_width(canvas, [label]) for label in labels.values()]
    spare = (rect.w - sum(widths)) / len(labels)
    for (value, label), width in zip(labels.items(), widths, strict=True):
        cell, lit = cut_left(rest, width + spare), value == chosen
        spoken = spoken_value(title, label, lit)
        highlight = canvas.control(Control(f"{name}:{value}", cell, spoken, partial(choose, value)))
        face = cell.inflate(-6, -6)
        if lit or highlight.hovered:
            canvas.panel(face, theme.text if lit else theme.control_hover, RADIUS - 3)
        if highlight.focused:
            canvas.focus_ring(cell.inflate(-2, 0), RADIUS)
        canvas.text(label, face, NAME, theme.ink if lit else theme.text, "centre")


def switch_width(canvas: Canvas) -> float:
    return control_height(canvas) * 1.45 + 40 * canvas.em


def switch(
    canvas: Canvas, rect: FRect, name: str, title: Text, on: bool, choose: Callable[[bool], object]
) -> None:
    theme, word, rest = canvas.theme, Text("On" if on else "Off"), rect.copy()
    highlight = canvas.control(
        Control(name, rect, spoken_value(title, word), partial(choose, not on))
    )
    track = cut_right(rest, rect.h * 1.45, 10).inflate(0, -rect.h * 0.2)
    if on:
        fill = theme.gold_hover if highlight.hovered else theme.gold
    else:
        fill = theme.control_hover if highlight.hovered else theme.control
    canvas.plate(track, fill, track.h / 2)
    x = track.right - track.h / 2 if on else track.x + track.h / 2
    knob = centred((x, track.centery), track.h - 8, track.h - 8)
    canvas.panel(knob, theme.ink if on else theme.quiet, knob.h / 2)
    canvas.text(word, rest, NAME, theme.text if on else theme.quiet, "right")
    if highlight.focused:
        canvas.focus_ring(track, track.h / 2)


def step_button(canvas: Canvas, rect: FRect, name: str, nudge: Nudge) -> None:
    """It stays a control at the end of its range, so that the focus does not jump away."""
    theme = canvas.theme
    highlight = canvas.control(Control(name, rect, nudge.spoken, nudge.press))
    if nudge.press:
        lit = highlight.hovered and not highlight.pressed
        canvas.plate(rect, theme.control_hover if lit else theme.control, RADIUS)
    if highlight.focused:
        canvas.focus_ring(rect, RADIUS)
    ink = theme.text if nudge.press else (*theme.disabled[:3], 110)
    draw_sign(canvas, rect.center, nudge.sign, rect.h * 0.5, ink)


def draw_sign(canvas: Canvas, centre: Point, sign: Sign, side: float, colour: Colour) -> None:
    ink = svg_paint("stroke", colour)
    canvas.drawing(
        f'<path transform="scale({side / 20})" d="{_STROKES[sign]}" fill="none" {ink} '
        'stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"/>',
        centred(centre, side, side),
    )


def stepper_width(canvas: Canvas) -> float:
    return 2 * control_height(canvas) + 62 * canvas.em


def stepper(canvas: Canvas, rect: FRect, name: str, shown: Text, less: Nudge, more: Nudge) -> FRect:
    """A value between two buttons, `name:less` and `name:more`. Returns the value's room."""
    canvas.plate(rect, canvas.theme.well, RADIUS)
    middle = rect.copy()
    step_button(canvas, cut_left(middle, rect.h, 4), f"{name}:less", less)
    step_button(canvas, cut_right(middle, rect.h, 4), f"{name}:more", more)
    canvas.text(shown, middle, LABEL, align="centre", elide=True)
    return middle


def cycler(
    canvas: Canvas,
    rect: FRect,
    name: str,
    title: Text,
    labels: Mapping[T, Text],
    chosen: T,
    choose: Callable[[T], object],
) -> None:
    """A stepper that goes round and round a list."""
    values, shown = list(labels), labels[chosen]

    def nudge(sign: Sign, words: Text, by: int) -> Nudge:
        other = values[(values.index(chosen) + by) % len(values)]
        press = partial(choose, other) if other != chosen else None
        return Nudge(sign, sentences(spoken_value(title, shown), words), press)

    nudges = nudge("left", Text("Previous"), -1), nudge("right", Text("Next"), 1)
    stepper(canvas, rect, name, shown, *nudges)


def number_nudges(
    spoken: Text, value: int, allowed: Callable[[int], bool], choose: Callable[[int], object]
) -> tuple[Nudge, Nudge]:
    def towards(other: int, sign: Sign, words: Text) -> Nudge:
        press = partial(choose, other) if allowed(other) else None
        return Nudge(sign, sentences(spoken, words), press)

    less = towards(value - 1, "minus", Text("Decrease"))
    return less, towards(value + 1, "plus", Text("Increase"))


def slider(
    canvas: Canvas,
    rect: FRect,
    name: str,
    title: Text,
    share: int,
    choose: Callable[[int], object],
) -> None:
    """A percentage, dragged or moved with the left and right arrows."""
    theme, rail = canvas.theme, rect.copy()
    canvas.text(Text("{n}%", n=share), cut_right(rail, 48 * canvas.em, 6), NAME, align="right")
    size = rect.h * 0.6
    track = centred(rail.center, rail.w - size, 6)

    def move_to(wanted: float) -> None:
        choose(max(0, min(100, round(wanted / _SLIDER_STEP) * _SLIDER_STEP)))

    def drag(point: Vector2) -> None:
        move_to(100 * (point.x - track.x) / track.w)

    def on_key(key: str) -> bool:
        change = {"Left": -_SLIDER_STEP, "Right": _SLIDER_STEP, "Home": -100, "End": 100}.get(key)
        if change:
            move_to(share + change)
        return bool(change)

    spoken = Text("{title}: {n} percent. Left and right change it", title=title, n=share)
    highlight = canvas.control(Control(name, rail, spoken, drag=drag, on_key=on_key))
    canvas.plate(track, theme.control_hover, 3)
    filled = FRect(track.topleft, (track.w * share / 100, track.h))
    canvas.panel(filled, theme.gold, 3)
    knob = centred(filled.midright, size, size)
    canvas.panel(knob, theme.gold_hover if highlight.hovered else theme.gold, size / 2)
    if highlight.focused:
        canvas.focus_ring(knob, size / 2)
