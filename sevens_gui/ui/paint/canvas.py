"""What a screen draws on.

Screens work in design units: the canvas is at least 1280 by 720 of them, whatever the window's
size, and everything is painted at the window's real pixel size. A screen describes its whole
frame whenever anything happens; in between, only the parts that it declared `live` are drawn
again. Nothing touches the window until the compositor has found what changed.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from itertools import product
from math import ceil, inf
from time import perf_counter
from typing import Any, Final, Literal, NamedTuple, TypeVar

import pygame
from pygame import FRect

from sevens_gui.engine.text import BLANK, Text

from .. import timing
from ..art.faces import Deck
from ..input.controls import Control, Controls, Highlight
from ..theme import Colour, Theme
from . import shapes, typeset
from .cache import PictureCache
from .compositor import Stamp
from .felt import felt
from .typeset import Lead, Style

DESIGN_SIZE: Final = (1280, 720)
_SMALLEST_TEXT: Final = 0.86
"""Text that does not fit shrinks to this share of its ordinary size before it is cut."""
_UNBOUNDED: Final = 100_000
_BAND: Final = 48
"""In design units. A tall panel is painted no higher than its corners and one band."""
_MOST_KEPT: Final = 600
"""Of the texts, panels and larger parts that have been laid out."""

T = TypeVar("T")
Point = tuple[float, float]
Align = Literal["left", "centre", "right"]
ALIGNMENTS: Final = {"left": 0.0, "centre": 0.5, "right": 1.0}
"""The share of the spare width that goes on the left."""


class Look(NamedTuple):
    theme: Theme
    deck: Deck
    text_scale: float
    reduced_motion: bool


class PlacedText(NamedTuple):
    """Text as it was placed, for reading a screen aloud and for checking its layout."""

    text: str
    rect: FRect
    clipped: bool


class _Part(NamedTuple):
    stamps: list[Stamp]
    writings: list[PlacedText]
    result: Any


class Canvas:
    def __init__(self, size: tuple[int, int], look: Look, controls: Controls) -> None:
        self.size = size
        self.scale = min(size[0] / DESIGN_SIZE[0], size[1] / DESIGN_SIZE[1])
        self.box = FRect(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.controls = controls
        self.pictures = PictureCache(2 * size[0] * size[1])
        self._clip = pygame.Rect((0, 0), size)
        self.painting_until = 0.0
        self.filling_in_until = -inf
        """A new table may show its pictures late, up to this time."""
        self.change_look(look)
        self.begin(0.0)

    def change_look(self, look: Look) -> None:
        """The pictures are kept, so each one's key must name the colours that it is painted in."""
        self.look = look
        self.theme = look.theme
        self.em = look.text_scale
        self._felt = felt(self.size, look.theme)
        self._parts: OrderedDict[Hashable, _Part] = OrderedDict()

    def begin(self, now: float) -> None:
        """Start describing a frame afresh."""
        self.now, self._describing = now, True
        self.writings: list[PlacedText] = []
        self.redraw_at = self.outdated_at = inf
        self._stamps: list[Stamp] = []
        self._live: list[tuple[int, Callable[[], None]]] = []
        self.controls.clear()
        self.stamp(self._felt, (0, 0))

    def close(self) -> None:
        """Break the cycle between the canvas and its live parts, so that its pictures are freed."""
        self._live.clear()

    def live(self, draw: Callable[[], None]) -> None:
        """A part that moves by itself, such as the cards. It has pictures but no controls."""
        self._live.append((len(self._stamps), draw))

    def fill_in(self, draw: Callable[[], object]) -> None:
        """Paints a new picture. A new table that is short of time does without it for a while."""
        due = self.filling_in_until
        if self.has_time or self.now > due or self.controls.covered or not self._describing:
            draw()
            return
        clip, drawn = self._clip, list[Stamp]()

        def draw_in_time() -> None:
            if drawn:
                self.add(drawn)
            elif self.may_fill_in or self.now > due:
                first = len(self._stamps)
                with self.clipped(self._units(clip)):
                    draw()
                drawn.extend(self._stamps[first:])
            else:
                self.animate()

        self.live(draw_in_time)

    def reuse(self, key: Hashable, draw: Callable[[], T]) -> T:
        """A still part with no controls. It is copied from a recent frame, if one had the key."""
        key = (key, *self._clip)
        if part := self._parts.get(key):
            self._parts.move_to_end(key)
            self._stamps += part.stamps
            self.writings += part.writings
            known: T = part.result
            return known
        stamps, writings, live = len(self._stamps), len(self.writings), len(self._live)
        result = draw()
        if len(self._live) > live:  # Some of it is yet to be filled in.
            return result
        if len(self._parts) >= _MOST_KEPT:
            self._parts.popitem(last=False)
        self._parts[key] = _Part(self._stamps[stamps:], self.writings[writings:], result)
        return result

    def frame(self, now: float) -> list[Stamp]:
        """What the screen last described, with its live parts as they are at this moment."""
        self._describing = False
        still, written, outdated_at = self._stamps, len(self.writings), self.outdated_at
        self.now, self.redraw_at, self._stamps, done = now, outdated_at, [], 0
        for position, draw in self._live:
            self._stamps += still[done:position]
            done = position
            draw()
        frame, self._stamps, self.outdated_at = self._stamps + still[done:], still, outdated_at
        del self.writings[written:]  # Moving text is neither read aloud nor checked.
        return frame

    def animate(self, after: float = 0.0) -> None:
        """Ask for another frame, even if nothing happens."""
        self.redraw_at = min(self.redraw_at, self.now + after)
        self.outdated_at = min(self.outdated_at, self.now + after)

    @property
    def has_time(self) -> bool:
        """Whether this frame can still afford to paint what could wait for the next."""
        return perf_counter() < self.painting_until

    @property
    def may_fill_in(self) -> bool:
        """What has no picture at all is given a little longer."""
        return perf_counter() < self.painting_until + timing.FILLING_IN

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def pixels(self, rect: FRect) -> pygame.Rect:
        scale = self.scale
        size = max(1, round(rect.w * scale)), max(1, round(rect.h * scale))
        return pygame.Rect((round(rect.x * scale), round(rect.y * scale)), size)

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        outer, self._clip = self._clip, self._clip.clip(self.pixels(rect))
        try:
            yield
        finally:
            self._clip = outer

    # Pictures.

    def stamp(
        self, picture: pygame.Surface, corner: tuple[int, int], part: pygame.Rect | None = None
    ) -> None:
        """In the window's pixels. `part` is where the picture shows, if not everywhere."""
        x, y, width, height = self._clip.clip((corner, picture.size) if part is None else part)
        if width and height:
            area = (x - corner[0], y - corner[1], width, height)
            self._stamps.append(Stamp(picture, (x, y, width, height), area))

    def add(self, stamps: Iterable[Stamp]) -> None:
        """For a live part that keeps its own. Only the window clips them."""
        self._stamps += stamps

    def picture(self, picture: pygame.Surface, centre: Point) -> None:
        x, y = round(centre[0] * self.scale), round(centre[1] * self.scale)
        self.stamp(picture, (x - picture.width // 2, y - picture.height // 2))

    def cached(self, key: Hashable, paint: Callable[[], pygame.Surface], centre: Point) -> None:
        self._with_picture(key, paint, lambda picture: self.picture(picture, centre))

    def _with_picture(
        self,
        key: Hashable,
        paint: Callable[[], pygame.Surface],
        place: Callable[[pygame.Surface], None],
    ) -> None:
        if picture := self.pictures.find(key):
            place(picture)
        else:
            self.fill_in(lambda: place(self.pictures.get(key, paint)))

    def panel(self, rect: FRect, colour: Colour, radius: float = 14, line: float = 0) -> None:
        """A rounded rectangle, or its outline if `line` is a width."""
        self.reuse((*rect, colour, radius, line), lambda: self._panel(rect, colour, radius, line))

    def _panel(self, rect: FRect, colour: Colour, radius: float, line: float) -> None:
        place = self.pixels(rect)
        curve, edge = min(self.px(radius), place.w // 2), max(1, self.px(line)) if line else 0
        self._banded(place, max(curve, edge), edge, shapes.rounded, curve, colour, edge)

    def halo(self, rect: FRect, colour: Colour, reach: float) -> None:
        """Light that spills round a rectangle."""
        spill = self.px(reach)
        place = self.pixels(rect).inflate(2 * spill, 2 * spill)
        self._banded(place, 2 * spill, 0, shapes.halo, spill, colour)

    def _banded(
        self,
        place: pygame.Rect,
        cap: int,
        edge: int,
        paint: Callable[..., pygame.Surface],
        *recipe: Hashable,
    ) -> None:
        """A shape that is the same all the way down, between two caps. It is hollow inside any
        `edge`."""
        band, width = self.px(_BAND), place.w
        size = width, place.h if place.h < 2 * (cap + band) else 2 * cap + band
        if size == place.size and width > 2 * (cap + band):
            size = ceil(width / (4 * band)) * 4 * band, place.h  # To serve other widths too.
        stretch = partial(self._stretch, place, cap, edge)
        self._with_picture((paint, size, *recipe), partial(paint, size, *recipe), stretch)

    def _stretch(self, place: pygame.Rect, cap: int, edge: int, picture: pygame.Surface) -> None:
        size, band, (left, top, width, _) = picture.size, self.px(_BAND), place
        if size == place.size:
            self.stamp(picture, (left, top))
            return
        if size[1] == place.h:
            end = pygame.Rect(place.right - cap, top, cap, place.h)
            self.stamp(picture, (left, top), pygame.Rect(left, top, width - cap, place.h))
            self.stamp(picture, (place.right - size[0], top), end)
            return
        foot = place.bottom - cap
        self.stamp(picture, (left, top), pygame.Rect(left, top, width, cap))
        self.stamp(picture, (left, place.bottom - size[1]), pygame.Rect(left, foot, width, cap))
        strips = ((left, edge), (place.right - edge, edge)) if edge else ((left, width),)
        for y, (x, across) in product(range(top + cap, foot, band), strips):
            self.stamp(picture, (left, y - cap), pygame.Rect(x, y, across, min(band, foot - y)))

    def plate(self, rect: FRect, colour: Colour, radius: float = 14) -> None:
        """A panel that keeps a visible edge in the high-contrast theme."""
        self.panel(rect, colour, radius)
        if self.theme.high_contrast:
            self.panel(rect, self.theme.line, radius, line=1.5)

    def drawing(self, svg: str, rect: FRect) -> None:
        """SVG elements, in design units measured from the corner of `rect`."""
        place = self.pixels(rect)
        paint = partial(shapes.from_svg, svg, rect.size, place.size)
        self._with_picture((svg, place.size), paint, partial(self.stamp, corner=place.topleft))

    def cover(self) -> None:
        """Dim all that has been drawn, and put it out of reach."""
        self.panel(self.box, self.theme.shade, radius=0)
        self.controls.clear()
        self.writings.clear()

    # Text.

    def measure(self, text: Text, style: Style, width: float | None = None) -> Point:
        """The room that text needs at its full size, wrapped to `width`."""
        return _measure(self.scale, self.em, str(text), style, width)

    def line_height(self, style: Style) -> float:
        return (round(self.px(style.size * self.em) * typeset.LEADING) + 1) / self.scale

    def text(
        self,
        text: Text,
        rect: FRect,
        style: Style,
        colour: Colour | None = None,
        align: Align = "left",
        top: bool = False,
        elide: bool = False,
        lead: Text = BLANK,
    ) -> FRect:
        """Write inside `rect`, wrapping and then shrinking to fit. Returns the room used.

        `elide` says that the text may be cut short, as a long name may. `lead` is the opening of
        the text, if that is advice and should stand out.
        """
        recipe = (str(text), style, colour or self.theme.text, align, top, elide, str(lead))
        return self.reuse((recipe, *rect), lambda: self._set(rect, *recipe)).copy()

    def _set(
        self,
        rect: FRect,
        text: str,
        style: Style,
        colour: Colour,
        align: Align,
        top: bool,
        elide: bool,
        lead: str,
    ) -> FRect:
        place = self.pixels(rect)
        largest, smallest = self.px(style.size * self.em), self.px(style.size * _SMALLEST_TEXT)
        bolder = typeset.lead_growth(lead, style.face, largest) if lead else 0
        block = typeset.fit(text, style.face, largest, smallest, place.w - bolder, place.h)
        y = place.y if top else place.y + (place.h - block.height) // 2
        left = place.x + (place.w - block.width) * ALIGNMENTS[align]
        used = pygame.Rect(left, y, block.width, block.height)
        pitch, deck = block.height // len(block.lines), self.look.deck

        def put(row: int, picture: pygame.Surface) -> None:
            x = place.x + round((place.w - picture.width) * ALIGNMENTS[align])
            self.stamp(picture, (x, y + row * pitch + (pitch - picture.height) // 2))

        for row, line in enumerate(block.lines):
            opening, lead = Lead(line[: len(lead)], self.theme.hint_text), lead[len(line) + 1 :]
            recipe = (opening, line[len(opening.words) :], style.face, block.pixels, colour, deck)
            self._with_picture(recipe, partial(typeset.draw_led_line, *recipe), partial(put, row))
        if text and (shown := used.clip(self._clip)):
            cut = block.shortened and not elide
            self.writings.append(PlacedText(text, self._units(shown), cut))
        return self._units(used)

    def _units(self, rect: pygame.Rect) -> FRect:
        return FRect(*(edge / self.scale for edge in (rect.x, rect.y, rect.w, rect.h)))

    # Input.

    def control(self, control: Control) -> Highlight:
        """Make part of this frame respond. Returns whether it is hovered, pressed or focused."""
        return self.controls.add(control)

    def focus_ring(self, rect: FRect, radius: float) -> None:
        self.panel(rect.inflate(8, 8), self.theme.focus, radius + 4, line=2.5)


@lru_cache(maxsize=_MOST_KEPT)
def _measure(scale: float, em: float, text: str, style: Style, width: float | None) -> Point:
    pixels = round(style.size * em * scale)
    limit = _UNBOUNDED if width is None else round(width * scale)
    block = typeset.fit(text, style.face, pixels, pixels, limit, _UNBOUNDED)
    return (block.width + 1) / scale, (block.height + 1) / scale
