"""A move that seems to lose is searched again before it is faulted."""

import pytest

from sevens_gui.bots.judge import Valued, judge_for
from sevens_gui.coach import decisions
from sevens_gui.coach.hints import hint, why_not
from sevens_gui.coach.values import second_look
from tests.bots.search.clueless import Clueless, five_then_out, one_way_out
from tests.support import position


def checked(monkeypatch, made, lead):
    """Where the first look puts the queen, which in truth loses, so many points ahead."""
    view = one_way_out()
    moves = {move.args[0]: move for move in view.state.moves()}
    first = [Valued(moves["QH"], lead, 0.5), Valued(moves["2D"], 0.0, 0.5)]
    first.sort(key=lambda valued: -valued.value)
    monkeypatch.setattr(second_look, "weigh", lambda *_: first)
    values = second_look.checked_values(Clueless("nccc"), view, moves[made], seed=1)
    return {valued.move.args[0]: valued.value for valued in values}


@pytest.mark.parametrize("lead", [4, 60])
def test_a_good_move_that_the_first_look_slighted_is_cleared(monkeypatch, lead):
    values = checked(monkeypatch, "2D", lead)
    assert list(values) == ["2D", "QH"]
    assert values["QH"] == lead


def test_both_looks_count(monkeypatch):
    far, near = (checked(monkeypatch, "QH", lead) for lead in (-21, -4))
    assert (far["2D"] - far["QH"]) - (near["2D"] - near["QH"]) == pytest.approx(5)


def test_a_slip_may_turn_out_to_be_a_mistake(monkeypatch):
    values = checked(monkeypatch, "QH", lead=-4)
    assert values["2D"] - values["QH"] > 50


@pytest.mark.parametrize(("fuse", "played_on"), [(0, False), (27, False), (26, True), (1, True)])
def test_detonator_is_played_on_only_as_the_fuse_nears_its_end(fuse, played_on):
    scene = position("detonator", ["9H KS 3D", "AD AS 4H"], pile="5S", options={"fuse": fuse})
    view, judge = scene.referee.view(0), judge_for("detonator")
    values = judge.values(view)
    assert (second_look.in_practice(judge, view, values, values[0].move, 1) != values) == played_on


def test_a_loss_far_too_small_to_fault_is_left_as_it_is(monkeypatch):
    assert checked(monkeypatch, "2D", lead=1) == {"QH": 1, "2D": 0}


def tried_at_spike(*chances):
    view = five_then_out()
    moves = {str(move): move for move in view.state.moves()}
    names = ("0 play 9D", "0 draw", "0 play 5D")
    checked = [Valued(moves[name], each, each) for name, each in zip(names, chances, strict=True)]
    return checked, second_look.in_practice(Clueless("spike"), view, checked, checked[0].move, 1)


def test_a_move_at_spike_that_starts_last_is_tried_like_the_others():
    checked, shown = tried_at_spike(0.55, 0.5, 0.45)
    assert shown[0].move == checked[-1].move
    assert sum(valued.chance for valued in shown) == pytest.approx(1.5)


def test_a_certain_win_at_spike_stays_first_and_another_way_to_win_is_no_fault():
    checked, shown = tried_at_spike(1.0, 0.5, 0.45)
    assert shown[0] == checked[0]
    assert shown[1].move == checked[-1].move
    assert shown[1].chance > 0.99 > shown[2].chance


def three_points_up(stock="KH QH JH 9H 8D", rivals=("2C",), **options):
    """At Stanford. A lone rival has one turn left, and too few cards to catch up."""
    hands, board = ["7H 7D 7C 4S AD AC", *rivals], "~2H ~3H ~4H ~KS"
    scene = position("stanford", hands, board=board, stock=stock, options=options)
    scene.play("0 draw", "0 flip b2")
    for seven in ("7H", "7D", "7C"):
        scene.play(f"0 score {seven}", "0 pass")
    return scene


def test_a_point_that_the_win_does_not_need_may_be_left():
    scene = three_points_up()
    view, end = scene.referee.view(0), scene.move("0 end")
    judge = judge_for("stanford")
    assert judge.position(view) - judge.value_of(view, end).value > 0.05
    assert not decisions.judge_move(view, end, 1).faulty
    assert "as good as" in str(why_not(view, hint(view, "expert", 0, number=1), end))


def test_a_wasteful_set_is_no_fault_if_it_still_wins():
    hands = ["7H 7D 7C 7S 4S AD AC", "2C"]
    scene = position("stanford", hands, board="~2H ~3H ~4H ~KS", stock="KH QH JH 9H 8D")
    scene.play("0 draw", "0 flip b2", "0 score 7H", "0 pass", "0 score 7D", "0 pass")
    view, both = scene.referee.view(0), scene.move("0 score 7C 7S")
    assert both not in view.state.moves()
    assert not decisions.judge_move(view, both, 1).faulty


@pytest.mark.parametrize(
    ("table", "played_on"),
    [
        ({"stock": "KH QH JH 9H 8H 8D"}, True),
        ({"stock": "KH QH JH TH 9H 8H 8D"}, False),
        ({"bases": [7, 7]}, False),
        ({"rivals": ()}, False),
    ],
    ids=["five to draw", "six to draw", "another round", "alone"],
)
def test_stanford_is_played_on_only_in_the_last_turns_against_rivals(table, played_on):
    view, judge = three_points_up(**table).referee.view(0), judge_for("stanford")
    values = judge.values(view)
    assert (second_look.in_practice(judge, view, values, values[0].move, 1) != values) == played_on


def after_play_outs(monkeypatch, loss, found, game="spike"):
    """The loss of the last move, which the play-outs put at `found`."""
    view = five_then_out() if game == "spike" else one_way_out()
    best, *_, made = view.state.moves()
    values = [Valued(best, 0.6, 0.6), Valued(made, 0.6 - loss, 0.6 - loss)]
    monkeypatch.setattr(second_look, "brief_lead", lambda *_: found)
    first, last = second_look.borne_out(Clueless(game), view, values, made, seed=1)
    assert first == values[0]
    return first.value - last.value


@pytest.mark.parametrize(
    ("loss", "found", "shown"),
    [(0.15, 0.0, 0.06), (0.15, 0.25, 0.21), (0.15, -1.0, 0.05), (0.09, 0.5, 0.09), (0.4, 0.0, 0.4)],
    ids=["excused", "worse", "still a slip", "no mistake", "plain blunder"],
)
def test_a_mistake_must_be_borne_out_by_play_outs(monkeypatch, loss, found, shown):
    assert after_play_outs(monkeypatch, loss, found) == pytest.approx(shown)


def test_a_loss_in_points_is_not_taken_for_a_chance(monkeypatch):
    assert after_play_outs(monkeypatch, 0.28, 0.0, "nccc") == pytest.approx(0.28)


def test_the_review_shows_a_card_and_its_twin_as_the_play_outs_leave_them(monkeypatch):
    view = position("detonator", ["KS KH AS", "2D 3D 4D 5D 6D"], pile="8C").referee.view(0)
    king, twin, ace = view.state.moves()
    values = [Valued(ace, 0.6, 0.6), Valued(king, 0.45, 0.45)]
    monkeypatch.setattr(decisions, "checked_values", lambda *_: values)
    decision = decisions.judge_move(view, twin, 1)
    assert (decision.verdict, decision.best) == ("slip", ace)
    assert decision.values[1].value == decision.values[2].value > 0.5
