"""A game in progress."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Final

from sevens_gui.engine.events import Redealt
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import NOBODY
from sevens_gui.engine.text import Text
from sevens_gui.match.director import Director
from sevens_gui.match.match import Match
from sevens_gui.match.pacing import PACES
from sevens_gui.match.record import Record
from sevens_gui.match.reveal import with_hands_shown
from sevens_gui.ui import timing
from sevens_gui.ui.app import App
from sevens_gui.ui.layouts.stage import Stage
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.scene.effects import confetti
from sevens_gui.ui.scene.prompt import Prompt
from sevens_gui.ui.widgets.buttons import Action

from .adviser import Adviser
from .curtain import Curtain
from .log import LogSheet
from .menu import MenuSheet
from .scores import ResultSheet, RoundSheet, play_again, verdict
from .table_screen import TableScreen

_WATCHING_SPEEDS: Final = (1, 2, 4, 8)


class PlayScreen(TableScreen):
    def __init__(self, app: App, record: Record) -> None:
        match = Match(record, keep=app.store.save)
        super().__init__(app, match, match.humans[0] if len(match.humans) == 1 else NOBODY)
        self.director = Director(match, app.workers)
        self._adviser = Adviser(match, app.workers)
        self._curtain = Curtain(self) if len(match.humans) > 1 else None
        self._shown = (match.revision, match.rewinds)
        self._sheet_due: float | None = None
        """When the sheet that closes a round or the game is to open."""
        self._paused = False
        self._speed = 1
        self._obey_settings()
        app.store.save(match.record)
        if record.moves:
            self._show_end_of_round()
        else:
            self._deal()

    @property
    def may_act(self) -> bool:
        return not self.scene.between_rounds

    def offers(self, call: Move) -> bool:
        return not self.director.is_premature(call)

    def make(self, move: Move) -> None:
        while self.director.make_way_for(move):
            self._follow_match()
        if not self.match.over:
            self.match.play(move)
        self._follow_match()

    def show_seat(self, viewer: int) -> None:
        self.viewer = viewer
        if viewer != NOBODY:
            self.scene.anchor = viewer
        self._adviser.forget()
        view = self.match.view(viewer)
        self.scene.show(view, (), None, *self.offer(view))
        self.skip_events()

    # Time passing.

    def arrive(self) -> None:
        self._obey_settings()

    def leave(self) -> None:
        self.director.stop()
        self._adviser.forget()

    def update(self, seconds: float) -> None:
        if self._sheet_due is not None and self.app.now >= self._sheet_due:
            self._sheet_due = None
            if self.scene.between_rounds:
                self.app.open(RoundSheet(self.app, self.scene, self._deal))
            else:
                self.app.open(ResultSheet(self.app, self.scene, self.match.record))
        if self.scene.between_rounds or self.match.over:
            return
        if self._adviser.has_news():
            self.app.stale = True
        if self._curtain:
            self._curtain.update(seconds)
        peeking = self._curtain and self._curtain.peeking
        if self._paused or not self.app.has_focus or self._adviser.consulted or peeking:
            return
        behind_curtain = self.match.turn in self.match.humans and self.viewer != self.match.turn
        self.director.advance(seconds * self._speed, turn_may_start=not behind_curtain)
        self._follow_match()

    def _obey_settings(self) -> None:
        self.director.calls = self.app.settings.calls
        self.director.pace = PACES[self.app.settings.pace]

    def _deal(self) -> None:
        self.scene.between_rounds = False
        if self._curtain:
            self.viewer = NOBODY
        self.scene.deal(self.match.view(self.viewer))
        self.director.delay(timing.DEAL)

    def _show_end_of_round(self) -> None:
        """If that is where the game was left."""
        for event in self.match.last_events(self.viewer):
            if isinstance(event, Redealt):
                self.scene.between_rounds, self._sheet_due = True, self.app.now
                self.scene.show(with_hands_shown(event.ending, self.viewer))

    def _follow_match(self) -> None:
        match, now = self.match, self.app.now
        if self._shown == (match.revision, match.rewinds):
            return
        jumped, self._shown = self._shown[1] != match.rewinds, (match.revision, match.rewinds)
        self._adviser.forget()
        if jumped:
            self.scene.effects.clear()
            self.show_seat(NOBODY if self._curtain and self.viewer != match.turn else self.viewer)
            return
        events, view = self.new_events(), match.view(self.viewer)
        was_on_turn = self.scene.choices.on_turn
        if redealt := next((event for event in events if isinstance(event, Redealt)), None):
            self.scene.between_rounds = True
            view = with_hands_shown(redealt.ending, self.viewer)
        self.scene.show(view, events, match.last_move, *self.offer(view))
        if redealt or match.over:
            self._sheet_due = now + timing.BEFORE_SHEET + (timing.BURST if match.over else 0)
        if match.over:
            self._mark_the_end(view.state.winners)
        elif self.scene.choices.on_turn and not was_on_turn:
            self.app.sounds.play("turn")

    def _mark_the_end(self, winners: Sequence[int]) -> None:
        humans = self.match.humans
        happy = not humans or any(seat in humans for seat in winners)
        self.app.sounds.play("win" if happy else "lose")
        if happy:
            self.scene.effects.start(confetti(), "middle", self.app.now)

    # What the player can do.

    def key(self, key: str) -> bool:
        if key in ("Ctrl+Z", "Ctrl+Y", "Ctrl+Shift+Z"):
            self._rewind(forward=key != "Ctrl+Z")
            return True
        if key == "Esc" and self._adviser.consulted:
            self._adviser.forget()
            return True
        return bool(self._curtain and self._curtain.key(key)) or super().key(key)

    def _rewind(self, forward: bool) -> None:
        if self.match.can_redo if forward else self.match.can_undo:
            self.scene.between_rounds, self._sheet_due = False, None
            if forward:
                self.match.redo()
            else:
                self.match.undo()
            self._follow_match()

    def _toggle_pause(self) -> None:
        self._paused = not self._paused

    def _change_speed(self) -> None:
        index = _WATCHING_SPEEDS.index(self._speed) + 1
        self._speed = _WATCHING_SPEEDS[index % len(_WATCHING_SPEEDS)]

    def _open_sheet_now(self) -> None:
        self._sheet_due = self.app.now

    def bar_actions(self) -> Sequence[Action]:
        app, match = self.app, self.match
        table = self.scene.choices
        settled = table.on_turn and all(map(self.offers, table.state.calls(self.viewer)))
        hint = partial(self._adviser.ask, self.viewer) if settled else None
        help_for_humans = [
            Action(
                "Undo",
                Text("Undo"),
                partial(self._rewind, False) if match.can_undo else None,
                "U",
                show_key=False,
            ),
            Action(
                "Redo",
                Text("Redo"),
                partial(self._rewind, True) if match.can_redo else None,
                "Y",
                show_key=False,
            ),
            Action("Hint", Text("Hint"), hint, "H", show_key=False),
        ]
        return [
            *(help_for_humans if match.humans else ()),
            Action(
                "Log",
                Text("Log"),
                lambda: app.open(LogSheet(app, self.scene, match, self.viewer)),
                "L",
                show_key=False,
            ),
            *self.reference_actions(),
            Action(
                "Menu",
                Text("Menu"),
                lambda: app.open(MenuSheet(app, match.record)),
                "Esc",
                show_key=False,
            ),
        ]

    def actions(self) -> Sequence[Action]:
        if self.match.over:
            again = partial(play_again, self.app, self.match.record)
            review = partial(self.app.routes.look_back, self.match.record)
            return [
                Action("Play again", Text("Play again"), again, primary=True),
                Action("Result", Text("Result"), self._open_sheet_now),
                Action("Review", Text("Review"), review),
            ]
        if self.scene.between_rounds:
            seen = self._sheet_due is None
            return [
                Action(
                    "Deal again",
                    Text("Deal again"),
                    self._deal if seen else None,
                    "Enter",
                    primary=True,
                ),
                Action("Scores", Text("Scores"), self._open_sheet_now, "S", primary=not seen),
            ]
        if not self.match.humans:
            return [
                Action(
                    "pause",
                    "Go on" if self._paused else "Pause",
                    self._toggle_pause,
                    "P",
                    self._paused,
                ),
                Action("speed", f"Speed ×{self._speed}", self._change_speed, "F"),
            ]
        return [] if self.viewer == NOBODY else super().actions()

    def choices(self) -> Sequence[Action]:
        if self.scene.between_rounds or self.match.over:
            return []
        if hint := self._adviser.hint:
            do_it = Action(
                "Do it", Text("Do it"), partial(self.attempt, hint.move), "Enter", primary=True
            )
            return [do_it, *(replace(call, primary=False) for call in super().choices())]
        choices = [*super().choices(), *(self._curtain.choices() if self._curtain else ())]
        if self.is_held_for_a_call:
            choices.append(
                Action(
                    "Let it go", Text("Let it go"), partial(self.director.let_go, self.viewer), "N"
                )
            )
        return choices

    @property
    def own_calls(self) -> list[Move]:
        """Those of the viewer's that the table is waiting for."""
        return [call for call in self.director.awaited if call.seat == self.viewer]

    @property
    def is_held_for_a_call(self) -> bool:
        """Not if the viewer has a move to choose, and the call is theirs or a race for it."""
        table, calls = self.scene.choices, self.director.awaited
        if not calls or not table.on_turn or table.state.forced_step():
            return bool(calls)
        own_verbs = {move.verb for move in table.moves}
        return not (self.own_calls or any(call.verb in own_verbs for call in calls))

    # What is shown.

    def caption(self) -> str:
        record = self.match.record
        deal = (
            "Daily deal"
            if record.daily
            else ""
            if record.deal.position
            else f"Deal {record.deal.seed}"
        )
        warning = "" if self.app.store.saving else "Not being saved"
        return " · ".join(filter(None, (warning, str(self.scene.choices.summary.caption), deal)))

    def prompt(self) -> Prompt:
        scene, table = self.scene, self.scene.choices
        if self.match.over:
            return Prompt(verdict(scene))
        if self.scene.between_rounds:
            return Prompt(table.summary.round_over)
        if self._paused or not self.app.has_focus:
            return Prompt(Text("Paused"))
        if advice := self._adviser.prompt(scene):
            return advice
        if self._curtain and (curtain := self._curtain.prompt()):
            return curtain
        if self.is_held_for_a_call:
            return Prompt(scene.words(table.words_for(self.own_calls[0]).prompt), yours=True)
        if table.on_turn:
            return Prompt(scene.words(table.instruction()), yours=True)
        return Prompt(scene.words(table.prompt))

    def draw(self, canvas: Canvas) -> None:
        hint = self._adviser.hint
        self.scene.layout.hinted = hint.move if hint else None
        super().draw(canvas)

    def draw_extras(self, canvas: Canvas, stage: Stage) -> None:
        if self._curtain and not (self.scene.between_rounds or self.match.over):
            self._curtain.draw(canvas, stage)
