import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from sevens_gui.cli import main
from sevens_gui.games import GAMES
from sevens_gui.match.record_format import dump_record
from sevens_gui.progress import judging
from sevens_gui.store.store import Store
from tests.progress.playing import game_by, keep
from tests.records import after
from tests.store.helpers import plant

FIELDS = ("played", "won", "assisted_wins", "current_streak", "best_streak", "best_score")


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SEVENS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def stats(home, capsys):
    def run(*words):
        assert main(["stats", "--json", *words]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_a_newcomer_has_all_five_games_and_gets_no_folder(stats, home):
    found = stats()
    assert (found["person"], list(found["games"])) == ("Player 1", list(GAMES))
    spike = found["games"]["spike"]
    assert [spike[name] for name in (*FIELDS, "rating")] == [0, 0, 0, 0, 0, None, None]
    assert not home.exists()


def test_a_released_folder_keeps_every_figure(stats, home):
    shutil.copytree(Path(__file__).parents[1] / "samples" / "format-1", home)
    games = stats("--person", "zoë")["games"]
    assert {game: [figures[name] for name in FIELDS] for game, figures in games.items()} == {
        "spike": [1, 0, 0, 0, 0, None],
        "detonator": [1, 0, 0, 0, 0, None],
        "stanford": [1, 0, 0, 0, 0, 5],
        "russian": [1, 1, 0, 1, 1, None],
        "nccc": [1, 1, 0, 1, 1, 0],
    }
    assert [game for game in games if games[game]["rating"] is None] == [
        "spike"
    ]  # It was assisted.


def test_the_records_alone_are_counted_and_rated(stats, home):
    for seed in range(25):
        plant(home, f"past/game-{seed}.sevens", dump_record(game_by("club", seed)))
    russian = stats()["games"]["russian"]
    assert (russian["played"], russian["provisional"]) == (25, False)
    assert stats()["games"]["russian"] == russian


def test_the_default_is_whoever_played_last(stats, home):
    with closing(Store(home)) as store:
        keep(store, game_by("club", 1))
        store.add_person("Ben")
        store.flush()
        assert stats()["person"] == "Player 1"
        keep(store, after(game_by("club", 2), 9))
    assert (stats()["person"], stats()["games"]["russian"]["played"]) == ("Ben", 0)


def test_an_unknown_person_is_bad_input(home, capsys):
    assert main(["stats", "--person", "Playr 1"]) == 2
    assert 'Did you mean "Player 1"?' in capsys.readouterr().err


def test_the_table_for_people(home, capsys):
    plant(home, "past/game-1.sevens", dump_record(game_by("club", 1)))
    assert main(["stats"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [line.split("  ")[0] for line in lines if "(provisional)" in line] == [
        "Russian Crazy Sevens"
    ]


def test_a_game_that_the_judge_fails_on_hides_no_figure(home, capsys, monkeypatch):
    plant(home, "past/game-1.sevens", dump_record(game_by("club", 1)))
    monkeypatch.setattr(judging, "review_seat", None)
    assert main(["stats", "--json"]) == 0
    out, error = capsys.readouterr()
    assert json.loads(out)["games"]["russian"]["played"] == 1
    assert "could not be judged" in error and "logs" in error
