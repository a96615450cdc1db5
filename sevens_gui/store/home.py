"""The player's folder: where it is, how its files are read, and what to say when that fails."""

import os
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from sevens_gui.engine.errors import BadInput
from sevens_gui.engine.text import Text
from sevens_gui.match.documents import MOST_BYTES, NewerFormat
from sevens_gui.match.record_format import EXTENSION

from .disk import locked, move_to_new, read, stems_in
from .files import about, cause, printable
from .writer import Writer

T = TypeVar("T")


class Loaded(NamedTuple, Generic[T]):
    value: T | None
    writable: bool
    """False if the file is from a newer version, and so must not be replaced."""


def chosen_folder() -> Path | None:
    named = os.environ.get("SEVENS_HOME")
    return Path(os.path.expanduser(named)).absolute() if named else None  # noqa: PTH111


def platform_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("Sevens", appauthor=False)


class Home:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.saving = True
        self.writer = Writer(path, self._note_attempt)
        self._notices: deque[Text] = deque()
        self._told: set[Text] = set()

    def tell(self, notice: Text) -> None:
        """Pass a message to the player, unless they have had it already."""
        if notice not in self._told:
            self._told.add(notice)
            self._notices.append(notice)

    def drain(self) -> list[Text]:
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def read(self, path: Path, parse: Callable[[bytes], T]) -> T | None:
        """A file's contents, if they can be used. A damaged file is set aside."""
        try:
            return self._parse(path, parse).value
        except BadInput as error:
            with suppress(OSError), locked(self.path):
                return self.read_in_job(path, parse).value
            self.tell(
                Text("{path} is damaged, and was not set aside. {cause}", **about(path, error))
            )
        except OSError as error:
            self.tell_of_unreadable(path, error)
        return None

    def read_in_job(self, path: Path, parse: Callable[[bytes], T]) -> Loaded[T]:
        """The same for a caller that holds the folder's lock. Raises `OSError`."""
        try:
            return self._parse(path, parse)
        except BadInput as error:
            kept = move_to_new(path, self.path / "damaged")
            self.tell(
                Text("A damaged file has been set aside as {path}. {cause}", **about(kept, error))
            )
            return Loaded(None, writable=True)

    def stems_in(self, folder: Path) -> list[str]:
        """Of the records there."""
        try:
            return stems_in(folder, EXTENSION)
        except OSError as error:
            self.tell_of_unreadable(folder, error)
            return []

    def tell_of_unreadable(self, path: Path, error: OSError) -> None:
        self.tell(Text("{path} cannot be read: {cause}.", **about(path, error)))

    def tell_of_newer(self, path: Path) -> None:
        words = "{path} is from a newer version of Sevens, and is being left alone."
        self.tell(Text(words, path=printable(path)))

    def _parse(self, path: Path, parse: Callable[[bytes], T]) -> Loaded[T]:
        try:
            return Loaded(parse(read(path, MOST_BYTES + 1)), writable=True)
        except (FileNotFoundError, NotADirectoryError):
            return Loaded(None, writable=True)
        except NewerFormat:
            self.tell_of_newer(path)
            return Loaded(None, writable=False)

    def _note_attempt(self, error: Exception | None) -> None:
        if error and self.saving:
            words = (
                "Your games and settings are not being saved in {path}: {cause}. You can play on."
            )
            self._notices.append(Text(words, path=printable(self.path), cause=cause(error)))
        elif not error and not self.saving:
            self._notices.append(Text("Your games and settings are being saved again."))
        self.saving = error is None
