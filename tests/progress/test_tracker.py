"""Judging past games in the background, here with the work done on the spot."""

from contextlib import closing

import pytest

from sevens_gui.bots.workers import Task, Workers
from sevens_gui.progress import standings, tracker
from sevens_gui.progress.judging import appraise
from sevens_gui.progress.tracker import Tracker
from tests.progress.playing import game_by, keep


class OnTheSpot(Workers):
    def __init__(self):
        super().__init__()
        self.judged = []

    def submit(self, function, *args):
        task = Task()
        task.result, task.status = function(*args), "done"
        if function is tracker._appraise:
            self.judged.append(args[0].stem)
        return task


def catch_up(store, may_judge=True, steps=30, offer=None):
    with closing(Tracker(store)) as tracking:
        tracking.workers = OnTheSpot()
        if offer:
            tracking.offer(*offer)
        for _ in range(steps):
            tracking.update(may_judge)
            tracking.wait()
            store.flush()
        return tracking.workers.judged, tracking.standings.games["russian"].rating


@pytest.fixture
def three(store):
    keep(store, *(game_by("casual", seed) for seed in range(3)))


def test_the_newest_is_judged_first_and_each_only_once(three, store, window):
    judged, rating = catch_up(store)
    assert (judged, rating.games) == (["game-2", "game-1", "game-0"], 3)
    assert catch_up(window()) == ([], rating)


def test_nothing_is_judged_while_something_else_thinks(three, store):
    assert catch_up(store, may_judge=False) == ([], None)


@pytest.mark.parametrize("steps", range(2, 6))
def test_stopping_part_way_counts_no_game_twice(three, store, window, steps):
    catch_up(store, steps=steps)
    store.close()
    assert catch_up(window())[1].games == 3


def test_the_records_alone_give_the_same_rating(three, store, window, home):
    _, rating = catch_up(store)
    store.close()
    for name in ("index.sqlite3", "past-games.jsonl"):
        (home / name).unlink()
    assert catch_up(window())[1] == rating


def test_a_new_judge_goes_through_the_games_again(three, store, monkeypatch):
    catch_up(store)
    for module in (standings, tracker):
        monkeypatch.setattr(module, "judge_name", lambda game_id: "another")
    assert len(catch_up(store)[0]) == 3


def test_a_damaged_record_is_tried_once_and_left_out(three, store, home):
    path = home / "past" / "game-1.sevens"
    path.write_bytes(path.read_bytes().replace(b'"moves": [', b'"moves": ["9 draw",'))
    judged, rating = catch_up(store)
    assert (len(judged), rating.games) == (3, 2)


def test_a_newcomer_costs_no_file_and_no_thread(store, home):
    tracking = Tracker(store)
    tracking.update(may_judge=True)
    assert not tracking.wait() and not home.exists()
    assert tracking.standings.games["spike"].rating is None


def test_a_game_that_was_judged_elsewhere_is_not_judged_again(three, store):
    game = game_by("casual", 2)
    judged, rating = catch_up(store, offer=(game.id, appraise(game.deal, game.moves, 0)))
    assert (judged, rating.games) == (["game-1", "game-0"], 3)


def test_an_offer_goes_to_its_own_line_of_play_when_two_had_one_id(store):
    first, second = game_by("casual", 1), game_by("random", 1)
    keep(store, first, second)
    found = [appraise(game.deal, game.moves, 0).errors for game in (first, second)]
    judged, _ = catch_up(store, offer=(second.id, appraise(second.deal, second.moves, 0)))
    kept = store.ledger.latest(store.person, "russian", tracker.judge_name("russian"), 9)
    assert judged == [first.id]
    assert {game.id: game.appraisal.errors for game in kept} == {
        first.id: found[0],
        store.stored_id(second.id): found[1],
    }
