"""How each person has done at the puzzles, in `puzzles/PERSON.json`."""

from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Final, NamedTuple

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

from .disk import sweep, write_atomically
from .home import Home
from .ids import file_stem
from .people import Person

MOST_KEPT: Final = 8000
"""Those tried longest ago give way, so that the file stays within a document's limits."""


class Attempt(NamedTuple):
    """The last that counted."""

    day: date
    run: int
    """How many times running the puzzle has been right at the first try."""


class Attempts:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._known: dict[Path, dict[str, Attempt]] = {}

    def of(self, person: Person) -> Mapping[str, Attempt]:
        """By the puzzle's id, the oldest first. A change gives a new mapping."""
        path = self._path(person)
        if path not in self._known:
            self._known[path] = self._home.read(path, _parse) or {}
        return self._known[path]

    def note(self, person: Person, puzzle_id: str, attempt: Attempt) -> None:
        path = self._path(person)
        self._known[path] = _with(self.of(person), puzzle_id, attempt)

        def write() -> None:
            # Added to the file as it is, so that another window's attempts are kept.
            stored = self._home.read_in_job(path, _parse)
            if stored is not None or not path.exists():
                sweep(path.parent)
                attempts = self._known[path] if stored is None else stored
                write_atomically(path, _dump(_with(attempts, puzzle_id, attempt)))

        self._home.writer.submit((path, puzzle_id), write)

    def _path(self, person: Person) -> Path:
        stem = file_stem(person.id) if person.id else "_first"
        return self._home.path / "puzzles" / f"{stem}.json"


def _with(attempts: Mapping[str, Attempt], puzzle_id: str, attempt: Attempt) -> dict[str, Attempt]:
    others = [item for item in attempts.items() if item[0] != puzzle_id]
    return dict([*others, (puzzle_id, attempt)][-MOST_KEPT:])


def _dump(attempts: Mapping[str, Attempt]) -> bytes:
    entries = [{"id": key, "day": str(day), "run": run} for key, (day, run) in attempts.items()]
    return dump_document({"puzzles": entries})


def _parse(data: bytes) -> dict[str, Attempt]:
    fields = fields_of("file", parse_document(data), ("format", "puzzles"))
    attempts = {}
    for entry in list_of("puzzles", fields.get("puzzles", [])):
        tried = fields_of("puzzles", entry, ("id", "day", "run"))
        day, run = text_of("day", tried.get("day")), whole_number("run", tried.get("run", 0))
        try:
            attempt = Attempt(date.fromisoformat(day.strip()), max(0, run))
        except ValueError:
            raise wrong("day", Text("a date, such as 2027-01-31"), day) from None
        attempts[text_of("id", tried.get("id")).strip().lower()] = attempt
    return attempts
