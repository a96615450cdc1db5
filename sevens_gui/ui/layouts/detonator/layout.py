"""The pile is spread out under the fuse, so that it can be counted, and glows once it is live."""

from functools import cached_property
from math import ceil
from typing import Final

from pygame import FRect

from sevens_gui.engine.events import Told
from sevens_gui.engine.text import Text
from sevens_gui.games.detonator import BACKUP, LIVE_PILE, Detonator
from sevens_gui.match.updates import Update
from sevens_gui.ui import timing
from sevens_gui.ui.art.faces import ASPECT, CORNER
from sevens_gui.ui.cards import arrangements
from sevens_gui.ui.cards.layer import Spots
from sevens_gui.ui.cards.motion import Pose, Spot
from sevens_gui.ui.moments.effects import banner, burst, flash, toll
from sevens_gui.ui.moments.moment import Moment
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.paint.typeset import BODY, HEADING, NAME
from sevens_gui.ui.theme import FIRE, PARTY
from sevens_gui.ui.widgets.rects import centred, cut_bottom, cut_left, cut_top

from ..layout import Layout
from ..piles import empty_place, lay_stock
from ..seating import Plan
from ..stage import Stage
from .fuse import Fuse

_BACKUP_WIDTH: Final = 44
_WIDEST_CARD: Final = 128
_PADDING: Final = 16
_HALO: Final = 26
_MOST_EDGES: Final = 6
_CARDS_AN_EDGE: Final = 3
"""A backup looks one card thicker for each so many that it holds."""


class DetonatorLayout(Layout[Detonator]):
    PLAN = Plan(beside=_BACKUP_WIDTH + 16, tall_middle=True)

    _was_decided = False

    @cached_property
    def _fuse(self) -> Fuse:
        return Fuse(self._burnt)

    @property
    def _burnt(self) -> float:
        return min(1, self.state.detonations / self.state.fuse) if self.state.fuse else 0

    def show(self, update: Update, now: float) -> None:
        self._was_decided = self.update.view.state.decided
        super().show(update, now)
        self._fuse.burn_to(self._burnt, now + timing.BETWEEN_STEPS, update.change != "move")

    def hurry(self, now: float) -> None:
        self._fuse.hurry(now)

    def moments(self, told: Told) -> list[Moment]:
        state = self.state
        if self._was_decided:  # The cards are going too fast for anything to be marked.
            return []
        moments = self._blast(told) if told.cue == "detonation" else []
        if "card" in told.text.slots and len(state.pile) == LIVE_PILE and state.phase == "play":
            moments.append(Moment(burst(FIRE[:3], 120), "top", "fuse"))
        if state.decided and told is self.update.events[-1]:
            moments.append(Moment(burst(PARTY[:2], 200), "head", "call"))
        return [moment._replace(delay=timing.BETWEEN_STEPS) for moment in moments]

    def _blast(self, told: Told) -> list[Moment]:
        state, slots = self.state, told.text.slots
        count, words = slots["n"], Text("Boom! {n:cards}", n=slots["n"])
        reach = min(170 + 22 * count, 340)
        moments = [
            Moment(flash(FIRE[1], 340), "pile", "detonation"),
            Moment(burst(FIRE, reach), "pile"),
        ]
        if "to" in slots:
            moments.append(Moment(toll(Text("+{n}", n=count)), f"backup:{slots['to']}"))
        if state.detonations <= state.fuse:
            moments.append(Moment(burst(FIRE[:3], 60), "fuse"))
        if state.detonations == state.fuse:
            words = Text("The fuse is out")
        return [*moments, Moment(banner(words), "pile")]

    def lay_out(self, canvas: Canvas, stage: Stage) -> Spots:
        state, middle = self.state, stage.middle
        headed = state.fuse or state.decided
        head = min(middle.h * 0.24, 70 + 26 * canvas.em) if headed else 0
        caption = canvas.line_height(BODY)
        by_height = (middle.h - head - caption - 2 * _PADDING - 22) / ASPECT
        width = min(_WIDEST_CARD, by_height, (middle.w - 90) / 4.3) // 2 * 2
        height = width * ASPECT + 2 * _PADDING + caption
        across = min(middle.w - 12, max(width * 5.2, 440 * canvas.em))
        room = centred(middle.center, across, head + 14 + height)
        self._draw_head(canvas, cut_top(room, head, 14))
        beside = cut_left(room, width + 16, 22)
        stock = Pose(beside.centerx, room.y + _PADDING + width * ASPECT / 2, width * 0.9 // 2 * 2)
        spots = {
            "stock": lay_stock(self, canvas, stock),
            "pile": self._lay_pile(canvas, room, width),
            "out": [Spot(Pose(middle.centerx, -120, width), buried=True)] * len(state.out),
        }
        for seat, chair in stage.chairs.items():
            spots[BACKUP[seat]] = self._lay_backup(canvas, seat, chair.beside)
        return spots

    def _draw_head(self, canvas: Canvas, box: FRect) -> None:
        """The fuse, until it no longer matters."""
        state, summary = self.state, self.choices.summary
        self.places["head"] = box.center
        if state.decided:
            plate = centred(box.center, box.w, min(box.h, 30 + 26 * canvas.em))
            canvas.plate(plate, canvas.theme.sheet, 18)
            words = self.words(summary.countdown)
            canvas.text(words, plate.inflate(-24, -4), HEADING, canvas.theme.gold, "centre")
        elif state.fuse:
            left = max(0, state.fuse - state.detonations)
            self._fuse.draw(canvas, box, left, summary.countdown)
            self.places["fuse"] = self._fuse.tip

    def _lay_pile(self, canvas: Canvas, frame: FRect, width: float) -> list[Spot]:
        """Its first places are marked out, to show how far it is from being live."""
        theme, count = canvas.theme, len(self.state.pile)
        live = count >= LIVE_PILE
        if live:
            canvas.halo(frame, FIRE[2], _HALO)
        canvas.plate(frame, theme.panel if live else theme.well, 20)
        if live:
            canvas.panel(frame, FIRE[1], 20, line=2.5)
        inside = frame.inflate(-2 * _PADDING, 0)
        line = cut_bottom(inside, frame.h - _PADDING - width * ASPECT).inflate(0, -4)
        style, ink = (NAME, FIRE[0]) if live else (BODY, theme.quiet)
        canvas.text(self.choices.summary.conditions[0], line, style, ink, "centre")
        places = max(count, LIVE_PILE)
        centre = (inside.centerx, inside.bottom - width * ASPECT / 2)
        poses = arrangements.fan(places, centre, width, inside.w, 0.8, flat=True)
        for before, pose in zip(poses[count - 1 :], poses[count:], strict=False):
            showing = pose.rect.inflate(2, 2)
            cut_left(showing, before.rect.right - showing.left - width * CORNER)
            with canvas.clipped(showing):
                canvas.panel(pose.rect, theme.line, width * CORNER, line=1.5)
        self.places |= {"pile": centre, "top": poses[count - 1][:2]}
        return [Spot(pose, 1 + index / 1000) for index, pose in enumerate(poses[:count])]

    def _lay_backup(self, canvas: Canvas, seat: int, room: FRect) -> list[Spot]:
        base = Pose(room.centerx, room.centery + 2, min(_BACKUP_WIDTH, room.w))
        self.places[f"backup:{seat}"] = (base.x, base.y)
        empty_place(canvas, base)
        count = len(self.state.backups[seat])
        edges = min(ceil(count / _CARDS_AN_EDGE), _MOST_EDGES)
        spots = []
        for index in range(count):
            under = min(count - 1 - index, edges - 1)
            pose = base.moved(-1.4 * under, 2.8 * under)
            spots.append(Spot(pose, 2 + index / 1000, buried=index < count - edges))
        return spots
