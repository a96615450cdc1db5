"""Whether the search's imagined deals match the true ones, where play gives something away.

    python -m tests.benchmarks.opponents.deals [GAMES]

Each row counts cards in a rival's hand, in games among Clubs: truly, as the search's dealer has
it, and as a deal by Club's memory alone has it.
"""

import sys
from collections import defaultdict
from random import Random

from sevens_gui.bots.dealer import Dealer
from sevens_gui.bots.simulation import Series
from sevens_gui.engine.inference import BIT, bits
from sevens_gui.engine.referee import Referee
from sevens_gui.engine.state import HAND
from sevens_gui.engine.view import Sampler
from tests.benchmarks.opponents.judge_alone import choices

SEED = 2031
TABLES = (("russian", 2, {}), ("russian", 3, {}), ("spike", 4, {}), ("nccc", 4, {"hands": 1}))


def questions(view):
    """What to count, and in whose hand."""
    state, rival = view.state, (view.seat + 1) % view.state.players
    if state.ID != "nccc":
        rank = "7" if state.ID == "russian" else "6"
        yield f"Cards of rank {rank}", rival, bits(rank + suit for suit in "SHDC")
    if named := view.inference.favoured.get(HAND[rival]):
        yield "Cards of the suit that it named", rival, named
    for trail in view.inference.trails:
        if len(trail.zones) > 1:
            yield (
                "A gift that it may have been passed",
                HAND.index(trail.zones[-1]),
                BIT[trail.card],
            )


def main(games=400):
    rng = Random(SEED)
    print("| Game | Seats | In a rival's hand | Cases | True | Dealer | Memory alone |")
    for game, seats, options in TABLES:
        levels, counts = ("club",) * seats, defaultdict(list)
        for number in range(int(games)):
            referee = Referee(Series(game, levels, 0, SEED, options).deal(number * seats))
            for view, _ in choices(referee, levels, number):
                if asked := list(questions(view)):
                    imagined = Dealer(view).deal(rng), Sampler(view.guessing()).deal(rng)
                    for name, seat, cards in asked:
                        hands = [state.hands[seat] for state in (referee.state, *imagined)]
                        counts[name].append([sum(bool(BIT[c] & cards) for c in h) for h in hands])
        for name, rows in counts.items():
            means = " | ".join(
                f"{sum(column) / len(rows):.2f}" for column in zip(*rows, strict=True)
            )
            print(f"| {game} | {seats} | {name} | {len(rows):,} | {means} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
