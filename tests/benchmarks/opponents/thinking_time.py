"""Expert's CPU time for a decision with a real choice in it, at three sizes of table.

    python -m tests.benchmarks.opponents.thinking_time [DECISIONS [GAME ...]]

Forced moves are left out, though they would flatter the percentiles.
"""

import sys
from itertools import count, islice
from random import Random
from statistics import median, quantiles
from time import process_time

from sevens_gui.bots.club import candidates
from sevens_gui.bots.player import choose_move
from sevens_gui.bots.selfplay import next_move
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES

SEED = 2028
LIMIT_SECONDS = 1.0


def choices(game, players):
    """A random tenth of those in Club's games."""
    rng = Random(SEED)
    for seed in count(SEED):
        referee = Referee(game.deal(players, seed))
        while not referee.state.over:
            if rng.random() < 0.1 and len(candidates(view := referee.view(referee.state.turn))) > 1:
                yield view
            referee.play(next_move(referee, ["club"] * players, seed))


def seconds(view):
    started = process_time()
    choose_move(view, "expert", SEED)
    return process_time() - started


def main(decisions=40, *games):
    print("| Game | Seats | Median | 95th percentile | Slowest |\n|---|--:|--:|--:|--:|")
    worst = 0.0
    for game in map(GAMES.get, games or GAMES):
        for players in sorted({game.seats[0], game.default_seats, game.seats[-1]}):
            times = [seconds(view) for view in islice(choices(game, players), int(decisions))]
            p95 = quantiles(times, n=20, method="inclusive")[-1]
            worst = max(worst, p95)
            figures = " | ".join(f"{time:.2f} s" for time in (median(times), p95, max(times)))
            print(f"| {game.title} | {players} | {figures} |", flush=True)
    return 0 if worst < LIMIT_SECONDS else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
