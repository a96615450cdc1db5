"""A board that flips, the latest set as a sum beside it, and each seat's points as counters."""

from functools import partial
from typing import Final

from pygame import FRect

from sevens_gui.choices.picks import Pick
from sevens_gui.choices.stanford_sets import CardSet, scored_sets, set_of
from sevens_gui.engine.cards import HIDDEN, Card
from sevens_gui.engine.events import Told
from sevens_gui.engine.moves import Move
from sevens_gui.engine.text import Text, verbatim
from sevens_gui.games.stanford import Stanford
from sevens_gui.match.updates import Update
from sevens_gui.ui import timing
from sevens_gui.ui.cards.layer import Spots
from sevens_gui.ui.cards.motion import Pose, Spot
from sevens_gui.ui.cards.pictures import still_card
from sevens_gui.ui.moments.effects import burst, flash, toll
from sevens_gui.ui.moments.moment import Moment
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.paint.typeset import BODY, FIGURE, LABEL, NOTE, SMALL, Style
from sevens_gui.ui.theme import PARTY, Colour
from sevens_gui.ui.widgets.avatar import draw_avatar
from sevens_gui.ui.widgets.buttons import Action, button
from sevens_gui.ui.widgets.rects import centred, cut_bottom, cut_left, cut_top

from ..layout import Layout
from ..piles import empty_place, lay_stock
from ..seating import Needs, Plan
from ..stage import Stage
from .board import Board
from .points import counter_places, draw_counters, travelling_point
from .sums import SIMPLE_BELOW, draw_small_sum, draw_sum, draw_worths

_COUNTERS_WIDTH: Final = 154
_GOALS: Final = Style(FIGURE.face, 36)
_EARLIER_ROW: Final = 46


class StanfordLayout(Layout[Stanford]):
    PLAN = Plan("column", corner_prompt=True, beside=_COUNTERS_WIDTH, tall_middle=True)

    _sets: tuple[CardSet, ...] = ()
    """Those scored lately, newest first."""
    _in_sum: tuple[CardSet, list[Pose]] | None = None

    def show(self, update: Update, now: float) -> None:
        super().show(update, now)
        self._sets = tuple(reversed(scored_sets(update.story.events, self.state.base)))

    def moments(self, told: Told) -> list[Moment] | None:
        slots, places = told.text.slots, self.places
        counter = f"points:{slots.get('who')}"
        if told.cue == "point":
            point = travelling_point(lambda: places["total"], stolen=False)
            moments = [Moment(point, counter, "point", timing.FLIGHT)]
            if slots["n"] == self.state.base:
                moments.append(Moment(burst(PARTY[:2], 110), "total", delay=timing.FLIGHT))
            return moments
        if told.cue == "steal":
            point = travelling_point(lambda: places[f"lost:{slots['to']}"], stolen=True)
            loss = Moment(toll(Text("−1")), f"seat:{slots['to']}", "debt")
            return [loss, Moment(point, counter), Moment(sound="point", delay=timing.STEALING / 2)]
        if told.cue == "ripple":
            lights = (
                Moment(flash(PARTY[0], 220), f"cell:{cell}", delay=2 * timing.BETWEEN_CARDS * step)
                for step, cell in enumerate(self.state.lines[slots["line"]])
            )
            return [Moment(sound="ripple"), *lights]
        return None

    def drop(self, held: Pick, target: str) -> None:
        if held.kind != "cell" or target != "hand":
            super().drop(held, target)
            return
        if isinstance(held.result, dict):  # Before the flip, picking it would turn it over.
            self.choices.clear()
            self.pick(held.id)
        self.pick(held.id if held.refusal else "do:stash")

    def set_stage(self, area: FRect, needs: Needs) -> Stage:
        """Every seat in one column with its counters, or with no room for that, no counters."""
        stage = super().set_stage(area, needs)
        own = stage.chairs[needs.anchor]
        rivals = [chair for chair in stage.chairs.values() if chair is not own]
        if needs.looking_back or any(chair.beside.left < chair.badge.right for chair in rivals):
            return Stage(area, needs, self.PLAN._replace(beside=0))
        if stage.cornered and stage.story:
            badge = own.badge.move_to(left=own.badge.left + 6, bottom=stage.table.bottom - 4)
            if rivals and all(c.cards and c.cards.bottom + 12 < badge.top for c in rivals):
                stage.story.union_ip(own.badge.move(4, 0))
                beside = own.beside.move_to(left=badge.right + 10, top=badge.top)
                stage.chairs[needs.anchor] = own._replace(badge=badge, beside=beside)
            else:
                own.beside.w = stage.hand.left + 30 - own.beside.left
        return stage

    def lay_out(self, canvas: Canvas, stage: Stage) -> Spots:
        state = self.state
        board = Board(stage.middle, state.side, canvas.em)
        self.places |= {f"cell:{cell}": board.pose_of(cell)[:2] for cell in state.cells}
        canvas.plate(board.frame, canvas.theme.well, 16)
        spots = {cell: self._lay_cell(canvas, cell, board.pose_of(cell)) for cell in state.cells}
        for line in state.lines:
            self._draw_handle(canvas, line, board.handle_of(line))
        self._draw_points(canvas, stage)
        stock = lay_stock(self, canvas, board.stock)
        return spots | {"stock": stock, "out": self._lay_sets(canvas, board)}

    def draw_over(self, canvas: Canvas, stage: Stage) -> None:
        if self._in_sum:
            draw_worths(canvas, *self._in_sum)

    # The board.

    def _lay_cell(self, canvas: Canvas, cell: str, pose: Pose) -> list[Spot]:
        pick = self.choices.picks.get(f"cell:{cell}")
        if pick is None:
            empty_place(canvas, pose)
            return []
        hinted = self.hints_at(cell, "place") and not pick.chosen
        spot = Spot(pose, 1, "hinted" if hinted else self.finish(pick), pose.width < SIMPLE_BELOW)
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

    def _draw_points(self, canvas: Canvas, stage: Stage) -> None:
        """The counters are this round's points, which are the ones that can be stolen."""
        state = self.state
        scored = not self.update.in_play and self.update.resigned is None
        points = state.sheet[-1] if scored else state.points
        for seat, chair in stage.chairs.items():
            gained = lost = chair.badge.midright
            if chair.beside.w and not chair.compact:
                places = counter_places(chair.beside, points[seat])
                draw_counters(canvas, places, bool(self._sets) and self._sets[0].victim == seat)
                gained, lost = places[-2:][0].center, places[-1].center
            self.places |= {f"points:{seat}": gained, f"lost:{seat}": lost}

    # The sets.

    def _lay_sets(self, canvas: Canvas, board: Board) -> list[Spot]:
        """Cards out of play are seen only while their set is on show."""
        sets, self._in_sum = list(self._sets), None
        poses: dict[Card, Pose] = {}
        self.places["total"] = board.frame.midbottom
        if board.sum:
            poses |= self._draw_panel(canvas, board.sum, sets)
        if board.earlier:
            poses |= self._draw_earlier(canvas, board.earlier, sets)
        if board.strip and sets:
            poses |= self._draw_row(canvas, board.strip.copy(), sets[0])
        corner = (board.earlier or board.sum or board.frame).inflate(-50, -60).bottomright
        spots = {
            card: Spot(pose, 1 + index / 1000, simple=pose.width < SIMPLE_BELOW)
            for index, (card, pose) in enumerate(poses.items())
        }
        gone = Spot(Pose(*corner, 24), simple=True, buried=True)
        return [spots.get(card, gone) for card in self.state.out]

    def _draw_panel(self, canvas: Canvas, panel: FRect, sets: list[CardSet]) -> dict[Card, Pose]:
        """The latest set is taken from `sets`, and stays until the viewer picks a card."""
        theme, picked = canvas.theme, list(self.choices.chosen.values())
        canvas.plate(panel, theme.panel, 18)
        inside = panel.inflate(-28, -22)
        self.places["total"] = (inside.right - 40, inside.centery)
        if picked and HIDDEN not in picked:
            self._draw_picked(canvas, inside, picked)
        elif sets:
            latest = sets.pop(0)
            title = Text("{who:seat} scored", who=latest.seat)
            ink = theme.text if latest.victim is None else theme.warning
            laid = self._draw_set(canvas, inside, latest, title, latest.verdict, ink)
            return dict(zip(latest.cards, laid, strict=True))
        else:
            headline, verdict, _ = self.choices.running_sum()
            inside = centred(inside.center, inside.w, min(inside.h, 130 * canvas.em))
            canvas.text(headline, cut_top(inside, inside.h * 0.5), _GOALS, theme.gold, "centre")
            canvas.text(verdict, inside, BODY, align="centre", top=True)
        return {}

    def _draw_picked(self, canvas: Canvas, box: FRect, cards: list[Card]) -> None:
        state, (_, verdict, scores) = self.state, self.choices.running_sum()
        picked = set_of(self.choices.seat, cards, state.showing(), state.base)
        ink = canvas.theme.gold if scores else canvas.theme.text
        poses = self._draw_set(canvas, box, picked, Text("Your set so far"), verdict, ink, scores)
        for card, pose in zip(cards, poses, strict=True):
            still_card(canvas, card, (pose.x, pose.y), pose.width, simple=pose.width < SIMPLE_BELOW)

    def _draw_set(
        self,
        canvas: Canvas,
        box: FRect,
        terms: CardSet,
        title: Text,
        verdict: Text,
        ink: Colour,
        scores: bool = True,
    ) -> list[Pose]:
        head = cut_top(box, min(34, box.h * 0.16), 6)
        draw_avatar(canvas, terms.seat, self.seats[terms.seat], cut_left(head, head.h, 10))
        canvas.text(self.words(title), head, LABEL, elide=True)
        verdict = self.words(verdict)
        lines = min(canvas.measure(verdict, BODY, box.w)[1], box.h * 0.36)
        canvas.text(verdict, cut_bottom(box, lines, 4), BODY, ink, "centre", elide=True)
        poses = draw_sum(canvas, box, terms, canvas.theme.gold if scores else canvas.theme.text)
        self._in_sum = (terms, poses)
        return poses

    def _draw_earlier(self, canvas: Canvas, panel: FRect, sets: list[CardSet]) -> dict[Card, Pose]:
        canvas.plate(panel, canvas.theme.panel, 18)
        inside, quiet = panel.inflate(-28, -16), canvas.theme.quiet
        out = Text("{n} out of play", n=len(self.state.out))
        heading = cut_top(inside, canvas.line_height(NOTE), 4)
        used = canvas.text(Text("Earlier sets"), heading, NOTE, quiet)
        if used.w + canvas.measure(out, NOTE)[0] + 12 < heading.w:
            canvas.text(out, heading, NOTE, quiet, "right")
        if not sets:
            canvas.text(Text("None yet"), inside, SMALL, quiet, "centre")
        poses: dict[Card, Pose] = {}
        count = max(1, int(inside.h // _EARLIER_ROW))
        height = min(inside.h / count, 60)
        for terms in sets[:count]:
            poses |= self._draw_row(canvas, cut_top(inside, height).inflate(0, -5), terms)
        return poses

    def _draw_row(self, canvas: Canvas, row: FRect, terms: CardSet) -> dict[Card, Pose]:
        face = centred(cut_left(row, 28, 10).center, 28, 28)
        draw_avatar(canvas, terms.seat, self.seats[terms.seat], face)
        return dict(zip(terms.cards, draw_small_sum(canvas, row, terms), strict=True))
