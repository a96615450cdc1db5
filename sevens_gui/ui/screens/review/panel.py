"""The review beside the table: the accuracy, a graph that can be scrubbed, and every decision."""

from collections.abc import Callable
from math import cos, sin, tau
from typing import Final

from pygame import FRect

from sevens_gui.coach.review import Review
from sevens_gui.coach.reviewer import Reviewer
from sevens_gui.coach.summary import moves_and_cards, played_like
from sevens_gui.engine.text import BLANK, Text, sentences, verbatim
from sevens_gui.match.replay import Replay
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.paint.shapes import svg_paint
from sevens_gui.ui.paint.typeset import FIGURE, HEADING, LABEL, SMALL
from sevens_gui.ui.widgets.rects import centred, cut_left, cut_top

from .decision_list import DecisionList
from .graph import draw_graph

_RING: Final = 92
_RING_LINE: Final = 8


class ReviewPanel:
    def __init__(
        self,
        reviewer: Reviewer,
        replay: Replay,
        words: Callable[[Text], Text],
        choose: Callable[[int], None],
    ) -> None:
        self._reviewer = reviewer
        self._replay = replay
        self._words, self._choose = words, choose
        self.list: DecisionList | None = None

    def summary(self) -> Text:
        """For reading aloud."""
        review = self._reviewer.review
        if review is None:
            return self._waiting()
        if review.accuracy is None:
            return played_like(review)
        return sentences(
            Text("Accuracy {n:.0f}", n=review.accuracy),
            played_like(review),
            self._result(review),
            Text("{n:# mistake|# mistakes}", n=len(review.mistakes)),
        )

    def draw(self, canvas: Canvas, room: FRect, chosen: int | None) -> None:
        review = self._reviewer.review
        self._draw_head(canvas, cut_top(room, _RING + 64 * (canvas.em - 1), 12), review)
        height = min(max(room.h * 0.26, 64), 200) if canvas.em == 1 else max(room.h * 0.24, 72)
        draw_graph(canvas, cut_top(room, height, 8), review, self._replay)
        if review and review.decisions:
            self.list = self.list or DecisionList(review, self._words, self._choose)
            self.list.draw(canvas, room, chosen)
        elif self._reviewer.fault:
            canvas.text(self._reviewer.fault, room, SMALL, canvas.theme.warning, top=True)

    def _waiting(self) -> Text:
        done = self._reviewer.progress
        return self._reviewer.fault or Text("Looking at each move: {done:.0%}", done=done)

    def _result(self, review: Review) -> Text:
        result, outcome = self._replay.record.result, BLANK
        if result and not review.solo:
            outcome = Text("You won" if review.seat in result.winners else "You lost")
        return sentences(outcome, moves_and_cards(review) if review.decisions else BLANK)

    def _draw_head(self, canvas: Canvas, box: FRect, review: Review | None) -> None:
        ring = centred(cut_left(box, _RING, 16).center, _RING, _RING)
        if review is None:
            _draw_ring(canvas, ring, self._reviewer.progress)
            canvas.text(Text("No review") if self._reviewer.fault else self._waiting(), box, LABEL)
            return
        _draw_ring(canvas, ring, (review.accuracy or 0) / 100)
        figure = verbatim("–" if review.accuracy is None else round(review.accuracy))
        # The ring does not grow with the text, so neither does what is inside it.
        large, small = FIGURE._replace(size=32 / canvas.em), SMALL._replace(size=13 / canvas.em)
        x, y = ring.center
        canvas.text(figure, centred((x, y - 9), 70, 42), large, align="centre")
        canvas.text(Text("accuracy"), centred((x, y + 20), 66, 18), small, align="centre")
        title = cut_top(box, canvas.line_height(HEADING), 2)
        canvas.text(played_like(review), title, HEADING)
        result = self._result(review)
        result = Text("{words:sentence}", words=result) if result else BLANK
        canvas.text(result, box, SMALL, canvas.theme.quiet, top=True)


def _draw_ring(canvas: Canvas, rect: FRect, share: float) -> None:
    middle, radius, angle = rect.w / 2, (rect.w - _RING_LINE) / 2, tau * min(share, 0.9999)
    x, y = middle + radius * sin(angle), middle - radius * cos(angle)
    line = f'fill="none" stroke-width="{_RING_LINE}"'
    arc = f"M{middle} {middle - radius} A{radius} {radius} 0 {int(share > 0.5)} 1 {x:.2f} {y:.2f}"
    canvas.drawing(
        f'<circle cx="{middle}" cy="{middle}" r="{radius}" {line} '
        f"{svg_paint('stroke', canvas.theme.control)}/>"
        f'<path d="{arc}" {line} {svg_paint("stroke", canvas.theme.gold)}/>',
        rect,
    )
