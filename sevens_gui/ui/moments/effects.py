"""The short effects that mark a game's big moments."""

from functools import lru_cache, partial
from math import cos, sin, tau
from random import Random
from typing import Final

import pygame

from sevens_gui.engine.text import Text

from .. import timing
from ..cards.motion import ease_out
from ..paint import shapes
from ..paint.canvas import Canvas, Point
from ..paint.typeset import FIGURE, LABEL, TITLE
from ..theme import PARTY, Colour
from ..widgets.chips import chip
from ..widgets.rects import centred
from .moment import Effect

_SPARKS: Final = 44
_CONFETTI: Final = 70


def bubble(text: Text) -> Effect:
    """What a seat said."""

    def paint(canvas: Canvas, at: Point, share: float) -> None:
        rise = 14 * ease_out(min(1, share * 5))
        chip(canvas, (at[0], at[1] + 14 - rise), text, canvas.theme.text, canvas.theme.ink, LABEL)

    return Effect(paint, timing.BUBBLE, moves=False, settles=0.2)


def toll(text: Text, good: bool = False) -> Effect:
    """A figure that floats up, such as a debt or a point."""

    def paint(canvas: Canvas, at: Point, share: float) -> None:
        theme = canvas.theme
        fill, ink = (theme.gold, theme.ink) if good else (theme.alarm, theme.text)
        chip(canvas, (at[0], at[1] + 26 - 26 * ease_out(share)), text, fill, ink, FIGURE)

    return Effect(paint, timing.BUBBLE, moves=False)


def banner(text: Text) -> Effect:
    def paint(canvas: Canvas, at: Point, share: float) -> None:
        drop = 24 * (1 - ease_out(min(1, share * 6)))
        style, theme = TITLE._replace(size=28 / canvas.em), canvas.theme
        width, height = canvas.measure(text, style)
        plate = centred((at[0], at[1] - drop), width + 48, height + 12)
        canvas.plate(plate, theme.gold, plate.h / 2)
        canvas.text(text, plate, style, theme.ink, "centre")

    return Effect(paint, timing.BEFORE_SHEET, moves=False, settles=1 / 6, covers=True)


def burst(colours: tuple[Colour, ...], reach: float) -> Effect:
    """Sparks thrown out in all directions, ahead of a ring of embers."""
    rng = Random(_SPARKS)
    sparks = [
        (rng.random() * tau, 0.25 + 0.75 * rng.random(), rng.random()) for _ in range(_SPARKS)
    ]
    sparks += [(tau * step / 24, 0.7, 0.1) for step in range(24)]

    def paint(canvas: Canvas, at: Point, share: float) -> None:
        far, fall, left = reach * ease_out(share), 30 * share**2, 1 - share**2
        for index, (heading, speed, bulk) in enumerate(sparks):
            place = at[0] + cos(heading) * speed * far, at[1] + sin(heading) * speed * far + fall
            size = (4 + bulk * reach / 11) * left
            _dot(canvas, place, (size, size), colours[index % len(colours)])

    return Effect(paint, timing.BURST)


def flash(colour: Colour, size: float) -> Effect:
    """A ball of light that fades."""

    def paint(canvas: Canvas, at: Point, share: float) -> None:
        recipe = (canvas.px(size), colour)
        glow = canvas.pictures.get(("glow", *recipe), partial(shapes.glow, *recipe))
        faded = glow.subsurface(glow.get_rect())  # It has its own alpha, and copies no pixels.
        faded.set_alpha(round(255 * (1 - share)))
        canvas.picture(faded, at)

    return Effect(paint, timing.FLASH)


def spikes() -> Effect:
    """Six points, driven out from the winning six."""

    def paint(canvas: Canvas, at: Point, share: float) -> None:
        for point in range(6):
            heading = tau * (point + 0.5) / 6 + share * 0.3
            for step in range(9):
                distance = (70 + 24 * step) * (0.3 + ease_out(share))
                size = (26 - 2.6 * step) * (1 - share**3)
                place = at[0] + cos(heading) * distance, at[1] + sin(heading) * distance * 0.8
                _dot(canvas, place, (size, size), PARTY[step % 2])

    return Effect(paint, timing.BURST)


def orbit(size: Point, direction: int) -> Effect:
    """Two comets that run round an ellipse of that size, the way that play goes."""

    def paint(canvas: Canvas, at: Point, share: float) -> None:
        for start in (0, tau / 2):
            for step in range(10):
                heading = start + direction * (
                    tau / 2 * ease_out(share) - step * 0.05 * (1 - share)
                )
                place = at[0] + cos(heading) * size[0] / 2, at[1] + sin(heading) * size[1] / 2
                bulk = (22 - 2 * step) * (1 - share**4)
                _dot(canvas, place, (bulk, bulk), PARTY[0])

    return Effect(paint, timing.BURST)


def confetti() -> Effect:
    rng = Random(_CONFETTI)
    flakes = [(rng.random(), rng.random(), rng.random() * tau) for _ in range(_CONFETTI)]

    def paint(canvas: Canvas, at: Point, share: float) -> None:
        for index, (across, speed, phase) in enumerate(flakes):
            x = canvas.box.w * across + 26 * sin(phase + share * 9)
            y = (canvas.box.h + 340) * share * (1 + speed * 0.7) - 320 * (phase / tau) - 10
            flutter = 3 + 9 * abs(cos(phase + share * 14))
            _dot(canvas, (x, y), (9, flutter), PARTY[index % len(PARTY)], rounded=False)

    return Effect(paint, timing.CONFETTI)


def _dot(canvas: Canvas, at: Point, size: Point, colour: Colour, rounded: bool = True) -> None:
    width, height = map(_usual_size, size)
    if width and height:
        canvas.picture(_dot_picture(width, height, canvas.scale, colour, rounded), at)


def _usual_size(side: float) -> int:
    """Rounded, so that there are few pictures of dots."""
    return round(side) if side < 6 else 3 * round(side / 3)


@lru_cache(maxsize=256)
def _dot_picture(
    width: int, height: int, scale: float, colour: Colour, rounded: bool
) -> pygame.Surface:
    pixels = max(1, round(width * scale)), max(1, round(height * scale))
    return shapes.rounded(pixels, pixels[0] if rounded else 0, colour)
