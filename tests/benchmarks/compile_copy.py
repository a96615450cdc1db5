"""Make a copy of the package with its rules and tactics compiled by mypyc, for long runs.

    python -m tests.benchmarks.compile_copy DIR

Commands run from DIR then give the same results sooner. It needs a C compiler.
Its views cannot be pickled, so it cannot send a search or a review to another process.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
COMPILED = (
    "engine/*.py",
    "games/shedding.py",
    "games/russian.py",
    "games/detonator.py",
    "games/spike/*.py",
    "games/stanford/*.py",
    "games/nccc/*.py",
    "bots/tactics/*.py",
    "bots/recall.py",
    "bots/player.py",
    "bots/selfplay.py",
)
LEFT_ALONE = ("__init__.py", "weights.py", "errors.py", "options.py", "game.py", "view.py")


def main(folder):
    for name in ("sevens_gui", "tests/benchmarks"):
        ignored = shutil.ignore_patterns("__pycache__")
        shutil.copytree(ROOT / name, folder / name, ignore=ignored, dirs_exist_ok=True)
    modules = [
        str(path.relative_to(folder))
        for pattern in COMPILED
        for path in sorted((folder / "sevens_gui").glob(pattern))
        if path.name not in LEFT_ALONE
    ]
    settings = os.environ | {"MYPYC_OPT_LEVEL": "2", "MYPYC_DEBUG_LEVEL": "0"}
    return subprocess.call([sys.executable, "-m", "mypyc", *modules], cwd=folder, env=settings)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
