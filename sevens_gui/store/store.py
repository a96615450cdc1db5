"""Everything that Sevens remembers, behind one object whose saving never waits for a disk."""

from datetime import date
from pathlib import Path
from typing import Final

from sevens_gui.engine.errors import BadInput
from sevens_gui.engine.text import Text
from sevens_gui.games import find_game
from sevens_gui.match.record import Record
from sevens_gui.match.record_format import load_record
from sevens_gui.match.setup import Setup

from . import reports
from .history import History
from .home import Home, chosen_folder, platform_folder
from .ids import file_stem
from .past_game import PastGame
from .preferences import Preferences
from .saves import Saves
from .settings import Settings
from .statistics import Statistics, tally

_WAIT_SECONDS: Final = 2.0


class Store:
    """Touches no file until it is asked for something."""

    def __init__(self, home: Path | None = None) -> None:
        self._chosen = home or chosen_folder()
        self.home = self._chosen or platform_folder()
        self._home = Home(self.home)
        self._preferences = Preferences(self._home)
        self._history = History(self._home)
        self._saves = Saves(self._home, self._history)

    @property
    def settings(self) -> Settings:
        return self._preferences.settings

    def change_settings(self, **changes: object) -> None:
        self._preferences.change(changes)

    def setup(self, game_id: str) -> Setup:
        """The last one used for that game, or its default."""
        return self._preferences.setup(game_id)

    def remember_setup(self, setup: Setup) -> None:
        self._preferences.remember(setup)

    def save(self, record: Record) -> None:
        """Keep a game's latest state: as a save, or in the past games once it has a result."""
        if record.result or any(seat.human for seat in record.seats):
            self._saves.queue(record)

    def saves(self) -> list[Record]:
        """Each game's save, the most recently played first, whether or not it is on disk yet."""
        saves = self._saves.latest()
        for record in saves:
            self._saves.note_opened(record)
        return saves

    def past_count(self) -> int:
        where, values = self._listed()
        return int(self._history.index.column(f"SELECT count(*) FROM games {where}", *values)[0])

    def past_games(self, offset: int, limit: int) -> list[PastGame]:
        """Newest first."""
        where, values = self._listed()
        clause = f'{where} ORDER BY "when" DESC, file DESC LIMIT ? OFFSET ?'
        return self._history.index.games(clause, *values, limit, offset)

    def daily_games(self, day: date | str) -> list[PastGame]:
        """Every attempt at that day's deals, oldest first."""
        return self._past_with("daily", str(day))

    def statistics(self, game_id: str, level: str | None = None) -> Statistics:
        """Against that level, or against all if it is None."""
        games = self._past_with("game_id", game_id)
        return tally(games, level, find_game(game_id).rules.LOWEST_WINS)

    @property
    def unindexed(self) -> int:
        """How many past records are still being read in the background."""
        return len(self._history.unread)

    def load_past(self, record_id: str) -> Record:
        """Raises `BadInput` if the record has gone, or is damaged."""
        self._settle()
        record = self._home.read(self._history.path(record_id), load_record)
        if record is None:
            self._history.check_soon(force=True)
            raise BadInput("That game's record is missing or cannot be read.")
        self._saves.note_opened(record)
        return record

    def note_review(self, record_id: str, mistakes: int) -> None:
        def write() -> None:
            self._saves.write(record_id, finished=True)
            self._history.note_review(self._saves.stored_id(record_id), mistakes)

        self._home.writer.submit(("review", record_id), write)

    def export(self, record: Record, folder: Path | None = None) -> Path:
        """Write a copy to share, now. Raises `BadInput`, fit to show, if it cannot."""
        if folder is None:
            folder = self._chosen / "shared" if self._chosen else reports.sharing_folder()
        return reports.export(record, folder)

    def log_error(self, error: BaseException, record: Record | None = None) -> Path | None:
        """Write a log now, and say where. None if it cannot be written."""
        return reports.log_error(error, record, self.home / "logs")

    @property
    def saving(self) -> bool:
        """False while writing fails. What could not be written is kept, and tried again."""
        return self._home.saving

    def notices(self) -> list[Text]:
        """Messages for the player since the last call."""
        return self._home.drain()

    def flush(self) -> None:
        self._home.writer.flush()

    def close(self) -> None:
        self._home.writer.close()

    def _settle(self) -> list[Record]:
        """Let the games that are on their way to the past arrive there. Returns the saves."""
        saves = self._saves.latest()
        self._history.check_soon()
        if self.saving:
            self._home.writer.wait(_WAIT_SECONDS)
        return saves

    def _listed(self) -> tuple[str, list[str]]:
        """SQL that leaves out an unfinished game that has been taken up again, and its values."""
        stems = [file_stem(record.id) for record in self._settle()]
        marks = ", ".join("?" * len(stems))
        return f"WHERE NOT (outcome = 'unfinished' AND file IN ({marks}))", stems

    def _past_with(self, column: str, value: str) -> list[PastGame]:
        where, values = self._listed()
        clause = f'{where} AND {column} = ? ORDER BY "when", file'
        return self._history.index.games(clause, *values, value)
