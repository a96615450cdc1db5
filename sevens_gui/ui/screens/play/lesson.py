"""A guided lesson, played on the real table."""

from collections.abc import Sequence
from functools import partial

from sevens_gui.choices import choices_for
from sevens_gui.coach.lessons import LEARNER, Beat, Step, lesson
from sevens_gui.engine.events import Redealt
from sevens_gui.engine.game import Game
from sevens_gui.engine.moves import Move
from sevens_gui.engine.text import Text
from sevens_gui.match.match import Match
from sevens_gui.match.record import Record
from sevens_gui.match.reveal import with_hands_shown
from sevens_gui.match.seats import default_seats
from sevens_gui.ui import timing
from sevens_gui.ui.app import App
from sevens_gui.ui.scene.effects import confetti
from sevens_gui.ui.scene.prompt import Prompt
from sevens_gui.ui.widgets.buttons import Action

from ..setup.lesson_offer import note_lesson_offered
from .table_screen import TableScreen


class LessonScreen(TableScreen):
    """One step. Moving to another replaces this screen, and keeps its cards in motion."""

    PROMPT_LINES = 3

    def __init__(self, app: App, game: Game, then: Record | None = None, number: int = 0) -> None:
        """`then` is the deal that was waiting when the lesson was offered."""
        self._game = game
        self._then = then
        self._steps = lesson(game.id).steps
        self._number = number
        self._waited = 0.0
        step = self.step
        seats = default_seats(step.deal.players, humans=1, level="casual")
        super().__init__(app, Match(Record(step.deal, seats, step.prelude)), LEARNER)
        note_lesson_offered(app, game.id)

    @property
    def step(self) -> Step:
        return self._steps[self._number]

    @property
    def beat(self) -> Beat | None:
        """None once the step is done."""
        done = self.match.length - len(self.step.prelude)
        return self.step.beats[done] if done < len(self.step.beats) else None

    @property
    def may_act(self) -> bool:
        return bool(self.beat and self.beat.prompt)

    def make(self, move: Move) -> None:
        if self.beat and (objection := self.beat.objection(move)):
            self.scene.choices.clear()
            self.remark(Text("{why}", why=objection))
        else:
            self._play(move)

    def update(self, seconds: float) -> None:
        if self.beat and not self.beat.prompt and self.app.has_focus:
            self._waited += seconds
            if self._waited >= timing.LESSON_BEAT:
                self._play(self.beat.move)

    def _play(self, move: Move) -> None:
        self._waited = 0.0
        self.match.play(move)
        events, view = self.new_events(), self.match.view(LEARNER)
        for event in events:
            if isinstance(event, Redealt):
                view = with_hands_shown(event.ending, LEARNER)
        self.scene.show(view, events, move)
        if self.beat is None:
            last = self._number + 1 == len(self._steps)
            self.app.sounds.play("win" if last else "point")
            if last:
                self.scene.effects.start(confetti(), "middle", self.app.now)

    def _go_to(self, number: int) -> None:
        following = LessonScreen(self.app, self._game, self._then, number)
        following.scene.layer = self.scene.layer
        self.app.back()
        self.app.open(following)

    def _start_playing(self) -> None:
        if self._then:
            self.app.routes.play(self._then)
        else:
            self.app.routes.new_game(self._game)

    def _show_me(self) -> None:
        self.scene.layout.hinted = self.beat.move if self.beat else None

    def caption(self) -> str:
        return f"Step {self._number + 1} of {len(self._steps)}: {self.step.title}"

    def bar_actions(self) -> Sequence[Action]:
        number = self._number
        back = partial(self._go_to, number - 1) if number else None
        skip = partial(self._go_to, number + 1) if number + 1 < len(self._steps) else None
        return [
            Action("Back", Text("Back"), back, "U", show_key=False),
            Action("Skip", Text("Skip"), skip, "Y", show_key=False),
            Action(
                "Hint", Text("Hint"), self._show_me if self.may_act else None, "H", show_key=False
            ),
            *self.reference_actions(),
            Action("Leave", Text("Leave"), self.app.back, "Esc", show_key=False),
        ]

    def prompt(self) -> Prompt:
        beat, table = self.beat, self.scene.choices
        if beat is None:
            return Prompt(self.step.outro, yours=True)
        if not beat.prompt:
            mine = beat.move.seat == LEARNER and table.state.turn == LEARNER
            watch = (
                choices_for(table.view).prompt
                if mine
                else Text("Watch {who:seat}", who=beat.move.seat)
            )
            return Prompt(self.scene.words(watch))
        return Prompt(beat.prompt, yours=True)

    def choices(self) -> Sequence[Action]:
        if self.beat:
            return super().choices()
        if self._number + 1 < len(self._steps):
            return [
                Action(
                    "Next",
                    Text("Next"),
                    partial(self._go_to, self._number + 1),
                    "Enter",
                    primary=True,
                )
            ]
        return [
            Action("Play a game", Text("Play a game"), self._start_playing, "Enter", primary=True)
        ]
