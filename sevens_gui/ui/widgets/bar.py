"""The bar across the top of a screen."""

from collections.abc import Sequence

from pygame import FRect

from sevens_gui.engine.text import Text

from ..paint.canvas import Canvas
from ..paint.typeset import HEADING, SMALL
from .buttons import Action, button_row
from .rects import cut_left, cut_right, cut_top


def top_bar(canvas: Canvas, title: Text, caption: Text, actions: Sequence[Action]) -> FRect:
    """Returns the rest of the window."""
    rest = canvas.box.copy()
    bar = cut_top(rest, 28 + 16 * canvas.em)
    canvas.panel(bar, canvas.theme.panel, radius=0)
    inside = bar.inflate(-36, -12)
    actions = [action._replace(show_key=False) for action in actions]
    cut_right(inside, button_row(canvas, inside, actions, align="right").w, 16)
    cut_left(inside, canvas.text(title, inside, HEADING).w, 16)
    canvas.text(caption, inside, SMALL, canvas.theme.quiet, elide=True)
    return rest
