"""Measures how much each level errs, by which a review says what level a player played like.

    python packaging/training/fit_accuracy.py [--decisions N] [GAME ...]

Run it after any change to the judge's weights or to the levels. Each level plays itself, half at
the usual table and half at the smallest, and every seat is reviewed.
"""

import sys
from argparse import ArgumentParser
from itertools import count
from pathlib import Path
from typing import Final

ROOT: Final = Path(__file__).parents[2]
sys.path.insert(0, str(ROOT))

from sevens_gui.bots.levels import RIVALS, searches  # noqa: E402
from sevens_gui.bots.selfplay import play_game  # noqa: E402
from sevens_gui.coach.level_errors import ERROR_RATES  # noqa: E402
from sevens_gui.coach.review import review_seat  # noqa: E402
from sevens_gui.engine.game import Deal, Game  # noqa: E402
from sevens_gui.games import GAMES  # noqa: E402

FILE: Final = ROOT / "sevens_gui" / "coach" / "level_errors.py"
SEARCHED_SHARE: Final = 0.1
"""A level that searches is slow and errs little, so it gets only this share of the decisions."""
LEAST_STEP: Final = 0.005


def tables(game: Game, seed: int) -> list[Deal]:
    one_hand = {"hands": 1} if game.id == "nccc" else {}
    two_hands = {"hands": 2} if game.id == "nccc" else {}
    return [game.deal(None, seed, two_hands), game.deal(max(game.seats[0], 2), seed, one_hand)]


def error_rate(game: Game, level: str, decisions: int) -> float:
    made = stake = judged = 0.0
    for seed in count(1_000_000):
        for deal in tables(game, seed):
            _, moves = play_game(deal, [level] * deal.players, seed)
            for seat in range(deal.players):
                review = review_seat(deal, moves, seat)
                made, stake = made + review.errors.made, stake + review.errors.stake
                judged += len(review.decisions)
        if judged >= decisions * (SEARCHED_SHARE if searches(level) else 1):
            break
    return made / stake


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
    parser.add_argument("--decisions", type=int, default=2000, help="for each level of each game")
    args = parser.parse_args()
    rates: dict[str, tuple[float, ...]] = dict(ERROR_RATES)
    for game in args.games:
        found = [error_rate(GAMES[game], level, args.decisions) for level in ("random", *RIVALS)]
        print(game, *(f"{rate:.3f}" for rate in found), flush=True)
        rates[game] = tuple(falling(found))
    rows = "".join(f'    "{game}": {row},\n' for game, row in rates.items())
    FILE.write_text(
        '"""Written by `packaging/training/fit_accuracy.py`."""\n\nfrom typing import Final\n\n'
        f"ERROR_RATES: Final = {{\n{rows}}}\n"
        '"""By game, the error rate of random play and then of levels 1 to 8."""\n',
        encoding="utf-8",
    )


if __name__ == "__main__":
    main()
