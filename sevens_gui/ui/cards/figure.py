"""A card as it appears in one frame, and how little of it need be painted."""

from typing import Final, NamedTuple

import pygame
from pygame import Rect

from ..paint.compositor import Area, Stamp

_CORNER_AND_SHADOW: Final = 0.15
"""How far in from the edge of its picture a card is solid, as a share of the picture's width."""


class Figure(NamedTuple):
    surface: pygame.Surface
    place: Rect
    """In pixels. If it is narrower than the surface, the card is turning over."""
    upright: bool

    def stamps(self, cover: "Figure | None") -> list[Stamp]:
        """`cover` is the card that is drawn next."""
        surface, (x, y, width, height) = self.surface, self.place
        if width < surface.width:
            # Drawing only its two edges looks like turning, and needs no scaled copy.
            left, right = width // 2, width - width // 2
            return [
                Stamp(surface, (x, y, left, height), (0, 0, left, height)),
                Stamp(
                    surface, (x + left, y, right, height), (surface.width - right, 0, right, height)
                ),
            ]
        return [
            Stamp(surface, (x + left, y + top, w, h), (left, top, w, h))
            for left, top, w, h in self._showing(cover)
        ]

    def _showing(self, cover: "Figure | None") -> list[Area]:
        """The parts of the picture that the next card leaves uncovered."""
        x, y, width, height = self.place
        if cover and self.upright and cover.upright and cover.place.size == (width, height):
            right, down = cover.place.x - x, cover.place.y - y
            inset = round(width * _CORNER_AND_SHADOW)
            if 0 < right < width - inset and abs(down) < height / 2:
                strip, depth = right + inset, abs(down) + inset
                edge = (strip, 0 if down > 0 else height - depth, width - strip, depth)
                return [(0, 0, strip, height), edge] if down else [(0, 0, strip, height)]
        return [(0, 0, width, height)]
