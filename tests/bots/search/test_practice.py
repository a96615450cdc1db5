"""Detonator's values, corrected by playing on."""

from itertools import pairwise

import pytest

from sevens_gui.bots.judge import as_chance
from sevens_gui.bots.search.practice import hasty_move, try_in_practice
from sevens_gui.bots.tactics.detonator import DetonatorTactics
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES
from tests.support import position


def last_detonation(nine, king):
    """From those chances. In truth the nine wins, by blowing the pile, and the king seldom does."""
    hands = ["9H KS 3D 4D 5D", "AD AS AH AC"]
    view = position("detonator", hands, pile="2C 3C 4C 9S", options={"fuse": 1}).referee.view(0)
    values = list(map(as_chance, view.state.moves(), (nine, king)))
    return {valued.move.args[0]: valued.value for valued in try_in_practice(view, values, seed=0)}


def test_a_value_goes_most_of_the_way_to_what_the_deals_show():
    values = last_detonation(nine=0.4, king=0.6)
    assert list(values) == ["9H", "KS"]
    assert values["9H"] == pytest.approx(0.79)
    assert 0.21 <= values["KS"] < 0.35


@pytest.mark.parametrize("nine", [0.7, 0.8, 0.89])
def test_a_win_that_the_tree_found_is_neither_doubted_nor_overtaken(nine):
    values = last_detonation(nine, king=0.91)
    assert list(values) == ["KS", "9H"]
    assert values["KS"] == 0.91


def test_a_value_has_no_sudden_step():
    values = [last_detonation(0.5, king / 100)["KS"] for king in range(60, 100)]
    assert all(0 < higher - lower < 0.08 for lower, higher in pairwise(values))


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_an_unfinished_game_is_judged_between_turns_for_the_seat_that_moved(monkeypatch, seats):
    def chance(self, state, seat):
        assert state.phase == "play" or state.winners
        return 0.1 if seat == 1 else 0.9

    monkeypatch.setattr(DetonatorTactics, "chance", chance)
    view = Referee(GAMES["detonator"].deal(seats, 1, {"first": 1})).view(1)
    (tried,) = try_in_practice(view, [as_chance(view.state.moves()[0], 0.5)], seed=0)
    assert tried.value == pytest.approx(0.24)


@pytest.mark.parametrize(
    ("hand", "pile", "moves"),
    [
        ("5H 9H KS", "5S", {"0 play 5H"}),
        ("7H 9H KS", "2C 3C 4C 5C 6C", {"0 play 7H"}),
        ("9H JH QH KS", "5S", {"0 play 9H", "0 play JH", "0 play KS"}),
        ("7H 9H", "5S", {"0 play 9H"}),
        ("7H QH", "5S", {"0 play 7H"}),
        ("2H KH", "KS", {"0 play KH"}),
        ("2H 3H", "KS", {"0 draw"}),
    ],
    ids=["match", "seven", "safe", "keeps a seven", "only safe card", "no draw", "stuck"],
)
def test_a_hasty_player(hand, pile, moves):
    state = position("detonator", [hand, "5D QD AD"], pile=pile).referee.state
    assert {str(hasty_move(state, luck / 10)) for luck in range(10)} == moves
