"""Looking back on a finished game: every move with all hands face up, and a review of it."""

from functools import partial
from typing import Final

from pygame import FRect

from sevens_gui.coach.review import Mistake, Review
from sevens_gui.engine.events import Told
from sevens_gui.engine.text import BLANK, Text
from sevens_gui.match.record import Record
from sevens_gui.match.seats import humans_in
from sevens_gui.match.timeline import Timeline
from sevens_gui.ui.app import App, Screen
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.scene import narration
from sevens_gui.ui.scene.prompt import Prompt, draw_prompt
from sevens_gui.ui.scene.scene import Scene
from sevens_gui.ui.widgets.bar import top_bar
from sevens_gui.ui.widgets.buttons import Action, button, button_height
from sevens_gui.ui.widgets.rects import columns, cut_bottom, cut_right

from ..play.scores import verdict
from .panel import ReviewPanel

_PANEL_WIDTH: Final = 392


class ViewerScreen(Screen):
    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app)
        self.timeline = Timeline(record)
        self.timeline.wind_to(self.timeline.length)
        self._humans = humans_in(record.seats)
        self._seat = next(iter(self._humans), 0)
        self.scene = Scene(app, record.seats, self.timeline.view(self._seat))
        self.scene.seat_press = lambda seat: (
            None if seat == self._seat else partial(self._sit_at, seat)
        )
        self.panel = self._review(self._seat)
        self._progress = -1.0

    @property
    def record(self) -> Record:
        return self.timeline.record

    def _review(self, seat: int) -> ReviewPanel:
        record = self.timeline.record
        review = Review(record.deal, record.moves, seat, self.app.workers)
        return ReviewPanel(review, seat, self.scene, self.timeline, self.wind_to)

    def leave(self) -> None:
        self.panel.review.cancel()

    def update(self, seconds: float) -> None:
        review = self.panel.review
        if review.done:
            return
        review.poll()
        if review.progress != self._progress or review.done:
            self._progress = review.progress
            self.app.stale = True
        if review.done:
            self.app.say(self.panel.summary())
            if self.record.id and [self.panel.seat] == self._humans[:1] and not review.unjudged:
                self.app.store.note_review(self.record.id, len(review.mistakes))

    def wind_to(self, position: int) -> None:
        timeline = self.timeline
        before = timeline.position
        timeline.wind_to(position)
        if timeline.position == before:
            return
        view = timeline.view(self._seat)
        if timeline.position == before + 1 and not timeline.just_redealt:
            self.scene.show(view, timeline.last_events(self._seat), self.record.moves[before])
        else:
            self.scene.effects.clear()
            self.scene.show(view)
        prompt = self._prompt()
        self.app.say(f"{prompt.text}. {prompt.detail}", interrupt=True)

    def _sit_at(self, seat: int) -> None:
        """Another human's moves get a review of their own."""
        self._seat = self.scene.anchor = seat
        self.scene.show(self.timeline.view(seat))
        if seat in self._humans and seat != self.panel.seat:
            self.panel.review.cancel()
            self.panel = self._review(seat)

    def _play_on(self) -> None:
        self.app.routes.play(self.timeline.branch())

    def scroll(self, notches: int) -> None:
        self.wind_to(self.timeline.position + notches)

    def key(self, key: str) -> bool:
        here = self.timeline.position
        jumps = {
            "Home": 0,
            "End": self.timeline.length,
            "Page Up": here - 10,
            "Page Down": here + 10,
        }
        if key in jumps:
            self.wind_to(jumps[key])
        elif key in narration.READINGS:
            self.app.say(narration.READINGS[key](self.scene), interrupt=True)
        else:
            return False
        return True

    def introduction(self, canvas: Canvas) -> str:
        return f"Review. {self._prompt().text}. Comma and full stop step through the game."

    def _mistake_here(self) -> Mistake | None:
        here = self.timeline.position
        return next((found for found in self.panel.review.mistakes if found.index == here), None)

    def _prompt(self) -> Prompt:
        if mistake := self._mistake_here():
            return Prompt(self.panel.words(mistake.title), self.panel.words(mistake.reason), "hint")
        events = self.timeline.last_events(self._seat)
        lines = [self.scene.words(event.text) for event in events if isinstance(event, Told)]
        if self.scene.choices.state.over:
            return Prompt(
                verdict(self.scene), Text("Step back, drag along the graph, or click a seat")
            )
        if not lines:
            waiting = self.scene.words(self.scene.choices.prompt)
            return Prompt(
                waiting if self.timeline.position else Text("The cards as they were dealt")
            )
        return Prompt(lines[0], lines[-1] if len(lines) > 1 else BLANK)

    def draw(self, canvas: Canvas) -> None:
        app, timeline, deal = self.app, self.timeline, self.record.deal
        caption = f"{deal.game.title}, after move {timeline.position} of {timeline.length}"
        bar = [
            Action("Save a copy", Text("Save a copy"), partial(app.routes.share, self.record)),
            Action("Rules", Text("Rules"), partial(app.routes.rules, deal), "R", show_key=False),
            Action("Close", Text("Close"), app.back, "Esc", show_key=False),
        ]
        area = top_bar(canvas, "Review", caption, bar)
        side = cut_right(area, _PANEL_WIDTH * (1 + (canvas.em - 1) * 0.3))
        mistake = self._mistake_here()
        self.scene.layout.hinted = (
            mistake.better if mistake and self._seat == self.panel.seat else None
        )
        stage = self.scene.draw(canvas, area, prompt_lines=3)
        draw_prompt(canvas, stage.prompt, area.centerx, self._prompt(), ())
        self.scene.draw_motion(canvas)
        self._draw_side(canvas, side.inflate(-16, -32).move(-8, 0))

    def _draw_side(self, canvas: Canvas, side: FRect) -> None:
        timeline, height = self.timeline, button_height(canvas)
        canvas.plate(side, canvas.theme.sheet, 16)
        inside, here = side.inflate(-36, -32), timeline.position
        steps, branch = columns(cut_bottom(inside, height, 8), 2, 8), cut_bottom(inside, height, 12)
        self.panel.draw(canvas, inside)
        at_end = here == timeline.length
        play_on = None if at_end else self._play_on
        button(
            canvas,
            branch,
            Action(
                "Play on from here",
                Text("Play on from here"),
                play_on,
                primary=bool(self._mistake_here()),
            ),
        )
        back = partial(self.wind_to, here - 1) if here else None
        on = None if at_end else partial(self.wind_to, here + 1)
        button(
            canvas,
            steps[0],
            Action(
                "‹ Previous", Text("‹ Previous"), back, ",", spoken=Text("Previous"), show_key=False
            ),
        )
        button(
            canvas,
            steps[1],
            Action("Next ›", Text("Next ›"), on, ".", spoken=Text("Next"), show_key=False),
        )
