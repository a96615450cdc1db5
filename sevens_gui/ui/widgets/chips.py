"""Small labels that sit on the felt or on a card."""

from pygame import FRect

from sevens_gui.engine.text import Text

from ..paint.canvas import Canvas, Point
from ..paint.typeset import TAG, Style
from ..theme import Colour
from .rects import centred


def chip_size(canvas: Canvas, text: Text, style: Style = TAG) -> Point:
    width, height = canvas.measure(text, style)
    return max(width + 18, height + 6), height + 6


def chip(
    canvas: Canvas,
    centre: Point,
    text: Text,
    fill: Colour | None = None,
    ink: Colour | None = None,
    style: Style = TAG,
) -> FRect:
    rect = centred(centre, *chip_size(canvas, text, style)).clamp(canvas.box)
    canvas.plate(rect, fill or canvas.theme.panel, rect.h / 2)
    canvas.text(text, rect, style, ink, "centre")
    return rect
