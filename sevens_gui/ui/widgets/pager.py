"""Turning the pages of a list that is too long for its box."""

from functools import partial
from math import ceil

from pygame import FRect

from sevens_gui.engine.text import Text, sentences

from ..paint.canvas import Canvas
from ..paint.typeset import NAME
from .inputs import Nudge, Sign, control_height, step_button
from .rects import cut_left, cut_right

_FEW_PAGES = 7
"""A longer list also gets buttons for its two ends."""


class Pager:
    def __init__(self, name: str) -> None:
        self._name = name
        self.page = 0
        self.pages = 1

    def count_pages(self, pages: int) -> None:
        self.pages = max(1, pages)
        self.go_to(self.page)

    def span(self, items: int, per_page: int) -> range:
        """Which of that many items are on this page."""
        self.count_pages(ceil(items / per_page))
        return range(self.page * per_page, min(items, (self.page + 1) * per_page))

    def go_to(self, page: int) -> None:
        self.page = max(0, min(page, self.pages - 1))

    def turn(self, pages: int) -> None:
        self.go_to(self.page + pages)

    def key(self, key: str) -> bool:
        turns = {"Page Up": -1, "Page Down": 1, "Home": -self.pages, "End": self.pages}
        self.turn(turns.get(key, 0))
        return key in turns

    def _position(self, number: int) -> Text:
        return Text("{n} of {pages}", n=number, pages=self.pages)

    def width(self, canvas: Canvas) -> float:
        words = canvas.measure(self._position(self.pages), NAME)[0] + 12
        return words + (control_height(canvas) + 4) * (4 if self.pages > _FEW_PAGES else 2)

    def draw(self, canvas: Canvas, row: FRect) -> None:
        """Takes its room from the right of `row`, unless there is only one page."""
        if self.pages == 1:
            return
        side, long = control_height(canvas), self.pages > _FEW_PAGES
        rest = cut_right(row, self.width(canvas), 16)
        rest.inflate_ip(0, side - rest.h)

        def offer(sign: Sign, spoken: Text, pages: int, place: FRect) -> None:
            possible = self.page > 0 if pages < 0 else self.page < self.pages - 1
            step = Nudge(
                sign,
                sentences(Text("Page {n} of {pages}", n=self.page + 1, pages=self.pages), spoken),
                partial(self.turn, pages) if possible else None,
            )
            step_button(canvas, place, f"{self._name}:{sign}", step)

        if long:
            offer("first", Text("First page"), -self.pages, cut_left(rest, side, 4))
        offer("left", Text("Previous page"), -1, cut_left(rest, side, 4))
        end = cut_right(rest, side, 4) if long else rest
        offer("right", Text("Next page"), 1, cut_right(rest, side, 4))
        if long:
            offer("last", Text("Last page"), self.pages, end)
        canvas.text(self._position(self.page + 1), rest, NAME, canvas.theme.quiet, "centre")
