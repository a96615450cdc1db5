"""How many slips and mistakes get a reason, of what kinds, and whether each measure points right.

    python -m tests.benchmarks.coach.reasons [--faults N] [--measures [PAIRS]] [GAME ...]

Levels 1, 2 and Casual play, in turn at the default table and at the smallest. With --measures,
the judge's gap between two moves is fitted by least squares to the measures that tell them apart.
A measure points the right way if its fitted worth has the sign of the worth that it is given.
Gaps are cut off at 20% of a win, or a few huge ones would decide the fit.
The measures were chosen on deals from 500,000 up, and these start at 0.
"""

import sys
from argparse import ArgumentParser
from collections import Counter, defaultdict
from itertools import count, islice
from random import Random

from sevens_gui.bots.judge import judge_for, win_in_units
from sevens_gui.bots.selfplay import play_game
from sevens_gui.coach.decisions import may_be_decision
from sevens_gui.coach.kinds import JUDGEMENT
from sevens_gui.coach.reasons import MEASURES, differences
from sevens_gui.coach.review import review_seat
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES

WEAK = ("1", "casual", "2")
LARGEST_GAP = 20


def weak_games(game):
    for seed in count():
        players = game.seats[0] if seed % 2 else None
        deal = game.deal(players, seed, {"hands": 2} if game.id == "nccc" else {})
        levels = [WEAK[(seed // 2 + seat) % len(WEAK)] for seat in range(deal.players)]
        yield deal, play_game(deal, levels, seed)[1]


def gaps(game):
    """For two moves of each decision: how each measure differs, and the judge's gap."""
    judge, rng = judge_for(game.id), Random(0)
    for deal, moves in weak_games(game):
        referee = Referee(deal)
        for move in moves:
            if may_be_decision(referee.state, move):
                view = referee.view(move.seat)
                if len(values := judge.values(view)) > 1:
                    first, second = rng.sample(values, 2)
                    claims = differences(view, first.move, second.move)
                    row = {one.measure: one.better.value - one.other.value for one in claims}
                    gap = 100 * (first.value - second.value) / win_in_units(view.state)
                    yield row, max(-LARGEST_GAP, min(gap, LARGEST_GAP))
            referee.play(move)


def least_squares(rows):
    columns, left = defaultdict(list), [gap for _, gap in rows]
    for index, (row, _) in enumerate(rows):
        for name, difference in row.items():
            columns[name].append((index, difference))
    worth = dict.fromkeys(columns, 0.0)
    for _ in range(60):
        for name, column in columns.items():
            step = sum(left[at] * x for at, x in column) / sum(x * x for _, x in column)
            worth[name] += step
            for at, x in column:
                left[at] -= step * x
    return worth, {name: len(column) for name, column in columns.items()}


def report(name, wanted, pairs):
    faults = []
    for deal, moves in weak_games(GAMES[name]):
        reviews = (review_seat(deal, moves, seat) for seat in range(deal.players))
        faults += [one for review in reviews for one in review.decisions if one.faulty]
        if len(faults) >= wanted:
            break
    kinds = Counter(decision.reason.kind for decision in faults)
    explained = 1 - kinds.pop(JUDGEMENT, 0) / len(faults)
    shares = ", ".join(f"{kind} {n / len(faults):.0%}" for kind, n in kinds.most_common())
    print(f"| {name} | {len(faults)} | {explained:.1%} | {shares} |", flush=True)
    used = Counter(one.reason.claim.measure for one in faults if one.reason.claim)
    fitted, sizes = least_squares(list(islice(gaps(GAMES[name]), pairs)))
    for measure in fitted:
        given = MEASURES[name][measure].worth
        print(
            f"    {measure:<16} given {given:6.1f}, fitted {fitted[measure]:6.2f} on "
            f"{sizes[measure]:5} pairs, the reason {used[measure]:3} times"
            f"{'' if given * fitted[measure] > 0 else ', WRONG WAY'}"
        )
    return explained >= 0.9


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(GAMES))
    parser.add_argument("--faults", type=int, default=400)
    parser.add_argument("--measures", nargs="?", type=int, const=6000, default=0)
    args = parser.parse_args()
    print("| Game | Slips and mistakes | With a reason | Kinds |")
    results = [report(name, args.faults, args.measures) for name in args.names]
    sys.exit(not all(results))
