"""The seat's prospects over the game. Dragging along it winds the table."""

from typing import Final

from pygame import FRect, Vector2

from sevens_gui.coach.review import Review
from sevens_gui.engine.text import Text
from sevens_gui.match.replay import Replay
from sevens_gui.ui.input.controls import Control
from sevens_gui.ui.paint.canvas import Canvas, Point
from sevens_gui.ui.paint.shapes import svg_paint
from sevens_gui.ui.paint.typeset import TAG
from sevens_gui.ui.widgets.rects import centred, cut_top

_MOST_POINTS: Final = 300
_MOST_MARKS: Final = 40


def draw_graph(canvas: Canvas, frame: FRect, review: Review | None, replay: Replay) -> None:
    theme, plot = canvas.theme, frame.inflate(-20, -16)
    style = TAG._replace(size=12 / canvas.em**0.5)
    caption = cut_top(plot, canvas.line_height(style) - 2).move(2, -4).inflate(0, 2)
    values = dict(review.prospects) if review else {}
    values = {0: next(iter(values.values()))} | values if values else {}
    solo = bool(review and review.solo and values)
    low, high = (min(values.values()) - 1, max(values.values()) + 1) if solo else (0.0, 1.0)

    def place(position: int, value: float) -> Point:
        return plot.w * position / max(1, replay.length), plot.h * (high - value) / (high - low)

    def scrub(point: Vector2) -> None:
        replay.wind_to(round((point.x - plot.x) / plot.w * replay.length))

    def step(key: str) -> bool:
        if key in ("Left", "Right"):
            replay.wind_to(replay.position + (1 if key == "Right" else -1))
        return key in ("Left", "Right")

    canvas.plate(frame, theme.well, 10)
    control = Control("graph", frame, Text("The game, move by move"), drag=scrub, on_key=step)
    if canvas.control(control).focused:
        canvas.focus_ring(frame, 10)
    canvas.panel(centred(plot.center, plot.w, 1), theme.line, 0)
    if len(values) > 1:
        points = [place(*point) for point in values.items()]
        _draw_curve(canvas, plot, [*points[: -1 : 1 + len(points) // _MOST_POINTS], points[-1]])
    cursor = plot.x + place(replay.position, low)[0]
    canvas.panel(centred((cursor, plot.centery), 2, plot.h), theme.text, 0)
    worst = sorted(review.mistakes, key=lambda one: -one.loss)[:_MOST_MARKS] if review else []
    for at in (one.number - 1 for one in worst if one.number - 1 in values):
        x, y = place(at, values[at])
        canvas.panel(centred((plot.x + x, plot.y + y), 9, 9), theme.warning, 4.5)
    if values:
        now = [value for at, value in values.items() if at <= replay.position][-1]
        words = "Expected score {n:.1f}" if solo else "Chance of winning {n:.0%}"
        canvas.text(Text(words, n=now), caption, style, theme.quiet)


def _draw_curve(canvas: Canvas, plot: FRect, points: list[Point]) -> None:
    gold = canvas.theme.gold
    line = " ".join(f"{x:.1f},{y + 2:.1f}" for x, y in points)
    floor = f"{points[-1][0]:.1f},{plot.h + 2} {points[0][0]:.1f},{plot.h + 2}"
    svg = (
        f'<polygon points="{line} {floor}" {svg_paint("fill", (*gold[:3], 52))}/>'
        f'<polyline points="{line}" fill="none" stroke-width="2" stroke-linejoin="round" '
        f"{svg_paint('stroke', gold)}/>"
    )
    canvas.drawing(svg, plot.inflate(0, 4))
