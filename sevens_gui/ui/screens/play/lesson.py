"""A guided lesson, played on the real table."""

from collections.abc import Sequence
from functools import partial

from sevens_gui.choices import choices_for
from sevens_gui.coach.lessons import LEARNER, Beat, lesson
from sevens_gui.engine.game import Game
from sevens_gui.engine.moves import Move
from sevens_gui.engine.text import Text
from sevens_gui.match.host import Host
from sevens_gui.match.record import Record
from sevens_gui.match.seats import default_seats
from sevens_gui.match.updates import Update
from sevens_gui.ui import timing
from sevens_gui.ui.app import App
from sevens_gui.ui.moments.effects import confetti
from sevens_gui.ui.moments.moment import Moment
from sevens_gui.ui.scene.prompt import Prompt
from sevens_gui.ui.widgets.buttons import Action

from ..setup.lesson_offer import note_lesson_offered
from .table_screen import TableScreen


class LessonScreen(TableScreen):
    """One step. Moving to another replaces this screen, and keeps its cards in motion."""

    PROMPT_LINES = 3

    def __init__(self, app: App, game: Game, then: Record | None = None, number: int = 0) -> None:
        """`then` is the deal that was waiting when the lesson was offered."""
        steps = lesson(game.id).steps
        self.step = step = steps[number]
        self._then = then
        self._number, self._count = number, len(steps)
        self._is_last = number + 1 == len(steps)
        self._beats = list(step.beats)
        self._waited = 0.0
        seats = default_seats(step.deal.players, humans=1, level="casual")
        super().__init__(app, Host(Record(step.deal, seats, step.prelude)), LEARNER)
        note_lesson_offered(app, game.id)

    @property
    def beat(self) -> Beat | None:
        """None once the step is done."""
        return next(iter(self._beats), None)

    @property
    def _learners_move(self) -> bool:
        return bool(self.beat and self.beat.prompt)

    def receive(self, update: Update) -> None:
        if update.move:
            self._beats.pop(0)
            self._waited = 0.0
        super().receive(update if self._learners_move else update._replace(on_turn=False, calls=()))
        if self.beat is None:
            self.app.sounds.play("win" if self._is_last else "point")
            if self._is_last:
                self.scene.moments.start(Moment(confetti()), self.app.now)

    def attempt(self, outcome: Move | Text) -> None:
        if isinstance(outcome, Move) and self.beat and (objection := self.beat.objection(outcome)):
            self.scene.choices.clear()
            outcome = objection
        if self._learners_move:
            super().attempt(outcome)

    def update(self, seconds: float) -> None:
        if self.beat and not self.beat.prompt and self.app.has_focus:
            self._waited += seconds
            if self._waited >= timing.LESSON_BEAT:
                self.host.submit(self.beat.move, self.scene.update.revision)

    def _go_to(self, number: int) -> None:
        following = LessonScreen(self.app, self.host.game, self._then, number)
        following.scene.layer = self.scene.layer
        self.app.back()
        self.app.open(following)

    def _start_playing(self) -> None:
        if self._then:
            self.app.routes.play(self._then)
        else:
            self.app.routes.new_game(self.host.game)

    def _show_me(self) -> None:
        self.scene.layout.hinted = self.beat.move if self.beat else None

    def caption(self) -> Text:
        number, title = self._number + 1, self.step.title
        return Text("Step {n} of {all}: {title}", n=number, all=self._count, title=title)

    def bar_actions(self) -> Sequence[Action]:
        back = partial(self._go_to, self._number - 1) if self._number else None
        skip = None if self._is_last else partial(self._go_to, self._number + 1)
        return [
            Action("Back", Text("Back"), back, "U"),
            Action("Skip", Text("Skip"), skip, "Y"),
            Action("Hint", Text("Hint"), self._show_me if self._learners_move else None, "H"),
            *self.reference_actions(),
            Action("Leave", Text("Leave"), self.app.back, "Esc"),
        ]

    def prompt(self) -> Prompt:
        beat, view = self.beat, self.scene.choices.view
        if beat is None or beat.prompt:
            return Prompt(beat.prompt if beat else self.step.outro, yours=True)
        if beat.move.seat == view.state.turn == LEARNER:
            return Prompt(self.scene.words(choices_for(view).prompt))
        return Prompt(self.scene.words(Text("Watch {who:seat}", who=beat.move.seat)))

    def prompt_actions(self) -> Sequence[Action]:
        if self.beat:
            return super().prompt_actions()
        if self._is_last:
            return [Action("Play a game", Text("Play a game"), self._start_playing, "Enter", True)]
        return [Action("Next", Text("Next"), partial(self._go_to, self._number + 1), "Enter", True)]
