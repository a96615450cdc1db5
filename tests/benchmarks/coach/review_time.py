"""The time of a review of one seat, for a level 1 at the default table and at the smallest.

python -m tests.benchmarks.coach.review_time [GAMES]
"""

import sys
from contextlib import closing
from statistics import median
from time import perf_counter, process_time, sleep

from sevens_gui.bots.selfplay import play_game
from sevens_gui.bots.workers import Workers
from sevens_gui.coach.review import review_seat
from sevens_gui.coach.reviewer import Reviewer
from sevens_gui.games import GAMES
from sevens_gui.ui import timing


def cpu_seconds(deal, moves):
    start = process_time()
    review_seat(deal, moves, 0)
    return process_time() - start


def seconds_until_ready(deal, moves):
    """In two new processes, as the window does it."""
    with closing(Workers(2)) as workers:
        start, reviewer = perf_counter(), Reviewer(deal, moves, 0, workers)
        while not reviewer.done:
            sleep(timing.FRAME)
            reviewer.poll()
        assert reviewer.review, reviewer.fault
        return perf_counter() - start


def main(games=10):
    print("| Game | Seats | CPU: median, s | Ready: median, s | Ready: slowest, s |")
    for game in GAMES.values():
        for players in sorted({game.seats[0], game.default_seats}):
            lineup = ["1", *["club"] * (players - 1)]
            deals = [game.deal(players, seed) for seed in range(games)]
            played = [(deal, play_game(deal, lineup, deal.seed)[1]) for deal in deals]
            cpu = median(cpu_seconds(*each) for each in played)
            waits = [seconds_until_ready(*each) for each in played]
            row = f"{cpu:.2f} | {median(waits):.2f} | {max(waits):.2f}"
            print(f"| {game.id} | {players} | {row} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
