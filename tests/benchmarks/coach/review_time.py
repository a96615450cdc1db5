"""The time of a review of one seat, for a level 1 at the default table and at the smallest.

python -m tests.benchmarks.coach.review_time [GAMES]
"""

import sys
from contextlib import closing
from statistics import median
from time import perf_counter, process_time, sleep

from sevens_gui.bots.selfplay import play_game
from sevens_gui.bots.workers import Workers
from sevens_gui.coach.head_start import NOT_BEGUN, HeadStart
from sevens_gui.coach.review import review_seat
from sevens_gui.coach.reviewer import Reviewer
from sevens_gui.games import GAMES
from sevens_gui.ui import timing

SECONDS_A_MOVE = 0.25
"""Twice the speed of the computers' fast pace."""


def cpu_seconds(deal, moves):
    start = process_time()
    review_seat(deal, moves, 0)
    return process_time() - start


def play_briskly(deal, moves, workers):
    """What is judged before the last move. Time in which there is nothing to judge is skipped."""
    head_start = HeadStart(deal, 0, workers)
    for length in range(len(moves)):
        head_start.follow(tuple(moves[:length]))
        head_start.keep_up()
        next_move = perf_counter() + SECONDS_A_MOVE
        while workers.busy and perf_counter() < next_move:
            sleep(timing.FRAME)
            workers.poll()
            head_start.keep_up()
    return head_start.begun


def seconds_until_ready(deal, moves, at_the_table):
    """In two new processes, as the window does it."""
    with closing(Workers(2)) as workers:
        begun = play_briskly(deal, moves, workers) if at_the_table else NOT_BEGUN
        start, reviewer = perf_counter(), Reviewer(deal, moves, 0, workers, begun)
        while not reviewer.done:
            sleep(timing.FRAME)
            reviewer.poll()
        assert reviewer.review, reviewer.fault
        return perf_counter() - start


def main(games=10):
    print("| Game | Seats | CPU: median, s | Just played: median, slowest | Past game: the same |")
    for game in GAMES.values():
        for players in sorted({game.seats[0], game.default_seats}):
            lineup = ["1", *["club"] * (players - 1)]
            deals = [game.deal(players, seed) for seed in range(games)]
            played = [(deal, play_game(deal, lineup, deal.seed)[1]) for deal in deals]
            cpu = median(cpu_seconds(*each) for each in played)
            row = f"{cpu:.2f}"
            for at_the_table in (True, False):
                waits = [seconds_until_ready(*each, at_the_table) for each in played]
                row += f" | {median(waits):.2f}, {max(waits):.2f}"
            print(f"| {game.id} | {players} | {row} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
