"""Past games: a record for each in `past/`, and keeping their index true to those records."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Final

from sevens_gui.match.record import Record
from sevens_gui.match.record_format import EXTENSION, skim_record

from ..disk import modified, move, stems_in
from ..home import Home
from ..ids import file_stem
from .journal import Journal
from .past_game import details_of, summarise

if TYPE_CHECKING:
    from .index import Index

_BATCH: Final = 20


class History:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._folder = home.path / "past"
        self._journal = Journal(home)
        self._checked: str | None = None
        """The journal's stamp when the index was last compared with the records."""
        self.unread: list[str] = []
        """The file stems of the records that are waiting to be indexed."""
        self._held = False
        self.changes = 0
        """Goes up when the index has taken in more, so that its readers know to ask again."""

    @cached_property
    def index(self) -> "Index":
        from .index import Index  # The start does not need SQLite.

        return Index(self._home, self._journal)

    def path(self, record_id: str) -> Path:
        return self.file(file_stem(record_id))

    def file(self, stem: str) -> Path:
        return self._folder / f"{stem}{EXTENSION}"

    @property
    def exists(self) -> bool:
        # Unlike `Path.is_dir`, this never raises.
        return os.path.isdir(self._folder) or bool(self._journal.stamp())  # noqa: PTH112

    def check_soon(self, force: bool = False) -> None:
        stamp = self._journal.stamp()
        if (force or (stamp != self._checked and not self.unread)) and self.exists:
            self._checked = stamp
            self._home.writer.submit("check the index", self._check)

    def hold(self, held: bool) -> None:
        """Stop reading records in the background, or go on."""
        if held != self._held:
            self._held = held
            self._read_on()

    def _read_on(self) -> None:
        if self.unread and not self._held:
            self._home.writer.submit("index more records", self._read_some, upkeep=True)

    # The rest is for the writer's thread.

    def take(self, source: Path, record: Record, when: datetime) -> None:
        """Move a record here. If this is cut short, doing it again gives the same result."""
        self.index.add([summarise(record, when)], [details_of(record)])
        move(source, self.path(record.id))
        self.changes += 1

    def note_review(self, record_id: str, mistakes: int) -> None:
        for game in self.index.games("WHERE file = ?", file_stem(record_id)):
            if game.mistakes != mistakes:
                self.index.add([replace(game, mistakes=mistakes)])

    def _check(self) -> None:
        """Bring the index and the journal into line with the records."""
        stems = set(stems_in(self._folder, EXTENSION))
        listed = set(self.index.column("SELECT file FROM games"))
        if listed - stems or not self.index.matches_journal():
            games = self.index.games('ORDER BY "when"')
            self._journal.rewrite(game for game in games if file_stem(game.id) in stems)
            gone = [[stem] for stem in listed - stems]
            for table in ("games", "details", "appraisals"):
                self.index.change(f"DELETE FROM {table} WHERE file = ?", gone)
        unlisted = sorted(stems - listed, key=lambda stem: _written_at(self.file(stem)))
        self.unread = self.index.undetailed() + unlisted
        self._read_some()

    def _read_some(self) -> None:
        """The newest first, and a few at a time, so that a game in play is saved in between."""
        stems, new, details = self.unread[-_BATCH:], [], []
        known = self.index.games(f"WHERE file IN {marks(stems)}", *stems)
        listed = {game.id: game for game in known}
        for path in map(self.file, stems):
            with suppress(OSError):  # One unreadable record must not hide the others.
                record = self._home.read_in_job(path, skim_record)
                if record and path == self.path(record.id):
                    details.append(details_of(record))
                    if record.id not in listed:
                        new.append(summarise(record, modified(path)))
                    elif listed[record.id].person != record.person:  # An older release listed it.
                        new.append(replace(listed[record.id], person=record.person))
        if details:
            self.index.add(new, details)
        del self.unread[-_BATCH:]
        self._read_on()
        if stems and not self.unread:
            self.changes += 1


def marks(values: Sequence[object]) -> str:
    """A list in SQL, with a place for each of those values."""
    return f"({', '.join('?' * len(values))})"


def _written_at(path: Path) -> float:
    with suppress(OSError):
        return path.stat().st_mtime
    return 0
