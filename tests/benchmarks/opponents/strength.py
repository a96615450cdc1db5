"""One seat against a table of Clubs, on rotated deals that nothing was trained or tuned on.

    python -m tests.benchmarks.opponents.strength expert|judge|tables [GAME ...]

`judge` is the judge with no search. `tables` is the same at other sizes and under other options.
"""

import sys
from time import process_time

from sevens_gui.bots.simulation import Series, simulate
from tests.benchmarks.opponents.judge_alone import judge_alone

SEED = 2028
ONE_HAND = {"hands": 1}
EXPERT = [
    ("russian", 2, {}, 500),
    ("russian", 3, {}, 1200),
    ("spike", 2, {}, 400),
    ("stanford", 2, {}, 100),
    ("detonator", 2, {}, 200),
    ("nccc", 4, ONE_HAND, 1200),
]
JUDGE = [
    ("russian", 2, {}, 1000),
    ("russian", 3, {}, 900),
    ("spike", 2, {}, 500),
    ("spike", 4, {}, 400),
    ("stanford", 2, {}, 100),
    ("detonator", 2, {}, 200),
    ("detonator", 3, {}, 150),
    ("nccc", 4, ONE_HAND, 1200),
]
TABLES = [
    ("russian", 2, {"free_draw": True, "suit_race": False, "last_card_penalty": "never"}, 400),
    ("russian", 4, {"jacks_reverse": True, "stock_limit": 1}, 400),
    ("russian", 6, {"last_card_penalty": "once", "stock_limit": 0}, 420),
    ("russian", 10, {"decks": 4}, 400),
    ("spike", 2, {"jokers": 2, "decks": 2, "spike_must_match": True}, 200),
    ("spike", 3, {"jokers": 1, "clockwise": False, "stock_limit": 1}, 300),
    ("spike", 6, {"stock_limit": 0}, 300),
    ("spike", 10, {"decks": 4}, 300),
    ("detonator", 2, {"jokers": 2, "fuse": 3}, 200),
    ("detonator", 2, {"fuse": 60}, 60),
    ("detonator", 4, {"jokers": 1}, 120),
    ("stanford", 2, {"bases": [3]}, 100),
    ("stanford", 2, {"bases": [10], "single_card_sets": False, "last_turn": True}, 100),
    ("stanford", 2, {"bases": [13, 21], "stash_face_down": False}, 60),
    ("stanford", 3, {}, 60),
    ("stanford", 6, {}, 90),
    ("nccc", 4, ONE_HAND | {"jokers": 0}, 400),
    ("nccc", 5, ONE_HAND | {"hold_jokers": True, "protect_last_card": True}, 400),
    ("nccc", 8, ONE_HAND | {"jokers": 1}, 400),
    ("nccc", 25, ONE_HAND, 300),
]


def main(which, *games):
    level = "8" if which == "expert" else judge_alone()
    print("| Game | Seats | Options | Games | Even | Share | CPU |\n|---|--:|---|--:|--:|--:|--:|")
    for game, seats, options, count in {"expert": EXPERT, "judge": JUDGE, "tables": TABLES}[which]:
        if games and game not in games:
            continue
        started = process_time()
        tally = simulate(Series(game, (level, *["club"] * (seats - 1)), count, SEED, options))
        low, high = tally.share_interval(0)
        share = f"{tally.wins[0] / count:.1%} ({100 * low:.1f}–{100 * high:.1f})"
        spelt = " ".join(f"{key}={value}" for key, value in options.items())
        cells = (game, seats, spelt, f"{count:,}", f"{1 / seats:.1%}", share)
        print("|", " | ".join(map(str, cells)), f"| {process_time() - started:.0f} s |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
