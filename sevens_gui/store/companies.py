"""For each unfinished game with friends, the file that lets the same phones back in."""

from collections.abc import Callable
from pathlib import Path
from typing import Final, TypeVar

from .disk import delete, modified, stems_in, write_atomically
from .home import Home
from .ids import file_stem, sitting_of

T = TypeVar("T")

_MOST_KEPT: Final = 20


class Companies:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._folder = home.path / "friends"
        self._latest: dict[Path, bytes] = {}

    def load(self, record_id: str, parse: Callable[[bytes], T]) -> T | None:
        path = self._path(record_id)
        data = self._latest.get(path)
        return parse(data) if data else self._home.read(path, parse)

    def save(self, record_id: str, data: bytes) -> None:
        path = self._path(record_id)
        self._latest[path] = data

        def write() -> None:
            write_atomically(path, data)
            paths = (self._folder / f"{stem}.json" for stem in stems_in(self._folder, ".json"))
            for old in sorted(paths, key=modified)[:-_MOST_KEPT]:
                delete(old)

        self._home.writer.submit(path, write)

    def _path(self, record_id: str) -> Path:
        return self._folder / f"{file_stem(sitting_of(record_id))}.json"
