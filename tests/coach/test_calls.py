"""Calls that were forgotten or missed, and races that were only lost."""

import pytest

from sevens_gui.bots.selfplay import play_game
from sevens_gui.coach import calls
from sevens_gui.coach.errors import error
from sevens_gui.coach.review import review_seat
from sevens_gui.engine.inference import JOKERS
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES
from tests.support import position

STOCK = "2C 3C 4C 5C 6C 8C TC JC QC KC 9C 2S 3S 4S 5S 6S QS KS AS"
NCCC = ["8S 2C", "9S 3C 3D", "TS 4C 4D", "JS 5C 5D"]


def missed(scene, seat=0):
    review = review_seat(scene.referee.deal, scene.referee.moves, seat)
    return [decision for decision in review.decisions if decision.missed]


def russian(*moves):
    hands = ["5H 9D", "8H TH JH KD", "QH JS TS 9S"]
    return position("russian", hands, pile="6H", stock=STOCK).play("0 play 5H", *moves)


def test_a_forgotten_call_costs_the_same_whether_or_not_it_is_caught():
    [caught] = missed(russian("1 catch 0"))
    [lucky] = missed(russian("1 play 8H", "2 play QH", "0 draw"))
    assert (caught.number, str(caught.best)) == (2, "0 one")
    assert caught.loss == lucky.loss > 0
    assert "cost seven cards" in str(caught.reason.text)
    assert "nobody caught you" in str(lucky.reason.text)


def test_a_forgotten_call_at_russian_counts_as_three_cards_that_lose_as_much():
    scene = russian("1 catch 0")
    [forgotten] = missed(scene)
    assert forgotten.errors.made == pytest.approx(3 * error(scene.referee.state, forgotten.share))


@pytest.mark.parametrize("moves", [["0 one", "1 play 8H"], ["1 play 8H", "0 one"], ["1 play 8H"]])
def test_a_call_that_was_made_or_still_can_be_is_not_forgotten(moves):
    assert not missed(russian(*moves))


def test_a_catch_that_play_went_past_is_missed():
    [decision] = missed(russian("1 play 8H", "2 play QH", "0 draw"), seat=2)
    assert (decision.number, str(decision.best), decision.reason.kind) == (2, "2 catch 0", "calls")


@pytest.mark.parametrize("race", [["0 one"], ["1 catch 0"], ["1 play 8H", "1 catch 0"]])
def test_a_lost_race_is_not_a_missed_catch(race):
    assert not missed(russian(*race), seat=2)


def test_a_lost_race_for_the_suit_is_no_fault():
    scene = position("russian", ["7H 9D 9S", "8H TH"], pile="6H", stock=STOCK)
    assert not missed(scene.play("0 play 7H", "1 suit H", "1 play 8H", "1 one"))


def test_a_rival_who_seemed_to_lack_every_card_is_not_imagined_to_hold_a_joker():
    for seed in range(12):
        deal = GAMES["russian"].deal(3, seed, {"free_draw": True})
        referee = Referee(deal)
        for move in play_game(deal, ["random"] * 3, seed)[1]:
            referee.play(move)
        assert all(JOKERS not in slots for slots in referee.view(0).inference.slots.values())


def test_a_forgotten_knock_is_dated_from_the_next_card():
    scene = position("nccc", NCCC, layout="7S")
    [decision] = missed(scene.play("0 play 8S", "1 play 9S", "2 catch 0", "1 give 3C"))
    assert (decision.number, str(decision.best)) == (2, "0 knock")
    assert "cost you a card" in str(decision.reason.text)
    assert not missed(scene, seat=3)


def test_a_spike_that_was_passed_over_is_missed_but_one_that_was_beaten_is_not():
    def spike(*moves):
        return position("spike", ["9H 6C", "8H 6D"], pile="5H", stock=STOCK).play(*moves)

    [decision] = missed(spike("0 play 9H", "1 play 8H", "1 spike"))
    assert (decision.number, str(decision.best)) == (2, "0 spike")
    assert decision.loss > 0
    assert not missed(spike("0 play 9H", "1 play 8H", "0 spike"), seat=1)


def last_decision(scene):
    return review_seat(scene.referee.deal, scene.referee.moves, 0).decisions[-1]


def test_a_six_out_of_turn_is_judged_against_keeping_it_and_counts_for_little():
    hands = ["6H JD", "8D TD KD 2D 3H 9S 7S"]
    scene = position("spike", hands, pile="9H", turn=1).play("0 play 6H")
    wasted = last_decision(scene)
    assert (wasted.out_of_turn, wasted.faulty, str(wasted.best_name)) == (True, True, "waiting")
    assert "still hold the 6 of hearts" in str(wasted.reason.text)
    assert 0 < wasted.errors.made == pytest.approx(error(scene.referee.state, wasted.share) / 10)


def test_a_six_out_of_turn_that_stops_a_last_card_is_best():
    scene = position("spike", ["KC 7C 6C 6D 9S JH", ""], pile="9C", stock=STOCK)
    scene.play("0 play KC", "0 give 7C 1", "0 play 6C 6D")
    assert (last_decision(scene).out_of_turn, last_decision(scene).verdict) == (True, "best")


@pytest.mark.parametrize(("then", "listed"), [("1 draw", 1), ("0 show", 0), ("1 play 8H", 0)])
def test_show_is_missed_once_the_rival_draws_again_unseen(then, listed, monkeypatch):
    monkeypatch.setattr(calls, "_LEAST_SHOW", 0)
    scene = position("spike", ["9D KD", "8H TH"], pile="5H", stock=STOCK, turn=1)
    scene.play("1 draw", "1 draw", "1 draw", then)
    scene.play(*["1 play 8H"] * (then == "1 draw"))
    assert [str(decision.best) for decision in missed(scene)] == ["0 show"] * listed


def test_a_needless_draw_has_a_cost():
    scene = position(
        "spike", ["AH AD AS QC", "8D TD KS", "7C 7D 8S", "2D 3D 9H"], pile="5H", stock=STOCK
    )
    assert last_decision(scene.play("0 draw")).verdict == "mistake"
