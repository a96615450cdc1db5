"""Past games: a record for each in `past/`, and keeping their index true to those records."""

import os
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Final

from sevens_gui.match.record import Record
from sevens_gui.match.record_format import EXTENSION, load_record

from .disk import modified, move, stems_in
from .home import Home
from .ids import file_stem
from .journal import Journal
from .past_game import PastGame, summarise

if TYPE_CHECKING:
    from .index import Index

_BATCH: Final = 10


class History:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._folder = home.path / "past"
        self._journal = Journal(home)
        self._checked: str | None = None
        """The journal's stamp when the index was last compared with the records."""
        self.unread: list[str] = []
        """The file stems of the records that are waiting to be indexed."""

    @cached_property
    def index(self) -> "Index":
        from .index import Index  # The start does not need SQLite.

        return Index(self._home, self._journal)

    def path(self, record_id: str) -> Path:
        return self._folder / f"{file_stem(record_id)}{EXTENSION}"

    def check_soon(self, force: bool = False) -> None:
        stamp = self._journal.stamp()
        due = force or (stamp != self._checked and not self.unread)
        if due and (stamp or os.path.isdir(self._folder)):  # noqa: PTH112 - it never raises.
            self._checked = stamp
            self._home.writer.submit("check the index", self._check)

    # The rest is for the writer's thread.

    def take(self, source: Path, record: Record, when: datetime) -> None:
        """Move a record here. If this is cut short, doing it again gives the same result."""
        self.index.add(summarise(record, when))
        move(source, self.path(record.id))

    def note_review(self, record_id: str, mistakes: int) -> None:
        if (game := self._find(record_id)) and game.mistakes != mistakes:
            self.index.add(replace(game, mistakes=mistakes))

    def _check(self) -> None:
        """Bring the index and the journal into line with the records."""
        stems = set(stems_in(self._folder, EXTENSION))
        listed = set(self.index.column("SELECT file FROM games"))
        if listed - stems or not self.index.matches_journal():
            games = self.index.games('ORDER BY "when"')
            self._journal.rewrite(game for game in games if file_stem(game.id) in stems)
            self.index.change("DELETE FROM games WHERE file = ?", [[s] for s in listed - stems])
        wins = "SELECT file FROM games WHERE outcome = 'won' AND shared IS NULL ORDER BY \"when\""
        self.unread = self.index.column(wins) + list(stems - listed)
        self._read_some()

    def _read_some(self) -> None:
        """A few at a time, so that the game being played is saved in between."""
        for stem in self.unread[-_BATCH:]:
            path, record = self._folder / f"{stem}{EXTENSION}", None
            with suppress(OSError):  # One unreadable record must not hide the others.
                record = self._home.read_in_job(path, load_record)
            if record and path == self.path(record.id):
                self._fill_in(summarise(record, modified(path)))
        del self.unread[-_BATCH:]
        if self.unread:
            self._home.writer.submit("index more records", self._read_some, upkeep=True)

    def _fill_in(self, game: PastGame) -> None:
        """A game that is listed already keeps its time and its count of mistakes."""
        if self._find(game.id):
            row = game.shared, file_stem(game.id)
            self.index.change("UPDATE games SET shared = ? WHERE file = ?", [row])
        else:
            self.index.add(game)

    def _find(self, record_id: str) -> PastGame | None:
        return next(iter(self.index.games("WHERE file = ?", file_stem(record_id))), None)
