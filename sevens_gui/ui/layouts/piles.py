"""The furniture that several tables share: a stock, captions, and buttons for the suits."""

from functools import partial
from typing import Any

from sevens_gui.engine.cards import SUIT_NAMES, SUIT_SIGNS, SUITS
from sevens_gui.engine.text import Text

from ..art.faces import CORNER
from ..cards import arrangements
from ..cards.motion import Pose, Spot
from ..cards.pictures import Finish
from ..paint.canvas import Canvas
from ..paint.typeset import SMALL, Style
from ..theme import Colour
from ..widgets.buttons import Action
from ..widgets.rects import centred
from .layout import Table


def empty_place(canvas: Canvas, pose: Pose) -> None:
    canvas.plate(pose.rect, canvas.theme.well, pose.width * CORNER)


def caption_under(
    canvas: Canvas,
    pose: Pose,
    text: str,
    width: float = 0,
    colour: Colour | None = None,
    style: Style = SMALL,
) -> None:
    height = canvas.line_height(style)
    box = centred((pose.x, pose.rect.bottom + 10 + height / 2), width or pose.width + 40, height)
    canvas.text(text, box, style, colour or canvas.theme.quiet, "centre")


def lay_stock(table: Table[Any], canvas: Canvas, pose: Pose) -> list[Spot]:
    """The stock, which is clicked or dragged to draw."""
    count = len(table.state.zones["stock"])
    table.places["stock"] = (pose.x, pose.y)
    empty_place(canvas, pose)
    caption_under(canvas, pose, f"{count} to draw" if count else "Empty")
    spots = arrangements.stack(count, pose)
    draw = table.move("draw")
    if table.active and count:
        label = str(Text("The stock, {n:cards}", n=count))
        top = ("stock", count - 1)
        feel = table.offer_card(
            canvas, "stock", label, top, pose, partial(table.attempt, draw), False
        )
        lit = feel.hovered and table.allows(draw)
        finish: Finish = "hinted" if table.hinted == draw else "chosen" if lit else "plain"
        spots[-1] = spots[-1]._replace(finish=finish, focused=feel.focused)
    return spots


def suit_actions(table: Table[Any]) -> list[Action]:
    return [
        Action(
            f"suit:{suit}",
            f"{SUIT_SIGNS[suit]} {SUIT_NAMES[suit].title()}",
            partial(table.attempt, table.move("suit", suit)),
            str(number),
            primary=True,
            spoken=SUIT_NAMES[suit],
            short=SUIT_SIGNS[suit],
        )
        for number, suit in enumerate(SUITS, start=1)
    ]
