"""Detonator's values, corrected by playing on."""

from itertools import pairwise

import pytest

from sevens_gui.bots.judge import as_chance
from sevens_gui.bots.search.practice import try_in_practice
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES
from tests.bots.search.clueless import Clueless
from tests.support import position


def last_detonation(nine, king):
    """From those chances. In truth the nine wins, by blowing the pile, and the king seldom does."""
    hands = ["9H KS 3D 4D 5D", "AD AS AH AC"]
    view = position("detonator", hands, pile="2C 3C 4C 9S", options={"fuse": 1}).referee.view(0)
    values = list(map(as_chance, view.state.moves(), (nine, king)))
    tried = try_in_practice(view, Clueless("detonator"), values, seed=0)
    return {valued.move.args[0]: valued.value for valued in tried}


def test_a_value_goes_halfway_to_what_the_deals_show():
    values = last_detonation(nine=0.4, king=0.6)
    assert list(values) == ["9H", "KS"]
    assert values["9H"] == pytest.approx(0.7)
    assert 0.3 <= values["KS"] < 0.4


def test_a_win_that_the_tree_found_is_neither_doubted_nor_overtaken():
    values = last_detonation(nine=0.89, king=0.91)
    assert list(values) == ["KS", "9H"]
    assert values["KS"] == 0.91


def test_a_value_has_no_sudden_step():
    values = [last_detonation(0.5, king / 100)["KS"] for king in range(60, 100)]
    assert all(0 < higher - lower < 0.03 for lower, higher in pairwise(values))


class Biased(Clueless):
    def estimate(self, state, seat, inference, moves):
        return [as_chance(move, 0.9 if seat else 0.1) for move in moves]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_an_unfinished_game_is_judged_for_the_seat_that_moved(seats):
    view = Referee(GAMES["detonator"].deal(seats, 1, {"first": 0})).view(0)
    values = [as_chance(view.state.moves()[0], 0.5)]
    (tried,) = try_in_practice(view, Biased("detonator"), values, seed=0)
    assert tried.value == pytest.approx(0.3, abs=0.05)
