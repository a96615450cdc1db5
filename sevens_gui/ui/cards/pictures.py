"""Finished pictures of cards: turned, shaded and with the shadow baked in."""

from functools import lru_cache
from math import inf
from typing import Final, Literal, NamedTuple

import pygame

from .. import timing
from ..art.faces import ASPECT, CORNER, Deck, draw_card
from ..paint.cache import PictureCache
from ..paint.canvas import Canvas, Point
from ..paint.shapes import rounded

Finish = Literal["plain", "dimmed", "chosen", "hinted", "mistaken"]

_MARGIN: Final = 0.07
"""Room round a card for its shadow, as a share of its width."""
_DIMMED: Final = (172, 182, 178)
_SUPERSAMPLE_BELOW: Final = 150
"""Turning blurs a card narrower than this many pixels, unless it is drawn larger first."""


class Picture(NamedTuple):
    card: str
    width: int
    angle: int = 0
    finish: Finish = "plain"
    simple: bool = False
    scaled_from: int = 0
    """If set, scale the picture of this width: quicker, and sharp enough for a moving card."""

    @property
    def source(self) -> "Picture | None":
        """The simpler picture that this one is made from."""
        if self.scaled_from:
            return self._replace(width=self.scaled_from, angle=0, scaled_from=0)
        if self.angle:
            zoom = 2 if self.width < _SUPERSAMPLE_BELOW else 1
            return self._replace(width=self.width * zoom, angle=0)
        return None if self.finish == "plain" else self._replace(finish="plain")


class CardPictures:
    """The pictures for one canvas and deck, on any felt. `pictures_for` keeps one at a time."""

    def __init__(self, canvas: Canvas, deck: Deck) -> None:
        self._canvas, self._deck = canvas, deck
        self._waiting_since = inf
        self._cache = PictureCache(3 * canvas.size[0] * canvas.size[1])

    def ready(self, picture: Picture) -> pygame.Surface | None:
        return self._cache.find(picture)

    def get(self, picture: Picture) -> pygame.Surface:
        return self._cache.get(picture, lambda: self._paint(picture))

    def get_in_time(self, picture: Picture) -> pygame.Surface | None:
        """Paints as many of the steps towards it as this frame can afford."""
        if ready := self.ready(picture):
            return ready
        if (source := picture.source) and not self.get_in_time(source):
            return None
        return self.get(picture) if self._may_paint() else None

    def _may_paint(self) -> bool:
        """True while the frame has time to spare, and at intervals on a machine that never has."""
        canvas = self._canvas
        may = canvas.has_time or canvas.now > self._waiting_since + timing.OVERDUE
        self._waiting_since = inf if may else min(self._waiting_since, canvas.now)
        return may

    def focus_ring(self, width: int, angle: int) -> pygame.Surface:
        """Light on dark, so that it shows against both the felt and the next card."""

        def paint() -> pygame.Surface:
            theme, line = self._canvas.theme, max(2, round(width * 0.03))
            size = (width + 6 * line, round(width * ASPECT) + 6 * line)
            radius = round(width * CORNER) + 3 * line
            ring = rounded(size, radius, theme.ink, 3 * line)
            inner = (size[0] - 2 * line, size[1] - 2 * line)
            ring.blit(rounded(inner, radius - line, theme.focus, line), (line, line))
            return pygame.transform.rotozoom(ring, -angle, 1) if angle else ring

        return self._cache.get(("focus", width, angle), paint)

    def _paint(self, picture: Picture) -> pygame.Surface:
        if (source := picture.source) is None:
            surface = _shadow(picture.width).copy()
            face = draw_card(picture.card, picture.width, self._deck, picture.simple)
            surface.blit(face, face.get_rect(center=surface.get_rect().center))
            return surface
        surface, zoom = self.get(source), picture.width / source.width
        if picture.scaled_from:
            scaled = surface if zoom == 1 else pygame.transform.smoothscale_by(surface, zoom)
            return pygame.transform.rotate(scaled, -picture.angle) if picture.angle else scaled
        if picture.angle:
            turned = pygame.transform.rotozoom(surface, -picture.angle, 1)
            return turned if zoom == 1 else pygame.transform.smoothscale_by(turned, zoom)
        return self._finished(surface.copy(), picture.width, picture.finish)

    def _finished(self, surface: pygame.Surface, width: int, finish: Finish) -> pygame.Surface:
        if finish == "dimmed":
            surface.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
            return surface
        theme, line = self._canvas.theme, max(2, round(width * 0.036))
        size = (width + line + line % 2, round(width * ASPECT) + line + line % 2)
        colour = {"chosen": theme.gold, "hinted": theme.hint, "mistaken": theme.warning}[finish]
        edge = rounded(size, round(width * CORNER + line / 2), colour, line)
        surface.blit(edge, edge.get_rect(center=surface.get_rect().center))
        return surface


_pictures = lru_cache(maxsize=1)(CardPictures)


def pictures_for(canvas: Canvas) -> CardPictures:
    return _pictures(canvas, canvas.look.deck)


def still_card(
    canvas: Canvas, card: str, centre: Point, width: float, angle: int = 0, simple: bool = False
) -> None:
    """A card as an illustration, outside any game."""
    pictures, wanted = pictures_for(canvas), Picture(card, canvas.px(width), angle, simple=simple)
    if ready := pictures.ready(wanted):
        canvas.picture(ready, centre)
    else:
        canvas.fill_in(lambda: canvas.picture(pictures.get(wanted), centre))


@lru_cache(maxsize=12)
def _shadow(width: int) -> pygame.Surface:
    margin = round(width * _MARGIN) + 1
    size = (width + 2 * margin, round(width * ASPECT) + 2 * margin)
    return pygame.transform.smoothscale(_small_shadow(), size)


@lru_cache(maxsize=1)
def _small_shadow() -> pygame.Surface:
    shadow = pygame.Surface((114, 154), pygame.SRCALPHA)
    pygame.draw.rect(shadow, (0, 0, 0, 105), (7, 9, 100, 140), border_radius=8)
    return pygame.transform.gaussian_blur(shadow, 4)
