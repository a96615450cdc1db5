"""Where the rivals sit: as roomily as their number and the window allow."""

from collections.abc import Sequence
from math import ceil
from typing import Final, Literal, NamedTuple

from pygame import FRect

from ..widgets.rects import centred, columns, cut_left, cut_right, cut_top, rows

Side = Literal["left", "top", "right", "own"]

_LARGE: Final = (220, 64)
_SMALL: Final = (188, 50)
_UPRIGHT: Final = (120, 164)
_COMPACT: Final = (138, 40)
_TAG_ROOM: Final = 14
"""Above a badge, for a tag that sits on its edge."""
_FAN_HEIGHT: Final = 58
_FAN_WIDTH: Final = 124
_WIDER_FAN: Final = 100
"""How much wider than its badge a hand may be spread, face up."""
_PLAY_HEIGHT: Final = 50
_TILE_WIDTH: Final = 32
_SECOND_ROW: Final = 36
"""More room under the seats across the table, for hands that are spread face up."""
_NARROW: Final = 1000
_MOST_ROUND_A_GRID: Final = 8
"""Any more rivals with cards would leave too little of the middle."""
_ALONG_THE_TOP: Final = (0, 1, 0, 1, 2, 1, 2, 3, 2, 3)
"""By the number of rivals, how many sit across the table rather than at its sides."""


class Plan(NamedTuple):
    """What a game's layout asks of the stage."""

    seating: Literal["around", "upright", "column"] = "around"
    """`upright` has one narrow seat at each side, and `column` has every rival on the left."""
    corner_prompt: bool = False
    """Give the prompt's row to the middle, unless the text is large or the prompt is long."""
    beside: float = 0
    """The width of each chair's `beside`."""
    tall_middle: bool = False
    """It needs some of the room of a hand that is only looked at."""


class Needs(NamedTuple):
    """What one frame asks of the stage."""

    players: int
    anchor: int
    """The seat at the bottom."""
    hand_size: int
    em: float
    prompt_lines: int
    looking_back: bool
    """Every hand is face up, and no story or buttons flank the nearest."""


class Chair(NamedTuple):
    badge: FRect
    """If it is taller than it is wide, the portrait goes over the name."""
    side: Side
    cards: FRect | None = None
    """For the hand. With no room, the cards are kept inside the badge."""
    play: FRect | None = None
    """For the last play. Its words are left out if this is narrow."""
    beside: FRect = FRect()
    """For whatever the layout keeps by each seat."""
    compact: bool = False
    """The badge has room for a name and a figure only."""

    @property
    def voice(self) -> tuple[float, float]:
        """Where the seat's calls appear, placed so that they cover no other seat."""
        x, y = self.badge.center
        if self.compact and self.side != "top":
            return x + self.badge.w * (0.85 if self.side == "left" else -0.85), y
        return x, self.badge.top - 24 if self.side == "own" else self.badge.bottom + 22


def growth(em: float) -> float:
    return 1 + (em - 1) * 0.55


def badge_size(needs: Needs, size: tuple[int, int] = _LARGE) -> tuple[float, float]:
    width, height = _SMALL if needs.looking_back and size == _LARGE else size
    return width * growth(needs.em), height * growth(needs.em)


def seat_rivals(rest: FRect, needs: Needs, plan: Plan) -> list[Chair]:
    """Clockwise from the bottom left. What they leave of `rest` is the middle."""
    count = needs.players - 1
    if not count:
        return []
    ways = {"around": [_around], "upright": [_upright, _around], "column": [_column, _around]}
    if count > _MOST_ROUND_A_GRID:
        ways["upright"] = []
    for seat in ways[plan.seating]:
        for size in (_LARGE, _SMALL):
            left = rest.copy()
            if chairs := seat(left, needs, plan, badge_size(needs, size)):
                rest.update(left)
                return chairs
    return _crowded(rest, needs, plan)


# Each of these gives no chairs if they would not fit.


def _around(rest: FRect, needs: Needs, plan: Plan, size: tuple[float, float]) -> list[Chair]:
    (width, height), count = size, needs.players - 1
    if count >= len(_ALONG_THE_TOP):
        return []
    top = 0 if plan.seating == "column" else _ALONG_THE_TOP[count]
    if rest.w < _NARROW and plan.seating != "column" and count * (width + 12) <= rest.w:
        top = count
    left, right = ceil((count - top) / 2), (count - top) // 2
    sides = 2 if left else 0
    across = (top + sides) * (width + 12) + sides * 24
    if left * (_TAG_ROOM + height + _FAN_HEIGHT) > rest.h or across > rest.w:
        return []
    west = east = rest
    if sides:
        west, east = cut_left(rest, width + 12, 12), cut_right(rest, width + 12, 12)
    return [
        *(_stacked(slot, "left", size, needs, plan) for slot in _rows(west, left)[::-1]),
        *_across(rest, top, size, needs, plan),
        *(_stacked(slot, "right", size, needs, plan) for slot in _rows(east, right)),
    ]


def _upright(rest: FRect, needs: Needs, plan: Plan, size: tuple[float, float]) -> list[Chair]:
    count, (width, height) = needs.players - 1, badge_size(needs, _UPRIGHT)
    top = 1 if count == 1 else count - 2
    wings = 12 if size == badge_size(needs, _SMALL) else 2 * _FAN_WIDTH - 40
    if needs.looking_back or top * (size[0] + wings) > rest.w:
        return []
    north = _across(rest, top, size, needs, plan)
    if count == 1:
        return north
    tall = _TAG_ROOM + height + _FAN_HEIGHT + 8
    if tall > rest.h:
        return []

    def chair(slot: FRect, side: Side) -> Chair:
        room = centred(slot.center, width, min(slot.h, tall + _PLAY_HEIGHT + 6))
        cut_top(room, _TAG_ROOM)
        badge, cards = cut_top(room, height, 8), cut_top(room, _FAN_HEIGHT, 6)
        return Chair(badge, side, cards, room if room.h > 30 else None)

    west, east = cut_left(rest, width, 14), cut_right(rest, width, 14)
    return [chair(west, "left"), *north, chair(east, "right")]


def _column(rest: FRect, needs: Needs, plan: Plan, size: tuple[float, float]) -> list[Chair]:
    count, each = needs.players - 1, _TAG_ROOM + size[1] + _FAN_HEIGHT
    if count * (each - 14) > rest.h:
        return []
    west = cut_left(rest, size[0] + 12 + plan.beside, 12)
    west.size = size[0] + 12, min(west.h, count * each)
    chairs = [_stacked(slot, "left", size, needs, Plan()) for slot in rows(west, count)]
    return [
        chair._replace(beside=FRect(chair.badge.right + 10, chair.badge.top, plan.beside, size[1]))
        for chair in chairs
    ]


def _crowded(rest: FRect, needs: Needs, plan: Plan) -> list[Chair]:
    count = needs.players - 1
    spacious = count < len(_ALONG_THE_TOP) and plan == Plan() and not needs.looking_back
    width, height = badge_size(needs, _COMPACT) if spacious else _COMPACT
    extra = _TILE_WIDTH * (2 if plan.beside else 1)
    top = min(count - 2 * (count // 3), int(rest.w // (width + extra + 6)))
    if plan.seating == "column" and count <= 2 * (rest.h // height):
        top = 0
    left, right = ceil((count - top) / 2), (count - top) // 2
    north = columns(cut_top(rest, height, 6), top) if top else []
    west, east = cut_left(rest, width + extra, 8), cut_right(rest, width + extra, 8)

    def chair(slot: FRect, side: Side) -> Chair:
        room = centred(slot.center, width + extra, min(height, slot.h - 3))
        cut = cut_right if side == "right" else cut_left
        badge, play = cut(room, width, 3), cut(room, _TILE_WIDTH - 3)
        return Chair(badge, side, None, play, room, compact=True)

    return [
        *(chair(slot, "left") for slot in _rows(west, left)[::-1]),
        *(chair(slot, "top") for slot in north),
        *(chair(slot, "right") for slot in _rows(east, right)),
    ]


def _rows(column: FRect, count: int) -> Sequence[FRect]:
    return rows(column, count) if count else ()


def _across(
    rest: FRect, count: int, size: tuple[float, float], needs: Needs, plan: Plan
) -> list[Chair]:
    """The far side of the table. Given the width, cards and last play flank the badge."""
    if not count:
        return []
    width, height = size
    wing = min((rest.w / count - width - plan.beside) / 2 - 8, 190)
    tag_growth = 18 * (needs.em - 1)  # A tag must clear the top bar.
    if wing < _FAN_WIDTH - 30 or needs.looking_back:
        gap = _SECOND_ROW if needs.looking_back else 0
        cut_top(rest, tag_growth if needs.looking_back else 0)
        north = cut_top(rest, _TAG_ROOM + height + _FAN_HEIGHT, gap)
        return [_stacked(slot, "top", size, needs, plan) for slot in columns(north, count)]
    chairs = []
    cut_top(rest, 4 + tag_growth)
    for slot in columns(cut_top(rest, height, 8), count):
        badge = centred((slot.centerx - plan.beside / 2, slot.centery), width, height)
        cards = FRect(badge.right + 8, badge.centery - 29, min(wing, _FAN_WIDTH), _FAN_HEIGHT)
        play = centred((badge.left - 20 - (wing - 14) / 2, badge.centery), wing - 14, _PLAY_HEIGHT)
        beside = FRect(cards.topright, (plan.beside, _FAN_HEIGHT))
        chairs.append(Chair(badge, "top", cards, play, beside))
    return chairs


def _stacked(slot: FRect, side: Side, size: tuple[float, float], needs: Needs, plan: Plan) -> Chair:
    """The cards go under the badge, and the last play under them or else next to them."""
    width, height = size
    short = _TAG_ROOM + height + _FAN_HEIGHT
    tall = short + 12 + _PLAY_HEIGHT + 24 * needs.em
    room = centred(slot.center, width, tall if tall <= slot.h else min(short, slot.h))
    cut_top(room, _TAG_ROOM)
    badge = cut_top(room, height)
    cards = cut_top(room, min(room.h, _FAN_HEIGHT), 12)
    if needs.looking_back:
        cards.inflate_ip(max(0, min(slot.w - width - 48, _WIDER_FAN)), 0)
    beside = cut_right(cards, plan.beside)
    if needs.looking_back:
        return Chair(badge, side, cards, None, beside)
    if tall > slot.h:
        room = cut_right(cards, _TILE_WIDTH + 6 if plan.beside else width * 0.52).inflate(0, -8)
    return Chair(badge, side, cards, room, beside)
