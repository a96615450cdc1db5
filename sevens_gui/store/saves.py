"""Saves: a record for each game in progress, until it moves to the past games.

A finished game is written here first, then indexed, then moved. After a kill, whatever is here and
finished only needs those last steps again, so no result can count twice. Before a game of a match
leaves, the next is written here, so a match always has a save until it is over.
"""

import os
import threading
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Final

from sevens_gui.engine.shuffle import substream
from sevens_gui.match.record import Record
from sevens_gui.match.record_format import EXTENSION, dump_record, load_record
from sevens_gui.match.setup import next_game

from .disk import delete, modified, stems_in, sweep, write_atomically
from .home import UNREADABLE, Home
from .ids import branch_of, file_stem
from .past.history import History

_REMEMBERED: Final = 64


class Saves:
    def __init__(self, home: Home, history: History) -> None:
        self._home = home
        self._history = history
        self._folder = home.path / "tables"  # The name is part of the public format.
        self._queued: dict[tuple[str, bool], tuple[Record, datetime]] = {}
        """What is waiting to be written, by its id and whether it is finished."""
        self._queueing = threading.Lock()
        self._parsed: dict[bytes, Record] = {}
        self._written: dict[str, Record] = {}
        self._opened: dict[str, Record] = {}
        self._branches: dict[str, str] = {}
        """The new id of each game whose own id was taken by another line of play."""
        self._gone: set[str] = set()
        """The ids of the people who have been removed."""

    def queue(self, record: Record) -> None:
        if not record.id:
            unplayed = dump_record(Record(record.deal, record.seats))
            record = replace(record, id=f"{substream(0, unplayed.hex()):016x}")
        key = (record.id, record.result is not None)
        with self._queueing:
            # A result replaces the moves queued before it, but nothing else replaces a result.
            self._queued.pop((record.id, False), None)
            self._queued[key] = record, datetime.now().astimezone()
        self._home.writer.submit(key, partial(self.write, *key))

    def latest(self) -> list[Record]:
        """Everyone's saves, newest first. Any older one in the same place is moved out soon."""
        with self._queueing:  # Before the disk, so that a save under way is in one or the other.
            queued = [replace(r, id=self.stored_id(r.id)) for r, _ in self._queued.values()]
        found = self.on_disk()
        if len({_place(record) for record, _ in found if not record.result}) < len(found):
            self._home.writer.submit("tidy the saves", self._tidy)
        records = [record for record, _ in sorted(found, key=lambda save: save[1])] + queued
        records = [each for record in records for each in (record, self._due_after(record)) if each]
        final = {record.id: record for record in records}
        by_place: dict[tuple[str, str], Record] = {}
        for record in reversed(records):
            if not final[record.id].result:
                by_place.setdefault(_place(record), record)
        return list(by_place.values())

    def on_disk(self) -> list[tuple[Record, datetime]]:
        found = []
        for path in self._paths():
            if record := self._home.read(path, self._parse):
                with suppress(OSError):  # It has just moved to the past games.
                    found.append((record, modified(path)))
        return found

    def _due_after(self, record: Record) -> Record | None:
        """The next game of a match, unless it has a file already."""
        game = next_game(record)
        paths = (self._path(game.id), self._history.path(game.id)) if game else ()
        return None if any(map(os.path.exists, paths)) else game

    def note_opened(self, record: Record) -> None:
        """This window has seen those moves, so an undo in it may overwrite them."""
        if not record.result:
            self._opened[record.id] = record
        self._branches.pop(record.id, None)

    def put_away(self, person_id: str) -> None:
        """Move a person's saves to the past games."""
        self._gone.add(person_id)
        self._home.writer.submit("tidy the saves", self._tidy)

    def stored_id(self, record_id: str) -> str:
        return self._branches.get(record_id, record_id)

    # The rest is for the writer's thread.

    def write(self, record_id: str, finished: bool) -> None:
        if save := self._queued.get(key := (record_id, finished)):
            self._write(*save)
            with self._queueing:
                if self._queued.get(key) is save:
                    del self._queued[key]

    def _write(self, given: Record, when: datetime) -> None:
        record = replace(given, id=self.stored_id(given.id))
        for path in (self._path(record.id), self._history.path(record.id)):
            stored = self._home.read_in_job(path, self._parse)
            if taken := path.exists():
                break
        if stored and stored.result and record.result and _leads_to(stored, record):
            self._tidy()  # It has been counted already.
            return
        if taken and not (stored and self._may_replace(stored, record)):
            record = replace(record, id=branch_of(record.id))
            self._branches[given.id] = record.id
        if stored and stored.assisted and not stored.result:
            record = replace(record, assisted=True)  # Opening an older copy keeps the mark.
        path, data = self._path(record.id), dump_record(record)
        self._parse(data, record)
        write_atomically(path, data, when.timestamp())
        self._written[record.id] = record
        self._tidy(latest=path)

    def _may_replace(self, stored: Record, record: Record) -> bool:
        """Moves are overwritten only by an undo, in a window that has seen them."""
        if stored.result:
            return False
        seen = self._written.get(record.id) or self._opened.get(record.id)
        undone = record.assisted and seen is not None and _leads_to(stored, seen)
        return _leads_to(stored, record) or (undone and _same_start(stored, record))

    def _tidy(self, latest: Path | None = None) -> None:
        """Keep the latest unfinished save in each place, and retire the rest."""
        found = []
        for path in self._paths():
            with suppress(OSError):  # One unreadable file must not stop every other save.
                if record := self._home.read_in_job(path, self._parse):
                    found.append((path == latest, modified(path), path, record))
        taken = set()
        for _, when, path, record in sorted(found, key=lambda entry: entry[:2], reverse=True):
            if record.result or _place(record) in taken or record.person in self._gone:
                self._retire(path, record, when)
            else:
                taken.add(_place(record))
        sweep(self._folder)

    def _retire(self, path: Path, record: Record, when: datetime) -> None:
        self._written.pop(record.id, None)
        self._opened.pop(record.id, None)
        if not record.result and not _is_begun(record):
            delete(path)
            return
        if game := self._due_after(record):
            write_atomically(self._path(game.id), dump_record(game), when.timestamp())
        past = self._history.path(record.id)
        stored = self._home.read_in_job(past, self._parse)
        clashes = (stored.result and not _leads_to(stored, record)) if stored else past.exists()
        if clashes or path != self._path(record.id):
            # Only a file that was copied here by hand can need a new name.
            record = replace(record, id=branch_of(record.id or path.stem))
            write_atomically(path, dump_record(record))
        self._history.take(path, record, when)

    def _path(self, record_id: str) -> Path:
        return self._folder / f"{file_stem(record_id)}{EXTENSION}"

    def _paths(self) -> list[Path]:
        try:
            return [self._folder / f"{s}{EXTENSION}" for s in stems_in(self._folder, EXTENSION)]
        except OSError as error:
            self._home.tell(UNREADABLE, self._folder, error)
            return []

    def _parse(self, data: bytes, known: Record | None = None) -> Record:
        """Every write reads all the saves, so the latest are remembered rather than replayed."""
        record = known or self._parsed.get(data) or load_record(data)
        recent = self._parsed.copy()  # Swapped whole, because two threads use it.
        recent.pop(data, None)
        self._parsed = dict([*recent.items(), (data, record)][-_REMEMBERED:])
        return record


def _place(record: Record) -> tuple[str, str]:
    """Each person has one save for each game."""
    return record.person, record.deal.game.id


def _is_begun(record: Record) -> bool:
    """Whether there is something to lose: a human's move, a match's score or an assisted mark."""
    marked = bool(record.daily and record.assisted) or bool(record.match and record.match.games)
    return marked or any(record.seats[move.seat].human for move in record.moves)


def _leads_to(earlier: Record, later: Record) -> bool:
    if earlier.resigned is not None and (earlier.moves, earlier.resigned) != (
        later.moves,
        later.resigned,
    ):
        return False
    return _same_start(earlier, later) and later.moves[: len(earlier.moves)] == earlier.moves


def _same_start(one: Record, other: Record) -> bool:
    scores = [record.match and record.match.games for record in (one, other)]
    return one.deal == other.deal and scores[0] == scores[1]
