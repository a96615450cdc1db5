"""Train the judge from nothing, and write its weights to `assets/judge/`.

    pip install -e ".[train]"
    python packaging/training/train_judge.py [GAME ...]

It works in `build/training/`, on a copy compiled by mypyc, which needs a C compiler. A run that
is stopped goes on from its last checkpoint there. Delete the folder after changing a feature.
"""

import os
import pickle
import subprocess
import sys
from argparse import SUPPRESS, ArgumentParser
from pathlib import Path
from time import process_time
from typing import Final

from compile_copy import ROOT, compile_copy

DECISIONS: Final = {
    "spike": 4_900_000,
    "detonator": 4_900_000,
    "stanford": 2_400_000,
    "russian": 6_000_000,
    "nccc": 2_900_000,
}
_CHECKPOINT_EVERY: Final = 1_000_000


def train(game: str, decisions: int, out: Path) -> None:
    # These are imported only in the compiled copy.
    from calibrate_judge import calibrate
    from trainer import Trainer

    checkpoint = Path(f"{game}.checkpoint")
    trainer = pickle.loads(checkpoint.read_bytes()) if checkpoint.exists() else Trainer(game)
    while trainer.decisions < decisions:
        report = trainer.run(min(decisions, trainer.decisions + _CHECKPOINT_EVERY))
        checkpoint.with_suffix(".new").write_bytes(pickle.dumps(trainer))
        checkpoint.with_suffix(".new").replace(checkpoint)
        print(f"{report}, {process_time() / 60:.1f} minutes", flush=True)
    out.mkdir(parents=True, exist_ok=True)
    (out / f"{game}.bin").write_bytes(trainer.learner.file())
    calibrate(game, out / f"{game}.bin")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", metavar="GAME", nargs="*", help="(default: all five)")
    parser.add_argument("--decisions", type=int, help="for each game, instead of the usual")
    parser.add_argument("--out", type=Path, default=ROOT / "assets" / "judge")
    parser.add_argument("--work", type=Path, default=ROOT / "build" / "training")
    parser.add_argument("--compiled", action="store_true", help=SUPPRESS)
    args = parser.parse_args()
    if strangers := set(args.games) - set(DECISIONS):
        parser.error(f"There is no game {min(strangers)}. Choose from: {', '.join(DECISIONS)}.")
    if args.compiled:
        for game in args.games or DECISIONS:
            train(game, args.decisions or DECISIONS[game], args.out)
        return
    work = args.work.resolve()
    compile_copy(work)
    # The matrices are too small to gain from threads.
    settings = os.environ | {"PYTHONPATH": str(work), "OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, Path(__file__).name, *sys.argv[1:], "--compiled"]
    sys.exit(subprocess.call([*command, "--out", str(args.out.resolve())], cwd=work, env=settings))


if __name__ == "__main__":
    main()
