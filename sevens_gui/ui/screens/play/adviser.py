"""Hints at the table: Expert is asked in another process, with the player's own view."""

from sevens_gui.bots.player import decision_seed
from sevens_gui.bots.workers import Task, Workers
from sevens_gui.coach.hints import Hint, hint
from sevens_gui.coach.wording import describe
from sevens_gui.engine.text import Text
from sevens_gui.match.match import Match
from sevens_gui.ui.scene.prompt import Prompt
from sevens_gui.ui.scene.scene import Scene


class Adviser:
    def __init__(self, match: Match, workers: Workers) -> None:
        self._match = match
        self._workers = workers
        self._task: Task[Hint] | None = None
        self._seat = 0
        self.hint: Hint | None = None

    @property
    def consulted(self) -> bool:
        """A hint is on its way, or on show."""
        return self._task is not None

    def ask(self, seat: int) -> None:
        """Asking again puts the hint away."""
        if self.consulted:
            self.forget()
            return
        self._seat = seat
        self._match.note_help()
        self._task = self._workers.submit(hint, self._match.view(seat), "expert", self._seed())

    def has_news(self) -> bool:
        task = self._task
        if task is None or task.status == "waiting" or self.hint:
            return False
        if task.status == "done":
            self.hint = task.result
        else:
            self.hint = hint(self._match.view(self._seat), "club", self._seed())
        return True

    def forget(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = self.hint = None

    def prompt(self, scene: Scene) -> Prompt | None:
        if self.hint is None:
            return Prompt(Text("Expert is looking at your cards…")) if self.consulted else None
        move = scene.words(describe(scene.choices.view, self.hint.move))
        return Prompt(move, scene.words(self.hint.reason), "hint", yours=True)

    def _seed(self) -> int:
        return decision_seed(self._match.deal.seed, self._seat, self._match.length)
