"""Everything that Sevens remembers, behind one object whose saving never waits for a disk."""

import threading
from dataclasses import replace
from datetime import date, datetime
from functools import partial
from pathlib import Path

from sevens_gui.engine.errors import BadInput
from sevens_gui.engine.shuffle import substream
from sevens_gui.games import find_game
from sevens_gui.match.record import Record
from sevens_gui.match.record_format import dump_record
from sevens_gui.match.setup import Setup

from . import reports
from .history import History, parse_stored
from .home import Home, chosen_folder, platform_folder
from .ids import file_stem
from .index import decode, encode, mentions
from .past_game import PastGame, summarise
from .preferences import Preferences
from .settings import Settings
from .statistics import Statistics, tally
from .tables import Saved, Tables


class Store:
    """Touches no file until it is asked for something. Answers include what is still queued."""

    def __init__(self, home: Path | None = None) -> None:
        self._chosen = home or chosen_folder()
        self.home = self._chosen or platform_folder()
        self._home = Home(self.home)
        self._preferences = Preferences(self._home)
        self._history = History(self._home)
        self._tables = Tables(self._home, self._history)
        self._queued: dict[tuple[str, bool], Saved] = {}
        self._queued_reviews: dict[str, int] = {}
        self._queueing = threading.Lock()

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
        """Keep a game's latest state: on its table, or in the past games once it has a result."""
        if not record.result and not any(seat.human for seat in record.seats):
            return
        if not record.id:
            unplayed = dump_record(Record(record.deal, record.seats))
            record = replace(record, id=f"{substream(0, unplayed.hex()):016x}")
        key = (record.id, record.result is not None)
        with self._queueing:
            # A result replaces the moves queued before it, but nothing else replaces a result.
            self._queued.pop((record.id, False), None)
            self._queued.pop(key, None)
            self._queued[key] = Saved(record, datetime.now().astimezone())
        self._home.writer.submit(key, partial(self._write_game, key))

    def tables(self) -> list[Record]:
        """Each game's unfinished table, the most recently played first."""
        tables, _ = self._sittings()
        for record in tables:
            self._tables.note_opened(record)
        return tables

    def past_count(self) -> int:
        return len(self._past_lines())

    def past_games(self, offset: int, limit: int) -> list[PastGame]:
        """Newest first."""
        return self._history.games(sorted(self._past_lines(), reverse=True)[offset:][:limit])

    def load_past(self, record_id: str) -> Record:
        """Raises `BadInput` if the record has gone, or is damaged."""
        _, leaving = self._sittings()
        record = next((record for record, _ in leaving if record.id == record_id), None)
        record = record or self._home.read(self._history.path(record_id), parse_stored)
        if record is None:
            self._history.mend_soon()
            raise BadInput("That game's record is missing or cannot be read.")
        self._tables.note_opened(record)
        return record

    def note_review(self, record_id: str, mistakes: int) -> None:
        with self._queueing:
            self._queued_reviews[record_id] = mistakes
        self._home.writer.submit(
            ("review", record_id), partial(self._write_review, record_id, mistakes)
        )

    def daily_result(self, game_id: str, day: date | str) -> PastGame | None:
        """The first finish of that day's deal."""
        games = self._past_where(mentions("daily", str(day)), mentions("game_id", game_id))
        return next((game for game in games if game.counts), None)

    def statistics(self, game_id: str, level: str | None = None) -> Statistics:
        """Against that level, or at every table if it is None."""
        games = self._past_where(mentions("game_id", game_id))
        return tally(games, level, find_game(game_id).rules.LOWEST_WINS)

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

    def notices(self) -> list[str]:
        """Messages for the player since the last call."""
        return self._home.drain()

    def flush(self) -> None:
        self._home.writer.flush()

    def close(self) -> None:
        self._home.writer.close()

    def _write_game(self, key: tuple[str, bool]) -> None:
        if saved := self._queued.get(key):
            self._tables.write(saved)
            with self._queueing:
                if self._queued.get(key) is saved:
                    del self._queued[key]

    def _write_review(self, record_id: str, mistakes: int) -> None:
        self._write_game((record_id, True))
        self._history.note_review(self._tables.stored_id(record_id), mistakes)
        with self._queueing:
            if self._queued_reviews.get(record_id) == mistakes:
                del self._queued_reviews[record_id]

    def _sittings(self) -> tuple[list[Record], list[Saved]]:
        """The tables, and the games that are on their way to the past, each newest first."""
        with self._queueing:  # Before the disk, so that a save under way is in one or the other.
            queued = list(self._queued.values())
        on_disk = self._tables.saved()
        queued = [
            Saved(replace(record, id=self._tables.stored_id(record.id)), when)
            for record, when in queued
        ]
        tables: dict[str, Record] = {}
        leaving = []
        seen = set()
        for saved in reversed(on_disk + queued):
            record = saved.record
            if record.result:
                leaving.append(saved)
            elif record.id in seen:
                continue
            elif tables.setdefault(record.deal.game.id, record) is not record and saved.begun:
                leaving.append(saved)
            seen.add(record.id)
        return list(tables.values()), leaving

    def _past_lines(self) -> list[str]:
        with self._queueing:
            reviews = self._queued_reviews.copy()
        tables, leaving = self._sittings()
        lines = self._history.lines()
        for record in tables:  # One that has been taken up again is no longer past.
            if mentions("outcome", "unfinished") in lines.get(file_stem(record.id), ""):
                del lines[file_stem(record.id)]
        for record, when in reversed(leaving):
            known = decode(lines.get(file_stem(record.id), ""))
            if not (known and known.finished):
                lines[file_stem(record.id)] = encode(summarise(record, when))
        for record_id, mistakes in reviews.items():
            stem = file_stem(self._tables.stored_id(record_id))
            if known := decode(lines.get(stem, "")):
                lines[stem] = encode(replace(known, mistakes=mistakes))
        return list(lines.values())

    def _past_where(self, *marks: str) -> list[PastGame]:
        """Oldest first."""
        lines = self._past_lines()
        for mark in marks:
            lines = [line for line in lines if mark in line]
        return self._history.games(sorted(lines))
