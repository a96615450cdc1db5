import shutil
from datetime import date
from pathlib import Path

import pytest

from sevens_gui.store import attempts
from sevens_gui.store.attempts import Attempt

SAMPLE = Path(__file__).parents[1] / "samples" / "puzzles-1"
DAY = date(2027, 1, 31)
IN_SAMPLE = {
    "russian/3/12/17": Attempt(date(2027, 1, 30), 1),
    "past/5f0c2a91be77d034/23": Attempt(DAY, 0),
}


def tried(store):
    return store.attempts.of(store.person)


def note(store, puzzle_id, attempt=None):
    store.attempts.note(store.person, puzzle_id, attempt or Attempt(DAY, 1))
    store.flush()


@pytest.fixture
def file(home):
    shutil.copytree(SAMPLE, home)
    return home / "puzzles" / "_first.json"


def test_the_sample_is_what_is_written(store, home):
    for puzzle_id, attempt in IN_SAMPLE.items():
        note(store, puzzle_id, attempt)
    name = Path("puzzles", "_first.json")
    assert (home / name).read_text() == (SAMPLE / name).read_text()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_sample_opens_however_it_is_saved(file, store, encoding):
    file.write_text(file.read_text(), encoding, newline="\r\n")
    assert tried(store) == IN_SAMPLE


def test_each_person_has_their_own_and_can_start_afresh(file, store, window):
    first = store.person
    store.add_person("Ana")
    assert tried(store) == {}
    note(store, "a")
    assert list(tried(window())) == ["a"]
    store.switch_to(first)
    assert tried(store) == IN_SAMPLE
    store.start_afresh(first)
    assert tried(store) == {}


def test_two_windows_keep_each_others_attempts(window):
    one, other = window(), window()
    assert tried(one) == tried(other) == {}
    note(one, "a")
    note(other, "b")
    assert list(tried(window())) == ["a", "b"]


def test_a_failed_write_leaves_the_file_whole_and_is_made_later(file, store, window, disk):
    disk.full = True
    note(store, "a")
    assert tried(window()) == IN_SAMPLE and "a" in tried(store)
    disk.full = False
    store.flush()
    assert list(tried(window())) == [*IN_SAMPLE, "a"]


def test_a_damaged_file_is_set_aside_with_its_cause(file, store, home):
    file.write_text(file.read_text().replace("2027-01-30", "Saturday"))
    assert tried(store) == {}
    assert '"day" must be a date' in str(store.notices()[0])
    assert "Saturday" in (home / "damaged" / "_first.json").read_text()


def test_a_newer_file_is_left_alone(file, store):
    file.write_text('{"format": 2}')
    note(store, "a")
    assert file.read_text() == '{"format": 2}'


def test_the_oldest_give_way(store, window, monkeypatch):
    monkeypatch.setattr(attempts, "MOST_KEPT", 2)
    for puzzle_id in "abac":
        note(store, puzzle_id)
    assert list(tried(window())) == ["a", "c"]
