"""A table at which a whole game is played, here or from phones. A sheet ends each round."""

from abc import abstractmethod

from sevens_gui.engine.state import NOBODY
from sevens_gui.engine.text import Text
from sevens_gui.match.updates import Update
from sevens_gui.ui import timing
from sevens_gui.ui.app import Screen

from .table_screen import TableScreen


class GameScreen(TableScreen):
    sheet_due: float | None = None
    """When the sheet that closes a round or the game is to open."""

    @abstractmethod
    def closing_sheet(self) -> Screen:
        """For the round that has just ended, or for the game."""

    def mark_the_end(self) -> None:
        self.celebrate()

    def receive(self, update: Update) -> None:
        before = self.scene.update
        super().receive(update)
        if update.in_play:
            self.sheet_due = None
            if update.beaten_by != NOBODY:
                self.remark(Text("{who:seat} was quicker", who=update.beaten_by))
            if update.move and update.on_turn and not before.on_turn:
                self.app.sounds.play("turn")
        elif update.revision != before.revision:
            self.sheet_due = self.app.now + (timing.BEFORE_SHEET if update.move else 0)
            if update.view.state.over:
                self.sheet_due += timing.BURST
                self.mark_the_end()

    def hurry(self, on_nothing: bool) -> bool:
        if self.sheet_due is not None:
            self.sheet_due = min(self.sheet_due, self.app.now + timing.FLIGHT)
        return super().hurry(on_nothing)

    def update(self, seconds: float) -> None:
        if self.sheet_due is not None and self.app.now >= self.sheet_due:
            self.open_sheet()

    def open_sheet(self) -> None:
        self.sheet_due = None
        self.app.open(self.closing_sheet())
