"""Measures how much each level errs, by which a review says what level a player played like.

    python packaging/training/fit_accuracy.py [--decisions N] [GAME ...]

Run it after any change to the judge's weights, the levels or the review. Each level takes a
person's seat against Clubs at the default table. The smallest table is then compared with that.
There it meets the rivals in turn, as on the ladder, since its rate depends on whom it plays.
"""

import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from itertools import count, cycle
from pathlib import Path
from statistics import fmean, linear_regression
from typing import Final

ROOT: Final = Path(__file__).parents[2]
sys.path.insert(0, str(ROOT))

from sevens_gui.bots.levels import RIVALS  # noqa: E402
from sevens_gui.bots.selfplay import play_game  # noqa: E402
from sevens_gui.coach.level_errors import ERROR_RATES, SMALL_TABLES  # noqa: E402
from sevens_gui.coach.review import review_seat  # noqa: E402
from sevens_gui.engine.game import Game  # noqa: E402
from sevens_gui.games import GAMES  # noqa: E402

FILE: Final = ROOT / "sevens_gui" / "coach" / "level_errors.py"
DECISIONS: Final = dict.fromkeys(GAMES, 4000) | {"detonator": 8000, "nccc": 8000}
"""For each level. The rate settles slowly at Detonator, whose games differ widely, and at NCCC."""
END_SHARE: Final = 0.25
"""Of the decisions, for random play and for level 8, which is slow."""
QUICK_LEVELS: Final = tuple(RIVALS)[:-1]
LEAST_STEP: Final = 0.005


def error_rate(
    game: Game, players: int, level: str, against: Sequence[str], decisions: int
) -> float:
    made = stake = judged = 0.0
    seeds, others = count(1_000_000), cycle(against)
    while judged < decisions * (END_SHARE if level in ("random", "8") else 1):
        deal = game.deal(players, next(seeds))
        _, moves = play_game(deal, [level, *[next(others)] * (players - 1)], deal.seed)
        for decision in review_seat(deal, moves, 0).decisions:
            made, stake = made + decision.errors.made, stake + decision.errors.stake
            judged += 1
    return made / stake


def smoothed(rates: list[float]) -> list[float]:
    """A level's mark divides the one below from the one above, so it takes the mean of the three.

    Levels 1 to 7 are evenly spaced by design, so each is then moved halfway to their line.
    """
    at_random, *even, expert = rates
    slope, start = linear_regression(range(len(even)), even)
    marks = [even[0], *(fmean(rates[level - 1 : level + 2]) for level in range(2, len(rates) - 1))]
    return [at_random, *((mark + start + slope * n) / 2 for n, mark in enumerate(marks)), expert]


def falling(rates: list[float]) -> list[float]:
    """Where chance has put neighbours out of order, they share their mean, a step apart."""
    runs: list[list[float]] = []
    for place, rate in enumerate(rates):
        runs.append([rate + place * LEAST_STEP])
        while len(runs) > 1 and sum(runs[-2]) / len(runs[-2]) < sum(runs[-1]) / len(runs[-1]):
            runs[-2:] = [runs[-2] + runs[-1]]
    means = [sum(run) / len(run) for run in runs for _ in run]
    return [round(mean - place * LEAST_STEP, 3) for place, mean in enumerate(means)]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--decisions", type=int, help="for each level, instead of the usual")
    args = parser.parse_args()
    rates: dict[str, tuple[float, ...]] = dict(ERROR_RATES)
    small: dict[tuple[str, int], float] = dict(SMALL_TABLES)
    for game in (GAMES[name] for name in args.games):
        decisions = args.decisions or DECISIONS[game.id]
        found = {
            level: error_rate(game, game.default_seats, level, ["club"], decisions)
            for level in ("random", *RIVALS)
        }
        print(game.id, *(f"{rate:.3f}" for rate in found.values()), flush=True)
        rates[game.id] = tuple(falling(smoothed(list(found.values()))))
        if (fewest := game.seats[0]) != game.default_seats:
            there = sum(
                error_rate(game, fewest, level, QUICK_LEVELS, decisions) for level in QUICK_LEVELS
            )
            usual = sum(found[level] for level in QUICK_LEVELS)
            small[game.id, fewest] = round(there / usual, 2)
    write(rates, small)


def write(rates: dict[str, tuple[float, ...]], small: dict[tuple[str, int], float]) -> None:
    rows = "".join(f'    "{game}": {row},\n' for game, row in rates.items())
    tables = "".join(f'    ("{game}", {seats}): {n},\n' for (game, seats), n in small.items())
    FILE.write_text(
        '"""Written by `packaging/training/fit_accuracy.py`."""\n\nfrom typing import Final\n\n'
        f"ERROR_RATES: Final = {{\n{rows}}}\n"
        '"""By game, the error rate of random play and then of levels 1 to 8."""\n\n'
        f"SMALL_TABLES: Final = {{\n{tables}}}\n"
        '"""By game and seats, how many times as much the levels err as at the default table."""\n',
        encoding="utf-8",
    )


if __name__ == "__main__":
    main()
