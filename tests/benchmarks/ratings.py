"""Whether ratings tell the levels apart, when computers play in a person's seat."""

import argparse
import sys
from bisect import bisect
from pathlib import Path
from random import Random

from sevens_gui.bots import levels
from sevens_gui.games import GAMES
from sevens_gui.progress.ladder import RUNGS
from sevens_gui.progress.rating import WINDOW, rate
from tests.benchmarks.coach.seated import appraisals

DRAWS = 2_000


def place(game, rating):
    """Among the numbered levels, with random play at 0."""
    scale = [levels.rating(game.id, name) for name in ("random", *RUNGS)]
    below = min(max(bisect(scale, rating) - 1, 0), len(RUNGS) - 1)
    return min(below + (rating - scale[below]) / (scale[below + 1] - scale[below]), len(RUNGS))


def resampled(game, played, size):
    rng = Random(len(played) + size + played[0].decisions)
    return [rate(game.id, rng.choices(played, k=size)) for _ in range(DRAWS)]


def holds(game, played):
    """Each run of 30 games is rated by itself."""
    print(f"{game.title}\n  level   is  resampled within one  each 30 games")
    met = True
    for level, games in played.items():
        own = place(game, levels.rating(game.id, level))
        near = sum(abs(each.level - own) <= 1 for each in resampled(game, games, WINDOW))
        starts = range(0, max(1, len(games) - WINDOW + 1), WINDOW)
        found = [rate(game.id, games[start : start + WINDOW]).level for start in starts]
        miss = any(abs(each - own) > 1 for each in found)
        rated = " ".join(f"{each:.1f}" for each in found)
        print(f"  {level:<7}{own:3.1f} {near / DRAWS:20.0%}  {rated}{'  MISS' * miss}")
        met &= not miss
    if {"casual", "club"} <= played.keys():
        casual, club = (resampled(game, played[name], 10) for name in ("casual", "club"))
        below = sum(one.value < other.value for one, other in zip(casual, club, strict=True))
        print(f"  Ten games put Casual below Club: {below / DRAWS:.1%}", flush=True)
        met &= below >= 0.95 * DRAWS
    return met


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2 * WINDOW, help="for each level but 8")
    parser.add_argument("--expert", type=int, default=WINDOW, help="games for level 8")
    parser.add_argument("--levels", default=",".join(("casual", "club", *RUNGS)))
    parser.add_argument("--only", default=",".join(GAMES), help="which card games")
    parser.add_argument("--ladder", action="store_true", help="at the ladder's tables")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the games' figures")
    args = parser.parse_args()
    results = []
    for game in map(GAMES.get, args.only.split(",")):
        names = args.levels.split(",")
        counts = {name: args.expert if levels.searches(name) else args.games for name in names}
        played = {n: appraisals(game, n, counts[n], args.keep, args.ladder) for n in counts}
        results.append(holds(game, played))
    return not all(results)


if __name__ == "__main__":
    sys.exit(main())
