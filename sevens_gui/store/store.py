"""Everything that Sevens remembers, behind one object whose saving never waits for a disk."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from datetime import date
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Final

from sevens_gui.engine.errors import BadInput
from sevens_gui.engine.text import Text
from sevens_gui.games import find_game
from sevens_gui.match.record import Record
from sevens_gui.match.record_format import load_record, skim_record
from sevens_gui.match.setup import Setup

from . import reports
from .attempts import Attempts
from .companies import Companies
from .home import Home, chosen_folder, platform_folder
from .ids import file_stem
from .past.history import History, marks
from .past.ledger import Ledger
from .past.past_game import PastGame, owner_of
from .past.statistics import Statistics, tally
from .people import People, Person, Roster, new_id
from .preferences import Preferences
from .saves import Saves
from .settings import Settings

if TYPE_CHECKING:
    from .hands import HandOrders

_WAIT_SECONDS: Final = 2.0


class Store:
    """Touches no file until it is asked for something."""

    def __init__(self, home: Path | None = None) -> None:
        self._chosen = home or chosen_folder()
        self.home = self._chosen or platform_folder()
        self._home = Home(self.home)
        self._preferences = Preferences(self._home)
        self.attempts = Attempts(self._home)
        self._history = History(self._home)
        self.companies = Companies(self._home)
        self._saves = Saves(self._home, self._history)
        self._people = People(self._home, self._preferences.own_name)
        self.ledger = Ledger(self._home, self._history)

    @cached_property
    def hands(self) -> "HandOrders":
        from .hands import HandOrders  # It brings every game's choices, which the start can spare.

        return HandOrders(self._home)

    @property
    def settings(self) -> Settings:
        return self._preferences.settings

    def change_settings(self, **changes: object) -> None:
        self._preferences.change(changes)

    def setup(self, game_id: str) -> Setup:
        """The last one used for that game, or its default, with whoever is playing seated."""
        setup = self._preferences.setup(game_id)
        return replace(setup, seats=self.roster.seated(setup.seats))

    def remember_setup(self, setup: Setup) -> None:
        self._preferences.remember(setup)

    # People.

    @property
    def roster(self) -> Roster:
        return self._people.roster

    @property
    def person(self) -> Person:
        """Whoever is playing. Saves, past games and figures are theirs unless a call says."""
        return self.roster.current

    def add_person(self, name: str = "") -> None:
        """They are the one playing from now on."""
        person = Person(name, new_id())
        self._people.change(lambda roster: replace(roster.added(person), current_id=person.id))

    def switch_to(self, person: Person) -> None:
        self._people.change(lambda roster: replace(roster, current_id=person.id))

    def rename_person(self, person: Person, name: str) -> None:
        self._change_person(person, lambda stored: replace(stored, name=name))
        if (renamed := self.roster.with_id(person.id)) and renamed.name == name:
            self._preferences.rename_seats(person.name, name)

    def remove_person(self, person: Person) -> None:
        """Their records stay. The last person cannot be removed."""
        self._change_person(person, lambda stored: replace(stored, removed=True))
        if not self.roster.with_id(person.id):
            self._saves.put_away(person.id)

    def start_afresh(self, person: Person) -> None:
        """Their past games are still listed, but only later ones count."""
        fresh = new_id()
        self._change_person(person, lambda stored: stored.afresh(fresh))
        for record in reversed(self._saves.latest()):
            if record.person == person.id:
                self._saves.note_opened(record)
                self.save(replace(record, person=fresh))

    def restore_people(self) -> None:
        """List again anyone whom the records name, and `people.json` has lost."""
        self.settle()
        known = [each for person in self.roster.listed for each in person.ids]
        query = f'SELECT file, max("when") FROM games WHERE person NOT IN {marks(known)}'
        for stem in self._history.index.column(f"{query} GROUP BY person", *known):
            if record := self._home.read(self._history.file(stem), skim_record):
                person = Person(record.seats[owner_of(record) or 0].name, record.person)
                self._people.change(partial(Roster.added, person=person))

    def last_to_play(self) -> Person:
        people = self.roster
        played = [(when, save.person) for save, when in self._saves.on_disk()]
        for person in people.people:
            played += [(game.when, game.person) for game in self.past_games(0, 1, person)]
        latest = (people.with_id(person_id) for _, person_id in sorted(played, reverse=True))
        return next(filter(None, latest), people.current)

    def _change_person(self, person: Person, change: Callable[[Person], Person]) -> None:
        self._people.change(lambda roster: roster.changed(person.id, change))

    # Games.

    def claim(self, record: Record) -> Record:
        """A game that is about to be played, as the current person's."""
        person = self.person
        if record.imported:
            for save in self.saves():
                if replace(save, imported=True) == record:  # It is only a copy of their own save.
                    return save
        seats = record.seats
        if not (record.moves or record.hosted):
            seats = self.roster.seated(seats, swap=False)
        return replace(record, person=person.id, seats=seats)

    def save(self, record: Record) -> None:
        """Keep a game's latest state: as a save, or in the past games once it has a result."""
        if record.result or any(seat.human for seat in record.seats):
            self._saves.queue(record)

    def saves(self) -> list[Record]:
        """Each game's save, the most recently played first, whether or not it is on disk yet."""
        ids = self.person.ids
        saves = [record for record in self._saves.latest() if record.person in ids]
        for record in saves:
            self._saves.note_opened(record)
        return saves

    def past_count(self) -> int:
        where, values = self._listed(self.person.ids)
        return int(self._history.index.column(f"SELECT count(*) FROM games {where}", *values)[0])

    def past_games(self, offset: int, limit: int, person: Person | None = None) -> list[PastGame]:
        """Newest first."""
        where, values = self._listed((person or self.person).ids)
        clause = f'{where} ORDER BY "when" DESC, file DESC LIMIT ? OFFSET ?'
        return self._history.index.games(clause, *values, limit, offset)

    def daily_games(self, day: date | str, person: Person | None = None) -> list[PastGame]:
        """Every attempt at that day's deals, oldest first."""
        games = self._past_with("daily", str(day), person or self.person)
        return [game for game in games if not game.imported]

    def statistics(
        self, game_id: str, level: str | None = None, person: Person | None = None
    ) -> Statistics:
        """Against that level, or against all if it is None."""
        games = self._past_with("game_id", game_id, person or self.person)
        return tally(games, level, find_game(game_id).rules.LOWEST_WINS)

    @property
    def unindexed(self) -> int:
        """How many past records are still being read in the background."""
        return len(self._history.unread)

    def hold_indexing(self, held: bool) -> None:
        """While a game is in play, its frames have the processor to themselves."""
        self._history.hold(held)

    def load_past(self, record_id: str) -> Record:
        """Raises `BadInput` if the record has gone, or is damaged."""
        self.settle()
        record = self._home.read(self._history.path(record_id), load_record)
        if record is None:
            self._history.check_soon(force=True)
            raise BadInput("That game's record is missing or cannot be read.")
        self._saves.note_opened(record)
        return record

    def stored_id(self, record_id: str) -> str:
        """Once it has been written. It is another if a second line of play had taken that id."""
        return self._saves.stored_id(record_id)

    def note_review(self, record_id: str, mistakes: int) -> None:
        def write() -> None:
            self._saves.write(record_id, finished=True)
            self._history.note_review(self._saves.stored_id(record_id), mistakes)

        self._home.writer.submit(("review", record_id), write)

    # The rest.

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

    def held(self) -> AbstractContextManager[None]:
        """Writing waits until this ends, so that it takes no time from a frame."""
        return self._home.writer.held()

    def flush(self) -> None:
        self._home.writer.flush()

    def close(self) -> None:
        self._home.writer.close()

    def settle(self) -> list[Record]:
        """Let the games that are on their way to the past arrive there. Returns the saves."""
        saves = self._saves.latest()
        self._history.check_soon()
        if self.saving:
            self._home.writer.wait(_WAIT_SECONDS)
        return saves

    def _listed(self, ids: Sequence[str]) -> tuple[str, list[str]]:
        """SQL for those people's games, less any that has been taken up again, and its values."""
        stems = [file_stem(record.id) for record in self.settle()]
        resumed = f"outcome = 'unfinished' AND file IN {marks(stems)}"
        return f"WHERE person IN {marks(ids)} AND NOT ({resumed})", [*ids, *stems]

    def _past_with(self, column: str, value: str, person: Person) -> list[PastGame]:
        where, values = self._listed([person.id])
        clause = f'{where} AND {column} = ? ORDER BY "when", file'
        return self._history.index.games(clause, *values, value)
