"""Shipped puzzles with a better move than the answer, by plain players and by Club's tactics alike.

    python -m tests.benchmarks.coach.puzzles [GAME ...]

The likeliest rival to each answer is picked in one set of deals, and measured in another.
"""

import sys
from random import Random

from sevens_gui.bots.judge import judge_for
from sevens_gui.coach.puzzles.answers import answer_to, same_move
from sevens_gui.coach.puzzles.shipped import shipped
from sevens_gui.games import GAMES
from tests.benchmarks.coach.plain import plain_move
from tests.benchmarks.coach.verdicts import add_deals, club_move, gap
from tests.coach.puzzles.test_shipped import replayed

MOST_MOVES = 8
PICKING, MEASURING = 100, 300
CLEAR = 2
"""Standard errors."""


def beats(view, choose, rival, answer):
    results = {rival: [], answer: []}
    add_deals(view, choose, results, MEASURING, Random(2))
    size, doubt = gap(*results.values())
    return size > CLEAR * doubt


def better_move(view, answer):
    listed = judge_for(view.state.ID).values(view)[:MOST_MOVES]
    results = {one.move: [] for one in listed if not same_move(view, answer, one.move)}
    add_deals(view, club_move, results, PICKING, Random(1))
    rival = max(results, key=lambda move: sum(results[move]))
    refuted = all(beats(view, choose, rival, answer) for choose in (club_move, plain_move))
    return rival if refuted else None


def report(game):
    puzzles, refuted = shipped(game), 0
    for (source, _), (view, finding) in zip(puzzles, replayed(game), strict=True):
        if rival := better_move(view, answer_to(view, finding)):
            print(f"  deal {source.seed}, move {finding.number}: {rival} beats {finding.answer}")
            refuted += 1
    print(f"{game}: {refuted} of {len(puzzles)} refuted", flush=True)


if __name__ == "__main__":
    for game in sys.argv[1:] or GAMES:
        report(game)
