"""Hints at the table: Expert is asked in another process, with the player's own view.

A hint first nudges, then shows its move. The player may then ask why not any other.
"""

from collections.abc import Callable
from typing import Literal

from sevens_gui.coach.hints import Hint, why_not
from sevens_gui.coach.tips import tip
from sevens_gui.coach.wording import describe, name_of
from sevens_gui.engine.cards import HELD, Card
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
        self._step: Literal["nudge", "move", "why not"] = "nudge"
        self._asked_about: Move | Card | None = None
        self._pointed_at: str | None = None
        self._answer: Prompt | None = None
        self.hint: Hint | None = None

    @property
    def consulted(self) -> bool:
        """A hint is on its way, or on show."""
        return self._question is not None

    @property
    def shown(self) -> Move | None:
        """The hint's move, once the nudge is past."""
        hint = self.hint
        return hint.move if hint and (self._step != "nudge" or not hint.nudge) else None

    @property
    def takes_moves(self) -> bool:
        """A move that is picked now is a question, and is not to be made."""
        return self._step == "why not"

    def ask(self, seat: int) -> None:
        """Asking again shows the move, and asking after that puts the hint away."""
        if not self.consulted:
            self._question = self._host.hint(seat)
        elif self._step == "nudge" and not self.shown:
            self._step = "move"
        else:
            self.forget()

    def ask_why_not(self, seat: int) -> None:
        """Start taking questions, or stop."""
        self._question = self._question or self._host.hint(seat)
        self._step = "move" if self.takes_moves else "why not"
        self._pointed_at = None
        self.ask_about(None)

    def ask_about(self, subject: Move | Card | None) -> None:
        self._asked_about, self._answer = subject, None

    def point_at(self, control: str, card: Card | None) -> None:
        """The pointer or the focus has come to a control, which may be a card in the hand."""
        if control != self._pointed_at and self.takes_moves and card:
            self.ask_about(card)
        self._pointed_at = control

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
        self._question, self.hint, self._accepted, self._step = None, None, False, "nudge"

    def prompt(self, scene: Scene) -> Prompt:
        if (hint := self.hint) is None:
            return Prompt(Text("Expert is looking at your cards…"))
        if not self.shown:
            return Prompt(hint.nudge, Text("Try it yourself, or see the move"), "hint", yours=True)
        if self.takes_moves:
            self._answer = self._answer or self._why_not(scene, hint)
            return self._answer
        move = scene.words(describe(scene.choices.view, hint.move))
        return Prompt(move, scene.words(hint.reason), "hint", yours=True)

    def actions(self, seat: int) -> list[Action]:
        do_it = Action("Do it", Text("Do it"), self._accept, "Enter", bool(self.shown))
        if not self.shown:
            return [Action("Show me", Text("Show me"), self._show, "H", primary=True), do_it]
        label = Text("Done asking" if self.takes_moves else "Why not…?")
        question = Action("Why not", label, lambda: self.ask_why_not(seat), "Q")
        # While cards are being asked about, Enter must not play one.
        return [question] if self.takes_moves else [do_it, question]

    def _why_not(self, scene: Scene, hint: Hint) -> Prompt:
        view, subject = scene.choices.view, self._asked_about
        if subject is None:
            how = Text("Point at a card, or pick any move. Nothing will be played")
            return Prompt(Text("Why not which?"), how, "hint", yours=True)
        if isinstance(subject, str):
            moves = (hint.move, *(valued.move for valued in hint.every_value))
            using = [move for move in moves if subject in map(HELD.get, move.args)]
            if not using:
                title = Text("Why not {card:signs}?", card=[subject])
                return Prompt(title, scene.words(tip(view, subject)), "hint", yours=True)
            subject = using[0]
        words = "Why {move}?" if subject == hint.move else "Why not {move}?"
        title, answer = Text(words, move=name_of(view, subject)), why_not(view, hint, subject)
        return Prompt(scene.words(title), scene.words(answer), "hint", yours=True)

    def _show(self) -> None:
        self._step = "move"

    def _accept(self) -> None:
        """Pressed before the hint has arrived, it waits for the hint."""
        self._accepted, self._step = True, "move"
        if self.hint:
            self._attempt(self.hint.move)
