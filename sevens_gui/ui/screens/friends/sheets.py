"""The sheets over a hosted game: its menu, and the ends of its rounds and of the game."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from sevens_gui.engine.text import Text, dotted
from sevens_gui.match.record import Record
from sevens_gui.phones.game import HostedGame
from sevens_gui.ui.app import App
from sevens_gui.ui.scene.scene import Scene
from sevens_gui.ui.widgets.buttons import Action

from ..play.scores import ResultSheet, ScoreSheet
from ..sheet import MessageSheet


def menu(app: App, to_lobby: Callable[[], None]) -> MessageSheet:
    news = Text(
        "The game goes on behind this menu, and is saved after every move. "
        "If you go home, Continue brings the same phones back."
    )
    actions = [
        Action("Home", Text("Home"), app.go_home),
        Action("Another game", Text("Another game"), to_lobby),
        Action("Settings", Text("Settings"), app.routes.settings),
        Action("Back to the game", Text("Back"), app.back, "Esc", primary=True),
    ]
    return MessageSheet(app, Text("Playing with friends"), news, actions)


def countdown(game: HostedGame) -> Text:
    return Text("Next deal in {n}", n=max(0, ceil(game.break_left)))


class BreakSheet(ScoreSheet):
    """It closes when the next round is dealt, whoever brings that about."""

    def __init__(self, app: App, scene: Scene, game: HostedGame) -> None:
        super().__init__(app, scene, scene.choices.summary.round_over)
        self._game = game

    def update(self, seconds: float) -> None:
        if self._game.public.between_rounds:
            self.title = dotted(self._summary.round_over, countdown(self._game))
        else:
            self.app.back()

    def actions(self) -> Sequence[Action]:
        return [
            Action("See the table", Text("See the table"), self.app.back),
            Action("Deal now", Text("Deal now"), self._game.host.deal, "Enter", primary=True),
        ]


class HostedResultSheet(ResultSheet):
    def __init__(self, app: App, scene: Scene, record: Record, after: Sequence[Action]) -> None:
        super().__init__(app, scene, record)
        self._after = after

    def actions(self) -> Sequence[Action]:
        app = self.app
        return [
            Action("See the table", Text("See the table"), app.back),
            Action("Review", Text("Review"), partial(app.routes.look_back, self._record)),
            *self._after,
        ]
