"""Whether the judge's chances come true, and how long it takes, in its own games at default tables.

    python -m tests.benchmarks.opponents.calibration [SCALE [GAME ...]]

A tenth is shown if its 95% interval, counted by games, is within five points either way.
"""

import sys
from collections import defaultdict
from math import sqrt
from statistics import mean, quantiles
from time import process_time

from sevens_gui.bots.judge import judge_for
from sevens_gui.bots.simulation import Series
from sevens_gui.bots.tactics.base import share_of_win
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES
from tests.benchmarks.opponents.judge_alone import choices, judge_alone

SEED = 2029
GAMES_PLAYED = {"spike": 1000, "detonator": 500, "stanford": 500, "russian": 2000, "nccc": 1200}
EVERY = 3


def measure(game, count):
    judge, levels = judge_for(game), (judge_alone(),) * GAMES[game].default_seats
    series = Series(game, levels, count, SEED, {"hands": 1} if game == "nccc" else {})
    tenths, times = defaultdict(list), []
    for number in range(count):
        referee, said = Referee(series.deal(number * len(levels))), defaultdict(list)
        for index, (view, _) in enumerate(choices(referee, levels, number)):
            if (index + number) % EVERY == 0:
                started = process_time()
                chance = judge.values(view)[0].chance
                times.append(process_time() - started)
                said[round(chance * 10)].append((chance, view.seat))
        for tenth, calls in said.items():
            won = sum(share_of_win(referee.state, seat) for _, seat in calls)
            tenths[tenth].append((len(calls), sum(chance for chance, _ in calls), won))
    return tenths, times


def main(scale=1, *games):
    print("| Game | Games |", " | ".join(f"{n}0%" for n in range(1, 10)), "| Mean | 95th |")
    worst = 0.0
    for game in games or GAMES:
        count = round(GAMES_PLAYED[game] * float(scale))
        tenths, times = measure(game, count)
        cells = []
        for tenth in range(1, 10):
            calls = sum(row[0] for row in tenths[tenth]) or 1
            share = sum(row[2] for row in tenths[tenth]) / calls
            margin = 1.96 * sqrt(sum((won - n * share) ** 2 for n, _, won in tenths[tenth])) / calls
            enough = len(tenths[tenth]) >= 30 and margin <= 0.05
            cells.append(f"{100 * share:.0f}" if enough else f"({100 * share:.0f})")
            worst = max(worst, abs(share - tenth / 10) * enough)
        speed = f"{1000 * mean(times):.2f} ms | {1000 * quantiles(times, n=20)[-1]:.2f} ms"
        print(f"| {game} | {count:,} | {' | '.join(cells)} | {speed} |", flush=True)
    return 0 if worst <= 0.05 else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
