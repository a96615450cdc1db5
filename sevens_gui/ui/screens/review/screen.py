"""Looking back on a finished game: every move with all hands face up, and a review of it."""

from bisect import bisect_left
from functools import partial
from typing import Final

from pygame import FRect

from sevens_gui.coach.review import Decision
from sevens_gui.coach.reviewer import Reviewer
from sevens_gui.engine.events import Told
from sevens_gui.engine.text import BLANK, Text, sentences
from sevens_gui.match.record import Record
from sevens_gui.match.replay import Replay
from sevens_gui.match.updates import Update
from sevens_gui.ui.app import App, Screen
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.paint.typeset import TAG
from sevens_gui.ui.scene import narration
from sevens_gui.ui.scene.prompt import Prompt, draw_prompt
from sevens_gui.ui.scene.scene import Scene
from sevens_gui.ui.widgets.bar import top_bar
from sevens_gui.ui.widgets.buttons import Action, button, button_height
from sevens_gui.ui.widgets.rects import columns, cut_bottom, cut_right

from ..play.scores import verdict
from .explanation import Explanation
from .panel import ReviewPanel

_PANEL_WIDTH: Final = 420


class ViewerScreen(Screen):
    def __init__(
        self, app: App, record: Record, number: int | None = None, begun: Reviewer | None = None
    ) -> None:
        super().__init__(app)
        self._begun = begun
        """The review of one seat, which belongs to the table under this screen."""
        self.replay = Replay(record)
        if number:
            self.replay.wind_to(number - 1)
        self.game_id = record.deal.game.id
        seat = next(iter(self.replay.humans), 0)
        self.scene = Scene(app, record.seats, self.replay.view_for(seat))
        self.scene.seat_press = lambda seat: (
            None if seat == self.scene.anchor else partial(self._sit_at, seat)
        )
        self.chosen: int | None = None
        """The place in the list of the decision that is on the table."""
        self.explanation: Explanation | None = None
        self._start_review(seat)
        self.replay.follow(seat, self._receive)

    @property
    def record(self) -> Record:
        return self.replay.record

    @property
    def decisions(self) -> tuple[Decision, ...]:
        return self.reviewer.review.decisions if self.reviewer.review else ()

    def _start_review(self, seat: int) -> None:
        self.seat = seat
        if self._begun and self._begun.seat == seat:
            self.reviewer = self._begun
        else:
            self.reviewer = Reviewer(self.record.deal, self.record.moves, seat, self.app.workers)
        self.panel = ReviewPanel(self.reviewer, self.replay, self.scene.words, self.choose)
        self._shown = 0.0, False
        """The review's progress and whether it was done, when it was last looked at."""

    def _stop_review(self) -> None:
        if self.reviewer is not self._begun:
            self.reviewer.cancel()

    def leave(self) -> None:
        self._stop_review()

    def update(self, seconds: float) -> None:
        reviewer = self.reviewer
        reviewer.poll()
        if self._shown == (reviewer.progress, reviewer.done):
            return
        self._shown, self.app.stale = (reviewer.progress, reviewer.done), True
        if reviewer.done:
            self._explain()
            self.app.say(self.panel.summary())
        if reviewer.review and self.record.id and [self.seat] == self.replay.humans[:1]:
            self.app.store.note_review(self.record.id, len(reviewer.review.mistakes))

    def _receive(self, update: Update) -> None:
        self.scene.show(update._replace(on_turn=False, calls=()))
        self._explain()
        self._say_position()

    def _say_position(self) -> None:
        words = self.explanation.spoken() if self.explanation else sentences(*self._prompt()[:2])
        self.app.say(sentences(words, self._puzzle_note), interrupt=True)

    @property
    def _puzzle_note(self) -> Text:
        shelf, shown = self.app.tracker.shelf, self.explanation
        added = shown and not shown.decision.missed and not self.record.imported
        if shown and added and shelf.has(self.record.id, shown.decision.number):
            return Text("Added to your puzzles")
        return BLANK

    def _explain(self) -> None:
        """Show the decision that was made here. A missed call can share its move with another."""
        review, number, decisions = self.reviewer.review, self.replay.position + 1, self.decisions
        if self.chosen is None or decisions[self.chosen].number != number:
            first = bisect_left(decisions, number, key=lambda decision: decision.number)
            here = first < len(decisions) and decisions[first].number == number
            self.chosen = first if here else None
        self.explanation = None
        if review and self.chosen is not None and self.scene.anchor == self.seat:
            view, decision = self.replay.view_at_the_time(self.seat), decisions[self.chosen]
            self.explanation = Explanation(self.app, self.scene, view, decision, review.unit)

    def choose(self, index: int) -> None:
        """Go to a decision, by its place in the list."""
        position = self.decisions[index].number - 1
        if self.scene.anchor != self.seat:
            self.replay.follow(self.seat, self._receive)
        self.chosen = index
        if position == self.replay.position:
            self._explain()
            self._say_position()
        self.replay.wind_to(position)

    def _next_mistake(self) -> int | None:
        """Slips count too. After the last comes the first."""
        faults = [at for at, one in enumerate(self.decisions) if one.faulty or one.missed]
        later = (
            at
            for at in faults
            if (self.decisions[at].number - 1, at) > (self.replay.position, self.chosen or 0)
        )
        return next(later, faults[0] if faults else None)

    def _sit_at(self, seat: int) -> None:
        """Another person's moves get a review of their own."""
        if seat != self.seat and (seat in self.replay.humans or not self.replay.humans):
            self._stop_review()
            self.chosen = None
            self._start_review(seat)
        self.replay.follow(seat, self._receive)

    def _play_on(self) -> None:
        """A second try at a decision has the coach beside it."""
        record = self.record.practice_from(self.replay.position)
        coached = bool(self.explanation) and len(self.replay.humans) == 1
        self.app.routes.play(record.with_coach() if coached else record)

    def scroll(self, notches: int) -> None:
        if self.panel.list and self.app.controls.hovered.startswith("decision"):
            self.panel.list.scroll(notches)
        else:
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
        elif key == "F5":
            self._say_position()
            self.app.say(self.panel.summary())
        elif key in narration.READINGS:
            self.app.say(narration.READINGS[key](self.scene), interrupt=True)
        else:
            return False
        return True

    def introduction(self, canvas: Canvas) -> Text:
        how = Text("Comma and full stop step through the game")
        return sentences(Text("Review"), self._prompt().text, how)

    def _prompt(self) -> Prompt:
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
        explanation = self.explanation
        self.scene.layout.hinted = explanation.decision.best if explanation else None
        self.scene.finishes = explanation.finishes if explanation else {}
        stage = self.scene.draw(canvas, area, prompt_lines=4 if canvas.em > 1 else 5)
        if explanation:
            explanation.draw(canvas, stage.prompt)
        else:
            draw_prompt(canvas, stage.prompt, area.centerx, self._prompt(), ())
        self.scene.draw_motion(canvas)
        self._draw_side(canvas, side.inflate(-16, -28).move(-8, 0))

    def _draw_side(self, canvas: Canvas, side: FRect) -> None:
        replay, height = self.replay, button_height(canvas)
        canvas.plate(side, canvas.theme.sheet, 16)
        inside, here = side.inflate(-32, -32), replay.position
        steps = columns(cut_bottom(inside, height - 6, 8), 2, 8)
        if any(decision.faulty for decision in self.decisions):  # So that no button moves for it.
            line = cut_bottom(inside, canvas.line_height(TAG), 4)
            canvas.text(self._puzzle_note, line, TAG, canvas.theme.hint_text, "centre")
        again, onward = columns(cut_bottom(inside, height, 10), 2, 8)
        self.panel.draw(canvas, inside, self.chosen)
        at_end, mistake = here == replay.length, self._next_mistake()
        faulty = bool(self.explanation and self.explanation.decision.faulty)
        label = Text("Try it again" if self.explanation else "Play on from here")
        play_on = None if at_end else self._play_on
        button(
            canvas, again, Action("Play on from here", label, play_on, "T", faulty, label, False)
        )
        press = None if mistake is None else partial(self.choose, mistake)
        label = Text("Next mistake")
        button(canvas, onward, Action("Next mistake", label, press, "M", not faulty, label, False))
        back = partial(replay.wind_to, here - 1) if here else None
        on = None if at_end else partial(replay.wind_to, here + 1)
        previous = Action("Previous", Text("‹ Previous"), back, ",", False, Text("Previous"), False)
        button(canvas, steps[0], previous)
        button(
            canvas, steps[1], Action("Next", Text("Next ›"), on, ".", False, Text("Next"), False)
        )
