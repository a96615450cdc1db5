"""The parts of a frame that respond, and which of them the pointer and the keyboard are on."""

from collections.abc import Callable
from typing import Final, NamedTuple

from pygame import FRect, Vector2

from sevens_gui.engine.text import Text


class Control(NamedTuple):
    id: str
    """The same from frame to frame."""
    rect: FRect
    label: Text
    """What a screen reader says."""
    press: Callable[[], object] | None = None
    key: str = ""
    """A shortcut, named as `key_names.key_name` names it."""
    angle: float = 0
    is_card: bool = False
    """Cards may overlap. While one has the focus, Enter goes to a button with that shortcut."""
    preferred: bool = False
    """The focus comes here when it has nowhere else to be."""
    focusable: bool = True
    """False for a control that only the mouse needs, such as a scroll bar."""
    drag: Callable[[Vector2], object] | None = None
    drop: Callable[[Vector2], object] | None = None
    """With no `drop`, dragging starts at the first touch, as on a slider."""
    on_key: Callable[[str], bool] | None = None
    """Offered each key while focused. Returns whether it used the key."""
    on_text: Callable[[str], object] | None = None

    def contains(self, point: Vector2) -> bool:
        if not self.angle:
            return self.rect.collidepoint(point)
        upright = (point - self.rect.center).rotate(-self.angle) + self.rect.center
        return self.rect.collidepoint(upright)


class Pane(NamedTuple):
    """An area that scrolls when it is dragged, wherever no control takes the press."""

    rect: FRect
    pull: Callable[[float], object]
    """Given how far the pointer has moved down."""


class Highlight(NamedTuple):
    """How a control should be drawn just now."""

    hovered: bool
    pressed: bool
    focused: bool


_PLAIN: Final = Highlight(hovered=False, pressed=False, focused=False)


class Controls:
    def __init__(self) -> None:
        self.all: list[Control] = []
        self.panes: list[Pane] = []
        self.hovered = ""
        self.pressed = ""
        self.focused = ""
        self.focus_shown = False
        """The focus is drawn only for someone who is using the keyboard."""
        self.composing = ""
        """What an input method has typed into the focused field, but not yet committed."""
        self.covered = False
        """What is being drawn lies under a sheet, whose own controls may have the same ids."""

    def clear(self) -> None:
        self.all, self.panes, self.covered = [], [], False

    def add(self, control: Control) -> Highlight:
        if self.covered:
            return _PLAIN
        self.all.append(control)
        if control.id not in (self.hovered, self.pressed, self.focused):
            return _PLAIN
        focused = control.id == self.focused and (self.focus_shown or bool(control.on_text))
        return Highlight(control.id == self.hovered, control.id == self.pressed, focused)

    def add_pane(self, pane: Pane) -> None:
        if not self.covered:
            self.panes.append(pane)

    @property
    def text_field(self) -> Control | None:
        """The one that has the focus, if any has."""
        focused = self.find(self.focused)
        return focused if focused and focused.on_text else None

    @property
    def focusable(self) -> list[Control]:
        return [control for control in self.all if control.focusable]

    def withdraw(self, rect: FRect) -> None:
        """Remove the controls under something that has been drawn over them."""
        self.all = [control for control in self.all if not control.rect.colliderect(rect)]

    def find(self, control_id: str) -> Control | None:
        return next((control for control in self.all if control.id == control_id), None)

    def at(self, point: Vector2) -> Control | None:
        return next((control for control in reversed(self.all) if control.contains(point)), None)

    @property
    def current(self) -> str:
        """The focused control if the keyboard was used last, or else the hovered one."""
        return self.focused if self.focus_shown else self.hovered
