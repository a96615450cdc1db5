"""How far a move is ahead of another: the judge's opinion, corrected by what deals show."""

from math import sqrt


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
