"""Mean accuracy by level, and how long a review takes.

    python -m tests.benchmarks.coach.accuracy [--games N] [GAME ...]

Each level plays itself at the game's default table (two hands at NCCC), on the same deals, and
every seat is reviewed. Level 8 is slow, and plays a fifth as many. The time is the slowest review
of one seat of a whole default game among level 1s.
"""

from argparse import ArgumentParser
from statistics import fmean, stdev
from time import process_time

from sevens_gui.bots.levels import RIVALS, searches
from sevens_gui.bots.selfplay import play_game
from sevens_gui.coach.review import review_seat
from sevens_gui.games import GAMES

LEVELS = ("random", *RIVALS)


def accuracies(game, level, games):
    for seed in range(max(1, games // 5) if searches(level) else games):
        deal = game.deal(None, seed, {"hands": 2} if game.id == "nccc" else {})
        _, moves = play_game(deal, [level] * deal.players, seed)
        reviews = (review_seat(deal, moves, seat) for seat in range(deal.players))
        yield from (review.accuracy for review in reviews if review.decisions)


def slowest_review(game):
    times = []
    for seed in range(3):
        deal = game.deal(None, seed)
        _, moves = play_game(deal, ["1"] * deal.players, seed)
        start = process_time()
        review_seat(deal, moves, 0)
        times.append(process_time() - start)
    return max(times)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(GAMES))
    parser.add_argument("--games", type=int, default=40)
    args = parser.parse_args()
    print(f"| Game | {' | '.join(LEVELS)} | Largest standard error | Review |")
    for name in args.names:
        found = [list(accuracies(GAMES[name], level, args.games)) for level in LEVELS]
        means = " | ".join(f"{fmean(each):.0f}" for each in found)
        doubt = max(stdev(each) / len(each) ** 0.5 for each in found)
        print(
            f"| {name} | {means} | {doubt:.1f} | {slowest_review(GAMES[name]):.2f} s |", flush=True
        )
