"""Why a game was won, in words."""

import pytest

from sevens_gui.choices import choices_for
from tests.support import position

NAMES = ("Ann", "Bo", "Cy", "Di")


def why_won(game):
    return choices_for(game.referee.view(0)).summary.why_won.render(NAMES, 0)


def test_nccc_compares_the_two_lowest_totals():
    game = position("nccc", ["8S", "2H 3H", "KH", "X"], layout="7S", options={"hands": 1})
    assert not why_won(game)
    assert why_won(game.play("0 play 8S")) == "The lowest total wins: 0 points, against 5"


@pytest.mark.parametrize(
    ("scoring", "words"),
    [
        (["0 score 7H", "0 pass"], "The most points when the stock ran out: 1, against 0"),
        ([], "The stock ran out with the lead shared, on 0 points"),
    ],
)
def test_stanford_compares_the_two_highest(scoring, words):
    game = position("stanford", ["7H", "2S"], stock="KS", board="~4C 9S -- QH")
    assert why_won(game.play("0 draw", "0 flip a1", *scoring, "0 end")) == words


def test_detonator_names_the_nearest_rival():
    game = position("detonator", ["KH", "2S 3S", "4S"], pile="5S", backup2="6S 8S")
    assert why_won(game.play("0 play KH")) == "You shed every card first, while Bo still had 2"
