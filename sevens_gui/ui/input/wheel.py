"""Tells one gesture on a trackpad, or one flick of a wheel, from the next."""

from math import inf

from .. import timing


class Wheel:
    def __init__(self) -> None:
        self._direction = 0
        self._ends_at = -inf

    def starts_gesture(self, direction: int, fractional: bool, now: float) -> bool:
        """pygame drops a trackpad's steps until they add up to a notch, so its gaps are longer."""
        starts = now >= self._ends_at or direction != self._direction
        self._direction = direction
        self._ends_at = now + (timing.TRACKPAD_GAP if fractional else timing.WHEEL_GAP)
        return starts
