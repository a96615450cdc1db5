"""Divides the window among the seats, the middle of the table, the prompt and the hand."""

from typing import Final

from pygame import FRect

from ..cards.arrangements import hand_capacity
from ..widgets.rects import centred, cut_bottom, cut_left, cut_right, cut_top
from .seating import Chair, Needs, Plan, badge_size, growth, seat_rivals

_MARGIN: Final = 20
_CORNER_WIDTH: Final = 290
_GIVEN_UP: Final = 42
"""Of the room for a hand that is only looked at, where the table is short of height."""
_LABEL_ROOM: Final = 8
"""Keeps the labels on raised cards clear of the prompt."""
_LARGE_HAND: Final = 36
"""A hand of more cards than this needs every row of its room."""
_WIDEST_TABLE: Final = 1500
"""On an ultrawide screen, the seats stay near the middle."""


class Stage:
    """A layout may change `chairs` and `middle` in its `set_stage`, within `table`."""

    HAND_HEIGHT: Final = 186

    def __init__(self, area: FRect, needs: Needs, plan: Plan) -> None:
        rest = area.inflate(-2 * _MARGIN, 0)
        cut_top(rest, 8)
        corner = min(_CORNER_WIDTH * growth(needs.em) + (rest.w - 1240) / 4, 460)
        flanked = not needs.looking_back and needs.hand_size <= hand_capacity(rest.w - 2 * corner)
        self.cornered = plan.corner_prompt and flanked and needs.em == 1 and needs.prompt_lines < 3
        """The prompt is beside the hand, rather than in a row above it."""
        short = needs.looking_back and (plan.tall_middle or needs.em > 1 or needs.players > 8)
        if needs.hand_size <= _LARGE_HAND:
            rest.h += _GIVEN_UP if short else 12 if self.cornered else 0
        band = cut_bottom(rest, self.HAND_HEIGHT)
        self.hand = band.copy()
        if needs.hand_size <= _LARGE_HAND and not (self.cornered or needs.looking_back):
            self.hand.y += _LABEL_ROOM
        band.h = area.bottom - 14 - band.top
        self.actions = cut_right(band.copy(), corner - 14 if self.cornered else corner * 0.68)
        self.sorting = cut_bottom(self.actions, 14 + 14 * needs.em, 8)
        self.story: FRect | None = None
        if flanked:
            self.hand.inflate_ip(-2 * corner, 0)
            self.story = FRect(band.x + 4, band.y + 12, corner - 14, band.h - 12)
        elif not needs.looking_back:
            cut_right(self.hand, self.actions.w, 12)
        self.chairs = {needs.anchor: self._seat_anchor(rest, needs, plan)}
        rest.inflate_ip(min(0, _WIDEST_TABLE - rest.w), 0)
        self.table = rest.copy()
        """All that the rivals and the middle share."""
        others = [(needs.anchor + step) % needs.players for step in range(1, needs.players)]
        self.chairs.update(zip(others, seat_rivals(rest, needs, plan), strict=True))
        self.middle = rest

    def _seat_anchor(self, rest: FRect, needs: Needs, plan: Plan) -> Chair:
        width, height = badge_size(needs)
        if self.cornered and self.story:
            self.prompt = self.actions
            badge = cut_left(cut_top(self.story, height, 6).move(-4, 0), width)
        else:
            self.prompt = cut_bottom(rest, max(12 + 22 * needs.em * needs.prompt_lines, height), 6)
            badge = centred(cut_left(self.prompt, width, 14).center, width, height)
        beside = FRect(badge.right + 10, badge.top, plan.beside, height)
        if not self.cornered:
            cut_left(self.prompt, plan.beside)
        return Chair(badge, "own", beside=beside)
