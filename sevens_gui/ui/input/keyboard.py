"""Shortcuts, and a focus that reaches every control."""

from typing import Final

from pygame import Vector2

from .controls import Control, Controls

_ARROWS: Final = {
    "Left": Vector2(-1, 0),
    "Right": Vector2(1, 0),
    "Up": Vector2(0, -1),
    "Down": Vector2(0, 1),
}
REPEATING: Final = {
    *_ARROWS,
    "Ctrl+Left",
    "Ctrl+Right",
    "Tab",
    "Shift+Tab",
    "Backspace",
    "Delete",
    "Page Up",
    "Page Down",
    ",",
    ".",
}
"""The keys that act again while held. No other does, so that a held key makes one move."""


class Keyboard:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._last_place = Vector2()
        self._preferred: set[str] = set()
        self._returned_to = ""
        self.key_pressed = False
        """A key has been pressed since the focus was last read aloud."""

    def offer_to_focus(self, key: str) -> bool:
        """Returns whether the focused control used the key, which is then no shortcut."""
        controls = self._controls
        field = controls.text_field
        if field and (len(key) == 1 or key == "Space" or controls.composing):
            return True  # Its text arrives in an event of its own.
        focused = field or (controls.find(controls.focused) if controls.focus_shown else None)
        return bool(focused and focused.on_key and focused.on_key(key))

    def type(self, text: str) -> None:
        self._controls.composing = ""
        if (field := self._controls.text_field) and field.on_text:
            field.on_text(text)

    def press(self, key: str) -> bool:
        """Returns whether the key was used."""
        controls = self._controls
        focused = controls.find(controls.focused)
        shortcut = next((control for control in controls.all if control.key == key), None)
        on_button = controls.focus_shown and focused is not None and not focused.is_card
        if shortcut and shortcut.press and not (key == "Enter" and on_button):
            shortcut.press()
        elif focused and key in ("Enter", "Space", "Tab", "Shift+Tab", *_ARROWS):
            is_default = key == "Enter" and self._preferred == {focused.id} and not focused.is_card
            if controls.focus_shown or focused.on_text or is_default:
                self._navigate(key, focused)
            controls.focus_shown = True
        else:
            return False
        return True

    def keep_focus(self) -> bool:
        """Keep the focus somewhere useful as controls come and go. Returns whether it moved."""
        controls = self._controls
        before = controls.focused
        preferred = [control for control in controls.all if control.preferred]
        ids = {control.id for control in preferred}
        focused = controls.find(before)
        new_choices = ids.isdisjoint(self._preferred) and bool(ids)
        self._preferred = ids
        returned, self._returned_to = controls.find(self._returned_to), ""
        if returned:
            focused = returned
        elif focused is None or (new_choices and before not in ids and not focused.on_text):
            cards = [control for control in controls.all if control.is_card]
            focused = min(
                preferred or cards or controls.focusable, key=self._distance, default=None
            )
        controls.focused = focused.id if focused else ""
        if focused:
            self._last_place = Vector2(focused.rect.center)
        if controls.text_field is None:
            controls.composing = ""
        return controls.focused != before

    def reset_focus(self) -> None:
        """A new screen has opened."""
        self._controls.focused = ""
        self._last_place = Vector2()

    def return_focus(self, control_id: str) -> None:
        """On the next frame, put the focus there rather than on the main button."""
        self._returned_to = control_id

    def _distance(self, control: Control) -> float:
        return self._last_place.distance_to(control.rect.center)

    def _navigate(self, key: str, focused: Control) -> None:
        controls = self._controls
        if key in ("Enter", "Space"):
            if focused.press:
                focused.press()
        elif key in _ARROWS:
            controls.focused = _neighbour(focused, controls.focusable, _ARROWS[key]).id
        else:
            ring = controls.focusable
            index = ring.index(focused) + (1 if key == "Tab" else -1)
            controls.focused = ring[index % len(ring)].id


def _neighbour(start: Control, controls: list[Control], heading: Vector2) -> Control:
    """The nearest control that way, favouring those that are straight ahead."""
    ahead: list[tuple[float, int]] = []
    for index, control in enumerate(controls):
        offset = Vector2(control.rect.center) - start.rect.center
        along, across = offset.dot(heading), abs(offset.cross(heading))
        # A raised card is still beside its neighbours, not above them.
        least = start.rect.h * 0.3 if heading.y else 1
        if along > least:
            in_row = not heading.y and across < min(start.rect.h, control.rect.h) * 0.3
            ahead.append((along if in_row else along + 3 * across + 200, index))
    return controls[min(ahead)[1]] if ahead else start
