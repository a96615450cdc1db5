"""A screen that follows one seat of a Host: what a game and a lesson have in common."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Final

from pygame import FRect

from sevens_gui.coach.tips import tip
from sevens_gui.engine.events import Told
from sevens_gui.engine.moves import Move
from sevens_gui.engine.text import BLANK, Text, sentences
from sevens_gui.match.host import Host
from sevens_gui.match.record import Record
from sevens_gui.match.updates import Update
from sevens_gui.ui import timing
from sevens_gui.ui.app import App, Screen
from sevens_gui.ui.layouts.stage import Stage
from sevens_gui.ui.moments.effects import confetti
from sevens_gui.ui.moments.moment import Moment
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.scene import narration
from sevens_gui.ui.scene.prompt import (
    Prompt,
    clear_of,
    corner_height,
    draw_actions,
    draw_corner,
    draw_prompt,
    draw_sorting,
)
from sevens_gui.ui.scene.scene import Scene
from sevens_gui.ui.widgets.bar import top_bar
from sevens_gui.ui.widgets.buttons import Action

from .scores import ScoreSheet

_SHIFTS: Final = {"Ctrl+Left": -1, "Ctrl+Right": 1}


class TableScreen(Screen):
    is_table = True
    PROMPT_LINES = 2

    def __init__(self, app: App, host: Host, seat: int) -> None:
        super().__init__(app)
        self.host = host
        self.game_id = host.game.id
        self.scene = Scene(app, host.seats, host.view_for(seat), self.attempt)
        self._remark, self._remark_until = BLANK, 0.0
        self._refusal = BLANK
        self._resting_on, self._resting_since = "", 0.0
        self._spoken = (BLANK, BLANK)
        host.follow(seat, self.receive)

    @property
    def record(self) -> Record:
        return self.host.record

    @property
    def viewer(self) -> int:
        """The seat whose view is on the screen."""
        return self.scene.choices.seat

    # What each kind of screen provides.

    @abstractmethod
    def prompt(self) -> Prompt: ...

    @abstractmethod
    def caption(self) -> Text: ...

    @abstractmethod
    def bar_actions(self) -> Sequence[Action]: ...

    def prompt_actions(self) -> Sequence[Action]:
        return self.scene.calls()

    def hand_actions(self) -> Sequence[Action]:
        scores = Action("Scores", Text("Scores"), self.show_scores, "S")
        return [*self.scene.buttons(), *[scores] * self.scene.layout.SCORES_BUTTON]

    def written(self, prompt: Prompt) -> Prompt:
        """The prompt as it is drawn, rather than spoken."""
        return prompt

    def draw_extras(self, canvas: Canvas, stage: Stage) -> None:
        return

    # To and from the Host.

    def receive(self, update: Update) -> None:
        was_decided = self.scene.choices.state.decided
        self.scene.show(update)
        self.app.stale = True
        outdated = update.move and update.on_turn and self._remark is self._refusal
        if outdated or update.change == "jump" or not update.in_play:
            self._remark = BLANK
        elif update.move:
            self._remark_until = min(self._remark_until, self.app.now + timing.BUBBLE)
        # A game that plays itself out goes faster than speech, so only its start is announced.
        for event in () if was_decided else update.events:
            if isinstance(event, Told):
                self.app.say(self.scene.words(event.text))
        if update.view.state.decided and not was_decided:
            choices = self.scene.choices
            self.app.say(self.scene.words(sentences(choices.summary.countdown, choices.prompt)))

    def attempt(self, outcome: Move | Text) -> None:
        """Submit the move that the picks have made, or show why they made none."""
        if isinstance(outcome, Move):
            self.app.pointer.ignore_repeats(self.app.now)
            self.scene.layer.hurry(self.app.now)
            self._remark = BLANK
            outcome = self.host.submit(outcome, self.scene.update.revision) or BLANK
        if outcome:
            self.app.sounds.play("refuse")
            self.remark(outcome, interrupt=True)
            self._refusal = self._remark

    def hurry(self, on_nothing: bool) -> bool:
        # The computers' time to call starts when the card lands, so a race must not be hurried.
        return self.scene.hurry(cards=self.host.race_share_left() is None)

    def _sort(self, by: str) -> None:
        self.scene.hand.sort(by)
        self.app.say(narration.hand(self.scene), interrupt=True)

    def prepare(self) -> bool:
        return self.host.think_ahead()

    def leave(self) -> None:
        self.host.close()

    # What is shown and said.

    def remark(self, text: Text, interrupt: bool = False) -> None:
        self._remark, self._remark_until = self.scene.words(text), self.app.now + timing.REMARK
        self.app.say(self._remark, interrupt)

    def celebrate(self) -> None:
        self.app.sounds.play("win")
        self.scene.moments.start(Moment(confetti()), self.app.now)

    def show_scores(self) -> None:
        self.app.open(ScoreSheet(self.app, self.scene, Text("Scores")))

    def reference_actions(self) -> list[Action]:
        routes = self.app.routes
        return [
            Action("Crib", Text("Crib"), partial(routes.crib, self.host.game), "B"),
            Action("Rules", Text("Rules"), lambda: routes.rules(self.record.deal), "R"),
        ]

    def introduction(self, canvas: Canvas) -> Text:
        return sentences(self.host.game.title, self.prompt().text)

    def key(self, key: str) -> bool:
        if key in narration.READINGS:
            self.app.say(narration.READINGS[key](self.scene), interrupt=True)
        elif key in _SHIFTS and (card_id := self.app.controls.focused) in self.scene.choices.hand:
            self.app.controls.focus_shown = True
            self.app.say(self.scene.hand.shift(card_id, _SHIFTS[key]), interrupt=True)
        elif key == "F5":
            self.app.say(self.prompt().text, interrupt=True)
        else:
            return key == "Esc" and self.scene.choices.clear()
        return True

    def draw(self, canvas: Canvas) -> None:
        scene = self.scene
        area = top_bar(canvas, self.host.game.title, self.caption(), self.bar_actions())
        prompt = self._with_detail(canvas, self.prompt())
        written = self.written(prompt)
        stage = scene.draw(
            canvas, area, self.PROMPT_LINES, partial(self.make_room, canvas, written)
        )
        self.draw_prompt(canvas, stage, written)
        if scene.choices.hand and scene.update.in_play and stage.sorting:
            draw_sorting(canvas, stage.sorting, self._sort)
        self.draw_extras(canvas, stage)
        scene.draw_motion(canvas)
        self._speak(prompt)

    def make_room(self, canvas: Canvas, prompt: Prompt, stage: Stage) -> None:
        """A long prompt in the corner would otherwise grow up over the table."""
        if stage.cornered and prompt.tone == "hint":
            stage.actions, stage.sorting = stage.actions.union(stage.sorting), FRect()
        if stage.cornered and prompt.tone != "quiet":  # A tip comes and goes with the pointer.
            corner, buttons = stage.actions, (self.prompt_actions(), self.hand_actions())
            top = corner.bottom - corner_height(canvas, corner.w, prompt, *buttons)
            stage.middle.h = min(stage.middle.h, top - stage.middle.top)

    def draw_prompt(self, canvas: Canvas, stage: Stage, prompt: Prompt) -> None:
        if stage.cornered:
            draw_corner(canvas, stage.actions, prompt, self.prompt_actions(), self.hand_actions())
        else:
            row = clear_of(canvas, stage.prompt, stage.actions, self.hand_actions())
            draw_prompt(canvas, row, canvas.box.centerx, prompt, self.prompt_actions())
            draw_actions(canvas, stage.actions, self.hand_actions())

    def _with_detail(self, canvas: Canvas, prompt: Prompt) -> Prompt:
        """Under the prompt goes why a try was refused, or else what the card in focus would do."""
        controls, choices = canvas.controls, self.scene.choices
        card = choices.hand.get(controls.current)
        if controls.current != self._resting_on:
            self._resting_on, self._resting_since = controls.current, canvas.now
        if self._remark and canvas.now < self._remark_until:
            canvas.animate(self._remark_until - canvas.now)
            return prompt._replace(detail=self._remark, tone="warning")
        if prompt.detail or choices.state.decided or not self.scene.update.in_play:
            return prompt
        usual = choices.summary.detail if choices.on_turn else BLANK
        if card and (wait := self._resting_since + timing.TIP - canvas.now) > 0:
            canvas.animate(wait)
        elif card:
            usual = tip(choices.view, card)
        return prompt._replace(detail=self.scene.words(usual))

    def _speak(self, prompt: Prompt) -> None:
        if self.app.screen is not self or not prompt.yours:
            self._spoken = (BLANK, BLANK)
            return
        total = self.scene.choices.running_sum()
        detail = prompt.detail if prompt.tone not in ("warning", "new") else BLANK
        if total.headline and self.scene.choices.chosen:
            detail = sentences(total.headline, total.verdict)
        for line, before in zip((prompt.text, detail), self._spoken, strict=True):
            if line != before:
                self.app.say(line)
        self._spoken = (prompt.text, detail)
