"""The layout that Spike and Russian Crazy Sevens share: a stock and a pile in a ring."""

from pygame import FRect

from sevens_gui.games.shedding import SheddingState

from ..art.faces import ASPECT
from ..cards import arrangements
from ..cards.layer import Spots
from ..cards.motion import Pose
from ..paint.canvas import Canvas
from ..paint.shapes import svg_paint
from ..paint.typeset import LABEL
from ..widgets.chips import chip, chip_size
from ..widgets.rects import centred
from .joker_names import draw_joker_names
from .layout import Layout
from .piles import lay_stock
from .stage import Stage


class SheddingLayout(Layout[SheddingState]):
    def lay_out(self, canvas: Canvas, stage: Stage) -> Spots:
        middle = stage.middle
        width = min(134, (middle.h - 70 - 44 * canvas.em) / ASPECT, middle.w / 3.6) // 2 * 2
        x, y = middle.centerx, middle.centery - 4
        ring = centred((x, y + 6), min(middle.w - 24, width * 4.6), min(middle.h - 24, width * 2.3))
        self._draw_ring(canvas, ring)
        self._pile = Pose(x + width * 0.72, y, width)
        self.places |= {"pile": (self._pile.x, y), "middle": (x, y)}
        return {
            "stock": lay_stock(self, canvas, Pose(x - width * 0.72, y, width)),
            "pile": arrangements.heap(len(self.state.pile), self._pile),
        }

    def _draw_ring(self, canvas: Canvas, ring: FRect) -> None:
        box = ring.inflate(24, 4)
        ellipse = f'cx="{box.w / 2}" cy="{box.h / 2}" rx="{ring.w / 2}" ry="{ring.h / 2}"'
        stroke = svg_paint("stroke", canvas.theme.line)
        canvas.drawing(f'<ellipse {ellipse} fill="none" stroke-width="2" {stroke}/>', box)
        if self.state.players > 2:
            for x, up in (
                (ring.left, self.state.direction > 0),
                (ring.right, self.state.direction < 0),
            ):
                path = "M11 1 L21 19 L1 19 Z" if up else "M11 19 L21 1 L1 1 Z"
                arrow = f'<path d="{path}" {svg_paint("fill", canvas.theme.quiet)}/>'
                canvas.drawing(arrow, centred((x, ring.centery), 22, 20))

    def draw_over(self, canvas: Canvas, stage: Stage) -> None:
        if self.choices.of_kind("name"):
            draw_joker_names(self, canvas, stage.middle)
        elif not self.state.over:
            self._draw_conditions(canvas, stage)

    def _draw_conditions(self, canvas: Canvas, stage: Stage) -> None:
        theme, card, summary = canvas.theme, self._pile.rect, self.choices.summary
        notes = [(text, theme.text, theme.ink) for text in summary.conditions]
        if summary.debt:
            notes.append((summary.debt, theme.alarm, theme.text))
        widths = [chip_size(canvas, text, LABEL)[0] + 8 for text, _, _ in notes]
        left = stage.middle.centerx - sum(widths) / 2
        for (text, fill, ink), width in zip(notes, widths, strict=True):
            chip(canvas, (left + width / 2, card.top - 14 - 12 * canvas.em), text, fill, ink, LABEL)
            left += width
        if words := summary.countdown:
            width, height = chip_size(canvas, words)
            left = max(card.left - 8, stage.middle.centerx + 16)  # Clear of the stock's caption.
            centre = (left + width / 2, card.bottom + 8 + height / 2)
            chip(canvas, centre, words, theme.panel, theme.warning)
