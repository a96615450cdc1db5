"""Make a copy of the package with its rules, tactics, features and search compiled by mypyc.

    python packaging/training/compile_copy.py DIR

Commands run from DIR then give the same results sooner. It needs a C compiler.
Its views cannot be pickled, so it cannot send a search or a review to another process.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Final

ROOT: Final = Path(__file__).parents[2]
_COMPILED: Final = (
    "sevens_gui/engine/*.py",
    "sevens_gui/games/shedding.py",
    "sevens_gui/games/russian.py",
    "sevens_gui/games/detonator.py",
    "sevens_gui/games/*/*.py",
    "sevens_gui/bots/tactics/*.py",
    "sevens_gui/bots/judge/*.py",
    "sevens_gui/bots/search/*.py",
    "sevens_gui/bots/wins/*.py",
    "sevens_gui/bots/dealer.py",
    "sevens_gui/bots/recall.py",
    "experience.py",
)
_LEFT_ALONE: Final = (
    *("__init__.py", "weights.py", "errors.py", "options.py", "game.py", "view.py", "games.py"),
    *("network.py", "events.py", "text.py"),
)


def compile_copy(folder: Path) -> None:
    ignored = shutil.ignore_patterns("__pycache__")
    for name in ("sevens_gui", "assets/judge", "tests/benchmarks"):
        shutil.copytree(ROOT / name, folder / name, ignore=ignored, dirs_exist_ok=True)
    shutil.copytree(Path(__file__).parent, folder, ignore=ignored, dirs_exist_ok=True)
    # Compiled classes would share their abstract base's cache, and `isinstance` would confuse them.
    state = folder / "sevens_gui/engine/state.py"
    state.write_bytes(state.read_bytes().replace(b"class State(ABC)", b"class State"))
    modules = [
        str(path.relative_to(folder))
        for pattern in _COMPILED
        for path in sorted(folder.glob(pattern))
        if path.name not in _LEFT_ALONE
    ]
    settings = os.environ | {"MYPYC_OPT_LEVEL": "1", "MYPYC_DEBUG_LEVEL": "0"}
    command = [sys.executable, "-m", "mypyc", *modules]
    subprocess.run(command, cwd=folder, env=settings, check=True, stdout=sys.stderr)


if __name__ == "__main__":
    compile_copy(Path(sys.argv[1]))
