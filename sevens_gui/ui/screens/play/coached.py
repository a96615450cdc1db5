"""A game with the coach beside it, which stops at a mistake, says why, and offers it back."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from sevens_gui.bots.judge import unit
from sevens_gui.bots.workers import Task
from sevens_gui.coach.calls import overlooked_call, why_call, why_caught
from sevens_gui.coach.decisions import Decision, warm_up
from sevens_gui.coach.review import is_choice, judge_choice
from sevens_gui.coach.wording import amount, name_of
from sevens_gui.engine.moves import Move
from sevens_gui.engine.text import Text, dotted, sentences
from sevens_gui.match.record import Record
from sevens_gui.match.updates import Update
from sevens_gui.ui.app import App
from sevens_gui.ui.scene.prompt import Prompt
from sevens_gui.ui.widgets.buttons import Action

from .screen import PlayScreen


class _Stop(NamedTuple):
    title: Text
    why: Text
    better: Move | None
    take_back: Callable[[], object] | None
    go_on: Callable[[], object]


class CoachedScreen(PlayScreen):
    """A move is judged before it is made, so taking it back has shown the player no card."""

    def __init__(self, app: App, record: Record) -> None:
        self._pending: tuple[Move, Task[Decision | None]] | None = None
        self.stop: _Stop | None = None
        super().__init__(app, record)
        # Start a worker and its judge now, so that the first move is not kept waiting.
        app.workers.submit(warm_up, record.deal.game.id)

    def attempt(self, outcome: Move | Text) -> None:
        view, advice = self.scene.update.view, self._adviser
        if self._pending:
            return
        self.stop = None
        if not isinstance(outcome, Move) or advice.takes_moves or outcome == advice.shown:
            super().attempt(outcome)
        elif call := overlooked_call(view, self.scene.update.calls, outcome):
            title = Text("Wait: first comes {call}", call=name_of(view, call))
            self._stop_at(outcome, title, why_call(view, call).text, call)
        elif is_choice(view.state, outcome):
            self.app.pointer.ignore_repeats(self.app.now)
            number = len(self.record.moves) + 1
            self._pending = outcome, self.app.workers.submit(judge_choice, view, outcome, number)
        else:
            super().attempt(outcome)

    def receive(self, update: Update) -> None:
        super().receive(update)
        self.stop = self._pending = None
        move = update.move
        if move and (move.verb, move.args) == ("catch", (str(self.viewer),)):
            undo = self.host.undo if self.host.can_undo else None
            self.stop = _Stop(Text("Caught!"), why_caught(update.view), None, undo, self._clear)

    def update(self, seconds: float) -> None:
        if self._pending and self._pending[1].status != "waiting":
            (move, task), self._pending = self._pending, None
            self._weigh(move, task.result if task.status == "done" else None)
            self.app.stale = True
        super().update(seconds)

    def _weigh(self, move: Move, decision: Decision | None) -> None:
        if decision is None or decision.verdict != "mistake":
            super().attempt(move)
            return
        cost = amount(decision.loss, unit(self.scene.update.view.state))
        title = Text("Wait: {move} would cost about {cost}", move=decision.name, cost=cost)
        better = Text("Better is {move}", move=decision.best_name)
        self._stop_at(move, title, sentences(better, decision.reason.text), decision.best)

    def _stop_at(self, move: Move, title: Text, why: Text, better: Move) -> None:
        self._adviser.forget()
        self.stop = _Stop(title, why, better, self._take_back, partial(self._insist, move))
        self.app.sounds.play("refuse")

    def _take_back(self) -> None:
        self._clear()
        self.scene.choices.clear()

    def _insist(self, move: Move) -> None:
        self._clear()
        super().attempt(move)

    def _clear(self) -> None:
        self.stop = None

    @property
    def _is_running(self) -> bool:
        return super()._is_running and not (self.stop or self._pending)

    def key(self, key: str) -> bool:
        if key == "Esc" and self.stop:
            self._take_back()
            return True
        return super().key(key)

    def hinted(self) -> Move | None:
        return self.stop.better if self.stop else super().hinted()

    def caption(self) -> Text:
        return dotted(Text("Coached, not rated"), super().caption())

    def prompt(self) -> Prompt:
        if not self.stop or self._adviser.consulted:
            return super().prompt()
        words = self.scene.words
        return Prompt(words(self.stop.title), words(self.stop.why), "hint", yours=True)

    def prompt_actions(self) -> Sequence[Action]:
        if not self.stop or self._adviser.consulted:
            return super().prompt_actions()
        return [
            Action("Take it back", Text("Take it back"), self.stop.take_back, "Enter", True),
            Action("Go on", Text("Play on"), self.stop.go_on, "G"),
        ]
