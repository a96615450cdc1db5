"""How many of Detonator's turns can change nothing, and how many of those the table plays out.

python -m tests.benchmarks.dead_turns [GAMES]

A turn is dead if, with every card known, no play from there gives another winner. A
turn whose search runs out of positions before it finds one is counted as dead too.
"""

import sys
from bisect import bisect_left
from random import Random

from sevens_gui.bots.selfplay import play_game
from sevens_gui.games import GAMES
from tests.games.test_decided import possible_winners

MOST_POSITIONS = 2000
RANDOM_GAMES = 60


class Endings(dict):
    """Spares the search the endings in which every turn sheds one card, whatever is played."""

    def __init__(self, fuse):
        self.fuse = fuse

    def __contains__(self, key):
        if len(self) > MOST_POSITIONS:
            raise OverflowError
        held, _, stock, turn, _, detonations = key
        if not stock and detonations >= self.fuse:
            players = len(held) // 2
            seats = [(turn + step) % players for step in range(players)]
            self[key] = {min(seats, key=lambda seat: len(held[seat] + held[players + seat]))}
        return super().__contains__(key)


def is_dead(state, winner):
    rng = Random(0)
    for _ in range(RANDOM_GAMES):
        other = state.copy()
        while not other.over:
            other.apply(rng.choice(other.moves()))
        if other.winners != (winner,):
            return False
    try:
        return possible_winners(state, Endings(state.fuse)) == {winner}
    except OverflowError:
        return True


def count(players, seed):
    """The dead turns of one game between Clubs, and those of them that are called decided."""
    deal = GAMES["detonator"].deal(players, seed)
    state, turns = deal.start(), []
    for move in play_game(deal, ["club"] * players, seed)[1]:
        if state.phase == "play":
            turns.append(state.copy())
        state.apply(move)
    live = [turn for turn in turns if not turn.decided]
    # Every turn after a dead one is dead, so the first can be found by halving.
    first_dead = bisect_left(live, True, key=lambda turn: is_dead(turn, state.winners[0]))
    return len(turns) - first_dead, len(turns) - len(live)


def main(games):
    for players in GAMES["detonator"].seats:
        dead, caught = map(sum, zip(*(count(players, seed) for seed in range(games)), strict=True))
        print(
            f"{players} seats: {dead / games:.1f} dead turns a game, "
            f"{caught / games:.1f} played out ({caught / dead:.0%})"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
