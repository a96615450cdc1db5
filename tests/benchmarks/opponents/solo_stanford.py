"""A level's scores alone at Stanford Sevens, base 7: the games of `sevens simulate`, with a median.

python -m tests.benchmarks.opponents.solo_stanford LEVEL GAMES [JOBS]
"""

import sys
from collections import Counter
from math import sqrt
from statistics import mean, median

from sevens_gui.bots.simulation import Series, simulate

SEED = 2028


def main(level, games, jobs=1):
    scores = []
    series = Series("stanford", (level,), int(games), SEED, {})
    tally = simulate(series, int(jobs), lambda played: scores.append(played.scores[0]))
    scores.sort()
    outside = max(0, int(len(scores) / 2 - 0.98 * sqrt(len(scores))) - 1)
    print(f"Median {median(scores):g} (95%: {scores[outside]} to {scores[-1 - outside]})")
    print(f"Mean {mean(scores):.2f} ± {tally.score_margin(0):.2f}; {dict(Counter(scores))}")


if __name__ == "__main__":
    main(*sys.argv[1:])
