"""A game in progress."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import NOBODY
from sevens_gui.engine.text import BLANK, Text, dotted
from sevens_gui.match.host import Host
from sevens_gui.match.pacing import PACES
from sevens_gui.match.record import Record
from sevens_gui.match.updates import Update
from sevens_gui.ui.app import App, Screen
from sevens_gui.ui.layouts.layout import RaceClock
from sevens_gui.ui.layouts.stage import Stage
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.scene import narration
from sevens_gui.ui.scene.prompt import Prompt
from sevens_gui.ui.widgets.buttons import Action

from .adviser import Adviser
from .curtain import Curtain
from .early_review import EarlyReview
from .explainer import Explainer
from .game_screen import GameScreen
from .log import LogSheet
from .matches import games_won, match_caption, what_next
from .menu import MenuSheet
from .scores import ResultSheet, RoundSheet, verdict, why_won

_FASTEST: Final = 8
"""How many times faster a game among computers can be watched."""


class PlayScreen(GameScreen):
    def __init__(self, app: App, record: Record) -> None:
        host = Host(
            record, app.workers, app.store.save, app.settings.calls, PACES[app.settings.pace]
        )
        self._adviser = Adviser(host, self.attempt)
        self._explainer = Explainer(app, record.deal, len(host.humans) == 1)
        self.early_review = EarlyReview(app, host.record, host.humans[0]) if host.humans else None
        self._paused = False
        self._speed = 1
        self._elapsed: tuple[float, bool] | None = None
        """The game's time in this pass of the loop, if it is running, and whether cards flew."""
        self._sorting = app.settings.sort
        """A change to this setting undoes any arrangement of a hand."""
        super().__init__(app, host, host.humans[0] if len(host.humans) == 1 else NOBODY)
        hand = self.scene.hand
        hand.orders = app.store.hands.load(host.record)
        hand.keep = lambda: app.store.hands.save(host.record, hand.orders)
        self.scene.notes = games_won(record)
        shared = len(host.humans) > 1
        self._curtain = Curtain(app, self.scene, self._show_seat, self.attempt) if shared else None
        if not record.moves:
            self.scene.deal()

    def receive(self, update: Update) -> None:
        super().receive(update)
        self._adviser.forget()
        self._explainer.notice(update)
        if self.early_review:
            self.early_review.follow(self.record)

    def attempt(self, outcome: Move | Text) -> None:
        if isinstance(outcome, Move) and self._adviser.takes_moves:
            self._adviser.ask_about(outcome)
            self.scene.choices.clear()
        else:
            super().attempt(outcome)

    def closing_sheet(self) -> Screen:
        if self.scene.update.between_rounds:
            return RoundSheet(self.app, self.scene, self._deal)
        return ResultSheet(self.app, self.scene, self.record)

    def mark_the_end(self) -> None:
        winners = self.record.match_winners or self.scene.choices.state.winners
        self.scene.notes = games_won(self.record)
        humans = self.host.humans
        if not humans or any(seat in humans for seat in winners):
            self.celebrate()
        else:
            self.app.sounds.play("lose")

    def _show_seat(self, seat: int) -> None:
        self.host.follow(seat, self.receive)
        if seat != NOBODY:
            self.app.say(narration.since_turn(self.scene))

    # Time passing.

    def arrive(self) -> None:
        if self._sorting != self.app.settings.sort:
            self._sorting = self.app.settings.sort
            self.scene.hand.orders.clear()
            self.scene.hand.keep()
        self.host.configure(self.app.settings.calls, PACES[self.app.settings.pace])

    def leave(self) -> None:
        super().leave()
        self._adviser.forget()
        if self.early_review:
            self.app.workers.close()  # Stops the review, and gives back its memory.

    def keep_up(self, seconds: float) -> None:
        if self.early_review:
            self.early_review.keep_up()

    @property
    def _is_running(self) -> bool:
        peeking = self._curtain and self._curtain.peeking
        return self.app.has_focus and not (self._paused or self._adviser.consulted or peeking)

    def hurry(self, on_nothing: bool) -> bool:
        if on_nothing:
            self.host.hurry()
        return super().hurry(on_nothing)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._adviser.has_news():
            self.app.stale = True
        if self._curtain:
            self._curtain.update(seconds)
        if self._is_running:
            if not (self._curtain and self._curtain.prompt()):  # That would hide its line.
                self._explainer.advance(seconds)
            self._elapsed = seconds * self._speed, self.scene.layer.in_flight

    def after_frame(self, until: float) -> None:
        """A computer moves now, so that one frame need not both make its move and show it."""
        elapsed, self._elapsed = self._elapsed, None
        if elapsed is not None:
            self.host.advance(*elapsed)

    # What the player can do.

    def key(self, key: str) -> bool:
        if key in ("Ctrl+Z", "Ctrl+Y", "Ctrl+Shift+Z"):
            self._rewind(forward=key != "Ctrl+Z")
            return True
        if key == "F" and len(self.host.humans) == 1:
            self.host.hurry()
            return True
        if key == "Q" and self._may_ask:
            self._adviser.ask_why_not(self.viewer)
            return True
        if key == "Esc" and self._adviser.consulted:
            self._adviser.forget()
            return True
        return bool(self._curtain and self._curtain.key(key)) or super().key(key)

    def _hide_hands(self) -> None:
        """Between rounds everyone looks at the screen, so no hand may be next to appear."""
        if self._curtain and self.scene.update.between_rounds:
            self._show_seat(NOBODY)

    def _deal(self) -> None:
        self._hide_hands()
        self.host.deal()

    def _rewind(self, forward: bool) -> None:
        self._hide_hands()
        (self.host.redo if forward else self.host.undo)()

    def _toggle_pause(self) -> None:
        self._paused = not self._paused

    def _change_speed(self) -> None:
        self._speed = 1 if self._speed == _FASTEST else self._speed * 2

    @property
    def _may_ask(self) -> bool:
        """A hint must not point at a call that a computer is about to close."""
        update = self.scene.update
        return update.on_turn and set(update.view.state.calls(self.viewer)) <= set(update.calls)

    def bar_actions(self) -> Sequence[Action]:
        app, host = self.app, self.host
        hint = partial(self._adviser.ask, self.viewer) if self._may_ask else None
        nudging = self._adviser.consulted and not self._adviser.shown  # H is then "Show me".
        undo = partial(self._rewind, False) if host.can_undo else None
        redo = partial(self._rewind, True) if host.can_redo else None
        for_people = [
            Action("Undo", Text("Undo"), undo, "U"),
            Action("Redo", Text("Redo"), redo, "Y"),
            Action("Hint", Text("Hint"), hint, "" if nudging else "H"),
        ]
        return [
            *(for_people if host.humans else ()),
            Action("Log", Text("Log"), lambda: app.open(LogSheet(app, self.scene, host)), "L"),
            *self.reference_actions(),
            Action("Menu", Text("Menu"), lambda: app.open(MenuSheet(app, host)), "Esc"),
        ]

    def hand_actions(self) -> Sequence[Action]:
        app, update = self.app, self.scene.update
        if update.view.state.over:
            return [
                what_next(app, self.record),
                Action("Result", Text("Result"), self.open_sheet),
                Action("Review", Text("Review"), partial(app.routes.look_back, self.record)),
            ]
        if update.between_rounds:
            deal = self._deal if self.sheet_due is None else None
            return [
                Action("Deal again", Text("Deal again"), deal, "Enter", primary=True),
                Action("Scores", Text("Scores"), self.open_sheet, "S", primary=not deal),
            ]
        if not self.host.humans:
            pause = Text("Go on") if self._paused else Text("Pause")
            return [
                Action("pause", pause, self._toggle_pause, "P", self._paused),
                Action("speed", Text("Speed ×{n}", n=self._speed), self._change_speed, "F"),
            ]
        if self.hinted():  # A reason needs the room of the Scores button.
            return self.scene.buttons()
        return [] if self.viewer == NOBODY else super().hand_actions()

    def prompt_actions(self) -> Sequence[Action]:
        calls = super().prompt_actions()
        if self._adviser.consulted:
            advice = self._adviser.actions(self.viewer)
            return [*advice, *(call._replace(primary=False) for call in calls)]
        let_go = Action("Let it go", Text("Let it go"), partial(self.host.let_go, self.viewer), "N")
        curtain = self._curtain.actions() if self._curtain else []
        return [*calls, *curtain, *[let_go] * bool(self._held_for())]

    def _held_for(self) -> list[Move]:
        """The calls that hold up play, and that whoever is looking may make or let go."""
        update = self.scene.update
        waiting = (call for call in update.awaited if call.seat != update.chooser)
        return [call for call in waiting if self.viewer in (call.seat, NOBODY)]

    # What is shown.

    def caption(self) -> Text:
        warning = BLANK if self.app.store.saving else Text("Not being saved")
        name = match_caption(self.record, self.scene) or self.host.deal_name
        return dotted(warning, self.scene.choices.summary.caption, name)

    def prompt(self) -> Prompt:
        scene, choices = self.scene, self.scene.choices
        if choices.state.over:
            return Prompt(verdict(scene), why_won(scene))
        if scene.update.between_rounds:
            return Prompt(choices.summary.round_over)
        if self._paused or not self.app.has_focus:
            return Prompt(Text("Paused"))
        if self._adviser.consulted:
            return self._adviser.prompt(scene)
        if self._curtain and (prompt := self._curtain.prompt()):
            return prompt
        if calls := self._held_for():
            prompt = Prompt(scene.words(choices.words_for(calls[0]).prompt), yours=True)
        else:
            racing = bool(choices.of_kind("suit"))
            prompt = Prompt(scene.words(choices.prompt), yours=choices.on_turn or racing)
        line = self._explainer.line
        return prompt._replace(detail=line, tone="new") if line else prompt

    def written(self, prompt: Prompt) -> Prompt:
        detail = prompt.detail.with_signs() if prompt.tone == "hint" else prompt.detail
        return prompt._replace(text=prompt.text.with_signs(), detail=detail)

    def hinted(self) -> Move | None:
        return self._adviser.shown

    def draw(self, canvas: Canvas) -> None:
        current = canvas.controls.current
        self._adviser.point_at(current, self.scene.choices.hand.get(current))
        self.scene.layout.hinted = self.hinted()
        running = self._is_running and self.app.screen is self
        self.scene.layout.race_clock = RaceClock(self.host.race_share_left, running)
        super().draw(canvas)

    def make_room(self, canvas: Canvas, prompt: Prompt, stage: Stage) -> None:
        super().make_room(canvas, prompt, stage)
        if self._curtain:
            self._curtain.make_room(canvas, stage)

    def draw_extras(self, canvas: Canvas, stage: Stage) -> None:
        if self._curtain:
            self._curtain.draw(canvas)
