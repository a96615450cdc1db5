"""One card on screen, which moves towards the spot that the layout gives it."""

from math import cos, pi
from typing import Final

import pygame

from sevens_gui.engine.cards import HIDDEN, Card

from .. import timing
from ..art.faces import FACELESS
from ..paint.canvas import Canvas
from ..paint.compositor import Stamp
from .figure import Figure
from .motion import CARD_WIDTH, Pose, Spot, ease_out, progress
from .pictures import CardPictures, Picture

_SHORT_HOP: Final = 60
_SIZE_STEP: Final = 6
_ANGLE_STEP: Final = 3
"""A card in flight is drawn at rounded sizes and angles, so that its pictures can be reused."""
_CLOSE_ENOUGH: Final = 0.2
"""An older picture is reused unscaled if its size is wrong by less than this share."""


class Sprite:
    def __init__(self, card: Card, start: Pose) -> None:
        self.card = card
        """The card as the viewer knows it. Its picture changes when it starts moving."""
        self.spot = self.goal = Spot(start)
        """`goal` is where the layout puts the card. It becomes `spot` when the card sets off."""
        self.pose = start
        self.waits_until = 0.0
        self.changing_zone = False
        self.is_rough = False
        """It was last drawn with an older or a quicker picture, for want of time."""
        self.is_moving = False
        self.at_rest = False
        """Nothing about it will change until it is given another card or spot."""
        self._origin = start
        self._left_buried = False
        self._left_at = self._flipped_at = -1e9
        self._duration = timing.FLIGHT
        self._face = self._old_face = HIDDEN
        self._surface: pygame.Surface | None = None
        self._surface_of = Picture(FACELESS, 0)
        self._figure: Figure | None = None
        self._figure_of: tuple[object, ...] = ()
        self._stamps: list[Stamp] = []
        self._stamps_of: object = None

    def aim(self, spot: Spot) -> None:
        if spot != self.goal or self.card != self._face:
            self.goal, self.at_rest = spot, False

    def send(self, when: float) -> None:
        """To another zone."""
        self.changing_zone, self.waits_until, self.at_rest = True, when, False

    def chase(self, now: float, instant: bool) -> None:
        if now >= self.waits_until or instant:
            self.head_for(self.goal, self.card, now)
        if instant:
            self._left_at = self._flipped_at = self.waits_until = -1e9
        share = 1.0 if self.spot.held else progress(now, self._left_at, self._duration)
        arrived = share == 1
        self.pose = (
            self.spot.pose if arrived else self._origin.towards(self.spot.pose, ease_out(share))
        )
        self.is_moving = self.pose != self.spot.pose or now < self._flipped_at + timing.FLIP
        if arrived and now >= self.waits_until:
            self.changing_zone = False
            self.at_rest = not self.is_moving

    def head_for(self, spot: Spot, face: Card, now: float) -> None:
        if spot.pose != self.spot.pose:
            far = abs(spot.pose.x - self.pose.x) + abs(spot.pose.y - self.pose.y) > _SHORT_HOP
            self._origin, self._left_at = self.pose, now
            self._left_buried = self.spot.buried
            self._duration = timing.FLIGHT if far else timing.SHIFT
        self.spot, self.at_rest = spot, False
        if face != self._face:
            self._old_face, self._face = self._face, face
            if HIDDEN in (face, self._old_face):
                self._flipped_at = now

    def hurry(self, now: float) -> None:
        self.waits_until = 0.0
        if self._left_at + self._duration > now + timing.HURRIED:
            self._origin, self._left_at, self._duration = self.pose, now, timing.HURRIED

    def is_hidden(self) -> bool:
        """It lies buried, or is only being moved along with the pile that it is in."""
        stays_under = self._left_buried and not self.changing_zone
        return self.spot.buried and (stays_under or not self.is_moving)

    def is_flying(self, now: float) -> bool:
        return self.spot.held or (self.changing_zone and now >= self.waits_until)

    def looks_like(self, other: "Sprite") -> bool:
        return (
            self.pose == other.pose
            and self._face == other._face
            and self.spot.finish == other.spot.finish
        )

    def figure(self, canvas: Canvas, pictures: CardPictures) -> Figure:
        turn = progress(canvas.now, self._flipped_at, timing.FLIP) if self.is_moving else 1
        recipe = (self.pose, pictures, self.spot, self._face, turn)
        if self._figure and not self.is_rough:
            if recipe == self._figure_of:
                return self._figure
            if recipe[:2] == self._figure_of[:2] and not canvas.has_time:
                self.is_rough = True  # It has not moved, so its new look can wait for a frame.
                return self._figure
        self._figure, self._figure_of = self._make_figure(canvas, pictures, turn), recipe
        return self._figure

    def stamps(self, figure: Figure, cover: Figure | None) -> list[Stamp]:
        if (figure, cover) != self._stamps_of:
            self._stamps, self._stamps_of = figure.stamps(cover), (figure, cover)
        return self._stamps

    def _make_figure(self, canvas: Canvas, pictures: CardPictures, turn: float) -> Figure:
        wanted = self._wanted(canvas, self._face if turn >= 0.5 else self._old_face)
        surface = self._picture(wanted, canvas, pictures)
        place = surface.get_rect(width=max(2, round(surface.width * abs(cos(turn * pi)))))
        place.center = canvas.px(self.pose.x), canvas.px(self.pose.y)
        if place.w < surface.width and canvas.has_time:
            surface = pygame.transform.scale(surface, place.size)
        return Figure(surface, place, upright=turn == 1 and not self._surface_of.angle)

    def draw_focus(self, canvas: Canvas, pictures: CardPictures) -> None:
        ring = pictures.focus_ring(canvas.px(self.spot.pose.width), round(self.spot.pose.angle))
        canvas.picture(ring, (self.pose.x, self.pose.y))

    def _wanted(self, canvas: Canvas, face: Card) -> Picture:
        spot, pose = self.spot, self.pose
        near = abs(pose.width - spot.pose.width) < 2 and abs(pose.angle - spot.pose.angle) < 2.5
        resized = pose.angle == spot.pose.angle and abs(pose.width / spot.pose.width - 1) < 0.25
        if near or (resized and not self.changing_zone):
            width, angle = canvas.px(spot.pose.width), round(spot.pose.angle)
            return Picture(face, width, angle, spot.finish, spot.simple)
        width = canvas.px(round(pose.width / _SIZE_STEP) * _SIZE_STEP)
        angle = round(pose.angle / _ANGLE_STEP) * _ANGLE_STEP
        simple = spot.simple and pose.width < spot.pose.width * 1.4
        return Picture(face, width, angle, simple=simple, scaled_from=canvas.px(CARD_WIDTH))

    def _picture(self, wanted: Picture, canvas: Canvas, pictures: CardPictures) -> pygame.Surface:
        ready, last = pictures.get_in_time(wanted), self._surface
        faceless = self._surface_of.card == FACELESS
        self.is_rough = ready is None
        if faceless and self.is_rough and canvas.may_fill_in:
            wanted = wanted._replace(scaled_from=wanted.scaled_from or wanted.width)
        elif faceless and self.is_rough:
            wanted = Picture(HIDDEN if wanted.card == HIDDEN else FACELESS, wanted.width)
        if last is None or faceless or not self.is_rough:
            self._surface, self._surface_of = ready or pictures.get(wanted), wanted
            return self._surface
        zoom = wanted.width / self._surface_of.width
        if abs(zoom - 1) > _CLOSE_ENOUGH and canvas.may_fill_in:
            last = self._surface = pygame.transform.scale_by(last, zoom)
            self._surface_of = self._surface_of._replace(width=wanted.width)
        return last
