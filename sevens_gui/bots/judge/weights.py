"""The file of a game's weights: a line of JSON, then rows of little-endian 16-bit integers.

Each of the three layers starts with a row of biases. The first then has a row for each value of
each feature, and the others have a row for each unit of the layer below.
"""

import json
import zlib
from typing import Final, NamedTuple

FORMAT: Final = 1
FIRST_SCALE: Final = 1 << 10
"""What a weight of 1 is stored as in the first layer."""
LATER_SCALE: Final = 1 << 12


class Weights(NamedTuple):
    units: list[int]
    """In each layer."""
    shared: int
    """How many of the features, from the first, are the same for every move."""
    levels: list[int]
    """For each feature, how many values have a row. A larger value takes the last."""
    rows: bytes

    def fit(self, shared: list[int], row: list[int]) -> bool:
        """Whether they were trained on this many features."""
        return (len(shared), len(shared) + len(row)) == (self.shared, len(self.levels))

    def checksum(self) -> int:
        return zlib.crc32(json.dumps([self.units, self.shared, self.levels]).encode() + self.rows)


def spell_weights(weights: Weights) -> bytes:
    units, shared, levels, rows = weights
    header = {"format": FORMAT, "units": units, "shared": shared, "levels": levels}
    return json.dumps(header | {"crc32": weights.checksum()}).encode() + b"\n" + rows


def parse_weights(file: bytes) -> Weights:
    """Raises `ValueError` for a file that is not whole, or not of this format."""
    line, _, rows = file.partition(b"\n")
    try:
        header = json.loads(line)
        weights = Weights(header["units"], header["shared"], header["levels"], rows)
        if (header["format"], header["crc32"]) == (FORMAT, weights.checksum()):
            return weights
    except (KeyError, TypeError, RecursionError):
        pass
    raise ValueError("These are not whole weights.")
