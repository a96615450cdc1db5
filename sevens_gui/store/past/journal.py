"""`past-games.jsonl`, which other programs may read: a header, then a line for each past game.

A change to a game adds a line, and the last one stands.
"""

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import Final

from sevens_gui.engine.errors import Malformed
from sevens_gui.match.documents import FORMAT, NewerFormat, parse_document

from ..disk import append, read, write_atomically, write_new
from ..home import NEWER, UNREADABLE, Home
from .past_game import PastGame, parse_past_game, spell_past_game

_DAMAGED: Final = "The list of past games was damaged, and is set aside as {path}. No game is lost."


class Journal:
    def __init__(self, home: Home) -> None:
        self._home = home
        self.path = home.path / "past-games.jsonl"

    def stamp(self) -> str:
        """Changes whenever the file does. Empty if there is no file."""
        with suppress(OSError):
            status = self.path.stat()
            return f"{status.st_size} {status.st_mtime_ns}"
        return ""

    def read(self) -> tuple[list[PastGame], bool]:
        """The games that can be read, and whether any line is damaged."""
        games, damaged = {}, False
        try:
            lines = read(self.path).splitlines() if self.stamp() and not self._is_newer() else []
        except OSError as error:
            self._home.tell(UNREADABLE, self.path, error)
            lines = []
        for line in filter(bytes.strip, lines):
            try:
                if "format" not in (fields := json.loads(line)):
                    game = parse_past_game(fields)
                    games[game.id] = game
            except (ValueError, TypeError, RecursionError):
                damaged = True
        return list(games.values()), damaged

    def append(self, games: list[PastGame]) -> None:
        if not self.path.exists() or not self.path.stat().st_size:
            self.rewrite(games)
        elif not self._is_newer():
            append(self.path, _spell(games))

    def rewrite(self, games: Iterable[PastGame]) -> None:
        """A damaged file is kept in `damaged/` first."""
        if self.path.exists() and self._is_newer():
            return
        if self.read()[1]:
            kept = write_new(self._home.path / "damaged", "past-games", ".jsonl", read(self.path))
            self._home.tell(_DAMAGED, kept)
        write_atomically(self.path, b'{"format":%d}\n' % FORMAT + _spell(games))

    def _is_newer(self) -> bool:
        with suppress(Malformed):
            try:
                parse_document(read(self.path, 1000).partition(b"\n")[0])
            except NewerFormat:
                self._home.tell(NEWER, self.path)
                return True
        return False


def _spell(games: Iterable[PastGame]) -> bytes:
    lines = (json.dumps(spell_past_game(game), separators=(",", ":")) for game in games)
    return "".join(f"{line}\n" for line in lines).encode()
