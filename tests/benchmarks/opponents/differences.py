"""The judge's gaps between moves, against play-outs to the end that it had no part in.

    python -m tests.benchmarks.opponents.differences [POSITIONS [GAME ...]]

In Club's games, the judge's best move and another at random are each played out from the true deal
by Club's tactics, with the stock shuffled. A true deal is a fair sample of those that fit the view,
so the means are right though each play-out is noisy. The slope is 1 if the gaps are the right size.
"""

import sys
from bisect import bisect
from math import sqrt
from random import Random
from statistics import mean, stdev

from sevens_gui.bots.judge import judge_for, unit, win_in_units
from sevens_gui.bots.simulation import Series
from sevens_gui.bots.tactics import tactics_for
from sevens_gui.bots.tactics.base import share_of_win
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES
from tests.benchmarks.opponents.judge_alone import choices

SEED = 2030
BANDS = (0.02, 0.05, 0.1)
TRIES = 3
LONGEST = 400


def played_out(judge, state, move, luck):
    """In the judge's unit. At NCCC that is the first hand's points."""
    state = state.copy()
    tactics_for(state).play_out(state, move, luck)
    if unit(state) == "points":
        return judge.features.points(state, move.seat)
    return share_of_win(state, move.seat)


def gaps(game, count):
    """For each position, the gap by the judge and by play-outs, as shares of a win."""
    judge, rng = judge_for(game), Random(SEED)
    levels = ("club",) * GAMES[game].default_seats
    series, found = Series(game, levels, count, SEED, {}), []
    for number in range(count):
        referee = Referee(series.deal(number * len(levels)))
        for view, _ in choices(referee, levels, number):
            if game == "nccc" and view.state.round:
                break
            if rng.random() < 0.5:
                continue
            best, *others = judge.values(view)
            other, total = rng.choice(others), 0.0
            tries = TRIES if "stock" in referee.state.zones else 1
            for _ in range(tries):
                state, luck = referee.state.copy(), [rng.random() for _ in range(LONGEST)]
                rng.shuffle(state.zones.get("stock", []))
                total += played_out(judge, state, best.move, luck)
                total -= played_out(judge, state, other.move, luck)
            win = win_in_units(view.state)
            found.append(((best.value - other.value) / win, total / tries / win))
        if len(found) >= count:
            return found
    return found


def main(positions=2000, *games):
    print("| Game | Positions | Under 2 | 2 to 5 | 5 to 10 | Over 10 | Slope |")
    for game in games or GAMES:
        found, cells = gaps(game, int(positions)), []
        for band in range(len(BANDS) + 1):
            said, seen = zip(*[gap for gap in found if bisect(BANDS, gap[0]) == band], strict=True)
            margin = 196 * stdev(seen) / sqrt(len(seen))
            cells.append(f"{100 * mean(said):.1f}: {100 * mean(seen):.1f} ± {margin:.1f}")
        squares = sum(said * said for said, _ in found)
        slope = sum(said * seen for said, seen in found) / squares
        margin = 1.96 * sqrt(sum((said * (seen - slope * said)) ** 2 for said, seen in found))
        cells.append(f"{slope:.2f} ± {margin / squares:.2f}")
        print(f"| {game} | {len(found):,} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
