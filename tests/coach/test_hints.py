from itertools import islice

import pytest

from sevens_gui.bots import player
from sevens_gui.bots.levels import LEVELS, searches
from sevens_gui.bots.player import choose_move
from sevens_gui.coach import decisions, hints
from sevens_gui.coach.hints import hint, why_not
from sevens_gui.coach.wording import describe
from sevens_gui.engine.errors import BadInput
from tests.bots.search.clueless import Clueless, every_move_wins
from tests.coach.playing import NAMES, TABLES, positions
from tests.support import position


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("game", "players", "options"), TABLES[1::2])
def test_a_hint_is_that_levels_move_unless_a_call_comes_first(game, players, options, level):
    choices = (r for r in positions(game, players, options) if len(r.state.moves()) > 1)
    for seed, referee in enumerate(islice(choices, 1 if searches(level) else 20)):
        state = referee.state
        view = referee.view(state.turn)
        move, reason, *_ = hint(view, level, seed)
        assert move in state.calls(view.seat) or move == choose_move(view, level, seed)
        assert 15 < len(reason.render(NAMES, view.seat)) <= 190


@pytest.mark.parametrize("level", LEVELS)
def test_a_call_that_matters_comes_before_the_turn(level):
    def advice(scene):
        view = scene.referee.view(0)
        return str(describe(view, hint(view, level, 0).move))

    assert advice(position("spike", ["6C", "KD"], pile="9C", stock="2D")) == "Call “Spike!”"
    russian = position("russian", ["5H 8C", "6H KD 9D"], pile="9H", stock="2D 3D")
    assert advice(russian.play("0 play 5H", "1 play 6H")) == "Call “One card!”"
    nccc = position("nccc", ["8S 2C", "3C 3D", "4C 4D", "5C 5D"], layout="7S")
    assert advice(nccc.play("0 play 8S")) == "Knock"


def test_there_is_no_hint_with_nothing_to_do():
    scene = position("russian", ["5H", "6H KD"], pile="9H")
    with pytest.raises(BadInput, match="not your turn"):
        hint(scene.referee.view(1), "club", 0)
    with pytest.raises(BadInput, match="over"):
        hint(scene.play("0 play 5H").referee.view(0), "club", 0)


def test_a_second_way_to_win_is_faulted_by_neither_the_hint_nor_the_review(monkeypatch):
    for module in (player, hints, decisions):
        monkeypatch.setattr(module, "judge_for", Clueless)
    view = every_move_wins()
    advice = hint(view, "expert", 0)
    assert advice.values[0].move == advice.move
    for move in set(view.state.moves()) - {advice.move}:
        assert "is as good as" in why_not(view, advice, move).render(NAMES, 0)
        assert not decisions.judge_move(view, move, 1).faulty


@pytest.mark.parametrize(("game", "players", "options"), TABLES[1::2])
def test_however_expert_ranks_the_moves_the_review_never_faults_a_tables_hint(
    monkeypatch, game, players, options
):
    monkeypatch.setattr(hints, "ranking", lambda view, *_: player.ranking(view, "club", 0)[::-1])
    overruled = 0
    for referee in (r for r in positions(game, players, options) if r.state.moves()[1:]):
        view, number = referee.view(referee.state.turn), len(referee.moves) + 1
        worst = hints.ranking(view)[0].move
        advice = hint(view, "expert", 0, number=number)
        if decision := decisions.judge_move(view, advice.move, number):
            assert not decision.faulty
            if decisions.judge_move(view, worst, number).faulty:
                overruled += 1
            else:
                assert advice.move == worst
        if overruled == 3:
            break
    assert overruled == 3


def test_why_not_admits_a_move_that_is_as_good_or_better():
    scene = position("russian", ["4S 9S", "9H"], pile="4H 4D 4C 5S", stock="2C 3C 5C")
    view = scene.referee.view(0)
    wins, loses = scene.move("0 play 4S"), scene.move("0 play 9S")
    advice = hint(view, "club", 0)
    assert "force a win" in str(why_not(view, advice, loses))
    assert "not better: 4♠ beats 9♠" in str(why_not(view, advice._replace(move=loses), wins))


def test_equal_moves_are_one_move():
    scene = position("stanford", ["KS 9S 9H", "2C"], board="~2H ~3H ~4H ~5H", stock="KH QH JH")
    view = scene.play("0 draw").referee.view(0)
    advice = hint(view, "expert", 0)
    assert (len(advice.values), len(advice.every_value)) == (1, 4)
    assert "the same thing" in str(advice.reason)
    assert "as good as" in str(why_not(view, advice, advice.every_value[-1].move))


@pytest.mark.parametrize(("game", "players", "options"), TABLES[::2])
def test_a_nudge_names_no_card(game, players, options):
    for referee in islice(positions(game, players, options), 30):
        advice = hint(referee.view(referee.state.turn), "club", 0)
        assert not advice.nudge.slots
        assert advice.nudge or len(advice.values) < 2 or referee.state.decided
