"""The index of past games, and the journal that it follows."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from sevens_gui.games import GAMES
from sevens_gui.match.record import Record
from sevens_gui.match.record_format import dump_record
from tests.records import finished
from tests.store.helpers import plant, told

SAMPLES = Path(__file__).parents[1] / "samples"
INDEX, JOURNAL = "index.sqlite3", "past-games.jsonl"


def figures(store):
    games = [replace(game, shared=bool(game.shared)) for game in store.past_games(0, 99)]
    return games, [store.statistics(game) for game in GAMES]


@pytest.fixture
def before(store):
    """The figures of a folder with three games, one of them reviewed."""
    for seed in range(3):
        store.save(finished(seed=seed))
    store.note_review("russian-1", 4)
    found = figures(store)
    store.close()
    assert [game.mistakes for game in found[0]] == [None, 4, None]
    return found


def test_a_released_journal_is_taken_in_and_then_only_added_to(store, home):
    shutil.copytree(SAMPLES / "format-1", home)
    released = (home / JOURNAL).read_bytes()
    assert store.past_count() == 6
    store.save(finished())
    store.flush()
    with closing(sqlite3.connect(home / INDEX)) as db:
        assert db.execute("SELECT count(*), sum(mistakes) FROM games").fetchone() == (7, 2)
    added = (home / JOURNAL).read_bytes().removeprefix(released)
    assert list(json.loads(added)) == list(json.loads(released.splitlines()[1]))


def test_the_sample_index_opens(store, home):
    shutil.copytree(SAMPLES / "format-1" / "past", home / "past")
    shutil.copytree(SAMPLES / "index-1", home, dirs_exist_ok=True)
    games = store.past_games(0, 9)
    assert [game.mistakes for game in games] == [None, None, 2, None, None, None, None]
    assert games[0].practice and store.load_past(games[0].id).practice


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: b"not a database" * 99,
        lambda data: data[:5000],
        lambda data: data[:4096].ljust(len(data), b"\0"),
        lambda data: data.replace(b"club", b"\xff\xfeub"),
        lambda data: data.replace(b"club", b"cxub"),
    ],
)
def test_a_damaged_index_is_made_again(before, window, home, spoil):
    plant(home, INDEX, spoilt := spoil((home / INDEX).read_bytes()))
    later = window()
    assert (figures(later), told(later)) == (before, [])
    assert (home / INDEX).read_bytes() != spoilt


@pytest.mark.parametrize("lost", [INDEX, JOURNAL])
def test_either_file_gives_back_the_other(before, store, home, lost):
    (home / lost).unlink()
    assert (figures(store), told(store)) == (before, [])
    (home / (JOURNAL if lost == INDEX else INDEX)).unlink()
    assert figures(store) == before


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data[:-40],
        lambda data: data.replace(b'"players":3', b'"players":"', 1),
        lambda data: data.replace(b'"players":3', b'"players":' + b"9" * 30, 1),
        lambda data: data.replace(b'"file"', b"\0\xff", 1),
        lambda data: data.replace(b'"file"', b'"fils"', 1),
        lambda data: data[3:],
    ],
)
@pytest.mark.parametrize("indexed", [True, False])
def test_a_damaged_journal_is_set_aside_and_made_again(before, window, home, spoil, indexed):
    plant(home, JOURNAL, spoilt := spoil((home / JOURNAL).read_bytes()))
    if not indexed:
        (home / INDEX).unlink()
    later = window()
    assert [game.id for game in later.past_games(0, 9)] == [game.id for game in before[0]]
    assert [path.read_bytes() for path in (home / "damaged").iterdir()] == [spoilt]
    assert "set aside" in told(later)[0]
    assert len([json.loads(line) for line in (home / JOURNAL).read_bytes().splitlines()]) == 4


def test_the_records_alone_are_enough_even_for_two_windows_at_once(window, home):
    for seed in range(25):
        plant(home, f"past/russian-{seed}.sevens", dump_record(finished(seed=seed)))
    stores = window(), window()
    assert all(store.past_count() >= 20 for store in stores)
    for store in stores:
        store.flush()
        assert (store.statistics("russian").played, store.unindexed) == (25, 0)
    assert len((home / JOURNAL).read_bytes().splitlines()) == 26


def test_no_record_is_replayed_to_index_it_and_reading_can_be_held(window, home, monkeypatch):
    for seed in range(25):
        plant(home, f"past/russian-{seed}.sevens", dump_record(finished(seed=seed)))
    monkeypatch.setattr(Record, "replay", None)
    (store := window()).hold_indexing(True)
    store.settle()
    store.flush()
    assert store.unindexed == 5
    store.hold_indexing(False)
    store.flush()
    assert (store.past_count(), told(store)) == (25, [])


def test_a_newer_index_is_left_alone(before, window, home):
    with closing(sqlite3.connect(home / INDEX)) as db:
        db.execute("PRAGMA user_version = 2")
    newer, later = (home / INDEX).read_bytes(), window()
    later.save(finished("spike"))
    assert figures(later)[0][1:] == before[0]
    assert (home / INDEX).read_bytes() == newer
    assert "newer version" in told(later)[0]


def test_past_games_open_in_a_folder_that_cannot_be_written(before, window, home):
    for name in (INDEX, "lock"):
        (home / name).unlink()
        (home / name).mkdir()
    assert figures(window()) == before


def test_a_shared_win_is_read_from_the_record_when_the_journal_is_all_there_is(window, home):
    games = (finished("stanford", seed) for seed in range(99))
    tie = next(game for game in games if game.result.winners == (0, 1))
    (store := window()).save(tie)
    store.note_review(tie.id, 1)
    [listed] = store.past_games(0, 9)
    (home / INDEX).unlink()
    assert window().past_games(0, 9) == [listed]
    assert (listed.outcome, listed.shared, listed.mistakes) == ("won", True, 1)
