import json
from dataclasses import replace

import pytest

from sevens_gui.engine.errors import Malformed
from sevens_gui.games import GAMES
from sevens_gui.match.seats import Seat
from sevens_gui.match.setup import Setup, default_setup
from sevens_gui.store.settings import Settings
from sevens_gui.store.store import Store
from tests.store.helpers import told

EVERYTHING = {
    "pace": "fast",
    "calls": "timed",
    "sort": "rank",
    "window": (1000, 700),
    "maximised": True,
    "full_screen": True,
    "volume": 0,
    "muted": True,
    "table": "plum",
    "card_marks": False,
    "back": "forest",
    "four_colour": True,
    "high_contrast": True,
    "text_size": 150,
    "reduced_motion": True,
    "spoken": True,
    "lessons_offered": ("spike", "nccc"),
    "chapters_done": ("spike:court cards",),
    "cards_explained": ("spike:q?",),
}


def hand_edit(home, text, encoding="utf-8"):
    home.mkdir()
    (home / "settings.json").write_bytes(text.encode(encoding))


def test_every_setting_persists(store, window):
    assert EVERYTHING.keys() == vars(Settings()).keys()
    store.change_settings(**EVERYTHING)
    store.close()
    assert store.settings == window().settings == Settings(**EVERYTHING)


def test_sevens_home_names_the_folder(monkeypatch, home):
    monkeypatch.setenv("SEVENS_HOME", str(home))
    assert Store().home == home


def test_two_windows_keep_each_others_changes(window):
    one, two = window(), window()
    assert one.settings == two.settings
    one.change_settings(pace="slow")
    two.change_settings(muted=True)
    one.flush()
    two.flush()
    assert window().settings == Settings(pace="slow", muted=True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_hand_edited_file_reads_the_same(store, home, encoding):
    hand_edit(home, '{\r\n "Pace": " FAST",\r\n "volume": "5", "muted": "True"\r\n}', encoding)
    assert store.settings == Settings(pace="fast", volume=5, muted=True)
    assert told(store) == []


@pytest.mark.parametrize("name", EVERYTHING)
@pytest.mark.parametrize("bad", ["brisk", 101, [[1]], {}])
def test_one_bad_value_is_named_and_loses_no_other(store, home, name, bad):
    hand_edit(home, json.dumps(EVERYTHING | {name: bad}))
    assert store.settings == replace(Settings(**EVERYTHING), **{name: getattr(Settings(), name)})
    [notice] = told(store)
    assert f'"{name}"' in notice


@pytest.mark.parametrize(
    ("good", "bad", "line"),
    [('"fast"', "fast", 2), ("true", "True", 9), ('"rank",', '"rank"', 5)],
)
def test_broken_settings_are_set_aside_with_their_line(store, window, home, good, bad, line):
    text = json.dumps(EVERYTHING, indent=2).replace(good, bad)
    hand_edit(home, text)
    assert store.settings == Settings()
    [notice] = told(store)
    assert f"line {line}, column" in notice
    assert (home / "damaged" / "settings.json").read_text() == text
    store.change_settings(muted=True)
    store.flush()
    assert window().settings == Settings(muted=True)


def test_a_misspelt_setting_is_named_and_extras_survive_a_save(store, home):
    hand_edit(home, '{"volum": 3, "my_note": "hello"}')
    store.change_settings(muted=True)
    store.flush()
    [notice] = told(store)
    assert 'Did you mean "volume"?' in notice
    assert json.loads((home / "settings.json").read_bytes())["my_note"] == "hello"


def test_a_change_that_no_setting_allows_is_refused(store):
    with pytest.raises(Malformed, match="slow, normal, fast"):
        store.change_settings(muted=True, pace="brisk")
    assert store.settings == Settings()


def test_the_last_setup_is_remembered_for_each_game(store, window):
    seats = (Seat("Åsa/../<b>"), Seat("李", "expert"), Seat("Fox", "casual"))
    setup = Setup("stanford", seats, {"bases": (7, 9), "last_turn": True})
    store.remember_setup(setup)
    store.flush()
    assert window().setup("stanford") == setup
    usual = default_setup(GAMES["spike"])
    assert window().setup("spike") == Setup("spike", (seats[0], *usual.seats[1:]))


def test_a_setup_that_cannot_be_dealt_gives_way_to_the_default(store, home):
    (home / "setups").mkdir(parents=True)
    (home / "setups" / "nccc.json").write_text('{"seats": [{}, {}]}')
    assert store.setup("nccc") == default_setup(GAMES["nccc"])
    store.flush()
    assert "4 to 25 players" in told(store)[0]
