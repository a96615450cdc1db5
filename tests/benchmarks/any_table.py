"""Games at random tables among all levels, in search of an exception, an illegal move or a stall.

    python -m tests.benchmarks.any_table [GAMES [FIRST_SEED]]

Seats and options come from their whole ranges, and one game in ten starts from an odd position.
A failure is listed by its seed, and `any_table 1 SEED` plays that game again.
"""

import sys
import traceback
from collections import Counter
from random import Random
from time import process_time

from sevens_gui.bots.levels import LEVELS, searches
from sevens_gui.bots.selfplay import MOST_MOVES, next_move
from sevens_gui.engine.options import Number
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES
from tests.games.computer_play import check_advice, check_review, odd_position, small_budget
from tests.games.random_play import extreme_deal

QUICK_GAMES = {"spike": 4, "russian": 4, "nccc": 2}
"""How many times as often as the others these are played."""
QUICK_LEVELS = ("random", "casual", "club")
JUDGING_SHARE = 0.03
SEARCHING_SHARE = 0.005
"""For each other level, the share of games in which it has a seat."""
ADVICE_SHARE = 0.005
REVIEW_SHARE = 0.005
LONGEST_REVIEWED = 500
WITH_NO_LIMIT = 2000
"""Where a game is left if its limit is switched off, since the rules then promise no end."""
STALL_SECONDS = 2.0


def has_no_limit(deal):
    limits = (option for option in deal.game.options if isinstance(option, Number))
    return any(limit.zero_is_none and not deal.options[limit.key] for limit in limits)


def play(seed, tally):
    """Plays and counts one game, and returns the CPU time of its slowest move."""
    rng = Random(f"table {seed}")
    (game,) = rng.choices(list(GAMES), [QUICK_GAMES.get(game, 1) for game in GAMES])
    referee = odd_position(game, seed) if rng.random() < 0.1 else Referee(extreme_deal(game, seed))
    state, endless = referee.state, has_no_limit(referee.deal)
    levels = rng.choices(QUICK_LEVELS, k=state.players)
    for level in LEVELS:
        share = SEARCHING_SHARE if searches(level) else JUDGING_SHARE
        if level not in QUICK_LEVELS and rng.random() < share:
            levels[rng.randrange(state.players)] = level
    tally.update([game, *set(levels)])
    slowest = 0.0
    while not state.over and len(referee.moves) < (WITH_NO_LIMIT if endless else MOST_MOVES):
        if rng.random() < ADVICE_SHARE:
            check_advice(referee, [rng.choice(LEVELS)])
            tally["hints"] += 1
        started = process_time()
        referee.play(next_move(referee, levels, seed))
        slowest = max(slowest, process_time() - started)
    assert state.over or endless, "The game does not end"
    assert slowest < STALL_SECONDS, f"A move took {slowest:.1f} s"
    if rng.random() < REVIEW_SHARE and len(referee.moves) <= LONGEST_REVIEWED:
        check_review(referee)
        tally["reviews"] += 1
    tally.update({"moves": len(referee.moves), "left unfinished, with no limit": not state.over})
    return slowest


def main(games=20_000, first_seed=0):
    tally, slowest, failures = Counter(), (0.0, 0), 0
    with small_budget():
        for seed in range(first_seed, first_seed + games):
            try:
                slowest = max(slowest, (play(seed, tally), seed))
            except Exception:
                failures += 1
                print(f"Seed {seed}:\n{traceback.format_exc()}", flush=True)
    for name, count in sorted(tally.items()):
        print(f"{name}: {count:,}")
    print(f"Slowest move: {slowest[0]:.2f} s, with seed {slowest[1]}")
    print(f"{games:,} games, {failures} failures, {process_time():.0f} s of CPU")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
