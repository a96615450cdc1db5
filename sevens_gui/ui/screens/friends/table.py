"""The shared table. It shows what is public, or the hand of the one person who plays at it."""

from collections.abc import Callable, Sequence
from typing import Final

from pygame import FRect

from sevens_gui.engine.events import Told
from sevens_gui.engine.state import NOBODY
from sevens_gui.engine.text import BLANK, Text, dotted
from sevens_gui.match.pacing import PACES
from sevens_gui.match.updates import Update
from sevens_gui.phones.game import HostedGame
from sevens_gui.phones.party import Party
from sevens_gui.ui.app import App, Screen
from sevens_gui.ui.layouts.stage import Stage
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.paint.typeset import BANNER, BANNER_DETAIL
from sevens_gui.ui.scene.prompt import Prompt, draw_actions
from sevens_gui.ui.widgets.avatar import draw_avatar
from sevens_gui.ui.widgets.buttons import Action
from sevens_gui.ui.widgets.rects import centred, cut_left, cut_top

from ..play.game_screen import GameScreen
from ..play.log import LogSheet
from ..play.scores import verdict, why_won
from .invitation import Invitation
from .seats import PhonesSheet, stand_in_action
from .sheets import BreakSheet, HostedResultSheet, countdown, menu

_BANNER_HEIGHT: Final = 150
_FACE: Final = 84


class HostedScreen(GameScreen):
    """Play goes on whatever covers it, and whichever window has the focus."""

    def __init__(
        self,
        app: App,
        party: Party,
        game: HostedGame,
        invitation: Invitation,
        deal_again: Callable[[], None],
    ) -> None:
        self._party = party
        self._game = game
        self._invitation = invitation
        self._deal_again = deal_again
        self._latest = BLANK
        """The last line of the log."""
        super().__init__(app, game.host, game.window_seat)
        self.scene.across_room = game.window_seat == NOBODY
        self.scene.reader = None if self.scene.across_room else game.window_seat
        if not self.record.moves:
            self.scene.deal()

    def receive(self, update: Update) -> None:
        if self.host.seats is not self.scene.seats:
            self.scene.seat(self.host.seats)
        super().receive(update)
        told = [event.text for event in update.events if isinstance(event, Told)]
        self._latest = told[0] if told else BLANK if update.change == "deal" else self._latest

    # Time passing.

    def arrive(self) -> None:
        self.host.configure("timed", PACES[self.app.settings.pace])

    def leave(self) -> None:
        super().leave()
        self._party.end_game()

    def keep_up(self, seconds: float) -> None:
        app, game, scene = self.app, self._game, self.scene
        # Cards land only as they are drawn, which a covered or minimised window does not do.
        watched = app.screen is self and app.has_focus
        before = countdown(game)
        game.advance(seconds, watched and scene.layer.in_flight)
        marks = {seat: mark for seat in game.guests if (mark := game.mark(seat))}
        if marks != scene.alerts or countdown(game) != before:
            scene.alerts, app.stale = marks, True

    # What the host can do.

    def closing_sheet(self) -> Screen:
        if self.scene.update.between_rounds:
            return BreakSheet(self.app, self.scene, self._game)
        return HostedResultSheet(self.app, self.scene, self.record, self._what_next())

    def _what_next(self) -> list[Action]:
        return [
            Action("Another game", Text("Another game"), self._to_lobby),
            Action("Play again", Text("Play again"), self._deal_again, primary=True),
        ]

    def _to_lobby(self) -> None:
        while self in self.app.screens:
            self.app.back()

    def show_phones(self) -> None:
        self.app.open(PhonesSheet(self.app, self._party, self._game, self._invitation))

    def bar_actions(self) -> Sequence[Action]:
        app = self.app
        return [
            Action("Phones", Text("Phones"), self.show_phones),
            Action("Log", Text("Log"), lambda: app.open(LogSheet(app, self.scene, self.host)), "L"),
            *self.reference_actions(),
            Action("Menu", Text("Menu"), lambda: app.open(menu(app, self._to_lobby)), "Esc"),
        ]

    def hand_actions(self) -> Sequence[Action]:
        update = self.scene.update
        if update.view.state.over:
            return [Action("Result", Text("Result"), self.open_sheet), *self._what_next()]
        if update.between_rounds:
            return [
                Action("Scores", Text("Scores"), self.open_sheet, "S"),
                Action("Deal now", Text("Deal now"), self.host.deal, "Enter", primary=True),
            ]
        if (seat := self._game.held_up_by) != NOBODY:
            give = Action("Seats", Text("Give the seat away"), self.show_phones)
            return [stand_in_action(self._game, seat), give]
        if self.viewer == NOBODY:
            return [Action("Scores", Text("Scores"), self.show_scores, "S")]
        return super().hand_actions()

    # What is shown.

    def caption(self) -> Text:
        warning = BLANK if self.app.store.saving else Text("Not being saved")
        waiting = len(self._party.unseated)
        queue = Text("{n} waiting for a seat", n=waiting) if waiting else BLANK
        code = Text("Code {code}", code=self._party.company.code)
        return dotted(warning, self.scene.choices.summary.caption, code, queue)

    def prompt(self) -> Prompt:
        scene, game = self.scene, self._game
        choices, words = scene.choices, scene.words
        if choices.state.over:
            return Prompt(verdict(scene), why_won(scene))
        if scene.update.between_rounds:
            return Prompt(
                choices.summary.round_over, words(dotted(countdown(game), game.hold_up()))
            )
        if hold_up := game.hold_up():
            advice = Text("Their phone rejoins by itself when it wakes")
            return Prompt(words(hold_up), advice, "warning")
        detail = words(self._latest) if scene.across_room else BLANK
        return Prompt(words(choices.prompt), detail, yours=choices.on_turn)

    def draw_prompt(self, canvas: Canvas, stage: Stage, prompt: Prompt) -> None:
        """Where a hand would be, large enough for the whole room."""
        if not self.scene.across_room:
            super().draw_prompt(canvas, stage, prompt)
            return
        theme, scene = canvas.theme, self.scene
        banner = centred(stage.hand.center, min(stage.hand.w - 16, 860), _BANNER_HEIGHT)
        banner.bottom = min(banner.bottom, canvas.box.bottom - 20)
        canvas.plate(banner, theme.panel, 24)
        inside = banner.inflate(-48, -16)
        if scene.update.in_play:
            turn = scene.choices.state.turn
            face = centred(cut_left(inside, _FACE, 20).center, _FACE, _FACE)
            draw_avatar(canvas, turn, scene.seats[turn], face)
        self._draw_large(canvas, inside, prompt)
        draw_actions(canvas, stage.actions, self.hand_actions())

    def _draw_large(self, canvas: Canvas, room: FRect, prompt: Prompt) -> None:
        theme, style = canvas.theme, BANNER._replace(size=BANNER.size / canvas.em)
        if canvas.measure(prompt.text, style)[0] > room.w:
            style = BANNER._replace(size=30 / canvas.em)
        upper = cut_top(room, room.h * 0.58) if prompt.detail else room
        canvas.text(prompt.text, upper, style, elide=True)
        ink = theme.warning if prompt.tone == "warning" else theme.quiet
        small = BANNER_DETAIL._replace(size=BANNER_DETAIL.size / canvas.em)
        canvas.text(prompt.detail, room, small, ink, top=True, elide=True)
