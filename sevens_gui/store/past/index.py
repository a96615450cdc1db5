"""The index of past games: the journal's lines in SQLite, so that they can be searched."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Final, TypeVar

from sevens_gui.match.documents import NewerFormat

from ..disk import delete
from ..home import NEWER, Home
from .journal import Journal
from .past_game import Details, PastGame, parse_past_game, spell_past_game

T = TypeVar("T")

_VERSION: Final = 1
_COLUMNS: Final = (
    *("file", "when", "id", "game_id", "players", "level", "outcome", "score", "assisted", "daily"),
    *("mistakes", "practice", "resigned", "match", "match_game", "match_outcome"),
    *("person", "imported"),
)
_SCHEMA: Final = f"""
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS games ("{'", "'.join(_COLUMNS)}", PRIMARY KEY (file));
    CREATE INDEX IF NOT EXISTS by_time ON games (person, "when", file, outcome);
    CREATE INDEX IF NOT EXISTS by_game ON games (person, game_id, "when", file);
    CREATE INDEX IF NOT EXISTS by_day ON games (person, daily);
    CREATE TABLE IF NOT EXISTS details ({", ".join(Details._fields)}, PRIMARY KEY (file));
    CREATE INDEX IF NOT EXISTS by_climb ON details (file) WHERE climbed;
    CREATE TABLE IF NOT EXISTS appraisals (file PRIMARY KEY, judge, figures);
    CREATE TABLE IF NOT EXISTS journal AS SELECT '' AS stamp;
    PRAGMA user_version = {_VERSION};
    COMMIT;
"""
_PUT: Final = f"REPLACE INTO games VALUES (:{', :'.join(_COLUMNS)})"
_DESCRIBE: Final = f"REPLACE INTO details VALUES ({', '.join('?' * len(Details._fields))})"
# A game that has since been finished loses the details that it had while it was unfinished.
_DETAILED: Final = "games LEFT JOIN details USING (file, outcome)"
_DAMAGE: Final = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class Index:
    """Each use has its own connection, so threads and windows share nothing but the file."""

    def __init__(self, home: Home, journal: Journal) -> None:
        self._home = home
        self._journal = journal
        self._path = home.path / "index.sqlite3"

    def games(self, clause: str, *values: object) -> list[PastGame]:
        return self.rows(_game, f"SELECT * FROM {_DETAILED} {clause}", *values)

    def column(self, query: str, *values: object) -> list[str]:
        return self.rows(lambda row: str(row[0]), query, *values)

    def rows(self, read: Callable[[sqlite3.Row], T], query: str, *values: object) -> list[T]:
        """If `read` raises `ValueError` or `TypeError`, the index counts as damaged."""
        return self._use(lambda db: [read(row) for row in db.execute(query, values)])

    def undetailed(self) -> list[str]:
        """The files of the games that have no details yet, oldest first."""
        return self.column(f'SELECT file FROM {_DETAILED} WHERE seed IS NULL ORDER BY "when"')

    def matches_journal(self) -> bool:
        return self.column("SELECT stamp FROM journal") == [self._journal.stamp()]

    def add(self, games: list[PastGame], details: Sequence[Details] = ()) -> None:
        """The journal comes first: if the rest fails, the next use catches up from it."""
        before = self._journal.stamp()
        if games:
            self._journal.append(games)
        with suppress(sqlite3.Error, NewerFormat), self._open(self._path) as db:
            db.executemany(_PUT, map(_row, games))
            db.executemany(_DESCRIBE, details)
            stamps = self._journal.stamp(), before
            db.execute("UPDATE journal SET stamp = ? WHERE stamp = ?", stamps)

    def change(self, statement: str, rows: Iterable[Sequence[object]]) -> None:
        self._use(lambda db: db.executemany(statement, rows))

    def _use(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """If the file cannot be used, a copy in memory answers. A damaged one is begun again."""
        try:
            with self._open(self._path) as db:
                return work(self._catch_up(db))
        except NewerFormat:
            self._home.tell(NEWER, self._path)
        except (sqlite3.Error, ValueError, TypeError) as error:
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGE:
                with suppress(OSError):
                    delete(self._path)
        with self._open(":memory:") as db:
            return work(self._catch_up(db))

    @contextmanager
    def _open(self, path: Path | str) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(path, timeout=1)) as db, db:
            db.row_factory = sqlite3.Row
            [version] = db.execute("PRAGMA user_version").fetchone()
            if version > _VERSION:
                raise NewerFormat("The index is in format {n}.", n=version)
            if not version:
                db.executescript(_SCHEMA)
            yield db

    def _catch_up(self, db: sqlite3.Connection) -> sqlite3.Connection:
        """Take in a journal that something else has written, such as an earlier release."""
        stamp = self._journal.stamp()
        if not db.execute("SELECT 1 FROM journal WHERE stamp = ?", [stamp]).fetchone():
            games, damaged = self._journal.read()
            db.executemany(_PUT, map(_row, games))
            if not damaged and db.execute("SELECT count(*) FROM games").fetchone()[0] == len(games):
                db.execute("UPDATE journal SET stamp = ?", [stamp])
        return db


def _row(game: PastGame) -> dict[str, object]:
    # An id may be any JSON string, even one that has no UTF-8.
    exact = game.id.encode(errors="surrogatepass")
    return vars(game) | spell_past_game(game) | {"id": exact}


def _game(row: sqlite3.Row) -> PastGame:
    return parse_past_game(dict(row) | {"id": str(row["id"], "utf-8", "surrogatepass")})
