"""What every game promises of its computers and its coach, over all seats and options."""

import os
from random import Random

import pytest

from sevens_gui.bots.levels import LEVELS
from sevens_gui.bots.selfplay import next_move
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES
from tests.games.computer_play import check_advice, check_review, odd_position, small_budget
from tests.games.random_play import extreme_deal, random_move

SEEDS = range(int(os.environ.get("SEVENS_TEST_DEALS", "12")))
"""Set that variable to a few hundred for a longer search."""

pytestmark = pytest.mark.parametrize("game", GAMES)


@pytest.fixture(autouse=True)
def _brief_searches():
    with small_budget():
        yield


def wander(referee, most):
    """Yields before each of that many random moves, which reach phases that computers avoid."""
    rng = Random(referee.deal.seed)
    while not referee.state.over and len(referee.moves) < most:
        yield len(referee.moves)
        referee.play(random_move(referee.state, rng))


def play(referee, levels, moves):
    """The referee raises `IllegalMove` for any move or call that the rules refuse."""
    for _ in range(moves):
        if not referee.state.over:
            referee.play(next_move(referee, levels, referee.deal.seed))


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_legally_from_any_stage_of_any_table(game, level):
    for seed in SEEDS:
        referee = Referee(extreme_deal(game, seed))
        list(wander(referee, seed % 4 * 25))
        play(referee, [level] * referee.state.players, 15)


def test_a_mixed_table_plays_to_the_end(game):
    for seed in SEEDS[::4]:
        deal = extreme_deal(game, seed)
        # Short limits, and one round: the longest games are for the benchmark.
        short = {"stock_limit": 2, "fuse": 3, "hands": 1, "bases": [seed % 20 + 2]}
        options = {key: short.get(key, value) for key, value in deal.options.items()}
        referee = Referee(deal.game.deal(deal.players, seed, options))
        play(referee, Random(seed).choices(LEVELS, k=deal.players), 2000)
        assert referee.state.over, seed


def test_there_is_a_hint_at_every_level_and_a_tip_for_every_card(game):
    for seed in SEEDS:
        referee = Referee(extreme_deal(game, seed))
        for count in wander(referee, 100):
            if count % 19 == seed % 19:
                check_advice(referee)


def test_any_game_can_be_reviewed(game):
    for seed in SEEDS[::2]:
        referee = Referee(extreme_deal(game, seed))
        list(wander(referee, 24))
        check_review(referee)


def test_empty_zones_and_huge_hands_are_played_advised_and_reviewed(game):
    for seed in SEEDS:
        referee = odd_position(game, seed)
        levels = Random(seed).choices(LEVELS, k=referee.state.players)
        for _ in range(3):
            if not referee.state.over:
                check_advice(referee)
                play(referee, levels, 2)
        check_review(referee)
