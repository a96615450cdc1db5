"""The files that hold the settings, and each game's last set-up."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Final

from sevens_gui.games import GAMES, find_game
from sevens_gui.match.documents import FORMAT, Fields, dump_document, fields_of, parse_document
from sevens_gui.match.record_format import parse_best_of
from sevens_gui.match.seat_format import parse_seats, spell_seats
from sevens_gui.match.seats import Seat, default_seat, has_rivals, humans_in
from sevens_gui.match.setup import Setup, default_setup

from .disk import sweep, write_atomically
from .home import Home
from .settings import Settings, changed, read_settings

_NEWEST_SETUP: Final = 2
"""The format of a set-up that has a match or a numbered level."""


class Preferences:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._path = home.path / "settings.json"
        self._setups: dict[str, Setup] = {}
        self._own_name = ""

    @cached_property
    def settings(self) -> Settings:
        settings, faults = read_settings(self._home.read(self._path, parse_document) or {})
        for fault in faults:
            self._home.tell("A setting in {path} is being ignored. {cause}", self._path, fault)
        return settings

    def change(self, changes: dict[str, object]) -> None:
        before, self.settings = self.settings, changed(self.settings, changes)
        for name in changes:
            value = getattr(self.settings, name)
            if value != getattr(before, name):
                self._home.writer.submit(("setting", name), partial(self._write, {name: value}))

    def _write(self, changes: Fields) -> None:
        # Only what changed, so that another window's changes and hand edits are kept.
        fields = self._home.read_in_job(self._path, parse_document)
        if fields is not None or not self._path.exists():
            sweep(self._path.parent)
            write_atomically(self._path, dump_document((fields or asdict(Settings())) | changes))

    def setup(self, game_id: str) -> Setup:
        if game_id not in self._setups:
            stored = self._home.read(self._setup_path(game_id), partial(_parse_setup, game_id))
            self._setups[game_id] = stored or default_setup(find_game(game_id))
        return self._setups[game_id]

    def remember(self, setup: Setup) -> None:
        path = self._setup_path(setup.game_id)
        fields: Fields = {"seats": spell_seats(setup.seats), "options": dict(setup.options)}
        if setup.best_of > 1:
            fields["best_of"] = setup.best_of
        newer = setup.best_of > 1 or has_rivals(setup.seats)
        data = dump_document(fields, _NEWEST_SETUP if newer else FORMAT)
        self._setups[setup.game_id], self._own_name = setup, ""

        def write() -> None:
            stored = self._home.read_in_job(path, partial(_parse_setup, setup.game_id))
            if stored or not path.exists():
                sweep(path.parent)
                write_atomically(path, data)

        self._home.writer.submit(path, write)

    def own_name(self) -> str:
        """What the player has called themselves in set-up, or else the default."""
        self._own_name = self._own_name or next(self._given_names(), default_seat(0, None).name)
        return self._own_name

    def _given_names(self) -> Iterator[str]:
        for game_id in GAMES:
            seats = self.setup(game_id).seats
            for at in humans_in(seats)[:1]:
                if seats[at] != default_seat(at, None):
                    yield seats[at].name

    def rename_seats(self, old: str, new: str) -> None:
        for setup in map(self.setup, GAMES):
            named = Seat(old) in setup.seats and Seat(old) != default_seat(0, None)
            if named and Seat(new) not in setup.seats:
                seats = tuple(Seat(new) if seat == Seat(old) else seat for seat in setup.seats)
                self.remember(replace(setup, seats=seats))

    def _setup_path(self, game_id: str) -> Path:
        return self._home.path / "setups" / f"{find_game(game_id).id}.json"


def _parse_setup(game_id: str, data: bytes) -> Setup:
    fields = fields_of(
        "set-up", parse_document(data, _NEWEST_SETUP), ("format", "seats", "options", "best_of")
    )
    seats = parse_seats(fields.get("seats"))
    given = fields_of("options", fields.get("options", {}))
    settled = find_game(game_id).deal(len(seats), options=given).options
    best_of = parse_best_of(fields.get("best_of", 1))
    return Setup(game_id, seats, {key: settled[key] for key in given}, best_of)
