"""The table for Sevens Detonator: the pile is spread out, so that it can be counted."""

from collections.abc import Callable
from typing import Final

from sevens_gui.engine.cards import Card
from sevens_gui.engine.moves import Move
from sevens_gui.engine.text import Text
from sevens_gui.games.detonator import BACKUP, LIVE_PILE, Detonator

from ..art.faces import ASPECT
from ..cards import arrangements
from ..cards.layer import Spots
from ..cards.motion import Pose, Spot
from ..paint.canvas import Canvas
from ..paint.typeset import NAME, SMALL
from ..widgets.buttons import Action
from ..widgets.chips import chip
from ..widgets.rects import centred
from .layout import Table
from .piles import caption_under, empty_place, lay_stock
from .stage import Chair, Stage

_BACKUP_WIDTH: Final = 44


class DetonatorTable(Table[Detonator]):
    RANK_ORDER = "23456789TJQKA"

    def step(self) -> object:
        return self.state.phase

    def move_for(self, card: Card) -> Move:
        return self.move("play", card)

    def playable(self, index: int) -> bool | None:
        return None if self.state.phase == "target" else super().playable(index)

    def seat_action(self, seat: int) -> Callable[[], object] | None:
        return self.maker(self.move("target", str(seat))) if self.state.phase == "target" else None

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
        caption_under(canvas, pile, str(self._pile_count()), span + 32, ink, style)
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
                chip(canvas, (pose.x, pose.y), str(count), canvas.theme.sheet)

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
        canvas.text(str(self._fuse()), box, SMALL, theme.quiet, "centre")

    def _fuse(self) -> Text:
        if self.state.fuse_burnt:
            return Text("The fuse has burnt out: detonated piles leave the game")
        return Text("Fuse: {n} of {all} detonations", n=self.state.detonations, all=self.state.fuse)

    def _pile_count(self) -> Text:
        count = len(self.state.pile)
        if count >= LIVE_PILE:
            return Text("{n:cards}: a seven detonates", n=count)
        return Text("{n:cards}: a seven needs {live}", n=count, live=LIVE_PILE)

    def instruction(self) -> Text:
        state = self.state
        if state.phase == "target":
            return Text("Choose who gets the {n:cards}", n=len(state.pile) - 1)
        if state.phase == "lowest":
            return Text("Now play your lowest card")
        moves = self.moves()
        if self.move("draw") not in moves:
            return Text("Your turn: beat {card:card}", card=state.pile[-1])
        return Text(
            "Nothing higher: you draw" if len(moves) == 1 else "Nothing higher: detonate, or draw"
        )

    def actions(self) -> list[Action]:
        return [self.action("Draw", self.move("draw"), "D")]

    def seat_note(self, seat: int) -> str:
        return f"Backup: {len(self.state.backups[seat])}"

    def figure(self, seat: int) -> int:
        return len(self.state.hands[seat]) + len(self.state.backups[seat])

    def standing(self) -> Text:
        return Text("You have {n:cards} to get rid of", n=self.figure(self.seat))

    def describe(self) -> list[Text]:
        state = self.state
        return [
            Text("The top of the pile is {card:card}", card=state.pile[-1]),
            self._pile_count(),
            Text("The stock has {n:cards}", n=len(state.stock)),
            *([self._fuse()] if state.fuse else []),
        ]


def _backup_pose(chair: Chair) -> Pose:
    badge = chair.badge
    if chair.side == "own":
        return Pose(badge.left + 34, badge.top - 42, _BACKUP_WIDTH)
    if chair.side == "top":
        return Pose(badge.right + 34, badge.centery + 8, _BACKUP_WIDTH)
    return Pose(badge.centerx, badge.top - 40, _BACKUP_WIDTH)
