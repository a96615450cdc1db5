"""How many slips and mistakes get a reason, of what kinds, and whether each measure points right.

    python -m tests.benchmarks.coach.reasons [--faults N] [--measures] [GAME ...]

Levels 1, 2 and Casual play, in turn at the default table and at the smallest. With --measures,
the judge's gap between two moves is fitted by least squares to the measures that tell them apart.
A measure points the right way if its fitted worth has the sign of the worth that it is given.
The measures were chosen on deals from 500,000 up, and these start at 0.
"""

import sys
from argparse import ArgumentParser
from collections import Counter, defaultdict
from itertools import count
from random import Random

from sevens_gui.bots.judge import win_in_units
from sevens_gui.bots.selfplay import play_game
from sevens_gui.coach.kinds import JUDGEMENT
from sevens_gui.coach.reasons import MEASURES, differences
from sevens_gui.coach.review import review_seat
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES

WEAK = ("1", "casual", "2")


def reviewed_games(game):
    for seed in count():
        players = game.seats[0] if seed % 2 else None
        deal = game.deal(players, seed, {"hands": 2} if game.id == "nccc" else {})
        levels = [WEAK[(seed // 2 + seat) % len(WEAK)] for seat in range(deal.players)]
        _, moves = play_game(deal, levels, seed)
        reviews = [review_seat(deal, moves, seat) for seat in range(deal.players)]
        yield deal, moves, [decision for review in reviews for decision in review.decisions]


def gaps(deal, moves, decisions, rng):
    """For two moves of each decision: how each measure differs, and the judge's gap."""
    referee, by_number = Referee(deal), {one.number: one for one in decisions if one.values}
    for number, move in enumerate(moves, start=1):
        if number in by_number:
            first, second = rng.sample(by_number[number].values, 2)
            claims = differences(referee.view(move.seat), first.move, second.move)
            row = {claim.measure: claim.better.value - claim.other.value for claim in claims}
            yield row, 100 * (first.value - second.value) / win_in_units(referee.state)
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


def report(name, wanted, with_measures):
    faults, rows, rng = [], [], Random(0)
    for deal, moves, decisions in reviewed_games(GAMES[name]):
        faults += [decision for decision in decisions if decision.faulty]
        rows += gaps(deal, moves, decisions, rng) if with_measures else ()
        if len(faults) >= wanted:
            break
    kinds = Counter(decision.reason.kind for decision in faults)
    explained = 1 - kinds.pop(JUDGEMENT, 0) / len(faults)
    shares = ", ".join(f"{kind} {n / len(faults):.0%}" for kind, n in kinds.most_common())
    print(f"| {name} | {len(faults)} | {explained:.1%} | {shares} |", flush=True)
    used = Counter(one.reason.claim.measure for one in faults if one.reason.claim)
    fitted, sizes = least_squares(rows)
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
    parser.add_argument("--measures", action="store_true")
    args = parser.parse_args()
    print("| Game | Slips and mistakes | With a reason | Kinds |")
    results = [report(name, args.faults, args.measures) for name in args.names]
    sys.exit(not all(results))
