"""Play-outs uphold a move that does best, in chances or in points, and refute one that does not."""

import pytest

from sevens_gui.coach.values.play_outs import brief_lead, does_best
from tests.bots.search.clueless import every_move_wins, five_then_out, one_way_out


@pytest.mark.parametrize(
    ("view", "good", "bad"), [(five_then_out(), "5D", "9D"), (one_way_out(), "2D", "QH")]
)
def test_only_the_better_move_is_upheld(view, good, bad):
    move = {move.args[0]: move for move in view.state.moves() if move.args}
    assert does_best(view, [move[good], move[bad]], seed=1)
    assert not does_best(view, [move[bad], move[good]], seed=1)


def test_a_move_that_is_only_as_good_refutes_nothing():
    view = every_move_wins()
    assert does_best(view, view.state.moves(), seed=1)


def test_a_brief_lead_is_the_first_move_over_the_second():
    view = five_then_out()
    move = {str(move): move for move in view.state.moves()}
    good, bad = move["0 play 5D"], move["0 draw"]
    lead = brief_lead(view, good, bad, seed=1)
    assert lead > 0.1
    assert brief_lead(view, bad, good, seed=1) == pytest.approx(-lead)
    assert brief_lead(view, bad, bad, seed=1) == 0
