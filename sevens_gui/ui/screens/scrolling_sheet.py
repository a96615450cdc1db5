"""A sheet whose body may be taller than the window."""

from ..app import App
from ..widgets.scroller import Scroller
from .sheet import Sheet


class ScrollingSheet(Sheet):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.scroller = Scroller()

    def scroll(self, notches: int) -> None:
        self.scroller.scroll(notches)

    def key(self, key: str) -> bool:
        return self.scroller.key(key) or super().key(key)
