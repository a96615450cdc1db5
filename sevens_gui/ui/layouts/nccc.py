"""The layout of NCCC Sevens: a grid, with its row of spades and its column of sevens."""

from copy import copy
from functools import partial
from typing import Final

import pygame
from pygame import FRect

from sevens_gui.choices.picks import Pick
from sevens_gui.engine.cards import FACE, RANKS, Card, rank_sign
from sevens_gui.games.nccc import Nccc
from sevens_gui.games.nccc.grid import OPENER

from ..art.faces import ASPECT, CORNER, suit_shape
from ..art.fonts import Face, font
from ..cards.layer import Spots
from ..cards.motion import Pose, Spot
from ..paint.canvas import Canvas
from ..paint.shapes import rounded
from ..theme import Theme
from .layout import Layout
from .seating import Plan
from .stage import Stage

_ROW_OF_SEVEN: Final = (1, 0, 2, 3)
"""The row that each seven starts, in the order in which they are laid."""
_PITCH: Final = 1.11


class NcccLayout(Layout[Nccc]):
    PLAN = Plan("upright", corner_prompt=True)
    SCORES_BUTTON = True

    def lay_out(self, canvas: Canvas, stage: Stage) -> Spots:
        middle = stage.middle
        width = min(middle.w / (13 * _PITCH), (middle.h - 4) / (4 * (ASPECT + _PITCH - 1)), 76)
        sevens = [card[1] for card in self.state.layout if card[0] == "7"] or [OPENER[1]]
        suits = dict(zip(_ROW_OF_SEVEN, sevens, strict=False))
        offers = self._places_on_offer()
        new_seven = any(place[0] == "7" and place != OPENER for place in offers)
        poses: dict[Card, Pose] = {}
        for row in range(4):
            y = middle.centery + (row - 1.5) * width * (ASPECT + _PITCH - 1)
            for column, rank in enumerate(RANKS):
                pose = Pose(middle.centerx + (column - 6) * width * _PITCH, y, width)
                place = rank + suits[row] if row in suits else ""
                poses[place] = pose
                self.places[f"place:{place}"] = (pose.x, pose.y)
                inviting = place in offers or (
                    rank == "7" and row == _ROW_OF_SEVEN[len(suits) % 4] and not place and new_seven
                )
                self._draw_place(canvas, pose, place, rank == "7" or row == 1, inviting)
                if place in offers:
                    self._offer_place(canvas, pose.rect, offers[place])
        return {"layout": [Spot(poses[FACE[card]], 1, simple=True) for card in self.state.layout]}

    def _places_on_offer(self) -> dict[Card, Pick]:
        """While a card is dragged, the places are those that picking it would offer."""
        choices = self.choices
        if self.dragged:
            choices = copy(choices)
            choices.clear()
            choices.pick(self.dragged[0])
        return {pick.face: pick for pick in choices.of_kind("place")}

    def _offer_place(self, canvas: Canvas, rect: FRect, pick: Pick) -> None:
        highlight = self.offer(canvas, pick, rect)
        if highlight.focused or highlight.hovered:
            canvas.focus_ring(rect.inflate(-4, -4), rect.w * CORNER)

    def _draw_place(
        self, canvas: Canvas, pose: Pose, place: Card, control: bool, inviting: bool
    ) -> None:
        hinted = bool(
            self.hinted and self.hinted.verb == "play" and FACE[self.hinted.args[0]] == place
        )
        recipe = (canvas.px(pose.width), place, control, place in self.state.open, inviting)
        canvas.cached(
            ("place", *recipe), partial(_paint_place, canvas.theme, *recipe), (pose.x, pose.y)
        )
        if hinted:
            canvas.panel(pose.rect, canvas.theme.hint, pose.width * CORNER, line=3)


def _paint_place(
    theme: Theme, width: int, place: Card, control: bool, is_open: bool, inviting: bool
) -> pygame.Surface:
    size, radius = (width, round(width * ASPECT)), round(width * CORNER) + 1
    picture = rounded(size, radius, theme.control_place if control else theme.well)
    ink = theme.gold if inviting else theme.text if control else theme.quiet
    if inviting or is_open:
        line = max(1, round(width * (0.055 if inviting else 0.02)))
        picture.blit(rounded(size, radius, theme.gold if inviting else theme.quiet, line))
    if place:
        rank = font(Face.SEMIBOLD, round(width * 0.3)).render(rank_sign(place[0]), True, ink)
        picture.blit(rank, rank.get_rect(center=(width / 2, size[1] * 0.37)))
        suit = suit_shape(place[1], round(width * 0.24), ink)
        picture.blit(suit, suit.get_rect(center=(width / 2, size[1] * 0.66)))
    return picture
