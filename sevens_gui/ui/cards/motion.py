"""Where a card is, and how it gets somewhere else."""

from typing import Final, NamedTuple

from pygame import FRect

from ..art.faces import ASPECT
from .pictures import Finish

CARD_WIDTH: Final = 112
"""Of a card in the player's hand, in design units."""


class Pose(NamedTuple):
    x: float
    y: float
    width: float
    angle: float = 0
    """In degrees, clockwise."""

    @property
    def rect(self) -> FRect:
        height = self.width * ASPECT
        return FRect(self.x - self.width / 2, self.y - height / 2, self.width, height)

    def moved(self, right: float, down: float) -> "Pose":
        return Pose(self.x + right, self.y + down, self.width, self.angle)

    def towards(self, goal: "Pose", share: float) -> "Pose":
        x, y, width, angle = self
        return Pose(
            x + (goal.x - x) * share,
            y + (goal.y - y) * share,
            width + (goal.width - width) * share,
            angle + (goal.angle - angle) * share,
        )


class Spot(NamedTuple):
    """Where a layout puts a card, and how it should look there."""

    pose: Pose
    depth: float = 0
    """Cards of greater depth are drawn later."""
    finish: Finish = "plain"
    simple: bool = False
    buried: bool = False
    """It is not drawn once it has arrived: under a pile, say, or inside a small seat."""
    focused: bool = False
    held: bool = False
    """It is being dragged, and follows without easing."""


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def progress(now: float, start: float, duration: float) -> float:
    return 1.0 if now >= start + duration else max(0.0, (now - start) / duration)
