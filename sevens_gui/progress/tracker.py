"""Keeps the window's standings up to date, and has past games judged when nothing else is going on.

The index is read on a thread and games are judged in a process, so no frame waits for either.
"""

import logging
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from threading import Thread
from time import monotonic
from typing import Any, Final, NamedTuple

from sevens_gui.bots.workers import Task, Workers
from sevens_gui.store.past.ledger import Appraisal, Par
from sevens_gui.store.store import Store

from . import daily
from .puzzles import Shelf, games_to_practise, worth_searching
from .rating import judge_name
from .standings import Standings, read_standings

_NICENESS: Final = 19
_REREAD_SECONDS: Final = 2.0
"""While a backlog is being judged, the index is read no more often than this."""
_FRESH: Final = 5
"""This many of the newest games are judged before Expert plays a daily deal."""
_MOST_FAILURES: Final = 10
"""In a row, after which the fault is not in the games, and judging stops."""

_log = logging.getLogger(__name__)


class _Chore(NamedTuple):
    key: tuple[str, ...]
    work: Callable[..., object]
    arguments: tuple[object, ...]
    keep: Callable[[Any], None]


class Tracker:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.workers = Workers(1, _NICENESS)
        self._latest: Standings | None = None
        self._read: Standings | None = None
        """Left here by the reader's thread."""
        self._reader: Thread | None = None
        self._read_for: object = None
        self._next_read = 0.0
        self._chores: list[_Chore] = []
        self._doing: tuple[_Chore, Task[Any]] | None = None
        self._done: set[tuple[str, ...]] = set()
        """So that a record which cannot be judged, or a disk that is full, is no endless chore."""
        self._offered: tuple[str, Appraisal] | None = None
        self._failures = 0
        self._wants_featured_par = False
        self._shelf = Shelf(None, {}, date.today())

    @property
    def standings(self) -> Standings | None:
        """The current person's. None until they have been read."""
        wanted = self._store.person.id, date.today()
        if self._latest and (self._latest.person_id, self._latest.day) == wanted:
            return self._latest
        return Standings(*wanted) if self._store.ledger.is_empty else None

    @property
    def shelf(self) -> Shelf:
        """The current person's puzzles. Their own are there once the standings have been read."""
        shelf, standings, day = self._shelf, self.standings, date.today()
        attempts = self._store.attempts.of(self._store.person)
        if standings is not shelf.standings or attempts is not shelf.attempts or day != shelf.day:
            self._shelf = Shelf(standings, attempts, day)
        return self._shelf

    @property
    def waiting(self) -> int:
        """How many games are still to be judged."""
        return len(self._chores) + bool(self._doing)

    def is_due(self, day: date, game_id: str) -> bool:
        """Whether Expert has still to play that daily deal, and is going to."""
        chores = [*self._chores, self._doing[0]] if self._doing else self._chores
        return any(chore.key == (str(day), game_id) for chore in chores)

    def refresh(self) -> None:
        """Read the index again soon, in case another window has added to it."""
        self._read_for, self._next_read = None, 0.0

    def want_featured_par(self) -> None:
        """Expert otherwise plays only the daily deals that the person has finished."""
        self._wants_featured_par = True
        self.refresh()

    def offer(self, record_id: str, appraisal: Appraisal) -> None:
        """The game that has just ended was judged elsewhere, and need not be judged again."""
        self._offered = record_id, appraisal

    def update(self, may_judge: bool) -> bool:
        """Returns whether the standings have changed."""
        before = self._latest, self.waiting > 0
        if self._reader and not self._reader.is_alive():
            self.wait()
        self._finish_chore()
        if self._chores and may_judge and not self._doing:
            self._start(self._chores.pop(0))
        elif not self.waiting:
            self.workers.close()
        self._read_if_due()
        return before != (self._latest, self.waiting > 0)

    def pause(self) -> None:
        """End the judging process at once. Its game is judged again later."""
        if self._doing:
            self._chores.insert(0, self._doing[0])
            self._doing = None
        self.workers.close()

    def wait(self) -> bool:
        """Block until any reading has ended, and take it in. Returns whether there was one."""
        if not self._reader:
            return False
        self._reader.join()
        self._reader, self._latest = None, self._read
        self._chores = self._plan(self._read) if self._read else []
        return True

    def close(self) -> None:
        self.pause()
        self.wait()

    def _read_if_due(self) -> None:
        store, person, day = self._store, self._store.person, date.today()
        wanted = person.id, day, store.ledger.changes
        hurried = not (self.waiting and self.standings)
        if (
            self._reader
            or wanted == self._read_for
            or not (hurried or monotonic() > self._next_read)
        ):
            return
        self._read_for, self._next_read = wanted, monotonic() + _REREAD_SECONDS

        def read() -> None:
            self._read = Standings(person.id, day)
            try:
                self._read = read_standings(store, person, day)
            except Exception:
                _log.exception("The standings could not be read")

        if self._wants_featured_par or not store.ledger.is_empty:
            self._reader = Thread(target=read, name="standings", daemon=True)
            self._reader.start()

    def _plan(self, standings: Standings) -> list[_Chore]:
        ledger, day = self._store.ledger, str(standings.day)
        unjudged = [
            (game.when, game.id, judge_name(game_id))
            for game_id, standing in standings.games.items()
            for game in standing.games
            if not game.appraisal
        ]
        chores = [
            _Chore(
                (record_id,),
                _appraise,
                (ledger.path(record_id),),
                partial(ledger.keep, record_id, judge),
            )
            for _, record_id, judge in sorted(unjudged, reverse=True)
        ]
        featured = [daily.featured(standings.day).id] if self._wants_featured_par else []
        chores[_FRESH:_FRESH] = [
            _Chore(
                (day, game_id),
                _play_par,
                (game_id, day),
                partial(ledger.keep_par, day, game_id, judge_name(game_id)),
            )
            for game_id in dict.fromkeys([*standings.dailies, *featured])
            if game_id not in standings.pars
        ]
        chores += self._searches(standings)
        begun = self._done | {self._doing[0].key} if self._doing else self._done
        return [chore for chore in chores if chore.key not in begun]

    def _searches(self, standings: Standings) -> list[_Chore]:
        """For puzzles, the newest game first. They are slow, and so come after all else."""
        ledger, attempts = self._store.ledger, self._store.attempts.of(self._store.person)
        unsearched = [
            (game, game.appraisal, judge_name(game_id))
            for game_id, standing in standings.games.items()
            for game in games_to_practise(standing, attempts)
            if game.appraisal and game.appraisal.puzzles is None and worth_searching(game.appraisal)
        ]
        return [
            _Chore(
                (game.id, "puzzles"),
                _add_puzzles,
                (ledger.path(game.id), appraisal),
                partial(ledger.keep, game.id, judge),
            )
            for game, appraisal, judge in sorted(unsearched, key=lambda each: each[0].when)[::-1]
        ]

    def _start(self, chore: _Chore) -> None:
        # Only now is it sure what id the game was stored under.
        if self._offered and chore.key == (self._store.stored_id(self._offered[0]),):
            self._done.add(chore.key)
            chore.keep(self._offered[1])
        else:
            self._doing = chore, self.workers.submit(chore.work, *chore.arguments)

    def _finish_chore(self) -> None:
        self.workers.poll()
        if self._doing and self._doing[1].status != "waiting":
            (chore, task), self._doing = self._doing, None
            self._done.add(chore.key)
            self._failures = self._failures + 1 if task.status == "failed" else 0
            if task.status == "done" and task.result is not None:
                chore.keep(task.result)
        if self._failures >= _MOST_FAILURES:
            self._chores = []


# These run in the other process, so that the window never has to load the judge for them.


def _appraise(path: Path) -> Appraisal | None:
    from .judging import appraise_file

    return appraise_file(path)


def _add_puzzles(path: Path, appraisal: Appraisal) -> Appraisal | None:
    from .judging import add_puzzles

    return add_puzzles(path, appraisal)


def _play_par(game_id: str, day: str) -> Par | None:
    from .judging import play_par

    return play_par(game_id, day)
