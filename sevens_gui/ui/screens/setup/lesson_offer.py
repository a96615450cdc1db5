"""The first time that a game is opened, its lesson is offered."""

from functools import partial

from sevens_gui.engine.text import Text
from sevens_gui.match.record import Record
from sevens_gui.ui.app import App
from sevens_gui.ui.widgets.buttons import Action

from ..sheet import MessageSheet


def note_lesson_offered(app: App, game_id: str) -> None:
    if game_id not in app.settings.lessons_offered:
        app.change_settings(lessons_offered=(*app.settings.lessons_offered, game_id))


class LessonOffer(MessageSheet):
    def __init__(self, app: App, record: Record) -> None:
        game = record.deal.game
        super().__init__(
            app,
            f"New to {game.title}?",
            f"{game.blurb} A lesson of about three minutes shows you how, one move at a time.",
            [
                Action("Just deal", Text("Just deal"), partial(app.routes.play, record)),
                Action(
                    "Teach me",
                    Text("Teach me"),
                    partial(app.routes.learn, game, record),
                    primary=True,
                ),
            ],
        )
        note_lesson_offered(app, game.id)
