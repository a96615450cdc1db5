"""The large figures and the charts that Progress and Statistics are made of."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from pygame import FRect

from sevens_gui.engine.text import BLANK, Text
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.paint.typeset import BODY, HEADING, SMALL, TITLE
from sevens_gui.ui.widgets.chart import line_chart, round_span, thinned
from sevens_gui.ui.widgets.rects import columns, cut_bottom, cut_top

from ..page import GAP


class Chart(NamedTuple):
    title: Text
    note: Text
    empty: Text
    points: Sequence[tuple[datetime, float]]
    top: int | None = None
    """Of the scale, if that is fixed."""
    unit: str = ""
    from_zero: bool = True

    @property
    def values(self) -> list[float]:
        return thinned([value for _, value in self.points]) if self.points else []

    @property
    def trend(self) -> Text:
        """For someone who cannot see it."""
        if not (values := self.values):
            return BLANK
        words = "{name}: {first:.0f}{unit} at first, and {last:.0f}{unit} lately"
        return Text(words, name=self.title, first=values[0], last=values[-1], unit=self.unit)


def draw_figures(canvas: Canvas, room: FRect, figures: Mapping[Text, Text]) -> None:
    """Takes a strip from the top of `room`."""
    strip = cut_top(room, 28 + canvas.line_height(TITLE) + canvas.line_height(SMALL), GAP)
    for tile, (name, figure) in zip(
        columns(strip, len(figures), GAP), figures.items(), strict=True
    ):
        canvas.plate(tile, canvas.theme.panel, 16)
        inside = tile.inflate(-16, -24)
        label = cut_bottom(inside, canvas.line_height(SMALL))
        canvas.text(figure, inside, TITLE, align="centre")
        canvas.text(name, label, SMALL, canvas.theme.quiet, "centre")


def draw_chart(canvas: Canvas, room: FRect, chart: Chart) -> None:
    theme = canvas.theme
    canvas.text(chart.title, cut_top(room, canvas.line_height(HEADING)), HEADING)
    canvas.text(chart.note, cut_top(room, canvas.line_height(SMALL), 16), SMALL, theme.quiet)
    if values := chart.values:
        first, last = (Text("{day:date}", day=chart.points[end][0].date()) for end in (0, -1))
        span = (0, chart.top) if chart.top else round_span(values, chart.from_zero)
        line_chart(canvas, room, values, (first, last), theme.gold, span, chart.unit)
    else:
        canvas.panel(room, theme.well, 12)
        canvas.text(chart.empty, room.inflate(-40, 0), BODY, theme.quiet, "centre")
