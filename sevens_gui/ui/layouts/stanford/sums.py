"""A set laid out as a sum: its cards, with signs between them, and the total."""

from collections.abc import Sequence
from typing import Final

from pygame import FRect

from sevens_gui.choices.stanford_sets import CardSet
from sevens_gui.engine.text import Text, verbatim
from sevens_gui.ui.art.faces import ASPECT
from sevens_gui.ui.cards import arrangements
from sevens_gui.ui.cards.motion import Pose
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.paint.typeset import BODY, FIGURE, NAME, NOTE, TAG, Style
from sevens_gui.ui.theme import Colour
from sevens_gui.ui.widgets.rects import centred, cut_bottom, cut_right

SIMPLE_BELOW: Final = 60
"""A narrower card has the face for small cards."""

_WIDEST: Final = 100
_NARROWEST: Final = 38
"""Rather than be narrower, the cards overlap and their values are written underneath."""
_WORTH_NOT_SHOWN: Final = "AJQK"


def draw_sum(canvas: Canvas, box: FRect, terms: CardSet, ink: Colour) -> list[Pose]:
    """Everything but the cards, for which it returns the places."""
    room, count = box.copy(), len(terms.cards)
    under = cut_bottom(room, canvas.line_height(NOTE), 4)
    total = verbatim(f"= {terms.total}")
    style = Style(FIGURE.face, min(52, room.w / 7, room.h * 0.7) / canvas.em)
    total_width = canvas.measure(total, style)[0] + 16
    span, tallest = room.w - total_width, min(_WIDEST, room.h / ASPECT)
    sign = min(34, max(16, span / (count * 4)))
    fitting = (span - sign * (count - 1)) / count
    apart = fitting >= min(tallest, _NARROWEST)
    width = min(tallest, fitting if apart else SIMPLE_BELOW + 4) // 2 * 2
    span = min(span, count * width + (count - 1) * sign)
    row = centred(room.center, span + total_width, width * ASPECT)
    canvas.text(total, cut_right(row, total_width).inflate(0, 30), style, ink, "right")
    under.top = row.bottom + 4
    poses = arrangements.fan(count, row.center, width, span, 1 + sign / width, flat=True)
    if not apart:
        values = verbatim(" + ".join(map(str, terms.values)))
        canvas.text(values, under, NOTE, align="centre", elide=True)
        return poses
    plus = Style(FIGURE.face, (FIGURE.size if sign >= 18 else 19) / canvas.em)
    for pose in poses[1:]:
        between = centred((pose.rect.left - sign / 2, pose.y), sign, 40)
        canvas.text(verbatim("+"), between, plus, align="centre")
    _write_sources(canvas, terms, poses, centred(under.center, width + sign - 4, under.h))
    return poses


def _write_sources(canvas: Canvas, terms: CardSet, poses: Sequence[Pose], line: FRect) -> None:
    wordings = [(Text("from hand"), Text("from the board")), (Text("hand"), Text("board"))]
    for hand, board in wordings:
        if max(canvas.measure(words, NOTE)[0] for words in (hand, board)) <= line.w:
            for card, pose in zip(terms.cards, poses, strict=True):
                line.centerx = pose.x
                words = board if card in terms.from_board else hand
                canvas.text(words, line, NOTE, canvas.theme.quiet, "centre")
            return


def draw_worths(canvas: Canvas, terms: CardSet, poses: Sequence[Pose]) -> None:
    """Over each card that does not show its number, what it counts in this set."""
    if len(poses) > 1 and poses[1].x - poses[0].x < poses[0].width:
        return
    for card, value, pose in zip(terms.cards, terms.values, poses, strict=True):
        if card[0] in _WORTH_NOT_SHOWN:
            size = 30 if pose.width > 76 else 24
            disc = centred((pose.rect.right - size * 0.3, pose.rect.top + size * 0.3), size, size)
            canvas.panel(disc, canvas.theme.ink, size / 2)
            canvas.panel(disc, canvas.theme.quiet, size / 2, line=1.5)
            style = Style(TAG.face, (NAME.size if size > 24 else TAG.size) / canvas.em)
            canvas.text(verbatim(value), disc, style, align="centre")


def draw_small_sum(canvas: Canvas, row: FRect, terms: CardSet) -> list[Pose]:
    total, width = verbatim(f"= {terms.total}"), row.h / ASPECT // 2 * 2
    count, words = len(terms.cards), canvas.measure(total, BODY)[0]
    span = max(width, min(row.w - words - 8, count * (width + 4) - 4))
    canvas.text(total, FRect(row.x + span + 8, row.y, words, row.h), BODY)
    return arrangements.fan(count, (row.x + span / 2, row.centery), width, span, 2, flat=True)
