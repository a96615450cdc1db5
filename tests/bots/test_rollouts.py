from math import sqrt

import pytest

from sevens_gui.bots.club import candidates
from sevens_gui.bots.rollouts import evaluate, in_points, lead
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES
from tests.support import position

SPARE = "2C 3C 4C 5C 8C 9C TC JC QC KC"


def open_choice(game, players=None, options=None):
    referee = Referee(GAMES[game].deal(players, 4, options))
    while len(moves := candidates(view := referee.view(referee.state.turn))) < 3:
        referee.play(moves[0])
    return view


def test_a_lead_is_the_mean_and_error_of_the_paired_gaps():
    assert lead([3, 5, 10, 99], [2, 3, 7]) == pytest.approx((2, 1 / sqrt(3)))
    assert lead([0, 1, 0], [0, 1, 0]) == (0, 0)


@pytest.mark.parametrize("game", GAMES)
def test_every_move_is_tried_on_the_same_deals_whatever_its_company(game):
    view = open_choice(game)
    first, second = candidates(view, most=2)
    together = evaluate(view, [first, second, first], rollouts=30, seed=1)
    assert [len(tried.outcomes) for tried in together] == [10, 10, 10]
    assert together[0] == together[2]
    assert together[1] == evaluate(view, [second], rollouts=10, seed=1)[0]
    assert together[1] != evaluate(view, [second], rollouts=10, seed=2)[0]


def test_a_win_is_worth_one_and_passing_it_up_is_worth_less():
    game = position("spike", ["9H", "AD 2D"], pile="4H", stock=SPARE)
    win, draw = evaluate(game.referee.view(0), game.state.moves(), rollouts=200, seed=0)
    assert set(win.outcomes) == {1}
    assert 0 < draw.mean < 1


def test_nccc_counts_this_hands_points_against_the_viewer_and_aims_at_the_game():
    game = position("nccc", ["8S KD 5C", "9S", "4C", "2D"], layout="7S")
    view = game.referee.view(0)
    (tried,) = evaluate(view, [game.move("0 play 8S")], rollouts=40, seed=0)
    assert in_points(view)
    assert -15 in tried.outcomes
    assert all(outcome <= 0 < aim < 1 for outcome, aim in zip(*tried[1:], strict=True))


def test_solo_stanford_counts_the_final_score():
    game = position("stanford", ["3H"], board="KS QS JS ~TS", stock="4D")
    game.play("0 draw", "0 flip b2")
    view = game.referee.view(0)
    assert in_points(view)
    assert evaluate(view, [game.move("0 end")], rollouts=2, seed=0)[0].outcomes == [-6, -6]
    assert not in_points(open_choice("stanford"))


@pytest.mark.parametrize(
    ("game", "endless"),
    [("russian", "stock_limit"), ("spike", "stock_limit"), ("detonator", "fuse")],
)
def test_rollouts_end_in_a_game_that_need_not(game, endless):
    view = open_choice(game, options={endless: 0})
    assert all(0 <= share <= 1 for share in evaluate(view, candidates(view), 30, 0)[0].outcomes)
