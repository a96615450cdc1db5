"""How many planted blunders the review flags, and how many of Expert's own moves.

Seat 0 plays against Clubs, and now and then it is made to blunder. It is Expert for a few games.
Then Club, which is quicker, takes its seat until there have been enough blunders.
With `--times` it instead times the review of one game at each table, with Casual in seat 0.
"""

import multiprocessing
import os
import sys
import time
from argparse import ArgumentParser
from collections import Counter
from random import Random

from sevens_gui.bots.rollouts import budget, evaluate, lead
from sevens_gui.bots.selfplay import next_move, play_game
from sevens_gui.bots.workers import Task, Workers
from sevens_gui.coach.judging import worth_of_win
from sevens_gui.coach.review import Review
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES

TABLES = {  # Game, players, and how many games Expert plays: fewer of the long ones.
    "spike": ("spike", 4, 5),
    "detonator": ("detonator", 3, 2),
    "stanford": ("stanford", 2, 2),
    "solo": ("stanford", 1, 1),
    "russian": ("russian", 3, 4),
    "nccc": ("nccc", 4, 2),
}
MOST_GAMES = 60
BLUNDER = 0.15
LONG_SEARCH = 8
"""Times Expert's whole budget, spent on two moves."""
MOVES_BETWEEN_BLUNDERS = 3
LIMIT_SECONDS = 30


def find_blunder(view, sound, rng):
    """A random legal move that a long search rates well below the sound one, if there is one."""
    others = [move for move in view.state.moves() if move != sound]
    others = rng.sample(others, min(4, len(others)))
    limit = BLUNDER * worth_of_win(view)
    best, *tried = evaluate(view, [sound, *others], budget(view) // 5, rng.getrandbits(32))
    # The first likely one, not the worst, so that blunders near the limit are planted too.
    for other in tried:
        if lead(best.outcomes, other.outcomes).mean >= 0.9 * limit:
            rollouts = LONG_SEARCH * budget(view)
            best, other = evaluate(view, [sound, other.move], rollouts, rng.getrandbits(32))
            return other.move if lead(best.outcomes, other.outcomes).mean >= limit else None
    return None


def play(deal, level):
    """The moves, and the indices of the blunders and of seat 0's own choices."""
    referee, rng = Referee(deal), Random(deal.seed)
    levels = [level] + ["club"] * (deal.players - 1)
    planted, own, rest = set(), set(), 0
    while not referee.state.over:
        state, move = referee.state, next_move(referee, levels, deal.seed)
        if move.seat == state.turn == 0 and move in state.moves() and len(state.moves()) > 1:
            blunder = None if rest else find_blunder(referee.view(0), move, rng)
            (planted if blunder else own).add(len(referee.moves))
            move, rest = (blunder, MOVES_BETWEEN_BLUNDERS) if blunder else (move, max(0, rest - 1))
        referee.play(move)
    return referee.moves, planted, own


class AtOnce:
    """Workers that do each task in this process, since a compiled copy cannot pickle a view."""

    def submit(self, function, *args):
        task = Task()
        task.status, task.result = "done", function(*args)
        return task

    def poll(self):
        pass


def flagged_moves(deal, moves):
    review = Review(deal, moves, 0, AtOnce())
    while not review.done:
        review.poll()
    return {mistake.index for mistake in review.mistakes}


def measure(name, first_seed, blunders):
    game, players, games = TABLES[name]
    tally = Counter()
    for number in range(MOST_GAMES):
        expert = number < games
        if not expert and tally["planted"] >= blunders:
            break
        deal = GAMES[game].deal(players, first_seed + number)
        moves, planted, own = play(deal, "expert" if expert else "club")
        if not (expert or planted):
            continue
        flagged = flagged_moves(deal, moves)
        tally.update(games=1, planted=len(planted), found=len(planted & flagged))
        if expert:
            tally.update(own=len(own), blamed=len(own & flagged))
    print(f"{name:<10} {tally['games']:>2} games  {rates(tally)}", flush=True)
    return tally


def time_one_game(name, seed):
    """Whether two workers review it all in time."""
    game, players, _ = TABLES[name]
    deal = GAMES[game].deal(players, seed)
    _, moves = play_game(deal, ["casual"] + ["club"] * (players - 1), seed)
    workers, longest_poll = Workers(2), 0.0
    started, before = time.perf_counter(), os.times()
    review = Review(deal, moves, 0, workers)
    while not review.done:
        began = time.thread_time()
        review.poll()
        longest_poll = max(longest_poll, time.thread_time() - began)
        time.sleep(1 / 60)
    seconds = time.perf_counter() - started
    workers.close()
    while multiprocessing.active_children():  # A child's time is counted once it has ended.
        time.sleep(0.05)
    cpu = sum(os.times()[2:4]) - sum(before[2:4])
    print(
        f"{name:<10} {len(moves):>3} moves  CPU {cpu:.0f} s  clock {seconds:.0f} s  "
        f"longest poll {longest_poll * 1000:.1f} ms  unjudged {review.unjudged}",
        flush=True,
    )
    return seconds < LIMIT_SECONDS and not review.unjudged


def rates(tally):
    found, blamed = tally["found"] / max(tally["planted"], 1), tally["blamed"] / tally["own"]
    return (
        f"blunders {tally['found']}/{tally['planted']} ({found:.0%})  "
        f"Expert's {tally['blamed']}/{tally['own']} ({blamed:.1%})"
    )


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--table", action="append", choices=TABLES)
    parser.add_argument("--seed", type=int, default=9000, help="of the first deal")
    parser.add_argument("--blunders", type=int, default=10, help="the fewest for each table")
    parser.add_argument("--times", action="store_true", help="only time a game at each table")
    args = parser.parse_args()
    if args.times:
        in_time = [time_one_game(name, args.seed) for name in args.table or TABLES]
        return 0 if all(in_time) else 1
    tallies = [measure(name, args.seed, args.blunders) for name in args.table or TABLES]
    total = sum(tallies, Counter())
    print(f"{'all':<20} {rates(total)}")
    met = total["found"] >= 0.8 * total["planted"] > 0 and total["blamed"] <= 0.05 * total["own"]
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
