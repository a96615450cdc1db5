"""Records at paths that a person chose."""

from pathlib import Path

from sevens_gui.engine.errors import BadInput
from sevens_gui.engine.text import Text
from sevens_gui.match.documents import MOST_BYTES
from sevens_gui.match.record import Record
from sevens_gui.match.record_format import dump_record, load_record

from .disk import read, write_atomically


def read_record(path: Path) -> Record:
    """A record checked by replay, with its result filled in. Raises `BadInput`."""
    try:
        return load_record(read(path, MOST_BYTES + 1))
    except (OSError, ValueError) as error:
        raise BadInput("{path} cannot be opened: {cause}.", **about(path, error)) from None
    except BadInput as error:
        raise type(error)("{path}: {cause}", **about(path, error)) from None


def write_record(path: Path, record: Record) -> None:
    """Write atomically, making the folder if need be. Raises `BadInput` if it cannot."""
    try:
        write_atomically(path, dump_record(record))
    except (OSError, ValueError) as error:
        raise BadInput("{path} cannot be written: {cause}.", **about(path, error)) from None


def about(path: Path, error: Exception | None) -> dict[str, object]:
    """Slots for a message about a file: its `path`, and the `cause` of the trouble."""
    reason = error.text if isinstance(error, BadInput) else error and cause(error)
    return {"path": printable(path), "cause": reason}


def cause(error: BaseException) -> str:
    """The system's own words for what went wrong, to end a sentence with."""
    if isinstance(error, FileExistsError):
        return str(Text("a file is in the way of a folder"))
    words = str(getattr(error, "strerror", None) or error) or type(error).__name__
    return words[:1].lower() + words[1:].rstrip(".")


def printable(path: Path) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in str(path))
