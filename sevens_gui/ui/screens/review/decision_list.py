"""Every decision of the review, a row each. The arrow keys go from one to the next."""

from collections.abc import Callable
from functools import partial
from typing import Final

from pygame import FRect, Vector2

from sevens_gui.coach.review import Decision, Review
from sevens_gui.engine.cards import FACE, HIDDEN, SUIT_SIGNS
from sevens_gui.engine.text import Text, sentences, verbatim
from sevens_gui.ui.cards.pictures import still_card
from sevens_gui.ui.input.controls import Control, Pane
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.paint.shapes import svg_paint
from sevens_gui.ui.paint.typeset import NAME, SMALL
from sevens_gui.ui.widgets.rects import centred, cut_left, cut_right, cut_top

from . import verdicts

_TICK: Final = '<path d="M2 8.5 L6 12.5 L14 3.5" fill="none" stroke-width="2" {stroke}/>'
_STAR: Final = '<path d="M8 1l2 5 5 .3-4 3.4 1.4 5.2-4.4-3-4.4 3 1.4-5.2-4-3.4 5-.3z" {fill}/>'
_DOT: Final = '<circle cx="8" cy="8" r="2" {fill}/>'
_SIGN: Final = '<path d="{path}" fill="none" stroke-width="1.6" stroke-linecap="round" {stroke}/>'
_SIGNS: Final = {
    "target": "M8 3.5a4.5 4.5 0 1 0 .01 0M8 1v4M8 11v4M1 8h4M11 8h4",
    "invert": "M5 14V2M2 5l3-3 3 3M11 2v12M8 11l3 3 3-3",
    "steal": "M8 1.5v9M4.5 7L8 10.5L11.5 7M2 11v3.5h12V11",
}
_DASH: Final = "M3.5 8h9"
"""For a move that does nothing, such as a pass."""


class DecisionList:
    def __init__(
        self, review: Review, words: Callable[[Text], Text], choose: Callable[[int], None]
    ) -> None:
        self._review = review
        self._words = words
        self._choose = choose
        self._first = 0.0
        """The row at the top."""
        self._shown_for: int | None = None

    def scroll(self, rows: float) -> None:
        self._first += rows

    def draw(self, canvas: Canvas, box: FRect, chosen: int | None) -> None:
        decisions = self._review.decisions
        fitting = max(1, int(box.h // (canvas.line_height(NAME) + 13)))
        pitch = box.h / fitting
        if chosen is not None and chosen != self._shown_for:
            margin = 1 if fitting > 3 else 0
            self._first = min(max(self._first, chosen - fitting + 1 + margin), chosen - margin)
        self._shown_for = chosen
        self._first = max(0, min(self._first, len(decisions) - fitting))
        shown = range(round(self._first), min(len(decisions), round(self._first) + fitting))
        if len(decisions) > fitting:
            canvas.controls.add_pane(Pane(box.copy(), lambda down: self.scroll(-down / pitch)))
            self._draw_bar(canvas, cut_right(box, 12, 2), fitting)
        # One row takes the focus for them all, so that Tab does not go through a whole game.
        entry = chosen if chosen in shown else shown.start
        for index in shown:
            row = cut_top(box, pitch).inflate(0, -2)
            self._draw_row(canvas, row, index, index == chosen, index == entry)

    def _draw_bar(self, canvas: Canvas, track: FRect, fitting: int) -> None:
        count = len(self._review.decisions)
        length = max(24, track.h * fitting / count)
        per_row = (track.h - length) / (count - fitting)

        def drag(point: Vector2) -> None:
            self._first = (point.y - track.y - length / 2) / per_row

        bar = Control("decisions", track, Text("Scroll bar"), focusable=False, drag=drag)
        lit = any(canvas.control(bar))
        canvas.panel(track.inflate(-6, 0), canvas.theme.control, 3)
        thumb = FRect(track.x + 3, track.y + self._first * per_row, 6, length)
        canvas.panel(thumb, canvas.theme.gold if lit else canvas.theme.quiet, 3)

    def _draw_row(self, canvas: Canvas, row: FRect, index: int, chosen: bool, entry: bool) -> None:
        theme, decision = canvas.theme, self._review.decisions[index]
        headline = self._words(verdicts.headline(decision))
        loss = verdicts.loss(decision, self._review.unit)
        spoken = sentences(Text("Move {n}", n=decision.number), headline, loss)
        highlight = canvas.control(
            Control(
                "decision" if entry else f"decision:{index}",
                row,
                spoken,
                partial(self._choose, index),
                preferred=chosen,
                focusable=entry,
                on_key=partial(self._step, index, chosen),
            )
        )
        if chosen or highlight.hovered:
            canvas.plate(row, theme.control if chosen else theme.well, 10)
        if chosen:
            canvas.panel(row, theme.gold, 10, line=2)
        if highlight.focused:
            canvas.focus_ring(row.inflate(-4, -4), 8)
        inside = row.inflate(-16, 0)
        widest = verbatim("0" * len(str(self._review.decisions[-1].number)))
        number = cut_left(inside, canvas.measure(widest, SMALL)[0] + 2, 8)
        canvas.text(verbatim(decision.number), number, SMALL, theme.quiet, "right")
        _draw_face(canvas, cut_left(inside, 22, 8), decision)
        if loss:
            place = cut_right(inside, canvas.measure(loss, NAME)[0], 6)
            canvas.text(loss, place, NAME, verdicts.ink(decision, theme), "right")
        else:
            _draw_mark(canvas, cut_right(inside, 16, 6), decision)
        line = centred(inside.center, inside.w, canvas.line_height(SMALL))
        if canvas.measure(headline, SMALL._replace(size=SMALL.size * 0.87))[0] > line.w:
            headline = Text("Missed call") if decision.missed else verdicts.verdict_name(decision)
        canvas.text(headline, line, SMALL, elide=True)

    def _step(self, index: int, chosen: bool, key: str) -> bool:
        target = index + {"Up": -1, "Down": 1}.get(key, 0) * chosen
        if key not in ("Up", "Down") or not 0 <= target < len(self._review.decisions):
            return False
        self._choose(target)
        return True


def _draw_mark(canvas: Canvas, box: FRect, decision: Decision) -> None:
    ink = verdicts.ink(decision, canvas.theme)
    shape = _STAR if decision.only_good else _TICK if decision.verdict == "best" else _DOT
    paint = {"stroke": svg_paint("stroke", ink), "fill": svg_paint("fill", ink)}
    canvas.drawing(shape.format(**paint), centred(box.center, 16, 16))


def _draw_face(canvas: Canvas, box: FRect, decision: Decision) -> None:
    """The card that was moved, the back of one that was not named, or else a sign for the move."""
    _, verb, args = decision.move
    cards = [HIDDEN] if verb in ("draw", "flip", "stash") else [arg for arg in args if arg in FACE]
    if decision.missed:
        canvas.text(verbatim("!"), box, NAME, canvas.theme.warning, "centre")
    elif verb == "suit":
        canvas.text(verbatim(SUIT_SIGNS[args[0]]), box, NAME, align="centre")
    elif cards:
        still_card(canvas, cards[-1], box.center, min(box.w, (box.h - 4) / 1.4), simple=True)
    else:
        stroke = svg_paint("stroke", canvas.theme.quiet)
        sign = _SIGN.format(path=_SIGNS.get(verb, _DASH), stroke=stroke)
        canvas.drawing(sign, centred(box.center, 16, 16))
