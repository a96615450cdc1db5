"""The layout of Stanford Sevens: a board that flips, and a running sum of the chosen cards."""

from functools import partial
from typing import Final

from pygame import FRect

from sevens_gui.choices.picks import Pick
from sevens_gui.engine.moves import Move
from sevens_gui.engine.text import Text, verbatim
from sevens_gui.games.stanford import Stanford

from ..cards import arrangements
from ..cards.layer import Spots
from ..cards.motion import Pose, Spot
from ..paint.canvas import Canvas
from ..paint.typeset import FIGURE, SMALL, Style
from ..widgets.buttons import Action, button
from ..widgets.rects import cut_top
from .layout import Layout
from .piles import caption_under, empty_place, lay_stock
from .seating import Plan
from .stage import Stage
from .stanford_board import Board

_SUM: Final = Style(FIGURE.face, 30)


class StanfordLayout(Layout[Stanford]):
    PLAN = Plan("column", corner_prompt=True)

    def drop(self, held: Pick, target: str) -> None:
        if held.kind != "cell" or target != "hand":
            super().drop(held, target)
            return
        if isinstance(held.result, dict):  # Before the flip, picking it would turn it over.
            self.choices.clear()
            self.pick(held.id)
        self.pick(held.id if held.refusal else "do:stash")

    def lay_out(self, canvas: Canvas, stage: Stage) -> Spots:
        state = self.state
        board = self._board = Board(stage.middle, state.side, canvas.em, with_sum=self.playing)
        self.places |= {f"line:{line}": board.middle_of(line) for line in state.lines}
        canvas.plate(board.frame, canvas.theme.well, 16)
        spots = {cell: self._lay_cell(canvas, cell, board.pose_of(cell)) for cell in state.cells}
        for line in state.lines:
            self._draw_handle(canvas, line, board.handle_of(line))
        empty_place(canvas, board.out)
        caption_under(canvas, board.out, Text("{n} out of play", n=len(state.out)), board.margin)
        return spots | {
            "stock": lay_stock(self, canvas, board.stock),
            "out": arrangements.heap(len(state.out), board.out._replace(width=board.out.width - 6)),
        }

    def _lay_cell(self, canvas: Canvas, cell: str, pose: Pose) -> list[Spot]:
        pick = self.choices.picks.get(f"cell:{cell}")
        if pick is None:
            empty_place(canvas, pose)
            return []
        hinted = self.hints_at(cell, "place") and not pick.chosen
        spot = Spot(pose, 1, "hinted" if hinted else self.finish(pick))
        if isinstance(pick.result, Move):
            canvas.panel(pose.rect.inflate(6, 6), canvas.theme.gold, 10, line=1.5)
        rise = 3 if pick.wanted else 0
        return [self.offer_card(canvas, pick, spot, rise) if self.touchable else spot]

    def _draw_handle(self, canvas: Canvas, line: str, rect: FRect) -> None:
        """A row's or a column's name, which becomes the button that inverts it."""
        pick, label = self.choices.picks.get(f"line:{line}"), verbatim(line)
        if pick is None:
            canvas.text(label, rect, SMALL, canvas.theme.quiet, "centre")
            return
        press = partial(self.pick, pick.id)
        button(canvas, rect, Action(pick.id, label, press, primary=True, spoken=pick.name))
        if self.hints_at(line, "place"):
            canvas.panel(rect.inflate(8, 8), canvas.theme.hint, 14, line=4)

    def draw_over(self, canvas: Canvas, stage: Stage) -> None:
        if not self.playing:
            return
        headline, verdict, scores = self.choices.running_sum()
        canvas.plate(self._board.sum, canvas.theme.panel)
        inside = self._board.sum.inflate(-20, -16)
        ink = canvas.theme.gold if scores else canvas.theme.text
        style = _SUM if canvas.measure(headline, _SUM)[0] < inside.w * canvas.em else SMALL
        canvas.text(headline, cut_top(inside, inside.h * 0.46), style, ink, "centre")
        canvas.text(verdict, inside, SMALL, align="centre")
