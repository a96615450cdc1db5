import os
import threading
from dataclasses import replace

import pytest

from sevens_gui.games import GAMES
from sevens_gui.match.record_format import dump_record
from sevens_gui.store.disk import locked
from tests.records import after, another_way, finished
from tests.x11 import eventually


def keep(store, *records):
    for record in records:
        store.save(record)
        store.flush()


def kept_lines(store):
    """The moves of every game that a player could open."""
    past = [store.load_past(game.id) for game in store.past_games(0, 100)]
    return sorted(record.moves for record in store.saves() + past)


def test_a_new_store_touches_nothing(store, home):
    assert (store.saves(), store.past_count(), store.notices()) == ([], 0, [])
    store.close()
    assert not home.exists()


def test_each_game_keeps_its_own_save_with_the_latest_first(store, window):
    records = [after(finished(game), 9, assisted=True) for game in GAMES]
    keep(store, *records)
    assert window().saves() == records[::-1]


def test_saving_does_not_wait_and_answers_include_what_was_queued(store, home):
    old, new, done = after(finished(seed=1), 9), after(finished(seed=2), 9), finished("spike")
    with locked(home):
        for record in (old, new, done):
            store.save(record)
        store.note_review(done.id, 2)
        assert store.saves() == [new]
        assert not (home / "tables").exists()
    games = store.past_games(0, 9)
    assert [(game.id, game.mistakes) for game in games] == [(done.id, 2), (old.id, None)]
    assert (store.saves(), store.load_past(old.id)) == ([new], old)
    assert store.statistics("spike").played == 1


def test_reopening_an_older_copy_does_not_take_back_a_hint(store, window):
    copy = after(finished(), 9)
    keep(store, replace(copy, assisted=True), copy)
    assert window().saves()[0].assisted


def test_a_daily_deal_that_was_undone_to_its_start_is_kept_as_assisted(store):
    undone = after(finished(seed=1), 0, assisted=True, daily="2027-01-31")
    keep(store, undone, after(finished(seed=2), 9))
    assert store.load_past(undone.id) == undone


def test_only_the_background_thread_writes(store, monkeypatch):
    threads = set()
    monkeypatch.setattr(os, "fsync", lambda _: threads.add(threading.current_thread().name))
    store.change_settings(muted=True)
    store.remember_setup(store.setup("spike"))
    keep(store, after(finished(), 3), finished())
    assert threads == {"store"}


def test_an_undo_replaces_the_save_even_after_a_restart(store, window):
    keep(store, after(finished(), 12))
    later = window()
    undone = after(later.saves()[0], 5, assisted=True)
    keep(later, undone)
    assert (window().saves(), later.past_count()) == ([undone], 0)


def test_a_result_counts_once_however_often_it_is_saved(store, window):
    record = finished()
    keep(store, after(record, 9), record)
    store.note_review(record.id, 3)
    store.flush()
    listed = store.past_games(0, 9)
    keep(window(), record, record)
    assert (store.saves(), store.past_games(0, 9)) == ([], listed)
    assert store.statistics("russian").played == 1
    assert store.load_past(record.id) == record


def test_a_displaced_save_is_kept_and_finishing_it_leaves_one_entry(store, window):
    first, second = finished(seed=1), finished(seed=2)
    keep(store, after(first, 9), after(second, 0))
    assert [(game.id, game.finished) for game in store.past_games(0, 9)] == [(first.id, False)]
    assert store.statistics("russian").played == 0
    later = window()
    assert later.load_past(first.id) == after(first, 9)
    keep(later, after(first, 10))
    assert (later.saves(), later.past_count()) == ([after(first, 10)], 0)
    keep(later, first)
    assert [(game.id, game.finished) for game in store.past_games(0, 9)] == [(first.id, True)]


def test_a_watched_game_displaces_nothing_and_is_not_counted(store):
    mine, watched = after(finished(), 9), finished(seed=2, humans=0)
    keep(store, mine, after(watched, 9), watched)
    assert store.saves() == [mine]
    assert [game.outcome for game in store.past_games(0, 9)] == ["watched"]
    assert store.statistics("russian").played == 0


def test_an_older_copy_overwrites_neither_a_save_nor_a_result(store):
    going, done = after(finished("spike"), 20), finished()
    keep(store, going, done, after(going, 10), after(done, 10, assisted=True))
    assert kept_lines(store) == sorted([going.moves, done.moves, going.moves[:10], done.moves[:10]])


def test_two_windows_on_one_game_lose_nothing(window):
    one, two, games = window(), window(), (finished(seed=1), finished(seed=2))
    for count in range(5, 12):
        keep(one, after(games[0], count))
        keep(two, after(games[1], count))
    assert kept_lines(window()) == sorted(game.moves[:11] for game in games)


@pytest.mark.parametrize("assisted", [False, True])
def test_two_windows_on_one_save_keep_both_lines_and_count_one_result(window, assisted):
    one, two, record = window(), window(), finished(assisted=assisted)
    keep(one, after(record, 5))
    assert two.saves() == [after(record, 5)]
    other = another_way(record, 5, more=10_000)
    for count in range(20, 24):
        keep(one, after(record, count))
        keep(two, after(other, count))
    assert kept_lines(window()) == sorted([record.moves[:23], other.moves[:23]])
    keep(one, record)
    keep(two, other)
    assert kept_lines(window()) == sorted([record.moves, other.moves])
    assert window().statistics("russian").played == 1


def test_two_windows_writing_at_the_same_moment(window):
    stores = window(), window()
    for seed in range(12):
        for count in (9, 10_000):
            stores[seed % 2].save(after(finished(seed=seed), count))
    for store in stores:
        store.flush()
    assert kept_lines(window()) == sorted(finished(seed=seed).moves for seed in range(12))
    assert [store.notices() for store in stores] == [[], []]


def test_a_result_that_a_kill_left_on_its_save_is_counted(window, home):
    (home / "tables").mkdir(parents=True)
    (home / "tables" / "russian-1.sevens").write_bytes(dump_record(finished()))
    (home / "tables" / ".0a.part").write_bytes(b"{")
    store = window()
    assert (store.saves(), store.statistics("russian").played) == ([], 1)
    store.flush()
    assert list((home / "tables").iterdir()) == []
    assert window().statistics("russian").played == 1


@pytest.mark.parametrize(
    "record_id", ["../../out", "/abs", "a\\b", "con", "A", "名前", "x" * 200, "a\0\ud800", '"', "."]
)
def test_an_id_is_never_a_path(store, window, home, record_id):
    record = finished(id=record_id)
    keep(store, after(record, 9), record)
    assert [game.id for game in window().past_games(0, 9)] == [record_id]
    assert window().load_past(record_id) == record
    [path] = home.parent.rglob("*.sevens")
    assert path.parent == home / "past"
    assert path.stem[1:].isalnum()


def test_a_record_without_an_id_still_has_one_save(store):
    record = replace(finished(), id="")
    keep(store, after(record, 8), after(record, 9))
    assert kept_lines(store) == [record.moves[:9]]


def test_a_save_that_is_held_back_is_written_once_let_go(store, window):
    first, second = (after(finished(game), 9) for game in ("spike", "russian"))
    keep(store, first)
    with store.held():
        store.save(second)
    eventually(lambda: window().saves() == [second, first], seconds=4)
