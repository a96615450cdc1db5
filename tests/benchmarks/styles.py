"""Whether players who err unlike the levels are rated as strongly as they play.

    python -m tests.benchmarks.styles [--games N] [--rated N] [GAME ...]

Each stranger's strength comes from its results against levels 2, 4 and 6, at the table that the
levels were rated at. Its rating comes from its moves, at the default table against Clubs.
"""

from argparse import ArgumentParser
from functools import partial
from random import Random

from sevens_gui.bots import levels
from sevens_gui.bots.judge import judge_for, unit, win_in_units
from sevens_gui.bots.recall import Recall
from sevens_gui.bots.selfplay import MOST_MOVES, next_move
from sevens_gui.bots.tactics import PLAYBOOKS, tactics_for
from sevens_gui.bots.tactics.base import share_of_win
from sevens_gui.bots.wins import sure_win
from sevens_gui.coach.decisions import may_be_decision
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES
from sevens_gui.progress.judging import appraise
from sevens_gui.progress.rating import rate
from tests.benchmarks.coach.seated import FIRST_SEED
from tests.benchmarks.ratings import place

RIVALS = ("2", "4", "6")


def by_own_rules(name, view, _):
    """Club's features, each with a weight of its own: usually from 0.4 to 2.5 times Club's."""
    rng, clubs = Random(name), tactics_for(view.state)
    weights = {key: each * rng.lognormvariate(0, 0.9) for key, each in clubs.weights.items()}
    tactics = PLAYBOOKS[view.state.ID].build(weights, clubs.standing_weights)
    return max(tactics.rate(view.state, Recall(view)))[1]


def by_blurred_values(view, rng):
    """The judge's values, each out by about 3% of an even game."""
    values, state = judge_for(view.state.ID).values(view), view.state
    chance = values[0].chance
    scale = win_in_units(state) if unit(state) == "points" else 4 * chance * (1 - chance)
    return max(values, key=lambda valued: rng.gauss(valued.value, 0.03 * scale)).move


STRANGERS = {
    **{f"Own rules, {name}": partial(by_own_rules, name) for name in "ABC"},
    "Blurred": by_blurred_values,
}


def play(deal, stranger, seats, others):
    """The stranger has those seats, and makes its calls as Club does."""
    referee, rng = Referee(deal), Random(deal.seed)
    lineup = ["club" if seat in seats else others for seat in range(deal.players)]
    while not referee.state.over and len(referee.moves) < MOST_MOVES:
        move = next_move(referee, lineup, deal.seed)
        if move.seat in seats and move.verb != "suit" and may_be_decision(referee.state, move):
            view = referee.view(move.seat)
            move = sure_win(view) or stranger(view, rng)
        referee.play(move)
    return referee


def strength(game, stranger, games):
    """The rating that would be expected to win as many."""
    players, options = (4, {"hands": 1}) if game.id == "nccc" else (2, {})
    won, met = 0, []
    for number in range(games):
        rival, seats = RIVALS[number // 2 % len(RIVALS)], range(number % 2, players, 2)
        deal = game.deal(players, FIRST_SEED + number // 2, options)
        state = play(deal, stranger, seats, rival).state
        won += sum(share_of_win(state, seat) for seat in seats)
        met.append(levels.rating(game.id, rival))

    def surprise(own):
        return abs(won - sum(1 / (1 + 10 ** ((other - own) / 400)) for other in met))

    return min(range(500, 2000), key=surprise)


def rated_level(game, stranger, games):
    deals = [game.deal(seed=FIRST_SEED + number) for number in range(games)]
    played = [appraise(deal, play(deal, stranger, [0], "club").moves, 0) for deal in deals]
    return rate(game.id, played).level


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(GAMES))
    parser.add_argument("--games", type=int, default=1200, help="for each stranger's strength")
    parser.add_argument("--rated", type=int, default=60, help="games for its rating")
    args = parser.parse_args()
    print(f"| Plays as level: is rated | {' | '.join(STRANGERS)} |")
    for game in map(GAMES.get, args.names):
        cells = [
            f"{place(game, strength(game, stranger, args.games)):.1f}: "
            f"{rated_level(game, stranger, args.rated):.1f}"
            for stranger in STRANGERS.values()
        ]
        print(f"| {game.title} | {' | '.join(cells)} |", flush=True)
