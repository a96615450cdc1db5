"""Files as released versions wrote them. Never edit a sample: add a folder for a new format."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from sevens_gui.match.record import Result
from sevens_gui.match.seats import Seat
from sevens_gui.match.setup import Setup, next_game
from sevens_gui.store.settings import Settings
from tests.records import after, finished

SAMPLES = Path(__file__).parents[1] / "samples" / "format-1"
RESULTS = {
    "sample-displaced": None,
    "sample-nccc": Result((0,), (0, 93, 128, 50)),
    "sample-russian": Result((0,), (0, 0, 0)),
    "sample-stanford": Result((1,), (5, 9)),
    "sample-detonator": Result((1,), (0, 0, 0)),
    "sample-spike": Result((1,), (0, 0, 0, 0)),
}


@pytest.fixture
def old(home, store):
    shutil.copytree(SAMPLES, home)
    yield store
    store.flush()
    assert store.notices() == []


def test_settings_and_setups(old):
    assert old.settings == Settings(
        pace="fast",
        calls="timed",
        sort="rank",
        window=(1440, 900),
        volume=35,
        table="plum",
        back="forest",
        four_colour=True,
        text_size=125,
        lessons_offered=("spike",),
    )
    seats = (Seat("Zoë"), Seat("Heron", "expert"))
    assert old.setup("stanford") == Setup("stanford", seats, {"bases": (7, 9), "first": 1})


def test_the_save(old):
    [save] = old.saves()
    assert (save.id, save.daily, len(save.moves)) == ("sample-table", "2027-01-31", 7)


def test_past_games_replay_to_the_same_results(old):
    games = old.past_games(0, 10)
    assert [(game.id, old.load_past(game.id).result) for game in games] == list(RESULTS.items())
    assert games[-1].assisted
    stats = old.statistics("nccc", "club")
    assert (stats.won, stats.best_score, [count for _, count in stats.mistakes]) == (1, 0, [2])


def test_a_match_and_a_resigned_game_in_format_2(home, store):
    shutil.copytree(SAMPLES.with_name("record-2"), home)
    [save] = store.saves()
    assert (save.match.best_of, save.match.games, len(save.moves)) == (3, ((1,),), 4)
    store.past_count()
    store.flush()
    [game] = store.past_games(0, 10)
    assert (game.outcome, game.resigned, game.match_game) == ("lost", True, 1)
    assert next_game(store.load_past(game.id)) == replace(save, moves=())


def test_a_set_up_in_format_2(home, store):
    shutil.copytree(SAMPLES.with_name("setup-2"), home)
    assert store.setup("russian") == Setup("russian", (Seat("Zoë"), Seat("Owl", "8")), {}, 5)


def test_every_kind_of_stored_file_has_a_sample(store, home):
    def kinds(folder):
        files = (path.relative_to(folder) for path in folder.rglob("*.*"))
        return {(file.parts[0], file.suffix) for file in files}

    store.change_settings(muted=True)
    store.rename_person(store.person, "Ann")
    store.remember_setup(store.setup("nccc"))
    store.save(finished())
    store.save(after(finished("spike"), 3))
    store.flush()
    later = (kinds(SAMPLES.with_name(name)) for name in ("index-1", "people-1"))
    assert kinds(home) == kinds(SAMPLES).union(*later)
