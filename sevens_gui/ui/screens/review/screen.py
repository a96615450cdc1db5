"""Looking back on a finished game: every move with all hands face up, and a review of it."""

from functools import partial
from typing import Final

from pygame import FRect

from sevens_gui.coach.review import Mistake, Review
from sevens_gui.engine.events import Told
from sevens_gui.engine.text import BLANK, Text, sentences
from sevens_gui.match.record import Record
from sevens_gui.match.replay import Replay
from sevens_gui.match.updates import Update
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
        self.replay = Replay(record)
        self.game_id = record.deal.game.id
        seat = next(iter(self.replay.humans), 0)
        self.scene = Scene(app, record.seats, self.replay.view_for(seat))
        self.scene.seat_press = lambda seat: (
            None if seat == self.scene.anchor else partial(self._sit_at, seat)
        )
        self.panel = self._review(seat)
        self._progress = -1.0
        self.replay.follow(seat, self._receive)

    @property
    def record(self) -> Record:
        return self.replay.record

    def _review(self, seat: int) -> ReviewPanel:
        review = Review(self.record.deal, self.record.moves, seat, self.app.workers)
        return ReviewPanel(review, seat, self.scene, self.replay)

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
            if (
                self.record.id
                and [self.panel.seat] == self.replay.humans[:1]
                and not review.unjudged
            ):
                self.app.store.note_review(self.record.id, len(review.mistakes))

    def _receive(self, update: Update) -> None:
        self.scene.show(update._replace(on_turn=False, calls=()))
        self.app.say(sentences(*self._prompt()[:2]), interrupt=True)

    def _sit_at(self, seat: int) -> None:
        """Another person's moves get a review of their own."""
        self.replay.follow(seat, self._receive)
        if seat in self.replay.humans and seat != self.panel.seat:
            self.panel.review.cancel()
            self.panel = self._review(seat)

    def _play_on(self) -> None:
        self.app.routes.play(self.record.practice_from(self.replay.position))

    def scroll(self, notches: int) -> None:
        self.replay.wind_to(self.replay.position + notches)

    def key(self, key: str) -> bool:
        here = self.replay.position
        jumps = {
            "Home": 0,
            "End": self.replay.length,
            "Page Up": here - 10,
            "Page Down": here + 10,
        }
        if key in jumps:
            self.replay.wind_to(jumps[key])
        elif key in narration.READINGS:
            self.app.say(narration.READINGS[key](self.scene), interrupt=True)
        else:
            return False
        return True

    def introduction(self, canvas: Canvas) -> Text:
        how = Text("Comma and full stop step through the game")
        return sentences(Text("Review"), self._prompt().text, how)

    def _mistake_here(self) -> Mistake | None:
        here = self.replay.position
        return next((found for found in self.panel.review.mistakes if found.index == here), None)

    def _prompt(self) -> Prompt:
        if mistake := self._mistake_here():
            return Prompt(self.panel.words(mistake.title), self.panel.words(mistake.reason), "hint")
        scene, events = self.scene, self.replay.last_events(self.scene.anchor)
        lines = [scene.words(event.text) for event in events if isinstance(event, Told)]
        if scene.choices.state.over:
            return Prompt(verdict(scene), Text("Step back, drag along the graph, or click a seat"))
        if not self.replay.position:
            return Prompt(Text("The cards as they were dealt"))
        if not lines:
            return Prompt(scene.words(scene.choices.prompt))
        return Prompt(lines[0], lines[-1] if len(lines) > 1 else BLANK)

    def draw(self, canvas: Canvas) -> None:
        app, replay, deal = self.app, self.replay, self.record.deal
        title, here, length = deal.game.title, replay.position, replay.length
        caption = Text("{game}, after move {n} of {all}", game=title, n=here, all=length)
        bar = [
            Action("Save a copy", Text("Save a copy"), partial(app.routes.share, self.record)),
            Action("Rules", Text("Rules"), partial(app.routes.rules, deal), "R"),
            Action("Close", Text("Close"), app.back, "Esc"),
        ]
        area = top_bar(canvas, Text("Review"), caption, bar)
        side = cut_right(area, _PANEL_WIDTH * (1 + (canvas.em - 1) * 0.3))
        mistake = self._mistake_here()
        self.scene.layout.hinted = (
            mistake.better if mistake and self.scene.anchor == self.panel.seat else None
        )
        stage = self.scene.draw(canvas, area, prompt_lines=3)
        draw_prompt(canvas, stage.prompt, area.centerx, self._prompt(), ())
        self.scene.draw_motion(canvas)
        self._draw_side(canvas, side.inflate(-16, -32).move(-8, 0))

    def _draw_side(self, canvas: Canvas, side: FRect) -> None:
        replay, height = self.replay, button_height(canvas)
        canvas.plate(side, canvas.theme.sheet, 16)
        inside, here = side.inflate(-36, -32), replay.position
        steps, branch = columns(cut_bottom(inside, height, 8), 2, 8), cut_bottom(inside, height, 12)
        self.panel.draw(canvas, inside)
        at_end = here == replay.length
        open_ended = not at_end or self.record.resigned is not None
        label, play_on = Text("Play on from here"), self._play_on if open_ended else None
        mistaken = bool(self._mistake_here())
        button(canvas, branch, Action("Play on from here", label, play_on, primary=mistaken))
        back = partial(replay.wind_to, here - 1) if here else None
        on = None if at_end else partial(replay.wind_to, here + 1)
        previous = Action("Previous", Text("‹ Previous"), back, ",", False, Text("Previous"), False)
        button(canvas, steps[0], previous)
        button(
            canvas, steps[1], Action("Next", Text("Next ›"), on, ".", False, Text("Next"), False)
        )
