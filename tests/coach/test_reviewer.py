import pytest

from sevens_gui.bots import judge
from sevens_gui.bots.selfplay import play_game
from sevens_gui.coach.review import review_seat
from sevens_gui.coach.reviewer import Reviewer
from sevens_gui.games import GAMES
from tests.coach.inline import Inline


@pytest.fixture(scope="module")
def long_game():
    deal = GAMES["detonator"].deal(2, 1, {"fuse": 150})
    return deal, play_game(deal, ["random", "random"], 1)[1][:700]


def test_a_long_game_shows_progress_from_its_first_stretch(long_game):
    reviewer, seen = Reviewer(*long_game, 0, Inline()), []
    while not reviewer.done:
        reviewer.poll()
        seen.append(reviewer.progress)
    assert 0 < seen[0] < seen[1] <= seen[-1] == 1
    assert reviewer.review == review_seat(*long_game, 0)


def test_a_worker_that_fails_leaves_a_message_and_no_figures(long_game):
    reviewer = Reviewer(*long_game, 0, Inline(failing=True))
    reviewer.poll()
    assert (reviewer.done, reviewer.review) == (True, None)
    assert "could not be made" in str(reviewer.fault)


def test_missing_weights_are_named(long_game, monkeypatch, tmp_path):
    monkeypatch.setattr(judge, "WEIGHTS", tmp_path)
    reviewer = Reviewer(*long_game, 0, Inline())
    reviewer.poll()
    assert "detonator.bin" in str(reviewer.fault)
