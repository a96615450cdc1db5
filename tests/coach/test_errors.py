"""What a loss counts for in an accuracy and a rating."""

import pytest

from sevens_gui.bots.club import candidates
from sevens_gui.bots.judge import Valued, judge_for, win_in_units
from sevens_gui.coach import decisions
from sevens_gui.coach.accuracy import Errors, accuracy_for
from sevens_gui.coach.errors import error, weighting
from sevens_gui.games import GAMES
from tests.bots.search.clueless import Clueless
from tests.coach.playing import positions


def start(game):
    return GAMES[game].deal().start()


def a_choice(game):
    """A view with three moves or more, and those moves with Club's last."""
    judge = judge_for(game)
    for referee in positions(game, GAMES[game].default_seats, {}):
        view = referee.view(referee.state.turn)
        moves = [valued.move for valued in judge.values(view)]
        if len(moves) > 2 and (clubs := candidates(view)[0]) in moves and clubs.verb != "suit":
            return view, sorted(moves, key=lambda move: move == clubs)
    raise AssertionError(game)


def judged(monkeypatch, view, moves, made, judge_sees=True):
    """Where the search puts every move 4% behind the first."""
    judge, gap = Clueless(view.state.ID), 0.04 * win_in_units(view.state)
    values = [Valued(move, 0.5 - gap * (move != moves[0]), 0.5) for move in moves]
    monkeypatch.setattr(decisions, "judge_for", lambda game: judge)
    monkeypatch.setattr(decisions, "checked_values", lambda *_: values)
    if judge_sees:
        monkeypatch.setattr(judge, "values", lambda view: values)
    return decisions.judge_move(view, made, 1)


@pytest.mark.parametrize(
    ("game", "counts"),
    [("spike", 0.4), ("stanford", 0.4), ("russian", 0.4), ("nccc", 0.6), ("detonator", 0.8)],
)
def test_a_slip_that_club_would_make_counts_for_less_but_is_still_listed(monkeypatch, game, counts):
    view, moves = a_choice(game)
    odd, natural = (judged(monkeypatch, view, moves, made) for made in moves[-2:])
    assert natural.errors.made / odd.errors.made == pytest.approx(counts)
    assert (natural.loss, natural.verdict) == (odd.loss, odd.verdict)
    assert natural.errors.stake == pytest.approx(odd.errors.stake)


@pytest.mark.parametrize("game", GAMES)
def test_less_is_at_stake_where_the_obvious_move_is_right_except_at_stanford(monkeypatch, game):
    view, moves = a_choice(game)
    monkeypatch.setattr(decisions, "weighting", lambda state: weighting(state)._replace(natural=1))
    right, wrong = (judged(monkeypatch, view, order, order[0]) for order in (moves[::-1], moves))
    assert (right.errors.stake < 0.9 * wrong.errors.stake) == (game != "stanford")


@pytest.mark.parametrize(
    ("game", "counts"), [("spike", 1), ("russian", 0.25), ("nccc", 0.5), ("detonator", 0.8)]
)
def test_an_error_that_only_the_search_finds(monkeypatch, game, counts):
    view, moves = a_choice(game)
    hidden, plain = (judged(monkeypatch, view, moves, moves[1], sees) for sees in (False, True))
    assert hidden.errors.made / plain.errors.made == pytest.approx(counts)


def test_playing_on_changes_a_verdict_at_detonator_but_not_the_accuracy(monkeypatch):
    view, moves = a_choice("detonator")
    monkeypatch.setattr(decisions, "in_practice", lambda judge, view, checked, *_: checked)
    before = judged(monkeypatch, view, moves, moves[0])
    turned = [Valued(move, 0.5 - 0.4 * (move == moves[0]), 0.5) for move in reversed(moves)]
    monkeypatch.setattr(decisions, "in_practice", lambda *_: turned)
    after = judged(monkeypatch, view, moves, moves[0])
    assert (before.verdict, after.verdict) == ("best", "mistake")
    assert after.errors == pytest.approx(before.errors)


def test_a_small_loss_counts_for_more_at_detonator():
    assert error(start("detonator"), 0.02) == pytest.approx(error(start("stanford"), 0.03))


@pytest.mark.parametrize("game", ["spike", "russian", "nccc"])
def test_a_loss_counts_once_it_is_beyond_doubt_and_more_as_it_grows(game):
    faint, small, large = (error(start(game), share) for share in (0.002, 0.02, 0.2))
    assert 10 * faint < small < 0.5 * large


def test_a_blunder_at_nccc_outweighs_a_hand_of_slips():
    blunder, slip = (error(start("nccc"), points / 80) for points in (50, 5))
    assert blunder > 10 * slip


def test_one_close_choice_does_not_spoil_a_short_game():
    close = error(start("russian"), 0.015)
    assert accuracy_for("russian", Errors(close, close / 2).rate) > 75
