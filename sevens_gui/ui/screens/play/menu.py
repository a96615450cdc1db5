"""The menu over a game in progress."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from sevens_gui.engine.text import Text
from sevens_gui.match.host import Host
from sevens_gui.ui.app import App
from sevens_gui.ui.paint.canvas import Canvas, Point
from sevens_gui.ui.widgets.buttons import Action, button, button_height
from sevens_gui.ui.widgets.rects import columns, rows

from ..sheet import Sheet
from .matches import play_again
from .resign import ResignSheet


class MenuSheet(Sheet):
    title = Text("Paused")

    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app)
        record, routes = host.record, app.routes
        self._host = host
        afresh = Text("New match" if record.match else "New deal")
        restart = partial(routes.play, record.restarted())
        self._entries = [
            Action("New deal", afresh, partial(play_again, app, record)),
            Action("Restart this deal", Text("Restart this deal"), restart),
            Action("Set up", Text("Set up"), partial(routes.set_up, host.game)),
            Action("Save a copy", Text("Save a copy"), partial(routes.share, record)),
            Action("Settings", Text("Settings"), routes.settings),
            Action("Keys", Text("Keys"), routes.keys),
        ]

    def body_size(self, canvas: Canvas) -> Point:
        return 420 * canvas.em, 3 * (button_height(canvas) + 10)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        cells = [cell for row in rows(body, 3, 10) for cell in columns(row, 2, 10)]
        for cell, action in zip(cells, self._entries, strict=True):
            button(canvas, cell, action)

    def actions(self) -> Sequence[Action]:
        playing = bool(self._host.humans) and not self._host.record.result
        return [
            *[Action("Resign", Text("Resign"), self._ask_to_resign)] * playing,
            Action("Home", Text("Home"), self.app.go_home),
            Action("Back to the game", Text("Back to the game"), self.app.back, "Esc", True),
        ]

    def _ask_to_resign(self) -> None:
        self.app.back()
        self.app.open(ResignSheet(self.app, self._host))
