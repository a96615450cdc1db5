"""The CPU time of a review of one seat, for a level 1 at the default table and at the smallest.

python -m tests.benchmarks.coach.review_time [GAMES]
"""

import sys
from statistics import median
from time import process_time

from sevens_gui.bots.selfplay import play_game
from sevens_gui.coach.review import review_seat
from sevens_gui.games import GAMES


def seconds(deal):
    _, moves = play_game(deal, ["1", *["club"] * (deal.players - 1)], deal.seed)
    start = process_time()
    review_seat(deal, moves, 0)
    return process_time() - start


def main(games=10):
    print("| Game | Seats | Median, s | Slowest, s |")
    for game in GAMES.values():
        for players in sorted({game.seats[0], game.default_seats}):
            times = [seconds(game.deal(players, seed)) for seed in range(games)]
            print(f"| {game.id} | {players} | {median(times):.2f} | {max(times):.2f} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
