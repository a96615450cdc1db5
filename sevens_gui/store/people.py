"""The people who play at this machine, and `people.json`, which lists them."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import Final
from unicodedata import normalize

from sevens_gui.engine.errors import Malformed, quoted, unknown
from sevens_gui.engine.shuffle import substream
from sevens_gui.match.documents import (
    Fields,
    dump_document,
    fields_of,
    flag_of,
    list_of,
    parse_document,
)
from sevens_gui.match.record_format import parse_person
from sevens_gui.match.seat_format import parse_name
from sevens_gui.match.seats import Seat, default_seat, named_seat

from .disk import sweep, write_atomically
from .home import Home

FIRST: Final = ""
"""The first person's id, so that a record which names nobody is theirs."""


@dataclass(frozen=True)
class Person:
    name: str
    id: str = FIRST
    """Written in each of their records. Their figures are those of the records that have it."""
    earlier: tuple[str, ...] = ()
    """The ids that they had before each fresh start."""
    removed: bool = False

    @property
    def ids(self) -> tuple[str, ...]:
        return (*self.earlier, self.id)

    def afresh(self, new: str) -> "Person":
        return self if new in self.ids else replace(self, id=new, earlier=self.ids)


@dataclass(frozen=True)
class Roster:
    listed: tuple[Person, ...]
    """Those who were removed too, so that their records are not taken for a lost person's."""
    current_id: str = FIRST

    @property
    def people(self) -> list[Person]:
        return [person for person in self.listed if not person.removed]

    @property
    def current(self) -> Person:
        return self.with_id(self.current_id) or self.people[0]

    def with_id(self, person_id: str) -> Person | None:
        return next((person for person in self.people if person_id in person.ids), None)

    def named(self, name: str) -> Person | None:
        return next((person for person in self.people if same_name(person.name, name)), None)

    def find(self, name: str) -> Person:
        """Raises `Malformed`, with the nearest name."""
        if person := self.named(name):
            return person
        raise unknown("person", name, [person.name for person in self.people])

    def free_name(self, wanted: str = "") -> str:
        """That name, or if it is blank or taken, one such as "Player 2"."""
        names = (default_seat(index, None).name for index in count(len(self.people)))
        if is_name(wanted) and not self.named(wanted):
            return wanted.strip()
        return next(name for name in names if not self.named(name))

    def seated(self, seats: tuple[Seat, ...], swap: bool = True) -> tuple[Seat, ...]:
        """With the current person in the lowest human's seat, if that has no name of its own.

        With `swap`, they also take it from anyone else who is listed.
        """
        humans = [at for at, seat in enumerate(seats) if seat.human and not seat.guest]
        if not humans:
            return seats
        first, own = seats[humans[0]], Seat(self.current.name)
        theirs = [at for at in humans if seats[at] == own]
        if swap and any(same_name(first.name, person.name) for person in self.listed):
            changes = dict.fromkeys(theirs, first) | {humans[0]: own}
        elif first == default_seat(humans[0], None) and not theirs and own != default_seat(0, None):
            changes = {humans[0]: own}
        else:
            return seats
        return tuple(changes.get(at, seat) for at, seat in enumerate(seats))

    def added(self, person: Person) -> "Roster":
        if any(person.id in other.ids for other in self.listed):
            return self
        person = replace(person, name=self.free_name(person.name))
        return replace(self, listed=(*self.listed, person))

    def changed(self, person_id: str, change: Callable[[Person], Person]) -> "Roster":
        """Nothing changes if that would leave nobody, or two people of one name."""
        listed = tuple(change(each) if person_id in each.ids else each for each in self.listed)
        after = replace(self, listed=listed)
        return after if after.people and not _repeated_name(after) else self


class People:
    def __init__(self, home: Home, first_name: Callable[[], str]) -> None:
        """Until there is a file, there is one person, who is called `first_name()`."""
        self._home = home
        self._path = home.path / "people.json"
        self._first_name = first_name
        self._changes = count()

    @cached_property
    def _stored(self) -> Roster | None:
        return self._home.read(self._path, parse_roster)

    @property
    def roster(self) -> Roster:
        return self._stored or Roster((Person(self._first_name()),))

    def change(self, change: Callable[[Roster], Roster]) -> None:
        before = self.roster
        self._stored = change(before)

        def write() -> None:
            # Made again to the file as it is, so that another window's changes are kept.
            stored = self._home.read_in_job(self._path, parse_roster)
            if stored or not self._path.exists():
                sweep(self._path.parent)
                write_atomically(self._path, dump_roster(change(stored or before)))

        self._home.writer.submit(("people", next(self._changes)), write)


def new_id() -> str:
    return os.urandom(6).hex()


def is_name(typed: str) -> bool:
    """Whether there is anything to see in it."""
    return named_seat(0, typed, None).name == typed


def same_name(one: str, other: str) -> bool:
    folded = {normalize("NFKC", " ".join(name.split())).casefold() for name in (one, other)}
    return len(folded) == 1


def dump_roster(roster: Roster) -> bytes:
    def spell(person: Person) -> Fields:
        marks = vars(person) | {"current": person == roster.current}
        return {"name": person.name, "id": person.id} | {k: v for k, v in marks.items() if v}

    return dump_document({"people": [spell(person) for person in roster.listed]})


def parse_roster(data: bytes) -> Roster:
    fields = fields_of("people", parse_document(data), ("format", "people"))
    known = (*Person.__annotations__, "current")
    given = [
        fields_of("people", each, known) for each in list_of("people", fields.get("people", []))
    ]
    if given and not any("id" in each for each in given):
        given[0]["id"] = FIRST
    entries = [_parse_entry(each) for each in given]
    current_id = next((person.id for person, current in entries if current), FIRST)
    roster = Roster(tuple(person for person, _ in entries), current_id)
    ids = [each for person in roster.listed for each in person.ids]
    if not roster.people:
        raise Malformed('"people" lists nobody.')
    if name := _repeated_name(roster):
        raise Malformed("Two people are called {name}.", name=quoted(name))
    if repeated := [each for each in ids if ids.count(each) > 1]:
        raise Malformed('Two people have the "id" {id}.', id=quoted(repeated[0]))
    return roster


def _parse_entry(fields: Fields) -> tuple[Person, bool]:
    if "name" not in fields:
        raise Malformed('A person has no "name".')
    name = named_seat(0, normalize("NFC", parse_name(fields["name"]).strip()), None).name
    person = Person(
        name,
        # Someone who is added by hand needs no id.
        parse_person("id", fields.get("id", f"{substream(0, ascii(name)):016x}")),
        tuple(parse_person("earlier", id) for id in list_of("earlier", fields.get("earlier", []))),
        flag_of("removed", fields.get("removed", False)),
    )
    return person, flag_of("current", fields.get("current", False))


def _repeated_name(roster: Roster) -> str | None:
    people = roster.people
    return next((each.name for each in people if roster.named(each.name) is not each), None)
