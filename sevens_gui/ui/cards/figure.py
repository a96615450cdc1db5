"""A card as it appears in one frame, and how little of it need be painted."""

from typing import Final, NamedTuple

import pygame
from pygame import Rect

from ..paint.canvas import Canvas

_CORNER_AND_SHADOW: Final = 0.15
"""How far in from the edge of its picture a card is solid, as a share of the picture's width."""


class Figure(NamedTuple):
    surface: pygame.Surface
    place: Rect
    """In pixels. If it is narrower than the surface, the card is turning over."""
    upright: bool

    def draw(self, canvas: Canvas, cover: "Figure | None") -> None:
        """`cover` is the card that is drawn next."""
        surface, place = self.surface, self.place
        if place.w < surface.width:
            # Drawing only its two edges looks like turning, and needs no scaled copy.
            left = Rect(place.x, place.y, place.w // 2, place.h)
            right = Rect(left.right, place.y, place.w - left.w, place.h)
            canvas.stamp(surface, place.topleft, left)
            canvas.stamp(surface, (place.right - surface.width, place.y), right)
        else:
            for part in self._showing(cover):
                canvas.stamp(surface, place.topleft, part)

    def _showing(self, cover: "Figure | None") -> list[Rect]:
        """The parts that the next card leaves uncovered."""
        place = self.place
        if not (cover and self.upright and cover.upright and cover.place.size == place.size):
            return [place]
        over, inset = cover.place, round(place.w * _CORNER_AND_SHADOW)
        if not (0 < over.x - place.x < place.w - inset and abs(over.y - place.y) < place.h / 2):
            return [place]
        strip = Rect(place.x, place.y, over.x - place.x + inset, place.h)
        if over.y == place.y:
            return [strip]
        depth = abs(over.y - place.y) + inset
        top = place.y if over.y > place.y else place.bottom - depth
        return [strip, Rect(strip.right, top, place.w - strip.w, depth)]
