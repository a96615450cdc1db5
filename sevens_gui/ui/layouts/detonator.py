"""The layout of Sevens Detonator: the pile is spread out, so that it can be counted."""

from typing import Final

from sevens_gui.engine.text import verbatim
from sevens_gui.games.detonator import BACKUP, LIVE_PILE, Detonator

from ..art.faces import ASPECT
from ..cards import arrangements
from ..cards.layer import Spots
from ..cards.motion import Pose, Spot
from ..paint.canvas import Canvas
from ..paint.typeset import NAME, SMALL
from ..widgets.chips import chip
from ..widgets.rects import centred
from .layout import Layout
from .piles import caption_under, empty_place, lay_stock
from .seating import Chair, Plan
from .stage import Stage

_BACKUP_WIDTH: Final = 44


class DetonatorLayout(Layout[Detonator]):
    PLAN = Plan(beside=_BACKUP_WIDTH + 12)

    def lay_out(self, canvas: Canvas, stage: Stage) -> Spots:
        state, middle = self.state, stage.middle
        width = min(130, (middle.h - 50 - 60 * canvas.em) / ASPECT, middle.w / 4.4) // 2 * 2
        span = min(middle.w - width - 56, max(width * 3.4, 260 * canvas.em))
        left, y = middle.centerx - (span + width + 36) / 2, middle.centery
        stock, pile = Pose(left + width / 2, y, width), Pose(left + width + 36 + span / 2, y, width)
        self.places |= {"pile": (pile.x, y), "middle": (middle.centerx, y)}
        canvas.plate(centred((pile.x, y), span + 16, width * ASPECT + 14), canvas.theme.well, 14)
        live = len(state.pile) >= LIVE_PILE
        ink, style = (canvas.theme.gold, NAME) if live else (canvas.theme.quiet, SMALL)
        caption_under(canvas, pile, self.choices.summary.conditions[0], span + 32, ink, style)
        if state.fuse:
            self._draw_fuse(canvas, Pose(middle.centerx, stock.rect.top - 22, span + width + 36))
        poses = arrangements.fan(len(state.pile), (pile.x, y), width, span, 0.28, flat=True)
        spots = {
            "stock": lay_stock(self, canvas, stock),
            "pile": [Spot(pose, 1 + index / 1000) for index, pose in enumerate(poses)],
            "out": [Spot(Pose(middle.centerx, -120, width), buried=True)] * len(state.out),
        }
        for seat, chair in stage.chairs.items():
            pose = _backup_pose(chair)
            empty_place(canvas, pose)
            spots[BACKUP[seat]] = arrangements.stack(len(state.backups[seat]), pose)
        return spots

    def draw_over(self, canvas: Canvas, stage: Stage) -> None:
        for seat, chair in stage.chairs.items():
            if count := len(self.state.backups[seat]):
                pose = _backup_pose(chair)
                chip(canvas, (pose.x, pose.y), verbatim(count), canvas.theme.sheet)

    def _draw_fuse(self, canvas: Canvas, line: Pose) -> None:
        state, theme = self.state, canvas.theme
        cord = centred((line.x, line.y), line.width, 4)
        canvas.panel(cord, theme.well, 2)
        if not state.fuse_burnt:
            cord.w *= 1 - state.detonations / state.fuse
            canvas.panel(cord, theme.quiet, 2)
            canvas.panel(centred(cord.midright, 10, 10), theme.warning, 5)
        height = canvas.line_height(SMALL)
        box = centred((line.x, line.y - 6 - height / 2), line.width + 80, height)
        canvas.text(self.choices.summary.countdown, box, SMALL, theme.quiet, "centre")


def _backup_pose(chair: Chair) -> Pose:
    return Pose(*chair.beside.center, min(_BACKUP_WIDTH, chair.beside.w))
