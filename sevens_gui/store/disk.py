"""Writing that survives a kill or a power cut, and a lock that windows share."""

import errno
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import IO, Final, TypeVar

from sevens_gui.engine.text import Text

_SCRATCH_SUFFIX: Final = ".part"
_LOCK_SECONDS: Final = 3.0
_PAUSES: Final = (0.01, 0.04, 0.1, 0.15, 0.2, 0.25, 0.25)

T = TypeVar("T")


def _patiently(act: Callable[..., T], *args: object) -> T:
    """Windows refuses a file while another program, such as an antivirus, has it open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return act(*args)
        time.sleep(pause)
    return act(*args)


def _open(path: Path, mode: str) -> IO[bytes]:
    return _patiently(path.open, mode)


def read(path: Path, most: int = -1) -> bytes:
    with _open(path, "rb") as file:
        return file.read(most)


def modified(path: Path) -> datetime:
    return datetime.fromtimestamp(_patiently(path.stat).st_mtime).astimezone()


def delete(path: Path) -> None:
    with suppress(FileNotFoundError):
        _patiently(path.unlink)


def stems_in(folder: Path, suffix: str) -> list[str]:
    try:
        names: list[str] = _patiently(os.listdir, str(folder))
    except (FileNotFoundError, NotADirectoryError):
        return []
    return [name.removesuffix(suffix) for name in names if name.endswith(suffix)]


def write_atomically(path: Path, data: bytes, dated: float | None = None) -> None:
    """Leave the old contents or the new, whatever happens."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{os.urandom(6).hex()}{_SCRATCH_SUFFIX}")
    try:
        _write(scratch, "xb", data)
        if dated is not None:
            with suppress(OSError):  # Some drives do not let a file's time be set.
                os.utime(scratch, (dated, dated))
        move(scratch, path)
    except BaseException:
        with suppress(OSError):
            delete(scratch)
        raise


def sweep(folder: Path) -> None:
    """Delete what a kill left half written. Only safe under the lock."""
    for stem in stems_in(folder, _SCRATCH_SUFFIX):
        if stem.startswith("."):
            delete(folder / f"{stem}{_SCRATCH_SUFFIX}")


def write_new(folder: Path, stem: str, suffix: str, data: bytes) -> Path:
    """Write under a name that no file has yet."""
    with _claimed(folder, stem, suffix) as path:
        write_atomically(path, data)
    return path


def append(path: Path, lines: bytes) -> None:
    """Starts a fresh line, even if a full disk cut the last one short."""
    with _open(path, "rb") as file:
        file.seek(-1, os.SEEK_END)
        gap = b"" if file.read() == b"\n" else b"\n"
    _write(path, "ab", gap + lines)


def move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    _patiently(source.replace, target)
    _sync_folder(target.parent)


def move_to_new(source: Path, folder: Path) -> Path:
    """Move a file into a folder, replacing nothing there."""
    with _claimed(folder, source.stem, source.suffix) as target:
        move(source, target)
    return target


@contextmanager
def _claimed(folder: Path, stem: str, suffix: str) -> Iterator[Path]:
    """An empty file under an unused name, which is deleted if it cannot be filled."""
    folder.mkdir(parents=True, exist_ok=True)
    for copy in count(1):
        path = folder / (f"{stem} ({copy}){suffix}" if copy > 1 else f"{stem}{suffix}")
        with suppress(FileExistsError):
            _open(path, "xb").close()
            break
    try:
        yield path
    except OSError:
        delete(path)
        raise


def _write(path: Path, mode: str, data: bytes) -> None:
    with _open(path, mode) as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows and some network drives cannot, and have no need.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other windows from writing here. The system lets go if this process dies."""
    folder.mkdir(parents=True, exist_ok=True)
    with _open(folder / "lock", "ab") as file:
        deadline = time.monotonic() + _LOCK_SECONDS
        while not _try_lock(file.fileno()):
            if time.monotonic() > deadline:
                raise TimeoutError(errno.ETIMEDOUT, Text("Another window is holding the folder"))
            time.sleep(0.002)
        yield


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:
        pass  # This drive has no locks. Saving without one is better than not saving.
    return True
