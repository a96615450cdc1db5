"""What several layouts share: a stock, empty places and captions."""

from typing import Any

from sevens_gui.engine.text import BLANK, Text

from ..art.faces import CORNER
from ..cards import arrangements
from ..cards.motion import Pose, Spot
from ..cards.pictures import Finish
from ..paint.canvas import Canvas
from ..paint.typeset import SMALL, Style
from ..theme import Colour
from ..widgets.rects import centred
from .layout import Layout


def empty_place(canvas: Canvas, pose: Pose) -> None:
    canvas.plate(pose.rect, canvas.theme.well, pose.width * CORNER)


def caption_under(
    canvas: Canvas,
    pose: Pose,
    text: Text,
    width: float = 0,
    colour: Colour | None = None,
    style: Style = SMALL,
) -> None:
    height = canvas.line_height(style)
    box = centred((pose.x, pose.rect.bottom + 10 + height / 2), width or pose.width + 40, height)
    canvas.text(text, box, style, colour or canvas.theme.quiet, "centre")


def lay_stock(
    layout: Layout[Any],
    canvas: Canvas,
    pose: Pose,
    caption: Text | None = BLANK,
    urgent: bool = False,
) -> list[Spot]:
    """The stock, which is clicked or dragged to draw. A blank caption gives its count."""
    count = len(layout.state.zones["stock"])
    layout.places["stock"] = (pose.x, pose.y)
    empty_place(canvas, pose)
    usual = Text("{n} to draw", n=count) if count else Text("Empty")
    if caption is not None:
        width = canvas.measure(caption, SMALL)[0] + 4 if caption else 0
        ink = canvas.theme.warning if urgent else None
        if urgent:
            height = canvas.line_height(SMALL)
            centre = (pose.x, pose.rect.bottom + 10 + height / 2)
            canvas.plate(centred(centre, width + 16, height + 4), canvas.theme.sheet, 11)
        caption_under(canvas, pose, caption or usual, width, ink)
    spots = arrangements.stack(count, pose)
    if layout.touchable and (pick := layout.choices.picks.get("stock")):
        lit = canvas.controls.hovered == pick.id and not pick.refusal
        finish: Finish = "hinted" if layout.hinted == pick.result else "chosen" if lit else "plain"
        spots[-1] = layout.offer_card(canvas, pick, spots[-1]._replace(finish=finish))
    return spots
