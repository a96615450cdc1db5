"""Whether ratings tell the levels apart, when computers play in a person's seat."""

import argparse
import time
from bisect import bisect
from random import Random

from sevens_gui.bots import levels
from sevens_gui.bots.selfplay import play_game
from sevens_gui.games import GAMES
from sevens_gui.progress.judging import appraise
from sevens_gui.progress.ladder import RUNGS, challenge
from sevens_gui.progress.rating import WINDOW, rate

FIRST_SEED = 7_000_000
"""Far from the deals that the scale was fitted on."""
DRAWS = 2_000


def appraisals(game, level, count, ladder):
    """In seat 0: against Clubs at the usual table, or against each rival in turn on the ladder."""
    found = []
    for number in range(count):
        seed = FIRST_SEED + 10_000 * levels.LEVELS.index(level) + number
        deal, others = game.deal(seed=seed), ["club"] * (game.default_seats - 1)
        if ladder:
            record = challenge(game, RUNGS[number % (len(RUNGS) - 1)], seed)
            deal, others = record.deal, [seat.level for seat in record.seats[1:]]
        found.append(appraise(deal, play_game(deal, [level, *others], seed)[1], 0))
    return [appraisal for appraisal in found if appraisal.decisions]


def place(game, level):
    """A named level's place among the numbers, by its own rating."""
    if level in RUNGS:
        return int(level)
    scale = [levels.rating(game.id, name) for name in ("random", *RUNGS)]
    own = levels.rating(game.id, level)
    below = min(max(bisect(scale, own) - 1, 0), len(RUNGS) - 1)
    return min(below + (own - scale[below]) / max(scale[below + 1] - scale[below], 1), len(RUNGS))


def resampled(game, played, size):
    rng = Random(len(played) + size + played[0].decisions)
    return [rate(game.id, rng.choices(played, k=size)) for _ in range(DRAWS)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=WINDOW, help="for each level")
    parser.add_argument("--levels", default=",".join(("casual", "club", *RUNGS)))
    parser.add_argument("--only", default=",".join(GAMES), help="which card games")
    parser.add_argument("--ladder", action="store_true", help="at the ladder's tables")
    args = parser.parse_args()
    for game in map(GAMES.get, args.only.split(",")):
        started, played = time.process_time(), {}
        print(f"{game.title}\n  level   is   rated  as level  resampled within one")
        for level in args.levels.split(","):
            games = played[level] = appraisals(game, level, args.games, args.ladder)
            first, own = rate(game.id, games[:WINDOW]), place(game, level)
            near = sum(abs(each.level - own) <= 1 for each in resampled(game, games, WINDOW))
            miss = "" if abs(first.level - own) <= 1 else "  MISS"
            rated = f"{first.value:6} {first.level:7.1f}"
            print(f"  {level:<7}{own:3.1f} {rated} {near / DRAWS:12.0%}{miss}")
        if {"casual", "club"} <= played.keys():
            pairs = zip(
                *(resampled(game, played[name], 10) for name in ("casual", "club")), strict=True
            )
            below = sum(casual.value < club.value for casual, club in pairs)
            print(f"  Ten games put Casual below Club: {below / DRAWS:.1%}")
        print(f"  {time.process_time() - started:.0f} s of CPU", flush=True)


if __name__ == "__main__":
    main()
