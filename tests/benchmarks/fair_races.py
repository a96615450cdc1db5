"""Club's share of the wins from a person's seat, beside its share from a computer's.

python -m tests.benchmarks.fair_races [GAMES]

Each column plays the same deals, and the seat that is measured goes round the table.
"""

import sys
from math import sqrt

from sevens_gui.bots.selfplay import play_game
from sevens_gui.games import GAMES
from sevens_gui.match.record import Record
from sevens_gui.match.seats import Seat, default_seats
from tests.match.sitting import play_as_club


def winners(deal, seat, calls):
    if calls is None:
        return play_game(deal, ["club"] * deal.players, deal.seed)[0].winners
    seats = list(default_seats(deal.players, 0, "club"))
    seats[seat] = Seat("South")
    return play_as_club(Record(deal, tuple(seats)), calls).result.winners


def share(game, players, calls, count):
    total = 0.0
    for seed in range(count):
        seat = seed % players
        won = winners(GAMES[game].deal(players, seed), seat, calls)
        total += (seat in won) / len(won)
    mean = total / count
    return f"{mean:.1%} ± {196 * sqrt(mean * (1 - mean) / count):.1f}"


def main(count):
    print("| Table | A computer's seat | Wait for me | Automatic |\n|---|--:|--:|--:|")
    for game, players in (("russian", 2), ("russian", 3), ("spike", 4)):
        shares = (share(game, players, calls, count) for calls in (None, "wait", "automatic"))
        print(f"| {game}, {players} | {' | '.join(shares)} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 3000)
