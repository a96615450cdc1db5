"""The first time that a game is opened, its lesson is offered."""

from functools import partial

from sevens_gui.engine.text import Text, sentences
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
        offer = Text("A lesson of a few moves shows you all that you need to start.")
        learn = partial(app.routes.learn, game, record)
        actions = [
            Action("Just deal", Text("Just deal"), partial(app.routes.play, record)),
            Action("Teach me", Text("Teach me"), learn, primary=True),
        ]
        title = Text("New to {game}?", game=game.title)
        super().__init__(app, title, sentences(game.blurb, offer), actions)
        note_lesson_offered(app, game.id)
