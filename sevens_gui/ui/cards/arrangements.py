"""The shapes that cards lie in: fans, rows, stacks and heaps."""

from math import ceil
from typing import Final

from pygame import FRect

from ..art.faces import ASPECT
from .motion import CARD_WIDTH, Pose, Spot

INDEX_SHARE: Final = 0.28
"""How much of a card's width must show for its rank and suit to be read."""
_ROW_WIDTHS: Final = (CARD_WIDTH, 92, 78)
"""The width of a card in a hand of one, two or three rows."""
_ROW_PITCH: Final = 0.62
_FLAT_FROM: Final = 15
_CARDS_A_LEVEL: Final = 7
_MOST_LEVELS: Final = 5
_HEAP: Final = ((-3, 2, -2), (5, -2, 7), (-5, 1, -8), (3, 3, 4), (-2, -3, -5), (2, 0, 2))


def hand_capacity(width: float, rows: int = len(_ROW_WIDTHS)) -> int:
    card = _ROW_WIDTHS[rows - 1]
    return rows * (int((width - card) / (card * INDEX_SHARE)) + 1)


def hand(count: int, box: FRect) -> list[Pose]:
    """The player's own cards: a fan while they fit, and then rows of smaller cards."""
    rows = next((n for n in (1, 2) if count <= hand_capacity(box.w, n)), len(_ROW_WIDTHS))
    width = _ROW_WIDTHS[rows - 1]
    if rows == 1:
        centre = (box.centerx, box.bottom - width * ASPECT / 2 - 12)
        return fan(count, centre, width, box.w - 16, step=0.58, flat=count >= _FLAT_FROM)
    each = ceil(count / rows)
    step = min(width * 0.58, (box.w - width) / (each - 1))
    left = box.centerx - step * (each - 1) / 2
    top = box.y + 26 + width * ASPECT / 2
    return [
        Pose(left + step * (index % each), top + width * _ROW_PITCH * (index // each), width)
        for index in range(count)
    ]


def spread(count: int, box: FRect) -> list[Pose]:
    """A hand to be studied: whole cards inside `box`, wide apart, with room for a label on each."""
    width = min(CARD_WIDTH, (box.h - 30) / ASPECT)
    centre = (box.centerx, box.bottom - width * ASPECT / 2 - 9)
    return fan(count, centre, width, box.w - 16, step=0.94, flat=count > 5)


def fan(
    count: int,
    centre: tuple[float, float],
    width: float,
    span: float,
    step: float,
    flat: bool = False,
) -> list[Pose]:
    """`step` is the widest spacing, as a share of a card; `span` the most that the fan may take."""
    middle = (count - 1) / 2
    spacing = min(width * step, (span - width) / max(1, count - 1))
    turn = 0 if flat else min(2.0, 7 / max(middle, 1))
    poses = []
    for index in range(count):
        angle = (index - middle) * turn
        sag = width * angle * angle / 420
        poses.append(Pose(centre[0] + (index - middle) * spacing, centre[1] + sag, width, angle))
    return poses


def stack(count: int, base: Pose, depth: float = 0) -> list[Spot]:
    """Squared up, with a thickness that shows roughly how many there are."""
    spots: list[Spot] = []
    for level, first in enumerate(range(0, count, _CARDS_A_LEVEL)[:_MOST_LEVELS]):
        pose = base.moved(-level * base.width / 70, -level * base.width / 70)
        end = count if level == _MOST_LEVELS - 1 else min(count, first + _CARDS_A_LEVEL)
        spots += [Spot(pose, depth + first / 1000, buried=True)] * (end - first - 1)
        spots.append(Spot(pose, depth + (end - 1) / 1000))
    if count > 1:  # It shows when the top card is dragged away.
        spots[-2] = spots[-2]._replace(buried=False)
    return spots


def heap(count: int, base: Pose) -> list[Spot]:
    """Dropped one on another."""
    poses = [Pose(base.x + right, base.y + down, base.width, angle) for right, down, angle in _HEAP]
    return [
        Spot(poses[index % len(poses)], 1 + index / 1000, buried=index < count - len(poses))
        for index in range(count)
    ]
