from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta

import pytest

from sevens_gui.progress import puzzles
from sevens_gui.progress.tracker import Tracker
from sevens_gui.store.attempts import Attempt
from tests.progress.mistakes import mistaken_game
from tests.progress.playing import keep
from tests.progress.test_tracker import OnTheSpot


def shelf_of(store, steps=12):
    with closing(Tracker(store)) as tracker:
        tracker.workers = OnTheSpot()
        for _ in range(steps):
            tracker.update(may_judge=True)
            tracker.wait()
            store.flush()
            tracker.refresh()
        return tracker.shelf


@pytest.fixture
def record(store, monkeypatch):
    record, _ = mistaken_game(monkeypatch)
    keep(store, record)
    return record


def test_a_mistake_becomes_a_puzzle_of_that_person_alone(record, store):
    shelf = shelf_of(store)
    assert str(shelf.news) == "1 of your own mistakes is due"
    assert shelf.has("slip", len(record.moves)) and not shelf.has("slip", 0)
    store.add_person("Ana")
    assert shelf_of(store).own == []


@pytest.mark.parametrize("steps", range(1, 6))
def test_stopping_part_way_makes_it_once(record, store, window, steps):
    shelf_of(store, steps)
    store.close()
    assert len(shelf_of(window()).own) == 1


def test_the_records_give_it_again_with_its_schedule(record, store, window, home):
    (puzzle,) = shelf_of(store).own
    store.attempts.note(store.person, puzzle.id, Attempt(date.today(), 1))
    store.close()
    for name in ("index.sqlite3", "past-games.jsonl"):
        (home / name).unlink()
    shelf = shelf_of(window())
    assert [(each.id, shelf.days_until(each)) for each in shelf.own] == [(puzzle.id, 3)]


def test_an_old_game_stays_only_for_a_puzzle_that_was_tried(record, store, monkeypatch):
    (puzzle,) = shelf_of(store).own
    monkeypatch.setattr(puzzles, "WINDOW", 1)
    keep(store, replace(record, id="slip-2"))
    assert [each.origin.id for each in shelf_of(store).own] == ["slip-2"]
    store.attempts.note(store.person, puzzle.id, Attempt(date.today(), 0))
    assert [each.origin.id for each in shelf_of(store).own] == ["slip", "slip-2"]


@pytest.mark.parametrize(
    ("answers", "days"),
    [("yyy", [0, 3, 10]), ("nyyy", [0, 1, 4, 11]), ("yynyyy", [0, 3, 10, 11, 14, 21])],
)
def test_it_comes_back_at_growing_intervals_until_it_is_solved(record, store, answers, days):
    shelf, asked, left = shelf_of(store), [], list(answers)
    (puzzle,) = shelf.own
    for day in range(60):
        if shelf.due:
            asked.append(day)
            shelf = replace(shelf, attempts={puzzle.id: shelf.after(puzzle, left.pop(0) == "y")})
        assert shelf.after(puzzle, True) is None, "a second go on one day must not count"
        shelf = replace(shelf, day=shelf.day + timedelta(1))
    assert asked == days and shelf.is_solved(puzzle)


def test_ones_own_come_first_then_the_untried_and_last_the_solved(record, store):
    shelf = shelf_of(store)
    own, solved, missed, *rest = shelf.at("russian")
    attempts = {solved.id: Attempt(shelf.day, 1), missed.id: Attempt(shelf.day, 0)}
    ordered = replace(shelf, attempts=attempts).in_order(shelf.at("russian")[::-1])
    assert [ordered[0], *ordered[-2:]] == [own, missed, solved]
    difficulties = [puzzle.finding.difficulty for puzzle in ordered[1:-2]]
    assert difficulties == sorted(puzzle.finding.difficulty for puzzle in rest)
