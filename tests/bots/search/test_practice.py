"""Detonator's values, corrected by playing on."""

from itertools import pairwise

import pytest

from sevens_gui.bots.judge import as_chance
from sevens_gui.bots.search import practice
from sevens_gui.bots.search.practice import Whim, choose, try_in_practice
from sevens_gui.bots.search.sketch import ABOVE, sketch_of
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES
from sevens_gui.games.detonator import HEIGHT
from tests.bots.search.test_sketch import heights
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
def test_an_unfinished_game_is_judged_for_the_seat_that_moved(monkeypatch, seats):
    monkeypatch.setattr(practice, "_TURNS_AHEAD", 2)
    monkeypatch.setattr(practice, "chance_in", lambda sketch, seat: 0.1 if seat == 1 else 0.9)
    view = Referee(GAMES["detonator"].deal(seats, 1, {"first": 1})).view(1)
    (tried,) = try_in_practice(view, [as_chance(view.state.moves()[0], 0.5)], seed=0)
    assert tried.value == pytest.approx(0.24)


def test_a_lead_counts_for_more_as_the_fuse_shortens():
    sketch, chances = sketch_of(position("detonator", ["9H KS", "AD AS"], pile="5S").state), []
    for sketch.fuse in (20, 5, 1, 0):
        chances.append(practice.chance_in(sketch, 0))
        assert chances[-1] + practice.chance_in(sketch, 1) == pytest.approx(1)
    assert 0.5 < chances[0] < chances[1] < chances[2] < chances[3] == 1


def test_a_position_with_five_of_a_rank_is_left_to_the_tree():
    view = position("detonator", ["9H 9S 9D 9C 9H KS", "AD AS"], pile="5S").referee.view(0)
    values = [as_chance(move, 0.5) for move in view.state.moves()]
    assert try_in_practice(view, values, seed=0) == values


@pytest.mark.parametrize(
    ("hand", "rival", "pile", "hasty", "patient"),
    [
        ("5H 9H KS", "5D QD", "5S", "5", "9K"),
        ("7H 9H KS", "5D QD", "2C 3C 4C 5C 6C", "7", "9K"),
        ("6H 9H", "7D QD", "2C 3C 4C 6C", "6", "6"),
        ("9H JH QH KS", "5D QD", "5S", "9JK", "9JK"),
        ("7H 9H", "5D QD", "5S", "9", "9"),
        ("7H QH", "5D QD", "5S", "7", "7"),
        ("2H KH", "5D QD", "KS", "K", "K"),
        ("2H 3H", "5D QD", "KS", "", ""),
    ],
    ids=["match", "seven", "threat", "safe", "keeps a seven", "only safe card", "no draw", "stuck"],
)
def test_the_rules_of_thumb(hand, rival, pile, hasty, patient):
    sketch = sketch_of(position("detonator", [hand, rival], pile=pile).state)
    for in_haste, ranks in ((True, hasty), (False, patient)):
        chosen = [choose(sketch, Whim(in_haste, liked)) for liked in ABOVE]
        laid = {heights(cards)[0] for cards in chosen if cards}
        assert laid == {HEIGHT[f"{rank}S"] for rank in ranks}
