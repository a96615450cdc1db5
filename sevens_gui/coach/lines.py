"""Where a loss becomes a slip, and a slip a mistake."""

from typing import Final, NamedTuple


class Lines(NamedTuple):
    """The least loss for each verdict, as a share of the win."""

    slip: float
    mistake: float


_USUAL: Final = Lines(slip=0.02, mistake=0.1)
_NCCC: Final = Lines(slip=0.04, mistake=0.25)
"""3.2 and 20 points. A hand is only a part of the game there, and its values are least sure."""


def lines_for(game: str) -> Lines:
    return _NCCC if game == "nccc" else _USUAL
