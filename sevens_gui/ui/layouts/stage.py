"""Divides the window among the seats, the middle of the table, the prompt and the hand."""

from math import ceil
from typing import Final, Literal, NamedTuple

from pygame import FRect

from ..widgets.rects import centred, columns, cut_bottom, cut_left, cut_right, cut_top, rows

Side = Literal["left", "top", "right", "own"]

_MARGIN: Final = 20

_LOG_WIDTH: Final = 300
_LARGE_HAND: Final = 36
"""A hand of more cards than this takes the log's room too."""
_FAN_HEIGHT: Final = 62
_SECOND_ROW: Final = 36
"""More room under the seats across the table, for hands that are spread face up."""
_SUNK: Final = 56
"""A hand that is only looked at may sink this far off the screen, to leave the table more room."""
_WIDEST_TABLE: Final = 1500
"""On an ultrawide screen, the seats stay near the middle."""
_NARROW: Final = 1000
_ALONG_THE_TOP: Final = (0, 1, 0, 1, 2, 1, 2, 3, 2, 3)
"""By the number of opponents, how many sit across the table rather than at its sides."""


class Chair(NamedTuple):
    badge: FRect
    side: Side
    compact: bool = False
    """There is room for a name and a count, but not for cards."""

    @property
    def voice(self) -> tuple[float, float]:
        """Where the seat's calls appear, placed so that they cover no other seat."""
        x, y = self.badge.center
        if self.compact and self.side != "top":
            return x + self.badge.w * (0.85 if self.side == "left" else -0.85), y
        return x, y + (-46 if self.side == "own" else 44)


class Needs(NamedTuple):
    """What one frame asks of the stage."""

    players: int
    anchor: int
    """The seat at the bottom."""
    hand_size: int
    em: float
    tall_middle: bool
    prompt_lines: int
    looking_back: bool
    """Every hand is face up, and no log or buttons flank the nearest."""


class Stage:
    HAND_HEIGHT: Final = 200

    def __init__(self, area: FRect, needs: Needs) -> None:
        self._growth = 1 + (needs.em - 1) * 0.55
        self._badge = (176 * self._growth, 48 * self._growth)
        rest = area.inflate(-2 * _MARGIN, 0)
        if needs.looking_back and needs.hand_size <= _LARGE_HAND:
            rest.h += _SUNK
        self._divide_bottom(cut_bottom(rest, self.HAND_HEIGHT), needs)
        self.prompt = cut_bottom(rest, 12 + 22 * needs.em * needs.prompt_lines, 6)
        own = cut_left(self.prompt, self._badge[0], 14)
        self.chairs = {needs.anchor: Chair(centred(own.center, *self._badge), "own")}
        cut_top(rest, 12)
        rest.inflate_ip(min(0, _WIDEST_TABLE - rest.w), 0)
        others = [(needs.anchor + step) % needs.players for step in range(1, needs.players)]
        chairs = self._roomy(rest, needs) or self._crowded(rest, len(others))
        self.chairs.update(zip(others, chairs, strict=True))
        self.middle = rest

    def _divide_bottom(self, band: FRect, needs: Needs) -> None:
        self.hand = band.copy()
        self.log: FRect | None = None
        self.actions = cut_right(band.copy(), 196 * self._growth)
        cut_bottom(self.actions, _MARGIN)
        if needs.looking_back:
            return
        if needs.hand_size > _LARGE_HAND:
            cut_right(self.hand, self.actions.w, 12)
        else:
            width = min(_LOG_WIDTH * self._growth + (band.w - 1240) / 4, 460)
            self.hand.inflate_ip(-2 * (width + 4), 0)
            self.log = FRect(band.x + 4, band.y + 34, width - 12, band.h - 34 - _MARGIN)

    def _roomy(self, rest: FRect, needs: Needs) -> list[Chair]:
        """Seats with fans of cards, clockwise from the bottom left. Empty if they do not fit."""
        width, height = self._badge
        count, tall = needs.players - 1, needs.tall_middle
        if not 0 < count < len(_ALONG_THE_TOP):
            return []
        top = 0 if tall else _ALONG_THE_TOP[count]
        if rest.w < _NARROW and not tall and count * (width + 70) <= rest.w:
            top = count
        left, right = ceil((count - top) / 2), (count - top) // 2
        sides = 2 if left else 0
        if left * (height + _FAN_HEIGHT) > rest.h or (top + sides) * (width + 20) > rest.w:
            return []
        inset = 0 if count > 3 or tall else max(0, (rest.w - 1160) / 2)
        rest.inflate_ip(-2 * inset, 0)
        west = east = rest
        if sides:
            west, east = cut_left(rest, width + 12, 12), cut_right(rest, width + 12, 12)
        gap = _SECOND_ROW if needs.looking_back else 0
        north = cut_top(rest, height + _FAN_HEIGHT, gap) if top else rest

        def seat(slots: list[FRect], side: Side) -> list[Chair]:
            centres = [(slot.centerx, slot.centery - _FAN_HEIGHT / 2) for slot in slots]
            return [Chair(centred(centre, width, height), side) for centre in centres]

        return [
            *seat(rows(west, left)[::-1] if left else [], "left"),
            *seat(columns(north, top) if top else [], "top"),
            *seat(rows(east, right) if right else [], "right"),
        ]

    def _crowded(self, rest: FRect, count: int) -> list[Chair]:
        if not count:
            return []
        width, height = 138, 40
        top = min(count - 2 * (count // 3), int(rest.w // (width + 6)))
        left, right = ceil((count - top) / 2), (count - top) // 2
        north = cut_top(rest, height, 6)
        west, east = cut_left(rest, width, 14), cut_right(rest, width, 14)

        def seat(slots: list[FRect], side: Side) -> list[Chair]:
            badges = [centred(slot.center, width, min(height, slot.h - 3)) for slot in slots]
            return [Chair(badge, side, compact=True) for badge in badges]

        return [
            *seat(rows(west, left)[::-1] if left else [], "left"),
            *seat(columns(north, top), "top"),
            *seat(rows(east, right) if right else [], "right"),
        ]
