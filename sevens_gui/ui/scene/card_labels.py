"""The small labels on the cards in hand: what a card would do, and which have just come."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from pygame import FRect

from sevens_gui.choices.picks import Pick
from sevens_gui.engine.text import BLANK, Text

from ..cards.motion import CARD_WIDTH, Pose
from ..paint.canvas import Canvas
from ..paint.shapes import svg_paint
from ..paint.typeset import TAG, Style
from ..theme import FIRE, Colour
from ..widgets.chips import chip, chip_size
from ..widgets.rects import centred

_MARK_SIZE: Final = 13
_LARGEST_MARK: Final = 1.25
"""Times its usual size. A larger one would cover the cards next to it."""
_DOT: Final = 16
_CLOSE: Final = 0.5


class Labelled(NamedTuple):
    pick: Pick
    pose: Pose
    is_new: bool


def draw_card_labels(canvas: Canvas, cards: Sequence[Labelled], marks: bool) -> None:
    """In a dense hand, like cards share a tag, "new" becomes a dot, and a mark may be left out."""
    theme, taken = canvas.theme, list[FRect]()
    small = Style(TAG.face, _MARK_SIZE * min(canvas.em, _LARGEST_MARK) / canvas.em)

    def label(pose: Pose, text: Text, fill: Colour, style: Style, lanes: slice) -> bool:
        places = _lanes(pose, *chip_size(canvas, text, style))[lanes]
        free = [rect for rect in places if rect.collidelist(taken) < 0]
        if free:
            taken.append(chip(canvas, free[0].center, text, fill, theme.ink, style))
            canvas.panel(taken[-1], theme.ink, taken[-1].h / 2, line=1)
        return bool(free)

    before = BLANK
    for pick, pose, _ in (card for card in cards if card.pick.tag):
        fill = theme.gold if pick.chosen else FIRE[1] if pick.tone == "fire" else theme.warning
        lanes = slice(-1 if pick.chosen else 0, None)
        while not label(pose, pick.tag, fill, TAG, lanes) and pose.x < canvas.box.right:
            if pick.tag == before:  # Moved along, it would seem to belong to another card.
                break
            pose = pose.moved(4, 0)
        before = pick.tag
    new, fresh = Text("new"), [card.pose for card in cards if card.is_new]
    places = [_lanes(pose, *chip_size(canvas, new, small))[0] for pose in fresh]
    # In rows, a word on one card would cover the suit of the card behind it.
    in_rows = any(card.pose.width != CARD_WIDTH for card in cards)
    crowded = in_rows or any(len(place.collidelistall([*places, *taken])) > 1 for place in places)
    for pose in fresh:
        if crowded:
            taken.append(_draw_dot(canvas, pose))
        else:
            label(pose, new, theme.hint_text, small, slice(1))
    if marks and not in_rows:
        for pick, pose, _ in _first_of_each_run(cards):
            label(pose, pick.mark, theme.text, small, slice(None))


def _first_of_each_run(cards: Sequence[Labelled]) -> Iterator[Labelled]:
    """The cards to mark. Where they lie close, neighbours that do the same share one mark."""
    before: Labelled | None = None
    for card in cards:
        repeats = before and before.pick.mark == card.pick.mark
        close = before and 0 < card.pose.x - before.pose.x < card.pose.width * _CLOSE
        if card.pick.mark and not (card.pick.tag or (repeats and close)):
            yield card
        before = card


def _lanes(pose: Pose, width: float, height: float) -> list[FRect]:
    """On the top edge and, where no row of cards lies below, under the card's index."""
    card, lean = pose.rect, pose.angle / 57
    x = card.left + max(width / 2 - 2, card.w * 0.2)
    drop = (x - pose.x) * lean
    top = centred((x + card.h / 2 * lean, card.top - height * 0.3 + drop), width, height)
    low = centred((x, card.top + card.w * 0.74 + drop), width, height)
    return [top, low] if pose.width == CARD_WIDTH else [top]


def _draw_dot(canvas: Canvas, pose: Pose) -> FRect:
    rect, theme = _lanes(pose, _DOT, _DOT)[0].move(0, 3), canvas.theme
    paint = f"{svg_paint('fill', theme.hint_text)} {svg_paint('stroke', theme.ink)}"
    canvas.drawing(f'<path d="M8 1 L15 8 L8 15 L1 8 Z" {paint}/>', rect)
    return rect
