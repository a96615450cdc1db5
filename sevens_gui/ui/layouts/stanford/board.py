"""Where Stanford's board lies, with the sum, the earlier sets and the stock on its right."""

from typing import Final

from pygame import FRect

from sevens_gui.ui.art.faces import ASPECT
from sevens_gui.ui.cards.motion import Pose
from sevens_gui.ui.paint.canvas import Point
from sevens_gui.ui.widgets.rects import centred, cut_bottom, cut_left, cut_right, cut_top

_GAP: Final = 8
_HANDLE: Final = 28
"""The depth of the buttons that invert a line."""
_COLUMNS: Final = "abc"
_WIDEST_CARD: Final = 136
_WIDEST_SIDE: Final = 440
_TALLEST_SIDE: Final = 470
_NARROW: Final = 460


def _stock_width(em: float) -> float:
    return 40 + 40 * em


class Board:
    def __init__(self, room: FRect, side: int, em: float) -> None:
        self.sum: FRect | None = None
        self.earlier: FRect | None = None
        self.strip: FRect | None = None
        """Under the board, for the latest set, if there is no room for the panels."""
        room = room.copy()
        if room.w < _NARROW:
            under = cut_bottom(room, 74 + 20 * em, 4)
            self._place_stock(cut_right(under, _stock_width(em)), em)
            self.strip = centred(under.center, under.w, 48)
        by_height = (room.h - _HANDLE - _GAP - 8) / side - _GAP
        by_width = (room.w * (1 if self.strip else 0.5) - _HANDLE - _GAP) / side - _GAP
        self._width = min(_WIDEST_CARD, by_height / ASPECT, by_width) // 2 * 2
        self._pitch = (self._width + _GAP, self._width * ASPECT + _GAP)
        across, down = (side * pitch + _GAP for pitch in self._pitch)
        whole = min(room.w, _HANDLE + across + (0 if self.strip else 20 + _WIDEST_SIDE * em))
        rest = centred(room.center, whole, min(room.h - 8, max(_TALLEST_SIDE, down + _HANDLE)))
        left = cut_left(rest, _HANDLE + across, 20)
        cut_left(left, _HANDLE)
        cut_top(left, _HANDLE)
        self.frame = centred(left.center, across, down)
        self._grid = self.frame.inflate(-_GAP, -_GAP)
        if not self.strip:
            self._divide_side(rest, em)

    def _divide_side(self, side: FRect, em: float) -> None:
        if side.h >= 190 + 110 * em or side.w < 300:
            self.sum, stock = side, cut_bottom(side, side.h * 0.35, 12)
            if side.w >= 190 + 80 * em:
                self.earlier, stock = stock, cut_right(stock, 60 + 44 * em, 8)
        else:
            self.sum, stock = side, cut_right(side, _stock_width(em), 6)
        self._place_stock(stock, em)

    def _place_stock(self, room: FRect, em: float) -> None:
        caption = 12 + 20 * em
        width = min(room.w - 14, 88, (room.h - caption) / ASPECT) // 2 * 2
        self.stock = Pose(room.centerx, room.centery - caption / 2 + 4, width)

    def middle_of(self, line: str) -> Point:
        if line.isdigit():
            return self._grid.centerx, self._grid.y + (int(line) - 0.5) * self._pitch[1]
        return self._grid.x + (_COLUMNS.index(line) + 0.5) * self._pitch[0], self._grid.centery

    def pose_of(self, cell: str) -> Pose:
        return Pose(self.middle_of(cell[0])[0], self.middle_of(cell[1])[1], self._width)

    def handle_of(self, line: str) -> FRect:
        x, y = self.middle_of(line)
        if line.isdigit():
            return centred((self.frame.left - 2 - _HANDLE / 2, y), _HANDLE, self._pitch[1] * 0.6)
        return centred((x, self.frame.top - 2 - _HANDLE / 2), self._pitch[0] * 0.8, _HANDLE)
