"""The review beside the table: a graph that can be scrubbed, and the moves that cost most."""

from functools import partial
from typing import Final

from pygame import FRect, Vector2

from sevens_gui.coach.review import Mistake, Review
from sevens_gui.engine.text import Text, verbatim
from sevens_gui.match.replay import Replay
from sevens_gui.ui.input.controls import Control
from sevens_gui.ui.paint.canvas import Canvas, Point
from sevens_gui.ui.paint.shapes import svg_paint
from sevens_gui.ui.paint.typeset import LABEL, NAME, SMALL, TAG
from sevens_gui.ui.scene.scene import Scene
from sevens_gui.ui.widgets.inputs import control_height
from sevens_gui.ui.widgets.pager import Pager
from sevens_gui.ui.widgets.rects import centred, cut_left, cut_right, cut_top

_LEAST_GRAPH: Final = 110
_TALLEST_GRAPH: Final = 330
_STEP_KEYS: Final = {"Left": -1, "Right": 1}


class ReviewPanel:
    def __init__(
        self,
        review: Review,
        seat: int,
        scene: Scene,
        replay: Replay,
    ) -> None:
        self.review = review
        self.seat = seat
        self._scene = scene
        self._replay = replay
        self._wind_to = replay.wind_to
        self._pager = Pager("mistakes")

    def words(self, text: Text) -> Text:
        return self._scene.words(text)

    def summary(self) -> Text:
        review = self.review
        if not review.done:
            return Text("Looking at each move: {done:.0%}", done=review.progress)
        if review.mistakes:
            return Text("Moves that cost most")
        return Text("Some moves could not be judged" if review.unjudged else "A clean game")

    def draw(self, canvas: Canvas, room: FRect) -> None:
        review, line = self.review, canvas.line_height(LABEL)
        canvas.text(self._heading(), cut_top(room, line, 8), LABEL, elide=True)
        height = canvas.line_height(NAME) + 2 * canvas.line_height(SMALL) + 16
        heading = control_height(canvas)
        fitting = max(1, int((room.h - _LEAST_GRAPH - heading - 30) // (height + 8)))
        listed = self._pager.span(len(review.mistakes), fitting)
        below = heading + 30 + max(min(fitting, len(review.mistakes)), 1) * (height + 8)
        self._draw_graph(canvas, cut_top(room, min(room.h - below, _TALLEST_GRAPH), 6))
        row = cut_top(room, heading, 6)
        if review.done:
            self._pager.draw(canvas, row)
        canvas.text(self.summary(), row, LABEL)
        if not review.done:
            bar = cut_top(room, 6, 12)
            canvas.panel(bar, canvas.theme.control, 3)
            canvas.panel(
                FRect(bar.topleft, (max(6, bar.w * review.progress), 6)), canvas.theme.gold, 3
            )
        elif not review.mistakes and not review.unjudged:
            praise = Text(
                "Judged on what could be known at the time, no move was clearly worse than another."
            )
            canvas.text(praise, room, SMALL, canvas.theme.quiet, top=True)
        for index in listed:
            self._draw_mistake(canvas, cut_top(room, height, 8), review.mistakes[index])

    def _heading(self) -> Text:
        review, yours = self.review, self.seat == self._scene.reader
        if review.measure == "chance":
            template = "Your chance of winning" if yours else "Chance of winning: {who:seat}"
        elif review.lower_is_better:
            template = "Expected points (low is good)" if yours else "Expected points: {who:seat}"
        else:
            template = "Your expected score"
        return self.words(Text(template, who=self.seat))

    def _draw_mistake(self, canvas: Canvas, rect: FRect, mistake: Mistake) -> None:
        theme, title, reason = canvas.theme, self.words(mistake.title), self.words(mistake.advice)
        press = partial(self._wind_to, mistake.index)
        highlight = canvas.control(
            Control(f"mistake:{mistake.index}", rect, title, press, preferred=True)
        )
        canvas.plate(rect, theme.control_hover if highlight.hovered else theme.control, 10)
        if self._replay.position == mistake.index:
            canvas.panel(rect, theme.gold, 10, line=2)
        if highlight.focused:
            canvas.focus_ring(rect, 10)
        inside = rect.inflate(-24, -14)
        top = cut_top(inside, canvas.line_height(NAME))
        loss = Text("−{n:.0%}" if self.review.measure == "chance" else "{n:.1f} pt", n=mistake.loss)
        canvas.text(loss, cut_right(top, canvas.measure(loss, NAME)[0], 8), NAME, theme.warning)
        canvas.text(title, top, NAME, elide=True)
        # The whole of it is shown under the table, once it is chosen.
        canvas.text(reason, inside, SMALL, theme.quiet, top=True, elide=True)

    def _draw_graph(self, canvas: Canvas, frame: FRect) -> None:
        theme, review, replay = canvas.theme, self.review, self._replay
        values = dict(review.points)
        if review.measure == "chance":
            low, high, marks = 0.0, 1.0, ("100%", "0%")
        else:
            low, high = min([0.0, *values.values()]), max([10.0, *values.values()]) * 1.1
            marks = (f"{high:.0f}", f"{low:.0f}")
        canvas.plate(frame, theme.well, 10)
        plot = frame.inflate(-20, -20)
        axis = cut_left(plot, canvas.measure(verbatim("100%"), TAG)[0], 8)
        for mark, y in zip(marks, (axis.top + 8, axis.bottom - 8), strict=True):
            box = centred((axis.centerx, y), axis.w, canvas.line_height(TAG))
            canvas.text(verbatim(mark), box, TAG, theme.quiet, "right")

        def place(position: int, value: float) -> Point:
            return plot.w * position / max(1, replay.length), plot.h * (high - value) / (high - low)

        def scrub(point: Vector2) -> None:
            self._wind_to(round((point.x - plot.x) / plot.w * replay.length))

        control = Control(
            "graph", frame, Text("The game, move by move"), drag=scrub, on_key=self._step
        )
        if canvas.control(control).focused:
            canvas.focus_ring(frame, 10)
        canvas.panel(centred(plot.center, plot.w, 1), theme.line, 0)
        if len(values) > 1:
            self._draw_curve(canvas, plot, [place(*point) for point in values.items()])
        for mistake in review.mistakes:
            x, y = place(mistake.index, values.get(mistake.index, low))
            canvas.panel(centred((plot.x + x, plot.y + y), 12, 12), theme.warning, 6)
        cursor = plot.x + place(replay.position, low)[0]
        canvas.panel(centred((cursor, plot.centery), 2, plot.h), theme.text, 0)
        canvas.panel(centred((cursor, plot.bottom), 14, 14), theme.text, 7)

    @staticmethod
    def _draw_curve(canvas: Canvas, plot: FRect, points: list[Point]) -> None:
        gold = canvas.theme.gold
        line = " ".join(f"{x:.1f},{y + 2:.1f}" for x, y in points)
        floor = f"{points[-1][0]:.1f},{plot.h + 2} {points[0][0]:.1f},{plot.h + 2}"
        svg = (
            f'<polygon points="{line} {floor}" {svg_paint("fill", (*gold[:3], 64))}/>'
            f'<polyline points="{line}" fill="none" stroke-width="2" stroke-linejoin="round" '
            f"{svg_paint('stroke', gold)}/>"
        )
        canvas.drawing(svg, plot.inflate(0, 4))

    def _step(self, key: str) -> bool:
        if key in _STEP_KEYS:
            self._wind_to(self._replay.position + _STEP_KEYS[key])
        return key in _STEP_KEYS
