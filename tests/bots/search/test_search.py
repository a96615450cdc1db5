from collections import Counter
from itertools import islice

import pytest

from sevens_gui.bots import search
from sevens_gui.bots.judge import judge_for
from sevens_gui.bots.search import refine, think, weigh
from sevens_gui.bots.search.gaps import Gap, measure
from sevens_gui.games import GAMES
from tests.bots.search.clueless import Clueless, every_move_wins, one_way_out
from tests.games.computer_play import small_budget
from tests.games.random_play import playthrough, random_deal
from tests.support import position, snapshot

SPARE = "2C 3C 4C 5C 8C 9C TC JC QC KC"


@pytest.mark.parametrize("game", GAMES)
def test_search_ranks_the_judges_moves_and_is_a_pure_function(game):
    judge, searched = judge_for(game), 0
    for seed in range(4):
        for referee in islice(playthrough(random_deal(game, seed)), seed, 90, 7):
            if referee.state.over:
                break
            view = referee.view(referee.state.turn)
            before = snapshot(view.state), view.inference.copy()
            with small_budget(60):
                values = think(view, judge, seed)
                assert values == think(view, judge, seed)
            assert (snapshot(view.state), view.inference) == before
            assert {one.move for one in values} == {one.move for one in judge.values(view)}
            assert values == sorted(values, key=lambda one: -one.value)
            searched += values != judge.values(view)
    assert searched


def test_a_clear_choice_is_not_searched(monkeypatch):
    monkeypatch.setitem(search.METHODS, "spike", search.METHODS["spike"]._replace(search=None))
    view = position("spike", ["9H", "AD 2D"], pile="4H", stock=SPARE).referee.view(0)
    assert str(think(view, judge_for("spike"), 0)[0].move) == "0 play 9H"


def test_more_deals_count_for_more_against_the_judges_opinion():
    gap, sizes = Gap(-0.01, error=0.012, noise=0.15), []
    for found in [0.3, -0.2] * 5000:
        gap.add(found)
        sizes.append(gap.size)
    assert -0.01 < sizes[9] < 0 < 0.045 < sizes[-1] < 0.05
    assert gap.doubt == pytest.approx(0.25 / 100, rel=0.05)


def test_a_move_that_falls_behind_is_dropped_and_a_close_one_gets_the_rest_of_the_effort():
    gaps, tried = [Gap(0.0, error=0.1, noise=0.2) for _ in range(3)], Counter()

    def try_deal(running):
        tried.update(running)
        outcomes = (0.0, -0.5, 0.2 if tried[0] % 2 else -0.2)
        return [outcomes[index] for index in running], len(running)

    measure(gaps, try_deal, effort=240, smallest=0.0)
    assert tried == {0: 115, 1: 10, 2: 115}
    assert gaps[1].size < -0.2 < gaps[2].size


def test_trials_see_what_a_clueless_judge_does_not():
    """Unless the two makes the rival draw, the rival may well go out."""
    scene = position("russian", ["9H 2H 9S 8S", "KH"], pile="5H", stock=SPARE)
    best, other = refine(scene.referee.view(0), Clueless("russian"), scene.state.moves(), seed=0)
    assert str(best.move) == "0 play 2H"
    assert best.value > other.value + 0.05


def test_the_tree_finds_the_last_detonation_for_a_clueless_judge():
    hands = ["9H KS 3D 4D 5D", "AD AS AH AC"]
    scene = position("detonator", hands, pile="2C 3C 4C 9S", options={"fuse": 1})
    view = scene.referee.view(0)
    best, other = refine(view, Clueless("detonator"), view.state.moves()[:2], seed=0, effort=1)
    assert str(best.move) == "0 play 9H"
    assert best.value > 0.9 > other.value


def test_the_tree_weighs_a_second_way_to_win_as_highly_as_the_first():
    view, judge = every_move_wins(), Clueless("detonator")
    assert think(view, judge, 0)[-1].value == pytest.approx(0.5)
    for values in (weigh(view, judge, 0), refine(view, judge, view.state.moves(), 0, effort=1)):
        assert [valued.value for valued in values] == pytest.approx([0.925] * 3, abs=0.01)


def test_playouts_find_the_way_out_of_a_hand_of_nccc_for_a_clueless_judge():
    view = one_way_out()
    best, other = refine(view, Clueless("nccc"), view.state.moves(), seed=0, effort=1)
    assert str(best.move) == "0 play 2D"
    assert best.value > other.value + 50
