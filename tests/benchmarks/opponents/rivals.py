"""Whether each rival plays as its line says. All are asked about the same positions.

    python -m tests.benchmarks.opponents.rivals [POSITIONS]

A habit is counted where the sensible moves offer a choice for it or against it, in the five games
at their default tables. Memory is counted where it changes the judge's best move. Owl is asked,
with a short search, where the judge's first two moves are within 1% of an even game.
"""

import sys
from collections import defaultdict
from itertools import count, islice
from statistics import mean
from unittest.mock import patch

from sevens_gui.bots import search
from sevens_gui.bots.judge import judge_for, win_in_units
from sevens_gui.bots.levels import RIVALS
from sevens_gui.bots.player import choose_call, choose_move
from sevens_gui.bots.rivals import HABITS, without_holdings
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES
from tests.benchmarks.opponents.judge_alone import choices
from tests.support import position

SEED = 2033
LEVELS = list(RIVALS)[:-1]
CLAIMS = {
    "slips": {"1": max},
    "forgets a call": {"1": max, "7": min},
    "spends sevens": {"2": max},
    "uses its memory": {"3": min, "7": max},
    "sheds high cards": {"4": max},
    "hoards sevens": {"5": max},
    "hits the leader": {"6": max},
}
"""Which level should do each thing most or least often."""


def views(game):
    for seed in count(SEED):
        referee = Referee(game.deal(seed=seed))
        found = choices(referee, ["club"] * game.default_seats, seed)
        yield from (view for view, _ in islice(found, 0, 60, 2))


def is_close(view, best, second):
    gap = (best.value - second.value) / win_in_units(view.state)
    return gap < 0.01 * 4 * best.chance * (1 - best.chance)


def main(positions=400):
    looked_ahead = []
    seen = defaultdict(lambda: defaultdict(list))
    for game in GAMES.values():
        judge = judge_for(game.id)
        for seed, view in enumerate(islice(views(game), int(positions))):
            values = judge.values(view)
            moves = [valued.move for valued in values]
            if is_close(view, *values[:2]):
                with patch.object(search, "budget", return_value=12) as budget:
                    choose_move(view, "8", seed)
                looked_ahead.append(budget.called)
            forgetful = judge.values(without_holdings(view))[0].move
            for level in LEVELS:
                move = judge.representative(view, choose_move(view, level, seed))
                seen["slips"][level].append(move != moves[0])
                if forgetful != moves[0]:
                    seen["uses its memory"][level].append(move == moves[0])
                for habit, suits in HABITS.items():
                    if len({suits(view.state, other) for other in moves}) == 2:
                        seen[habit][level].append(suits(view.state, move))
    one_left = position("russian", ["9H 8S", "KD QD"], pile="5H", stock="2C").play("0 play 9H")
    for level in LEVELS:
        calls = (choose_call(one_left.referee.view(0), level, seed) for seed in range(1000))
        seen["forgets a call"][level] = [call is None for call in calls]

    print("| How often it | Cases |", " | ".join(RIVALS[level].name for level in LEVELS), "|")
    untrue = 0
    for claim, claimants in CLAIMS.items():
        rates = {level: mean(seen[claim][level]) for level in LEVELS}
        untrue += any(most(rates, key=rates.get) != level for level, most in claimants.items())
        cells = " | ".join(f"{rate:.0%}" for rate in rates.values())
        print(f"| {claim} | {len(seen[claim]['1']):,} | {cells} |")
    print(f"Owl searched {mean(looked_ahead):.0%} of {len(looked_ahead):,} close choices.")
    return untrue + (mean(looked_ahead) < 0.95)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
