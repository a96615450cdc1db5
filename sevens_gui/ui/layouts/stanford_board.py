"""Where Stanford's board lies, with the stock on its left and the running sum on its right."""

from typing import Final

from pygame import FRect

from ..art.faces import ASPECT
from ..cards.motion import Pose
from ..paint.canvas import Point
from ..widgets.rects import centred

_GAP: Final = 10
_HANDLE: Final = 30
"""The depth of the buttons that invert a line."""
_COLUMNS: Final = "abc"


class Board:
    def __init__(self, room: FRect, side: int, em: float, with_sum: bool) -> None:
        self.margin = 70 + 40 * em
        """The width of the column that holds the stock."""
        left = self.margin + _HANDLE + 14
        right = max(left, 110 + 80 * em) if with_sum else 0
        by_height = ((room.h - _HANDLE - 8) / side - _GAP) / ASPECT
        by_width = (room.w - (2 * right or left)) / side - _GAP
        self._width = min(116, by_height, by_width) // 2 * 2
        self._pitch = (self._width + _GAP, self._width * ASPECT + _GAP)
        centre = (room.centerx, room.centery + _HANDLE / 2 - 4)
        self._grid = centred(centre, side * self._pitch[0], side * self._pitch[1])
        self._grid.left = max(self._grid.left, room.left + left)
        self.frame = self._grid.inflate(_GAP, _GAP)

        small = min(self._width, 92, (room.h / 2 - 20 - 26 * em) / ASPECT) // 2 * 2
        x = max(room.left + self.margin / 2, self._grid.left - left + self.margin / 2 - 24)
        step = small * ASPECT / 2 + 11 + 12 * em
        self.stock = Pose(x, room.centery - step - 12, small)
        self.out = Pose(x, room.centery + step - 12, small)

        self.sum = FRect(self.frame.right + 16, 0, 160 + 80 * em, 44 + 76 * em)
        self.sum.w = min(self.sum.w, room.right - self.sum.x)
        self.sum.centery = self._grid.centery

    def middle_of(self, line: str) -> Point:
        if line.isdigit():
            return self._grid.centerx, self._grid.y + (int(line) - 0.5) * self._pitch[1]
        return self._grid.x + (_COLUMNS.index(line) + 0.5) * self._pitch[0], self._grid.centery

    def pose_of(self, cell: str) -> Pose:
        return Pose(self.middle_of(cell[0])[0], self.middle_of(cell[1])[1], self._width)

    def handle_of(self, line: str) -> FRect:
        x, y = self.middle_of(line)
        if line.isdigit():
            return centred((self.frame.left - 3 - _HANDLE / 2, y), _HANDLE, self._pitch[1] * 0.6)
        return centred((x, self.frame.top - 1 - _HANDLE / 2), self._pitch[0] * 0.8, _HANDLE - 2)
