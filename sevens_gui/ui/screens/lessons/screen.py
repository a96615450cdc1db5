"""A guided lesson, played on the real table."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from sevens_gui.choices import choices_for
from sevens_gui.coach.lessons import LEARNER, Beat, Chapter
from sevens_gui.engine.moves import Move
from sevens_gui.engine.text import Text
from sevens_gui.match.host import Host
from sevens_gui.match.record import Record
from sevens_gui.match.seats import seats_at
from sevens_gui.match.updates import Update
from sevens_gui.ui import timing
from sevens_gui.ui.app import App
from sevens_gui.ui.moments.effects import confetti
from sevens_gui.ui.moments.moment import Moment
from sevens_gui.ui.scene.prompt import Prompt
from sevens_gui.ui.widgets.buttons import Action

from ..play.table_screen import TableScreen
from .offer import note_lesson_offered

_LEVELS: Final = (None, "1", "2", "3")
"""The lessons call these rivals by name."""


class LessonScreen(TableScreen):
    """One step. Moving to another replaces this screen, and keeps its cards in motion."""

    PROMPT_LINES = 3

    def __init__(
        self, app: App, chapter: Chapter, play: Callable[[], object], number: int = 0
    ) -> None:
        """`play` starts a real game. Closing this screen goes back to the list of chapters."""
        steps = chapter.steps
        self.step = step = steps[number]
        self._chapter, self._play = chapter, play
        self._number, self._count = number, len(steps)
        self._is_last = number + 1 == len(steps)
        self._beats = list(step.beats)
        self._waited = 0.0
        seats = seats_at(_LEVELS[: step.deal.players])
        super().__init__(app, Host(Record(step.deal, seats, step.prelude)), LEARNER)
        note_lesson_offered(app, self.host.game.id)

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
                done = dict.fromkeys((*self.app.settings.chapters_done, self._chapter.id))
                self.app.change_settings(chapters_done=tuple(done))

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
        following = LessonScreen(self.app, self._chapter, self._play, number)
        following.scene.layer = self.scene.layer
        self.app.back()
        self.app.open(following)

    def _show_me(self) -> None:
        self.scene.layout.hinted = self.beat.move if self.beat else None

    def caption(self) -> Text:
        number, title = self._number + 1, self.step.title
        if self._count == 1:
            return title
        return Text("Step {n} of {all}: {title}", n=number, all=self._count, title=title)

    def bar_actions(self) -> Sequence[Action]:
        back = partial(self._go_to, self._number - 1) if self._number else None
        skip = None if self._is_last else partial(self._go_to, self._number + 1)
        steps = [Action("Back", Text("Back"), back, "U"), Action("Skip", Text("Skip"), skip, "Y")]
        return [
            *(steps if self._count > 1 else ()),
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
            return [
                Action("Chapters", Text("Chapters"), self.app.back),
                Action("Play a game", Text("Play a game"), self._play, "Enter", True),
            ]
        return [Action("Next", Text("Next"), partial(self._go_to, self._number + 1), "Enter", True)]
