"""Opens the screens. Each is imported when it is first needed, so that the window opens sooner."""

import gc
import sys
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Final

from sevens_gui.engine.errors import BadInput
from sevens_gui.engine.game import Deal, Game
from sevens_gui.engine.text import BLANK, Text
from sevens_gui.games import GAMES
from sevens_gui.match.record import Record
from sevens_gui.match.seats import humans_in
from sevens_gui.match.setup import default_setup, fresh_seed

from .app import App
from .routes import Routes

_FOR_A_TABLE: Final = (
    "sevens_gui.bots.tactics",
    "sevens_gui.bots.judge",
    "sevens_gui.bots.player",
    "sevens_gui.bots.process",
    "sevens_gui.choices",
    "sevens_gui.coach.hints",
    "sevens_gui.coach.lessons",
    "sevens_gui.match.host",
    "sevens_gui.progress.judging",
    "sevens_gui.store.hands",
    "sevens_gui.ui.moments.effects",
    "sevens_gui.ui.layouts",
    "sevens_gui.ui.scene.scene",
    "sevens_gui.ui.screens.play.coached",
)
"""In steps that each take less than a frame to import."""


class Router(Routes):
    def __init__(self, app: App) -> None:
        self._app = app
        self._faults: dict[str, Text | None] = {}
        """For each game whose judge has been read, what the player has yet to be told of it."""

    def prepare(self) -> bool:
        """Get a little more ready for a table. Returns whether anything was left."""
        if name := next((name for name in _FOR_A_TABLE if name not in sys.modules), None):
            import_module(name)
            if len(self._app.screens) == 1:  # Then nothing that exists will ever be freed.
                gc.freeze()
        elif name := next((game for game in GAMES if game not in self._faults), None):
            self._check_judge(name)
        return name is not None

    def _check_judge(self, game: str) -> Text | None:
        from sevens_gui.bots.judge import check_weights

        if game not in self._faults:
            self._faults[game] = check_weights(game)
        return self._faults[game]

    def new_game(self, game: Game) -> None:
        """Deal with the last set-up. The first time, the game's lesson is offered instead."""
        if game.id in self._app.settings.lessons_offered:
            self.play(self._app.store.setup(game.id).record(fresh_seed()))
        else:
            self.offer_lesson(self._app.store.setup(game.id).record(fresh_seed()))

    def offer_lesson(self, record: Record) -> None:
        from .screens.lessons.offer import LessonOffer

        self._app.open(LessonOffer(self._app, record))

    def play(self, record: Record) -> None:
        from .screens.play.coached import CoachedScreen
        from .screens.play.screen import PlayScreen

        if record.hosted:
            from .screens.friends.opening import continue_hosting

            continue_hosting(self._app, self._app.store.claim(record))
            return
        coached = record.coached and len(humans_in(record.seats)) == 1
        screen = CoachedScreen if coached else PlayScreen
        self._app.go_home()
        self._app.open(screen(self._app, self._app.store.claim(record)))
        game = record.deal.game.id
        if fault := self._check_judge(game):
            self._app.notices.append(fault)
        self._faults[game] = None

    def play_with_friends(self) -> None:
        from .screens.friends.opening import invite

        invite(self._app)

    def practise(self, game: Game) -> None:
        """A coached game at the last set-up, if that seats one person."""
        setup = self._app.store.setup(game.id)
        setup = setup if len(humans_in(setup.seats)) == 1 else default_setup(game)
        self.play(replace(setup, best_of=1).record(fresh_seed()).with_coach())

    def open_record(self, record: Record) -> None:
        """Go on with a game or, if it is over, look back on it."""
        if record.result:
            self.look_back(record)
        else:
            self.play(record)

    def open_file(self, path: Path) -> None:
        from sevens_gui.store.files import read_record

        try:
            record = read_record(path)
        except BadInput as error:
            self.show_notice(error.text, Text("That file cannot be opened"))
        else:
            self.open_record(replace(record, imported=True))

    def look_back(self, record: Record, number: int | None = None) -> None:
        """At its end, or just before the move with that number."""
        from .screens.play.screen import PlayScreen
        from .screens.review.screen import ViewerScreen

        tables = [screen for screen in self._app.screens if isinstance(screen, PlayScreen)]
        early = next((table.early_review for table in tables if table.record == record), None)
        self._app.open(ViewerScreen(self._app, record, number, early.reviewer if early else None))

    def learn(self, game: Game, then: Record | None = None) -> None:
        """Show the chapters. With a deal waiting, go straight to the first."""
        from .screens.lessons.chapters import ChaptersSheet

        self._app.go_home()
        self._app.open(sheet := ChaptersSheet(self._app, game, then))
        if then:
            sheet.start_first()

    def set_up(self, game: Game) -> None:
        from .screens.setup.screen import SetupScreen

        self._app.open(SetupScreen(self._app, game))

    def rules(self, deal: Deal) -> None:
        from .screens.reference.rulebook import RulebookSheet

        self._app.open(RulebookSheet(self._app, deal))

    def crib(self, game: Game) -> None:
        from .screens.reference.crib import CribSheet

        self._app.open(CribSheet(self._app, game))

    def daily_deal(self) -> None:
        from .screens.history.daily import DailySheet

        self._app.open(DailySheet(self._app))

    def past_games(self) -> None:
        from .screens.history.past_games import PastGamesScreen

        self._app.open(PastGamesScreen(self._app))

    def puzzles(self, game: Game | None = None, theme: str = "") -> None:
        """With a theme, go straight to its puzzles."""
        from .screens.puzzles.page import PuzzlesScreen

        self._app.open(page := PuzzlesScreen(self._app, game))
        if theme:
            page.start(theme)

    def strategy(self, game: Game) -> None:
        from .screens.puzzles.strategy import StrategyScreen

        self._app.open(StrategyScreen(self._app, game))

    def progress(self) -> None:
        from .screens.history.progress import ProgressScreen

        self._app.open(ProgressScreen(self._app))

    def people(self) -> None:
        from .screens.home.people import PeopleSheet

        self._app.open(PeopleSheet(self._app))

    def ladder(self, game: Game) -> None:
        from .screens.home.ladder import LadderSheet

        self._app.open(LadderSheet(self._app, game))

    def statistics(self) -> None:
        from .screens.history.statistics import StatisticsScreen

        self._app.open(StatisticsScreen(self._app))

    def settings(self) -> None:
        from .screens.setup.settings import SettingsScreen

        self._app.open(SettingsScreen(self._app))

    def keys(self) -> None:
        from .screens.reference.keys import KeysSheet

        if not isinstance(self._app.screen, KeysSheet):
            self._app.open(KeysSheet(self._app))

    def about(self) -> None:
        from .screens.reference.about import AboutScreen

        self._app.open(AboutScreen(self._app))

    def share(self, record: Record) -> None:
        try:
            path = self._app.store.export(record)
        except BadInput as error:
            self.show_notice(error.text, Text("The record was not saved"))
        else:
            where = Text("Anyone with Sevens can open it. It is at {path}", path=path)
            self.show_notice(where, Text("Record saved"))

    def show_notice(self, message: Text, title: Text = BLANK) -> None:
        from .screens.sheet import MessageSheet

        self._app.open(MessageSheet(self._app, title or Text("Please note"), message))
