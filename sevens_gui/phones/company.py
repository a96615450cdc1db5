"""The people at a hosted table, and the file that brings them back after a restart."""

import secrets
from dataclasses import asdict, dataclass, field
from hashlib import blake2b
from itertools import count
from typing import Final

from sevens_gui.engine.state import MOST_SEATS, NOBODY
from sevens_gui.engine.text import Text
from sevens_gui.match.documents import (
    dump_document,
    fields_of,
    list_of,
    parse_document,
    text_of,
    whole_number,
    wrong,
)
from sevens_gui.match.seats import named_seat

from .addresses import LARGEST_PORT, USUAL_PORT, parse_address, usual_bind

MOST_GUESTS: Final = 40
LONGEST_GUEST_NAME: Final = 20

_CODE_LETTERS: Final = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
"""Without those that are easily mistaken for each other."""
_CODE_LENGTH: Final = 6
_JOINERS: Final = "\u200c\u200d"
"""Unprintable, but part of some scripts and emoji."""


@dataclass(eq=False)
class Guest:
    name: str
    key: str
    """A hash of the phone's token, so that the file holds nothing that could take a seat.
    Empty for the person at the window."""
    seat: int = NOBODY
    """In the game being played."""


def _new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


@dataclass
class Company:
    bind: str = field(default_factory=usual_bind)
    port: int = USUAL_PORT
    code: str = field(default_factory=_new_code)
    guests: list[Guest] = field(default_factory=list)
    """In the order in which they will sit."""
    record_id: str = ""

    def admit(self, name: str) -> tuple[Guest, str]:
        """Returns the new guest, and the token that their phone is to keep."""
        token = secrets.token_urlsafe(32)
        self.guests.append(Guest(self.free_name(name), _key(token)))
        return self.guests[-1], token

    def holder_of(self, token: str) -> Guest | None:
        key = _key(token)
        return next((guest for guest in self.guests if guest.key == key), None)

    def in_seat(self, seat: int) -> Guest | None:
        return next((guest for guest in self.guests if guest.seat == seat != NOBODY), None)

    @property
    def at_window(self) -> Guest | None:
        return next((guest for guest in self.guests if not guest.key), None)

    def free_name(self, wanted: str) -> str:
        """On one line, and numbered if somebody has it already."""
        name = named_seat(len(self.guests), _tidy(wanted), None).name
        taken = {guest.name.casefold() for guest in self.guests}
        names = (f"{name} {number}" if number > 1 else name for number in count(1))
        return next(each for each in names if each.casefold() not in taken)


def is_code(typed: str, code: str) -> bool:
    """Whatever its case and spacing."""
    letters = "".join(filter(str.isalnum, typed)).upper()
    return secrets.compare_digest(letters.encode(), code.encode())


def _tidy(name: str) -> str:
    letters = (each if each.isprintable() or each in _JOINERS else " " for each in name)
    return " ".join("".join(letters).split())[:LONGEST_GUEST_NAME].rstrip()


def _key(token: str) -> str:
    return blake2b(token.encode(errors="replace"), digest_size=32).hexdigest()


def dump_company(company: Company) -> bytes:
    return dump_document(asdict(company))


def parse_company(data: bytes) -> Company:
    """Raises `Malformed`."""
    known = ("format", "bind", "port", "code", "guests", "record_id")
    fields = fields_of("company", parse_document(data), known)
    port, code = whole_number("port", fields.get("port")), text_of("code", fields.get("code"))
    if not 0 <= port <= LARGEST_PORT:
        raise wrong("port", Text("a number from 0 to {n}", n=LARGEST_PORT), port)
    if len(code) != _CODE_LENGTH or not set(code.upper()) <= set(_CODE_LETTERS):
        raise wrong("code", Text("the code of an invitation"), code)
    return Company(
        parse_address(text_of("bind", fields.get("bind"))),
        port,
        code.upper(),
        [_parse_guest(entry) for entry in list_of("guests", fields.get("guests"))[:MOST_GUESTS]],
        text_of("record_id", fields.get("record_id")),
    )


def _parse_guest(entry: object) -> Guest:
    fields = fields_of("guest", entry, ("name", "key", "seat"))
    seat = whole_number("seat", fields.get("seat"))
    if not NOBODY <= seat < MOST_SEATS:
        raise wrong("seat", Text("the number of a seat"), seat)
    name = _tidy(text_of("name", fields.get("name")))
    return Guest(name, text_of("key", fields.get("key")), seat)
