"""The judge's network.

It runs on whole numbers, so every machine gets the same answer to the last bit. A row of weights
is packed into one large integer, a field for each unit, so that one addition adds a whole row.
That makes plain Python fast enough, and nothing has to be installed or loaded for it.
"""

from operator import getitem
from struct import Struct
from typing import Final

from .features import LARGEST
from .weights import FIRST_SCALE, LATER_SCALE, Weights

_FIELDS: Final = "hiq"
"""For each layer, the `struct` code of a field that is wide enough for its sums."""


class _Layer:
    def __init__(self, units: int, field: str) -> None:
        self._fields = Struct(f"<{units}{field}")
        self._stored = Struct(f"<{units}h")
        self.row_bytes = self._stored.size
        width = self._fields.size // units * 8
        self._signs = sum([1 << width * (unit + 1) - 1 for unit in range(units)])
        self._all = (1 << width * units) - 1

    def pack(self, stored: bytes) -> int:
        if self._fields.size != self._stored.size:
            stored = self._fields.pack(*self._stored.unpack(stored))
        return (int.from_bytes(stored, "little") ^ self._signs) - self._signs

    def unpack(self, total: int) -> tuple[int, ...]:
        # Raising each field by half its range undoes what a negative one borrowed from the next.
        fields = ((total + self._signs) & self._all) ^ self._signs
        return self._fields.unpack(fields.to_bytes(self._fields.size, "little"))


class Network:
    def __init__(self, weights: Weights) -> None:
        units, shared, levels, rows = weights
        self._stored, self._read = rows, 0
        self._first, self._second, self._third = map(_Layer, units, _FIELDS)
        self._first_bias = self._rows(self._first, 1)[0]
        tables = [self._rows(self._first, count) for count in levels]
        tables = [table + table[-1:] * (LARGEST + 1 - len(table)) for table in tables]
        self._shared, self._moving = tables[:shared], tables[shared:]
        self._second_bias = self._rows(self._second, 1)[0] * FIRST_SCALE
        self._second_rows = self._rows(self._second, units[0])
        self._third_bias = self._rows(self._third, 1)[0] * FIRST_SCALE * LATER_SCALE
        self._third_rows = self._rows(self._third, units[1])
        self._stored = b""

    def _rows(self, layer: _Layer, count: int) -> list[int]:
        size, start = layer.row_bytes, self._read
        self._read += size * count
        return [layer.pack(self._stored[at : at + size]) for at in range(start, self._read, size)]

    def begin(self, shared: list[int]) -> int:
        """The part of the work that all the moves of a position have in common."""
        total: int = sum(filter(None, map(getitem, self._shared, shared)), self._first_bias)
        return total

    def finish(self, begun: int, row: list[int]) -> tuple[float, float]:
        """The log-odds of winning, and the points."""
        total: int = sum(filter(None, map(getitem, self._moving, row)), begun)
        pairs = zip(self._first.unpack(total), self._second_rows, strict=True)
        total = sum([unit * weights for unit, weights in pairs if unit > 0], self._second_bias)
        pairs = zip(self._second.unpack(total), self._third_rows, strict=True)
        total = sum([unit * weights for unit, weights in pairs if unit > 0], self._third_bias)
        log_odds, points = self._third.unpack(total)
        scale = FIRST_SCALE * LATER_SCALE * LATER_SCALE
        return log_odds / scale, points / scale
