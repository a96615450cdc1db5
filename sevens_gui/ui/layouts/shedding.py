"""The table that Spike and Russian Crazy Sevens share: a stock and a pile in a ring."""

from abc import abstractmethod
from typing import Final, TypeVar

from pygame import FRect

from sevens_gui.engine.text import Text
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
from .layout import Table
from .piles import lay_stock
from .stage import Stage

S = TypeVar("S", bound=SheddingState)

_LIMIT_IS_NEAR: Final = 3


class SheddingTable(Table[S]):
    @abstractmethod
    def conditions(self) -> list[Text]:
        """Whatever changes what may be played, other than a debt."""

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
        if self.state.over:
            return
        theme, card = canvas.theme, self._pile.rect
        notes = [(str(text), theme.text, theme.ink) for text in self.conditions()]
        if self.state.debt:
            notes.append((str(Text("Debt: {n:cards}", n=self.state.debt)), theme.alarm, theme.text))
        widths = [chip_size(canvas, text, LABEL)[0] + 8 for text, _, _ in notes]
        left = stage.middle.centerx - sum(widths) / 2
        for (text, fill, ink), width in zip(notes, widths, strict=True):
            chip(canvas, (left + width / 2, card.top - 14 - 12 * canvas.em), text, fill, ink, LABEL)
            left += width
        if warning := self._limit_warning():
            words = str(warning)
            width, height = chip_size(canvas, words)
            left = max(card.left - 8, stage.middle.centerx + 16)  # Clear of the stock's caption.
            centre = (left + width / 2, card.bottom + 8 + height / 2)
            chip(canvas, centre, words, theme.panel, theme.warning)

    def _limit_warning(self) -> Text | None:
        left = self.state.stock_limit - self.state.renewals
        if not self.state.stock_limit or left > _LIMIT_IS_NEAR:
            return None
        return Text("Last stock") if left == 1 else Text("{n} stocks to go", n=left)

    def describe(self) -> list[Text]:
        state = self.state
        lines = [
            Text("The top of the pile is {card:card}", card=state.pile[-1]),
            *self.conditions(),
        ]
        if state.debt:
            lines.append(Text("The debt is {n:cards}", n=state.debt))
        lines.append(
            Text("Play goes clockwise" if state.direction > 0 else "Play goes anticlockwise")
        )
        lines.append(Text("The stock has {n:cards}", n=len(state.stock)))
        return [*lines, *filter(None, [self._limit_warning()])]
