"""The checkout's own Python environment, `.venv`: made once, and mended when it is broken."""

import hashlib
import sys
from pathlib import Path
from typing import NamedTuple

from shell import ROOT, Failure, run, say

FOLDER = ROOT / ".venv"


class Needs(NamedTuple):
    purpose: str
    extras: str
    modules: tuple[str, ...]


PLAYING = Needs(
    "playing", "", ("sevens_gui", "pygame", "platformdirs", "websockets", "segno", "ifaddr")
)
TESTING = Needs(
    "testing", "[dev]", (*PLAYING.modules, "pytest", "xdist", "hypothesis", "playwright")
)

_FIND = """
import importlib.util, sys
sys.exit(sys.version_info < (3, 11) or not all(map(importlib.util.find_spec, sys.argv[1:])))
"""


def python_in(folder: Path) -> Path:
    return folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def prepare(needs: Needs) -> Path:
    """Returns the environment's Python, with everything installed that is needed."""
    python = python_in(FOLDER)
    if _is_stamped(needs) and _succeeds(python, "-c", _FIND, *needs.modules):
        return python
    say(f"Setting up Sevens for {needs.purpose}, in {FOLDER}. This happens once.")
    mendable = _succeeds(python, "-c", _FIND, "pip") and _succeeds(python, "-m", "pip", "-V")
    if not (mendable and _install(needs)):
        create(FOLDER)
        if not _install(needs):
            raise Failure(f"The packages in {FOLDER} were installed, but cannot be imported.")
    for met in {PLAYING, needs}:
        _stamp(met).write_text(_fingerprint(), encoding="utf-8")
    return python


def create(folder: Path) -> None:
    """An empty environment, in place of whatever was there."""
    # This script may be running on the very environment that is about to be cleared.
    base = getattr(sys, "_base_executable", sys.executable)
    run(
        *(base, "-m", "venv", "--clear", folder),
        failure=f"Python could not make an environment in {folder}. The folder must be writable, "
        "and on Debian and Ubuntu the package python3-venv must be installed.",
    )


def pip_install(python: Path, *arguments: str | Path) -> None:
    run(
        *(python, "-I", "-m", "pip", "install", "--disable-pip-version-check", "-q", *arguments),
        failure="The packages that Sevens needs could not be installed. "
        "Check the network connection, and run the same command again. pip said:",
    )


def _install(needs: Needs) -> bool:
    """Returns whether it all works: pip takes a package that is half there for a whole one."""
    python = python_in(FOLDER)
    pip_install(python, "--editable", f"{ROOT}{needs.extras}")
    return _succeeds(python, "-c", f"import {', '.join(needs.modules)}")


def _succeeds(python: Path, *arguments: str) -> bool:
    try:
        run(python, "-I", *arguments, failure="")
    except Failure:
        return False
    return True


def _stamp(needs: Needs) -> Path:
    return FOLDER / f"ready-for-{needs.purpose}"


def _is_stamped(needs: Needs) -> bool:
    stamp = _stamp(needs)
    return stamp.is_file() and stamp.read_bytes() == _fingerprint().encode()


def _fingerprint() -> str:
    """Changes when the dependencies do, and when the checkout is moved or copied."""
    return hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
