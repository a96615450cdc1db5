"""What the pages of past games share: they fill in while records are still being indexed."""

from typing import Final

from sevens_gui.engine.text import BLANK, Text

from ..page import Page

_STEP: Final = 100
"""The page is refreshed after this many records."""


class HistoryPage(Page):
    _unindexed = 0

    @property
    def progress(self) -> Text:
        left = self._unindexed
        return Text("Reading past games: {n:,} to go.", n=left) if left else BLANK

    def say_instead(self, figures: Text) -> None:
        """In place of the pressed button's label, which would cut them short."""
        self.app.keyboard.key_pressed = False
        self.app.say(figures, interrupt=True)

    def update(self, seconds: float) -> None:
        left = self.app.store.unindexed
        if bool(left) != bool(self._unindexed) or abs(left - self._unindexed) >= _STEP:
            self._unindexed = left
            self.arrive()
            self.app.stale = True
