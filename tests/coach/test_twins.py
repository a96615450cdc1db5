"""Values for the moves that the judge does not list."""

import pytest

from sevens_gui.bots.judge import judge_for
from sevens_gui.bots.search import moved
from sevens_gui.coach.hints import hint, why_not
from sevens_gui.coach.values.twins import with_twins
from tests.support import position


def equal_cards():
    """The fives, the twos and the tens in hand can each stand in for one another."""
    hands, board = ["2H 2D 5C 5D KH TS 4S", "2C"], "~2S ~3H ~4H ~KS"
    scene = position("stanford", hands, board=board, stock="QH JH 9H 8H 6H 8D 6C 9D")
    return scene.play("0 draw", "0 flip b2")


def test_equal_cards_in_a_hand_at_stanford_are_worth_the_same():
    scene = equal_cards()
    view, judge = scene.referee.view(0), judge_for("stanford")
    found = with_twins(judge, view, judge.values(view))
    assert not any(scene.state.refusal(valued.move) for valued in found)
    for pair in ("2H 2D", "5C 5D", "KH TS"):
        one, other = ({v.value for v in found if card in v.move.args} for card in pair.split())
        assert one == other != set()


def test_a_set_that_is_asked_about_has_its_value_in_any_order():
    scene = equal_cards()
    view = scene.referee.view(0)
    advice = hint(view, "club", 0)._replace(move=scene.move("0 score 2H 5C"))
    assert "as good as" in str(why_not(view, advice, scene.move("0 score 5D 2D")))


@pytest.mark.parametrize("change", [-0.05, 0.1])
def test_a_move_that_the_judge_does_not_list_loses_the_same_wherever_a_search_ends(change):
    scene = position("stanford", ["7H 7D 4S", "2C"], board="~2H ~3H ~4H ~KS", stock="KH QH JH 8D")
    view, judge = scene.play("0 draw", "0 flip b2").referee.view(0), judge_for("stanford")
    move, losses = scene.move("0 score 7H 7D"), []
    for shift in (0, change):
        values = [moved(view, valued, shift) for valued in judge.values(view)]
        found = with_twins(judge, view, values, move)
        losses.append(values[0].value - next(one.value for one in found if one.move == move))
    assert judge.representative(view, move) not in [valued.move for valued in values]
    assert losses[0] == pytest.approx(losses[1])
    assert losses[0] > 0
