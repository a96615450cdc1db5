"""Several people at one machine, and whose each game is."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from sevens_gui.games import GAMES
from sevens_gui.match.record_format import dump_record, load_record
from sevens_gui.match.seats import Seat
from sevens_gui.match.setup import Setup
from sevens_gui.store.people import Person
from tests.records import after, finished
from tests.store.helpers import plant, told

SAMPLES = Path(__file__).parents[1] / "samples"


def play(store, record):
    store.save(claimed := store.claim(record))
    store.flush()
    return claimed


def names(store):
    return [person.name for person in store.roster.people]


def records(home):
    return sorted(path.name for path in home.rglob("*.sevens"))


def test_nobody_needs_a_name_or_a_file(store, home):
    assert play(store, finished()) == finished()
    assert names(store) == ["Player 1"]
    assert not (home / "people.json").exists()
    store.add_person(" ")
    assert names(store) == ["Player 1", "Player 2"]


def test_a_released_folder_is_the_first_persons(store, window, home):
    shutil.copytree(SAMPLES / "format-1", home)
    before = [store.statistics(game) for game in GAMES]
    assert [(each.played, each.won) for each in before] == [(1, 0)] * 3 + [(1, 1)] * 2
    store.add_person("Ben")
    assert (store.statistics("nccc").played, store.saves(), store.past_count()) == (0, [], 0)
    store.close()
    later = window()
    assert names(later) == ["Zoë", "Ben"]
    later.switch_to(later.roster.find("zoë"))
    assert [later.statistics(game) for game in GAMES] == before
    assert (later.past_count(), len(later.saves())) == (6, 1)


def test_each_person_has_their_own_save_of_a_game(store, window):
    first = play(store, after(finished(seed=1), 9))
    store.add_person("Ben")
    second = play(store, after(finished(seed=2), 9))
    later = window()
    assert later.saves() == [second]
    later.switch_to(later.roster.people[0])
    assert (later.saves(), later.past_count()) == ([first], 0)


def test_a_fresh_start_keeps_the_records_and_the_game_in_play(store, window, home):
    play(store, finished(seed=1))
    play(store, after(finished(seed=2), 9))
    kept = records(home)
    store.start_afresh(store.person)
    store.close()
    later = window()
    assert (later.statistics("russian").played, later.past_count()) == (0, 1)
    assert records(home) == kept
    [save] = later.saves()
    later.save(replace(finished(seed=2), person=save.person))
    assert (later.statistics("russian").played, later.past_count()) == (1, 2)


def test_removing_a_person_deletes_no_record(store, window, home):
    store.add_person("Ben")
    play(store, finished(seed=1))
    play(store, after(finished(seed=2), 9))
    kept = records(home)
    store.remove_person(store.person)
    store.remove_person(store.person)
    store.close()
    later = window()
    later.restore_people()
    assert (names(later), later.past_count()) == (["Player 1"], 0)
    assert records(home) == records(home / "past") == kept
    later.add_person("Ben")
    assert later.statistics("russian").played == 0


def test_renaming_keeps_the_figures_and_follows_to_the_table(store):
    store.remember_setup(Setup("spike", (Seat("Zoë"), Seat("Fox", "club"))))
    play(store, finished())
    store.add_person("Ben")
    zoe = store.roster.find("Zoë")
    store.rename_person(zoe, " BEN")
    assert names(store) == ["Zoë", "Ben"]
    store.rename_person(zoe, "Zo")
    assert store.setup("spike").seats[0] == store.setup("nccc").seats[0] == Seat("Ben")
    store.switch_to(zoe)
    assert (store.setup("spike").seats[0], store.statistics("russian").played) == (Seat("Zo"), 1)


def test_whoever_is_playing_takes_the_lowest_seat_of_a_shared_table(store):
    store.remember_setup(Setup("spike", (Seat("Zoë"), Seat("Ben"))))
    store.add_person("Ben")
    assert store.setup("spike").seats == (Seat("Ben"), Seat("Zoë"))


def test_two_windows_keep_each_others_people(window):
    one, other = window(), window()
    for store, name in ((one, "Ann"), (other, "Ben")):
        assert store.person.name == "Player 1"
        store.add_person(name)
    one.flush(), other.flush()
    assert sorted(names(window())) == ["Ann", "Ben", "Player 1"]


def test_the_records_alone_give_back_the_people(store, window, home):
    store.add_person("Ben")
    play(store, replace(finished(), seats=store.setup("russian").seats))
    store.close()
    for name in ("people.json", "index.sqlite3", "past-games.jsonl"):
        (home / name).unlink()
    later = window()
    later.restore_people()
    assert [later.statistics("russian", None, each).played for each in later.roster.people] == [
        0,
        1,
    ]
    assert later.last_to_play().name == "Ben"


def test_only_a_copy_of_ones_own_save_is_not_imported(store):
    own = play(store, after(finished(), 9))
    assert store.claim(replace(own, imported=True)) == own
    theirs = replace(after(finished(seed=2), 9), person="abc", imported=True)
    claimed = load_record(dump_record(store.claim(theirs)))
    assert (claimed.person, claimed.imported) == ("", True)


def test_the_sample_opens(store, home):
    shutil.copytree(SAMPLES / "people-1", home)
    assert store.roster.listed == (
        Person("Zoë"),
        Person("Ben", "7c1d90e2ab34", ("03f6b8d1c552",)),
        Person("Cy", "e94a17b06d28", removed=True),
    )
    assert (store.person.name, store.statistics("russian").played) == ("Ben", 1)


@pytest.mark.parametrize(
    ("people", "words"),
    [
        ([], "lists nobody"),
        ([{"name": "Ann", "id": ""}, {"name": "ann "}], 'Two people are called "ann"'),
        ([{"name": "Ann", "id": "a"}, {"name": "Ben", "id": "A"}], 'have the "id" "a"'),
        ([{"nmae": "Ann"}], 'Did you mean "name"'),
        ([{"name": "Ann", "removed": "perhaps"}], "true or false"),
    ],
)
def test_a_file_that_cannot_be_used_is_set_aside(store, home, people, words):
    plant(home, "people.json", data := json.dumps({"people": people}).encode())
    assert names(store) == ["Player 1"]
    assert words in told(store)[0]
    assert (home / "damaged" / "people.json").read_bytes() == data


def test_a_list_typed_by_hand_needs_only_names(store, home):
    plant(home, "people.json", '{"People": [{"name": "Zoe\u0308"}, {"name": "Ben"}]}'.encode())
    assert (names(store), store.person.id, told(store)) == (["Zoë", "Ben"], "", [])


def test_a_newer_file_is_left_alone(store, home):
    plant(home, "people.json", newer := b'{"format": 2}')
    store.add_person("Ben")
    store.flush()
    assert ((home / "people.json").read_bytes(), store.person.name) == (newer, "Ben")
    assert "newer version" in told(store)[0]
