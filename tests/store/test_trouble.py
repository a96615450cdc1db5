"""Damaged files, files from the future, and disks that refuse."""

import errno
import json
import threading
import time
from pathlib import Path

import pytest

from sevens_gui.engine.errors import BadInput
from sevens_gui.match import documents
from sevens_gui.match.record_format import dump_record, parse_record
from sevens_gui.store.files import read_record
from tests.records import after, endless_game, finished
from tests.store.helpers import plant, told

SAVE = "tables/russian-1.sevens"
FILES = [SAVE, "settings.json", "setups/russian.json"]


def look(store):
    return store.settings, store.setup("russian"), store.saves(), store.past_games(0, 9)


def write_everything(store):
    store.change_settings(volume=5)
    store.remember_setup(store.setup("russian"))
    store.save(after(finished(), 9))
    store.save(finished("spike"))
    store.flush()


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("data", [b"", b'{"format": 1, "ga', b"\0" * 64, b"[]"])
@pytest.mark.parametrize("look_first", [True, False])
def test_a_damaged_file_is_set_aside_and_the_player_told(store, home, name, data, look_first):
    plant(home, name, data)
    if look_first:
        look(store)
    write_everything(store)
    [kept] = (home / "damaged").iterdir()
    [notice] = told(store)
    assert kept.read_bytes() == data
    assert str(kept) in notice
    assert (told(store), store.saving) == ([], True)
    assert json.loads((home / name).read_bytes())["format"] == (2 if "setups" in name else 1)


def test_a_second_damaged_file_does_not_replace_the_first(window, home):
    for data in (b"one", b"two"):
        plant(home, "settings.json", data)
        write_everything(window())
    assert {path.read_bytes() for path in (home / "damaged").iterdir()} == {b"one", b"two"}


def test_a_save_with_an_illegal_move_is_damaged(store, home):
    plant(home, SAVE, b'{"game": "russian", "id": "russian-1", "moves": ["0 catch 9"]}')
    assert store.saves() == []
    store.flush()
    assert "Move 1" in told(store)[0]


@pytest.mark.parametrize("name", [*FILES, "past/spike-1.sevens", "past-games.jsonl"])
def test_a_newer_file_is_left_alone_for_good(store, window, home, name):
    newer = b'{"format": 3, "game": {"new": "shape"}}\n'
    plant(home, name, newer)
    look(store)
    write_everything(store)
    assert (home / name).read_bytes() == newer
    [notice] = told(store)
    assert str(home / name) in notice and "newer version" in notice
    assert store.settings.volume == 5
    assert [table.moves for table in window().saves()] == [finished().moves[:9]]
    assert finished("spike").moves in [
        parse_record(data).moves
        for path in (home / "past").iterdir()
        if (data := path.read_bytes()) != newer
    ]


def test_a_full_disk_loses_nothing_once_there_is_room(store, window, disk):
    store.save(after(finished(), 4))
    store.flush()
    disk.full = True
    write_everything(store)
    write_everything(store)
    [notice] = told(store)
    assert "not being saved" in notice and "no space left" in notice
    assert not store.saving
    assert window().saves() == [after(finished(), 4)]
    assert store.saves() == [after(finished(), 9)]
    assert store.log_error(ValueError(), None) is None
    disk.full = False
    store.flush()
    assert store.saving
    assert told(store) == ["Your games and settings are being saved again."]
    later = window()
    assert (later.saves(), later.past_count()) == ([after(finished(), 9)], 1)
    assert later.settings.volume == 5


def test_a_folder_that_cannot_be_made_raises_nothing(store, home):
    home.write_text("A file, where the folder should be.")
    look(store)
    write_everything(store)
    assert not store.saving
    assert "not being saved" in told(store)[0]
    assert store.saves() == [after(finished(), 9)]
    assert store.log_error(ValueError(), None) is None
    with pytest.raises(BadInput, match="cannot be saved"):
        store.export(finished())


@pytest.mark.parametrize("obstacle", ["lock/in the way", "damaged"])
def test_a_damaged_file_that_cannot_be_set_aside_is_named_and_kept(store, home, obstacle):
    plant(home, obstacle, b"")
    plant(home, SAVE, b"{")
    assert store.saves() == []
    write_everything(store)
    assert (home / SAVE).read_bytes() == b"{"
    assert any(f"{home / SAVE} is damaged" in notice for notice in told(store))


def test_one_unreadable_save_does_not_stop_the_others(store, home):
    (home / "tables" / "odd.sevens").mkdir(parents=True)
    write_everything(store)
    assert (store.saving, store.saves()) == (True, [after(finished(), 9)])
    assert "odd.sevens cannot be read" in told(store)[0]


def test_a_damaged_past_game_is_refused_and_leaves_the_list(store, home):
    write_everything(store)
    plant(home, "past/spike-1.sevens", b"{")
    with pytest.raises(BadInput, match="cannot be read"):
        store.load_past("spike-1")
    store.flush()
    assert store.past_count() == 0
    assert (home / "damaged" / "spike-1.sevens").read_bytes() == b"{"


@pytest.mark.parametrize("act", ["open", "replace", "unlink"])
def test_a_file_that_is_locked_for_a_moment_is_waited_for(window, home, monkeypatch, act):
    """Each use of a file is refused until 0.4 s of pauses have passed."""
    waited, real = threading.local(), getattr(Path, act)
    refused = []

    def pause(seconds):
        waited.seconds = getattr(waited, "seconds", 0) + seconds

    def locked(path, *args, **options):
        if home in path.parents and getattr(waited, "seconds", 0) < 0.4:
            refused.append(path)
            raise PermissionError(errno.EACCES, "In use by another process")
        waited.seconds = 0
        return real(path, *args, **options)

    monkeypatch.setattr(time, "sleep", pause)
    monkeypatch.setattr(Path, act, locked)
    store = window()
    store.save(after(finished(seed=2), 0))  # Deleted when the next game takes its place.
    write_everything(store)
    store.note_review("spike-1", 3)
    assert read_record(store.export(finished())) == finished()
    store.flush()
    later = window()
    assert (later.settings.volume, later.saves()) == (5, [after(finished(), 9)])
    assert [game.mistakes for game in later.past_games(0, 9)] == [3]
    assert refused and told(store) == told(later) == []
    assert len(list((home / "tables").iterdir())) == 1


def test_a_very_long_game_is_continued(store, window):
    store.save(record := endless_game(50_001))
    store.flush()
    assert window().saves() == [record]


def test_a_game_that_outgrows_a_file_keeps_its_last_save(store, window, monkeypatch):
    monkeypatch.setattr(documents, "MOST_BYTES", len(dump_record(after(finished(), 9))))
    for length in (9, 10):
        store.save(after(finished(), length))
        store.flush()
    assert "over the limit" in told(store)[0]
    assert window().saves() == [after(finished(), 9)]
