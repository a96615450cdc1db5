import logging
import time

import pytest

from sevens_gui.bots.player import choose_move
from sevens_gui.bots.workers import Workers
from sevens_gui.coach import review as reviews
from sevens_gui.coach.review import Review
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES
from tests.coach.playing import NAMES
from tests.coach.reviewing import Inline, finished
from tests.games import random_play
from tests.support import position


def club_game(game, players=None, **options):
    referee = Referee(GAMES[game].deal(players, 3, options))
    while not referee.state.over:
        referee.play(choose_move(referee.view(referee.state.turn), "club", 0))
    return referee


def missed_detonation(theirs="AD"):
    """Two cards from home, the player lets a rival with one card play it."""
    scene = position("detonator", ["7H 9C", theirs], pile="2S 3S 4S 5S 6S", stock="2C 3C")
    return scene.play("0 play 9C").referee


@pytest.mark.parametrize(
    ("game", "players", "options", "measure"),
    [
        ("spike", 4, {}, "chance"),
        ("detonator", 3, {"fuse": 3}, "chance"),
        ("stanford", 2, {}, "chance"),
        ("stanford", 1, {}, "points"),
        ("russian", 3, {}, "chance"),
        ("nccc", 4, {"hands": 2}, "points"),
    ],
)
def test_the_graph_runs_through_the_game_to_its_true_result(game, players, options, measure):
    referee = club_game(game, players, **options)
    state, review = referee.state, finished(referee, effort=0.01)
    assert (review.measure, review.lower_is_better) == (measure, game == "nccc")
    plotted = dict(review.points)
    assert list(plotted) == sorted(plotted)
    assert {i for i, move in enumerate(referee.moves) if move.seat == 0} <= plotted.keys()
    result = state.scores()[0] if measure == "points" else (0 in state.winners) / len(state.winners)
    assert review.points[-1] == (len(referee.moves), result)
    assert measure == "points" or all(0 <= value <= 1 for value in plotted.values())


def test_the_graph_of_nccc_counts_earlier_hands():
    referee = club_game("nccc", hands=3)
    earlier = sum(hand[0] for hand in referee.state.sheet[:2])
    assert finished(referee, effort=0.01).points[-2][1] >= earlier > 0


def test_a_blunder_is_named_with_the_better_move_and_its_cost():
    review = finished(missed_detonation())
    (mistake,) = review.mistakes
    assert (mistake.index, str(mistake.played), str(mistake.better)) == (
        0,
        "0 play 9C",
        "0 play 7H",
    )
    assert mistake.title.render(NAMES, 0) == "Move 1: you played the 9 of clubs"
    assert mistake.reason.render(NAMES, 0) == (
        "Better to play the 7 of hearts. It can send 5 cards to Heron, who has 1 left to shed. "
        f"About {mistake.loss:.0%} lost"
    )
    (_, before), (_, after) = review.points
    assert before - after == pytest.approx(mistake.loss)


def test_a_move_is_judged_without_hindsight():
    lucky, unlucky = finished(missed_detonation("3D")), finished(missed_detonation("AD"))
    assert lucky.mistakes == unlucky.mistakes != []


def test_moves_that_come_to_the_same_are_no_mistake():
    scene = position("russian", ["9C 9D KS", "5H 6H 8H"], pile="9H", stock="2C 3C 4C 5C 6C")
    assert finished(scene.play("0 play 9C").referee).mistakes == []
    scene = position("russian", ["9C 9D KS", "5H 6H 8H"], pile="9H", stock="2C 3C 4C 5C 6C")
    assert finished(scene.play("0 play 9D").referee).mistakes == []


def test_a_game_with_no_moves_is_done_and_clean():
    review = finished(Referee(GAMES["spike"].deal()))
    assert (review.points, review.mistakes, review.progress) == ([], [], 1.0)


def test_a_failed_task_is_tried_again():
    review = finished(missed_detonation(), Inline(fails=lambda count: count % 2))
    assert (len(review.mistakes), review.unjudged) == (1, 0)


def test_workers_that_always_fail_do_not_hang_it_or_pass_for_a_clean_game():
    referee = club_game("russian")
    review = finished(referee, Inline(fails=lambda count: True))
    assert review.unjudged == sum(move.seat == 0 for move in referee.moves)


def test_cancelling_stops_every_task_and_submits_no_more():
    referee, workers = club_game("russian"), Inline()
    review = Review(referee.deal, referee.moves, 0, workers, 0.01)
    while len(workers.tasks) < 3:
        review.poll()
    review.cancel()
    submitted = len(workers.tasks)
    for _ in range(20):
        review.poll()
    assert len(workers.tasks) == submitted
    assert all(task.status != "waiting" for task in workers.tasks)
    assert not review.done


def test_real_workers_reach_the_same_verdict():
    referee, workers = missed_detonation(), Workers(2)
    review = Review(referee.deal, referee.moves, 0, workers, 0.1)
    try:
        while not review.done:
            review.poll()
            time.sleep(0.01)
    finally:
        workers.close()
    assert review.mistakes == finished(referee).mistakes != []


def test_a_long_game_shows_progress_before_it_has_been_replayed(monkeypatch):
    monkeypatch.setattr(reviews, "_SLICE_SECONDS", 0)
    referee = club_game("detonator", 2, fuse=200)
    review, polls = Review(referee.deal, referee.moves, 0, Inline(), 0.01), 0
    while not review.progress:
        review.poll()
        polls += 1
    assert polls < 20 < len(referee.moves) / 20


def test_batches_find_the_same_mistakes_with_fewer_tasks_and_points(monkeypatch):
    referee = random_play.finished(GAMES["russian"].deal(2, 5, {"stock_limit": 2}))
    singly, batched = Inline(), Inline()
    plain = finished(referee, singly, effort=0.05)
    monkeypatch.setattr(reviews, "_MOST_BATCHES", 5)
    long = finished(referee, batched, effort=0.05)
    assert long.mistakes == plain.mistakes != []
    assert len(batched.tasks) < len(singly.tasks)
    assert len(long.points) < len(plain.points)


def test_one_failure_in_a_batch_loses_no_other_move(monkeypatch):
    monkeypatch.setattr(reviews, "_MOST_BATCHES", 1)
    workers = Inline(fails=lambda count: count <= 2)
    assert finished(club_game("russian"), workers, effort=0.01).unjudged == 1


def test_an_error_outside_the_workers_is_logged_and_ends_the_review(monkeypatch, caplog):
    referee = club_game("russian")
    review = Review(referee.deal, referee.moves, 0, Inline(), 0.01)
    monkeypatch.setattr(Referee, "view", lambda self, seat: 1 / 0)
    with caplog.at_level(logging.ERROR):
        while not review.done:
            review.poll()
    assert review.unjudged
    assert "ZeroDivisionError" in caplog.text
