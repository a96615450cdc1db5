"""What a review lists, and its figures. Nothing here depends on the judge's exact values."""

import pickle
from dataclasses import replace

import pytest

from sevens_gui.bots.judge import judge_for
from sevens_gui.coach.accuracy import accuracy_for, level_for
from sevens_gui.coach.decisions import judge_move
from sevens_gui.coach.level_errors import ERROR_RATES
from sevens_gui.coach.review import judge_stretch, review_seat
from sevens_gui.coach.summary import moves_and_cards
from sevens_gui.engine.game import Position
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES
from tests.coach.playing import positions, short_game
from tests.support import position


@pytest.mark.parametrize("game", GAMES)
def test_each_decision_is_a_real_choice_with_a_legal_best_move(game):
    deal, moves = short_game(game)
    review = pickle.loads(pickle.dumps(review_seat(*pickle.loads(pickle.dumps((deal, moves))), 0)))
    referee, numbers = Referee(deal), [decision.number for decision in review.decisions]
    assert numbers == sorted(numbers) != []
    for number, move in enumerate(moves, start=1):
        for decision in (one for one in review.decisions if one.number == number):
            assert decision.move == move
            assert decision.best.seat == 0
            assert decision.out_of_turn or referee.state.refusal(decision.best) is None
            assert not referee.state.decided
            assert (decision.loss == 0) if decision.verdict == "best" else decision.loss >= 0
            assert (
                decision.missed
                or decision.out_of_turn
                or len({valued.move for valued in decision.values}) > 1
            )
        referee.play(move)
    assert 0 <= review.accuracy <= 100
    assert 1 <= review.level <= 8
    assert review.luck - review.cost == pytest.approx(review.gain)


@pytest.mark.parametrize("game", GAMES)
def test_what_happened_later_changes_no_verdict(game):
    deal, moves = short_game(game)
    half = len(moves) // 2
    whole, early = review_seat(deal, moves, 0), review_seat(deal, moves[:half], 0)
    made = [[one for one in review.decisions if not one.missed] for review in (whole, early)]
    assert [one for one in made[0] if one.number <= half] == made[1]
    assert early.luck is None


@pytest.mark.parametrize("game", GAMES)
def test_cards_out_of_sight_change_no_verdict(game):
    deal = GAMES[game].deal(None, 3)
    start = deal.start()
    zones, seat = start.spell_zones(), start.turn
    rival = f"hand{(seat + 1) % deal.players}"
    other = "stock" if "stock" in zones else f"hand{(seat + 2) % deal.players}"
    ours, theirs = zones[rival].split(), zones[other].split()
    ours[:3], theirs[:3] = theirs[:3], ours[:3]
    found = []
    for changed in ({}, {rival: " ".join(ours), other: " ".join(theirs)}):
        referee = Referee(deal.game.deal(None, 3, deal.options, Position(seat, zones | changed)))
        if game == "stanford":
            referee.state.stock[-1:] = start.stock[-1:]
            referee.play(referee.state.moves()[0])
        found.append([judge_move(referee.view(seat), m, 1) for m in referee.state.moves()])
    assert found[0] == found[1]


@pytest.mark.parametrize("game", GAMES)
def test_stretches_add_up_to_the_whole(game):
    deal, moves = short_game(game)
    parts = [judge_stretch(deal, moves, 0, at, at + 25) for at in range(0, len(moves), 25)]
    assert tuple(one for part in parts for one in part) == review_seat(deal, moves, 0).decisions


@pytest.mark.parametrize("game", ["spike", "stanford", "russian"])
def test_the_judges_own_moves_are_best_where_it_is_trusted(game):
    too_long_to_search = {"fuse": 60} if game == "detonator" else {}
    referee = Referee(GAMES[game].deal(None, 2, too_long_to_search))
    while not referee.state.over and len(referee.moves) < 25:
        referee.play(judge_for(game).values(referee.view(referee.state.turn))[0].move)
    review = review_seat(referee.deal, referee.moves, 0)
    assert {one.verdict for one in review.decisions if not one.missed} == {"best"}


@pytest.mark.parametrize("game", ["russian", "nccc"])
def test_a_search_can_overturn_the_judge(game):
    """So that a hint from Expert is seldom held against the player who took it."""
    judge, overturned = judge_for(game), []
    for referee in positions(game, GAMES[game].default_seats, {}, games=9, longest=30):
        view = referee.view(referee.state.turn)
        for second in judge.values(view)[1:2]:
            decision = judge_move(view, second.move, 1)
            overturned.append(bool(decision) and decision.verdict == "best")
        if len(overturned) > 20 and any(overturned):
            break
    assert 0 < sum(overturned) < len(overturned) / 2


def test_a_game_thrown_away_twice_costs_no_more_than_a_win():
    review = review_seat(*short_game("russian"), 0)
    blunders = (replace(review.decisions[0], loss=0.6),) * 2
    lost = replace(review, decisions=blunders, gain=-0.5)
    assert str(moves_and_cards(lost)) == (
        "Your moves cost 84%. The cards and your rivals gave you 34%"
    )
    assert "%" not in str(moves_and_cards(replace(lost, gain=0.5))).partition(". ")[2]


def test_with_no_choice_there_is_no_accuracy():
    scene = position("russian", ["5H 9C KC", "6H KD"], pile="8H").play("0 play 5H")
    review = review_seat(scene.referee.deal, scene.referee.moves, 0)
    assert (review.decisions, review.accuracy, review.level) == ((), None, None)


def test_throwing_away_a_forced_win_is_a_mistake():
    scene = position("russian", ["4S 9S", "9H"], pile="4H 4D 4C 5S", stock="2C 3C 5C").play(
        "0 play 9S"
    )
    [decision] = review_seat(scene.referee.deal, scene.referee.moves, 0).decisions
    assert (str(decision.best), decision.verdict) == ("0 play 4S", "mistake")


def test_a_suit_named_out_of_turn_is_a_decision():
    scene = position("russian", ["5H 9H KH", "7C KD 2D"], pile="8H", stock="2C", turn=1)
    scene.play("1 play 7C", "0 suit D")
    [decision] = review_seat(scene.referee.deal, scene.referee.moves, 0).decisions
    assert str(decision.best) == "0 suit H"


@pytest.mark.parametrize("game", GAMES)
def test_each_levels_error_rate_gives_that_level(game):
    rates = ERROR_RATES[game]
    assert [level_for(game, rate) for rate in rates] == pytest.approx(list(range(9)))
    assert (level_for(game, 0), level_for(game, 9)) == (8, 0)
    accuracies = [accuracy_for(game, rate) for rate in (9, *rates, 0)]
    assert sorted(set(accuracies)) == accuracies
    assert [round(each) for each in (*accuracies[:3], *accuracies[-2:])] == [0, 10, 50, 96, 100]
