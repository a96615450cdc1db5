"""Files that a player passes on: a record to share, and the log of an unexpected error."""

import sys
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from sevens_gui import __version__
from sevens_gui.engine.errors import BadInput
from sevens_gui.match.documents import FORMAT
from sevens_gui.match.record import Record
from sevens_gui.match.record_format import EXTENSION, dump_record

from .disk import write_new
from .files import about


def sharing_folder() -> Path:
    from platformdirs import user_documents_path, user_downloads_path

    places = (user_documents_path(), user_downloads_path())
    return next((place for place in places if place.is_dir()), Path.home())


def export(record: Record, folder: Path) -> Path:
    if record.secret:
        raise BadInput("A game with friends keeps its deal secret until it is over.")
    deal = record.deal
    stem = f"{deal.game.title} {datetime.now():%Y-%m-%d} deal {deal.seed}"
    try:
        return write_new(folder, stem, EXTENSION, dump_record(record))
    except OSError as error:
        raise BadInput(
            "The record cannot be saved in {path}: {cause}.", **about(folder, error)
        ) from None


def log_error(error: BaseException, record: Record | None, folder: Path) -> Path | None:
    import traceback

    now = datetime.now()
    log = (
        f"Sevens error log, format {FORMAT}\n"
        f"Sevens {__version__} on {sys.platform}, Python {sys.version.split()[0]}\n"
        f"{now:%Y-%m-%d %H:%M:%S}\n\n{''.join(traceback.format_exception(error))}"
    ).encode(errors="backslashreplace")
    if record is not None and not record.secret:
        with suppress(Exception):  # The record may be the very thing that is broken.
            log += b"\nThe game, as a record:\n" + dump_record(record)
    try:
        return write_new(folder, f"error-{now:%Y%m%d-%H%M%S}", ".log", log)
    except OSError:
        return None
