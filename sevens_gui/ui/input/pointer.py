"""Turns the mouse's raw events into hovers, clicks and drags."""

from typing import Final

from pygame import Vector2

from .. import timing
from .controls import Controls

_DRAG_DISTANCE: Final = 10


class Pointer:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self.position = Vector2(-1, -1)
        self.dragging = False
        self._pressed_at = Vector2()
        self._ignore_until = 0.0

    def move(self, position: Vector2) -> None:
        self.position = position
        held = self._controls.find(self._controls.pressed)
        if held and held.drag:
            far = position.distance_to(self._pressed_at) > _DRAG_DISTANCE
            self.dragging = self.dragging or far or held.drop is None
            if self.dragging:
                held.drag(position)

    def refresh_hover(self) -> bool:
        """Returns whether a different control is now under the pointer."""
        control = self._controls.at(self.position)
        before, self._controls.hovered = self._controls.hovered, control.id if control else ""
        return before != self._controls.hovered

    def press(self, position: Vector2, now: float) -> None:
        self.cancel()
        self.position = position
        if now < self._ignore_until and position.distance_to(self._pressed_at) < _DRAG_DISTANCE:
            self.ignore_repeats(now)
            return
        self._pressed_at = position
        self._ignore_until = 0.0
        self._controls.focus_shown = False
        if control := self._controls.at(position):
            self._controls.pressed = control.id
            if control.focusable:
                self._controls.focused = control.id
            self.move(position)

    def release(self, position: Vector2) -> None:
        self.move(position)
        held, dragged = self._controls.find(self._controls.pressed), self.dragging
        self.cancel()
        if held is None:
            return
        if dragged and held.drop:
            held.drop(position)
        elif held.press and not dragged and (held.is_card or held.contains(position)):
            held.press()

    def cancel(self) -> None:
        self._controls.pressed = ""
        self.dragging = False

    def ignore_repeats(self, now: float) -> None:
        """Treat the rest of a burst of clicks on this spot as part of the first."""
        self._ignore_until = now + timing.REPEATED_CLICK
