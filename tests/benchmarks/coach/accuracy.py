"""Mean accuracy by level, with its standard error. It fails unless it rises with every level.

python -m tests.benchmarks.coach.accuracy [--games N] [--keep FOLDER] [GAME ...]
"""

import sys
from argparse import ArgumentParser
from pathlib import Path
from statistics import fmean, stdev

from sevens_gui.bots.levels import RIVALS, searches
from sevens_gui.games import GAMES
from tests.benchmarks.coach.seated import appraisals

LEVELS = ("random", *RIVALS)


def rises(game, args):
    means, cells = [], []
    for level in LEVELS:
        played = appraisals(game, level, args.expert if searches(level) else args.games, args.keep)
        found = [each.accuracy for each in played]
        means.append(fmean(found))
        cells.append(f"{means[-1]:.1f} ± {stdev(found) / len(found) ** 0.5:.1f}")
    rising = means == sorted(means)
    print(f"| {game.id} | {' | '.join(cells)} |{'' if rising else ' MISS'}", flush=True)
    return rising


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(GAMES))
    parser.add_argument("--games", type=int, default=60, help="for each level")
    parser.add_argument("--expert", type=int, default=30, help="games for level 8, which is slow")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the games' figures")
    args = parser.parse_args()
    print(f"| Game | {' | '.join(LEVELS)} |")
    results = [rises(GAMES[name], args) for name in args.names]
    sys.exit(not all(results))
