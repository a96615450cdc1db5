"""A screen on which a match is played: what a game and a lesson have in common."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from sevens_gui.coach.tips import tip
from sevens_gui.engine.events import Event, Told
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import NOBODY, State
from sevens_gui.engine.text import BLANK, Text, sentences
from sevens_gui.engine.view import View
from sevens_gui.match.match import Match
from sevens_gui.match.record import Record
from sevens_gui.ui import timing
from sevens_gui.ui.app import App, Screen
from sevens_gui.ui.layouts.stage import Stage
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.scene import narration
from sevens_gui.ui.scene.prompt import Prompt, draw_actions, draw_prompt, draw_recent
from sevens_gui.ui.scene.scene import Scene
from sevens_gui.ui.widgets.bar import top_bar
from sevens_gui.ui.widgets.buttons import Action

from .scores import ScoreSheet


class TableScreen(Screen):
    """Picks arrive here as moves, and go to the match."""

    is_table = True
    PROMPT_LINES = 2

    def __init__(self, app: App, match: Match, viewer: int) -> None:
        super().__init__(app)
        self.match = match
        self.viewer = viewer
        """The seat whose view is on the screen."""
        self.scene = Scene(app, match.seats, match.view(viewer), self._respond)
        self._events_shown = match.event_count
        self._remark, self._remark_until = BLANK, 0.0
        self._resting_on, self._resting_since = "", 0.0
        self._spoken = (BLANK, BLANK)

    @property
    def record(self) -> Record:
        return self.match.record

    # What each kind of screen provides.

    @property
    @abstractmethod
    def may_act(self) -> bool: ...

    @abstractmethod
    def make(self, move: Move) -> None:
        """The player has made a legal move."""

    @abstractmethod
    def prompt(self) -> Prompt: ...

    @abstractmethod
    def caption(self) -> str: ...

    @abstractmethod
    def bar_actions(self) -> Sequence[Action]: ...

    def choices(self) -> Sequence[Action]:
        return self.scene.calls()

    def actions(self) -> Sequence[Action]:
        scores = Action("Scores", Text("Scores"), self.show_scores, "S")
        return [*self.scene.buttons(), *[scores] * self.scene.layout.SCORES_BUTTON]

    def draw_extras(self, canvas: Canvas, stage: Stage) -> None:
        return

    def _respond(self, outcome: Move | Text) -> None:
        if isinstance(outcome, Text):
            self.remark(outcome)
        else:
            self.attempt(outcome)

    def offer(self, view: View[State] | None = None) -> tuple[list[Move], bool]:
        view = view or self.scene.choices.view
        open_to_it = view.state.calls(view.seat) if self.may_act and view.seat != NOBODY else []
        return list(filter(self.offers, open_to_it)), self.may_act and view.state.turn == view.seat

    def offers(self, call: Move) -> bool:
        return True

    def attempt(self, move: Move) -> None:
        if reason := self.match.view(move.seat).state.refusal(move):
            self.remark(reason)
            return
        self.app.pointer.ignore_repeats(self.app.now)
        self.scene.layer.hurry(self.app.now)
        self._remark = BLANK
        self.make(move)

    def remark(self, text: Text) -> None:
        self._remark, self._remark_until = self.scene.words(text), self.app.now + timing.REMARK
        self.app.sounds.play("refuse")
        self.app.say(self._remark, interrupt=True)

    def show_scores(self) -> None:
        self.app.open(ScoreSheet(self.app, self.scene, Text("Scores")))

    # Following the match.

    def new_events(self) -> list[Event]:
        events = self.match.events_for(self.viewer, self._events_shown)
        self._events_shown = self.match.event_count
        for event in events:
            if isinstance(event, Told):
                self.app.say(self.scene.words(event.text))
        self.app.stale = True
        return events

    def skip_events(self) -> None:
        self._events_shown = self.match.event_count
        self._remark = BLANK
        self.app.stale = True

    def reference_actions(self) -> list[Action]:
        deal = self.match.deal
        return [
            Action(
                "Crib", Text("Crib"), partial(self.app.routes.crib, deal.game), "B", show_key=False
            ),
            Action(
                "Rules", Text("Rules"), partial(self.app.routes.rules, deal), "R", show_key=False
            ),
        ]

    def introduction(self, canvas: Canvas) -> str:
        return f"{self.match.deal.game.title}. {self.prompt().text}"

    def key(self, key: str) -> bool:
        if key in narration.READINGS:
            self.app.say(narration.READINGS[key](self.scene), interrupt=True)
        elif key == "F5":
            self.app.say(self.prompt().text, interrupt=True)
        else:
            return key == "Esc" and self.scene.choices.clear()
        return True

    def draw(self, canvas: Canvas) -> None:
        scene = self.scene
        if (offer := self.offer()) != (scene.choices.calls, scene.choices.on_turn):
            scene.choices.show(scene.choices.view, *offer)
        area = top_bar(canvas, self.match.deal.game.title, self.caption(), self.bar_actions())
        stage = scene.draw(canvas, area, self.PROMPT_LINES)
        prompt = self._with_detail(canvas, self.prompt())
        draw_prompt(canvas, stage.prompt, area.centerx, prompt, self.choices())
        draw_actions(canvas, stage.actions, self.actions())
        if stage.log:
            recent = self.match.log_for(self.viewer, most=4)
            draw_recent(canvas, stage.log, [scene.words(told.text) for told in recent])
        self.draw_extras(canvas, stage)
        scene.draw_motion(canvas)
        self._speak(prompt)

    def _with_detail(self, canvas: Canvas, prompt: Prompt) -> Prompt:
        """Under the prompt goes why a try was refused, or else what the card in focus would do."""
        controls = canvas.controls
        card = self.scene.choices.hand.get(controls.current)
        if controls.current != self._resting_on:
            self._resting_on, self._resting_since = controls.current, canvas.now
        if self._remark and canvas.now < self._remark_until:
            canvas.animate(self._remark_until - canvas.now)
            return prompt._replace(detail=self._remark, tone="warning")
        if card is None or prompt.detail or not (self.may_act and self.scene.layout.touchable):
            return prompt
        if (wait := self._resting_since + timing.TIP - canvas.now) > 0:
            canvas.animate(wait)
            return prompt
        return prompt._replace(detail=self.scene.words(tip(self.scene.choices.view, card)))

    def _speak(self, prompt: Prompt) -> None:
        if self.app.screen is not self or not prompt.yours:
            self._spoken = (BLANK, BLANK)
            return
        total = self.scene.choices.running_sum()
        detail = prompt.detail if prompt.tone != "warning" else BLANK
        if total.headline and self.scene.choices.chosen:
            detail = sentences(total.headline, total.verdict)
        for line, before in zip((prompt.text, detail), self._spoken, strict=True):
            if line != before:
                self.app.say(line)
        self._spoken = (prompt.text, detail)
