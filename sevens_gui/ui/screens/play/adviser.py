"""Hints at the table: Expert is asked in another process, with the player's own view."""

from collections.abc import Callable

from sevens_gui.coach.hints import Hint
from sevens_gui.coach.wording import describe
from sevens_gui.engine.moves import Move
from sevens_gui.engine.text import Text
from sevens_gui.match.computers import Question
from sevens_gui.match.host import Host
from sevens_gui.ui.scene.prompt import Prompt
from sevens_gui.ui.scene.scene import Scene
from sevens_gui.ui.widgets.buttons import Action


class Adviser:
    def __init__(self, host: Host, attempt: Callable[[Move], None]) -> None:
        self._host = host
        self._attempt = attempt
        self._question: Question[Hint] | None = None
        self._accepted = False
        self.hint: Hint | None = None

    @property
    def consulted(self) -> bool:
        """A hint is on its way, or on show."""
        return self._question is not None

    def ask(self, seat: int) -> None:
        """Asking again puts the hint away."""
        if self.consulted:
            self.forget()
        else:
            self._question = self._host.hint(seat)

    def has_news(self) -> bool:
        if self.hint or not (hint := self._question and self._question.answer()):
            return False
        self.hint = hint
        if self._accepted:
            self._accept()
        return True

    def forget(self) -> None:
        if self._question:
            self._question.cancel()
        self._question, self.hint, self._accepted = None, None, False

    def prompt(self, scene: Scene) -> Prompt:
        if self.hint is None:
            return Prompt(Text("Expert is looking at your cards…"))
        move = scene.words(describe(scene.choices.view, self.hint.move))
        return Prompt(move, scene.words(self.hint.reason), "hint", yours=True)

    def action(self) -> Action:
        return Action("Do it", Text("Do it"), self._accept, "Enter", primary=True)

    def _accept(self) -> None:
        """Pressed before the hint has arrived, it waits for the hint."""
        self._accepted = True
        if self.hint:
            self._attempt(self.hint.move)
