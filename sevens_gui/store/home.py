"""The player's folder: where it is, how its files are read, and what to say when that fails."""

import os
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Final, TypeVar

from sevens_gui.engine.errors import BadInput
from sevens_gui.engine.text import Text
from sevens_gui.match.documents import MOST_BYTES, NewerFormat

from .disk import locked, move_to_new, read
from .files import about, cause, printable
from .writer import Writer

T = TypeVar("T")

NEWER: Final = "{path} is from a newer version of Sevens, and is being left alone."
UNREADABLE: Final = "{path} cannot be read: {cause}."
_UNSAVED: Final = "Your games and settings are not being saved in {path}: {cause}. You can play on."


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

    def tell(self, template: str, path: Path, error: Exception | None = None) -> None:
        """Pass a message about a file to the player, unless they have had it already."""
        notice = Text(template, **about(path, error))
        if notice not in self._told:
            self._told.add(notice)
            self._notices.append(notice)

    def drain(self) -> list[Text]:
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def read(self, path: Path, parse: Callable[[bytes], T]) -> T | None:
        """A file's contents, if they can be used. A damaged file is set aside."""
        try:
            return self._parse(path, parse)
        except BadInput as error:
            with suppress(OSError), locked(self.path):
                return self.read_in_job(path, parse)
            self.tell("{path} is damaged, and could not be set aside. {cause}", path, error)
        except OSError as error:
            self.tell(UNREADABLE, path, error)
        return None

    def read_in_job(self, path: Path, parse: Callable[[bytes], T]) -> T | None:
        """The same under the folder's lock. If None leaves a file there, it is a newer one."""
        try:
            return self._parse(path, parse)
        except BadInput as error:
            kept = move_to_new(path, self.path / "damaged")
            self.tell("A damaged file has been set aside as {path}. {cause}", kept, error)
            return None

    def _parse(self, path: Path, parse: Callable[[bytes], T]) -> T | None:
        try:
            with suppress(FileNotFoundError, NotADirectoryError):
                return parse(read(path, MOST_BYTES + 1))
        except NewerFormat:
            self.tell(NEWER, path)
        return None

    def _note_attempt(self, error: Exception | None) -> None:
        if error and self.saving:
            self._notices.append(Text(_UNSAVED, path=printable(self.path), cause=cause(error)))
        elif not error and not self.saving:
            self._notices.append(Text("Your games and settings are being saved again."))
        self.saving = error is None
