"""Turns the mouse's raw events into hovers, clicks and drags."""

from typing import Final

from pygame import Vector2

from .. import timing
from .controls import Controls, Pane

_DRAG_DISTANCE: Final = 10


class Pointer:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self.position = Vector2(-1, -1)
        self.dragging = False
        self.pressed_at = Vector2()
        self._pressed_id = ""
        """Unlike `Controls.pressed`, this outlasts the release."""
        self._pane: Pane | None = None
        self._ignore_until = 0.0

    def move(self, position: Vector2) -> None:
        if self._pane:
            self._pane.pull(position.y - self.position.y)
        self.position = position
        held = self._controls.find(self._controls.pressed)
        if held and held.drag:
            far = position.distance_to(self.pressed_at) > _DRAG_DISTANCE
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
        control = self._controls.at(position)
        if self.is_repeat(position, now):
            # Steady clicks on one button, such as Draw, are meant. Clicks on what has slid
            # under the pointer are not, however long they go on.
            same = control is not None and control.id == self._pressed_id
            gap = timing.RAPID_CLICK if same else timing.REPEATED_CLICK
            self._ignore_until = max(self._ignore_until, now + gap)
            return
        self.pressed_at, self._pressed_id = position, control.id if control else ""
        self._ignore_until = 0.0
        self._controls.focus_shown = False
        if control is None:
            panes = (pane for pane in self._controls.panes if pane.rect.collidepoint(position))
            self._pane = next(panes, None)
            self.dragging = self._pane is not None
            return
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
        self._pane, self.dragging = None, False

    def is_repeat(self, position: Vector2, now: float) -> bool:
        return now < self._ignore_until and position.distance_to(self.pressed_at) < _DRAG_DISTANCE

    def ignore_repeats(self, now: float) -> None:
        """Call this when a click has changed what is there, so that a double click acts once."""
        self._ignore_until = now + timing.REPEATED_CLICK
