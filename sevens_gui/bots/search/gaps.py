"""How far a move is ahead of another: the judge's opinion, corrected by what deals show."""

from collections.abc import Callable
from math import sqrt
from typing import Final

_STAGES: Final = 8
_CONTENDS_WITHIN: Final = 2.0
"""A move is tried while it trails the best by less than this many standard errors."""


class Gap:
    def __init__(self, expected: float, error: float, noise: float) -> None:
        """`error` is how far out the judge tends to be, and `noise` how much deals tend to vary."""
        self._expected, self._error, self._noise = expected, error, noise
        self._deals = 0
        self._total = self._squares = 0.0
        self.size = expected
        self.doubt = error
        """The standard error of `size`."""

    def add(self, found: float) -> None:
        self._deals += 1
        self._total += found
        self._squares += found * found
        mean = self._total / self._deals
        # The usual noise counts as one deal, since the first few may agree by chance.
        variance = (self._squares - self._total * mean + self._noise * self._noise) / self._deals
        doubt = self._error * self._error
        trust = doubt / (doubt + variance / self._deals)
        self.size = self._expected + trust * (mean - self._expected)
        self.doubt = self._error * sqrt(1 - trust)


def measure(
    gaps: list[Gap],
    try_deal: Callable[[list[int]], tuple[list[float], int]],
    effort: int,
    smallest: float,
) -> None:
    """Add deals to each move's gap from the first, and drop the moves that fall behind.

    `try_deal` plays the moves with those indexes in one new deal, and gives what each came to and
    the effort that it took. A lead below `smallest` is not worth finding.
    """
    running, spent = list(range(len(gaps))), 0
    for stage in range(1, _STAGES + 1):
        while len(running) > 1 and spent * _STAGES < effort * stage:
            outcomes, cost = try_deal(running)
            spent += cost
            for index, outcome in zip(running, outcomes, strict=True):
                gaps[index].add(outcome - outcomes[0])
        running = _contenders(running, gaps, smallest)


def _contenders(running: list[int], gaps: list[Gap], smallest: float) -> list[int]:
    """The first, which the rest are measured by, and those that may yet be the best."""
    best = max([gaps[index].size for index in running])
    kept = [
        index
        for index in running[1:]
        if gaps[index].size + _CONTENDS_WITHIN * gaps[index].doubt > best + smallest
        or gaps[index].size == best
    ]
    if len(kept) == 1 and gaps[kept[0]].size > _CONTENDS_WITHIN * gaps[kept[0]].doubt - smallest:
        return [0]
    return [0, *kept]
