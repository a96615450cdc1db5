"""The home screen, people and the ladder."""

import subprocess
import sys
from dataclasses import replace

import pytest

from sevens_gui.games import GAMES
from sevens_gui.match.setup import next_game
from sevens_gui.progress.ladder import challenge
from tests.progress.playing import game_by, keep, won
from tests.ui.driver import dealt
from tests.ui.screens.history.past import begun


def names(window):
    return [person.name for person in window.app.store.roster.people]


def test_a_newcomer_sees_no_machinery_and_plays_in_one_click(window):
    assert not any(map(window.says, ("rating", "Next:", "running")))
    window.click("spike:Play")
    assert window.showing == "PlayScreen"


@pytest.mark.parametrize("size", [(960, 600), (1280, 720)])
def test_a_newcomers_home_fits_large_text(open_window, size):
    assert open_window(size, text_size=150, lessons_offered=()).faults() == []


def test_the_first_frame_needs_no_index_and_no_judge(window):
    keep(window.app.store, game_by("club", 1), begun(dealt("spike")))
    script = (
        "import sys; from sevens_gui.ui import launch; "
        "assert launch.start(launch.Store(launch.Path(sys.argv[1]))).step(0); print(*sys.modules)"
    )
    command = [sys.executable, "-c", script, window.app.store.home]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert not {"sqlite3", "numpy", "sevens_gui.bots.judge"} & set(loaded)


def test_a_tile_shows_the_rating_and_the_next_rival(window):
    keep(window.app.store, game_by("club", 1))
    window.judge()
    rating = window.app.tracker.standings.games["russian"].rating
    assert {str(rating.value), "provisional", "Next: Wren, level 1"} <= set(window.texts)
    assert str(rating.value) in str(window.app.controls.find("russian:Ladder").label)


def test_no_game_is_judged_while_one_is_in_play(window):
    keep(window.app.store, game_by("club", 1))
    window.allow_judging()
    window.step()
    tracker = window.app.tracker
    assert tracker.workers.busy
    window.open(dealt("spike"))
    assert not tracker.workers.busy and tracker.waiting == 1
    window.app.go_home()
    window.judge()
    assert tracker.standings.games["russian"].rating.games == 1


@pytest.mark.parametrize("touch", ["click", "activate"])
def test_adding_renaming_switching_and_removing(window, touch):
    touch = getattr(window, touch)
    keep(window.app.store, game_by("club", 1), begun(dealt("spike")))
    touch("People")
    touch("Add a person")
    window.type("player 1")
    window.press("Enter")
    assert window.says("Somebody has that name already")
    window.press("Ctrl+A")
    window.type("Ben")
    window.press("Enter")
    assert window.showing == "HomeScreen" and window.says("Ben")
    assert not {"spike:Continue", "russian:Ladder"} & set(window.ids)
    touch("People")
    touch("rename:0")
    window.type("Ann")
    window.press("Enter")
    touch("person:0")
    assert window.says("Ann") and {"spike:Continue", "russian:Ladder"} <= set(window.ids)
    touch("People")
    touch("remove:1")
    window.press("Enter")
    assert names(window) == ["Ann", "Ben"]
    touch("remove:1")
    touch("Confirm")
    assert names(window) == ["Ann"] and "remove:0" not in window.ids


def test_starting_afresh_asks_first(window):
    store = window.app.store
    keep(store, game_by("club", 1))
    window.click("People")
    for answer, played in (("Cancel", 1), ("Confirm", 0)):
        window.click("afresh:0")
        window.click(answer)
        assert (store.statistics("russian").played, store.past_count()) == (played, 1)


def test_climbing_the_ladder(window):
    window.app.routes.ladder(GAMES["spike"])
    window.step()
    window.activate("rung:2")
    assert window.says("Beat Wren first") and "Challenge" not in window.ids
    window.activate("rung:1")
    window.activate("Challenge")
    for onward in ("Next game", "Next rival"):
        window.screen.host.resign(1, False)
        window.wait(6, tick=1)
        assert window.says("meet Hare next") == (onward == "Next rival")
        window.app.store.flush()
        window.activate(onward)
    window.activate("Challenge")
    record = window.screen.record
    assert (record.ladder, record.seats[1].name, record.seats[1].level) == (True, "Hare", "2")


def test_a_shared_record_is_never_rated_and_climbs_nothing(window, tmp_path):
    store = window.app.store
    theirs = replace(next_game(won(challenge(GAMES["spike"], "1", 1))), person="abc")
    window.app.routes.open_file(store.export(theirs, tmp_path))
    window.screen.host.resign(1, False)
    window.wait(6, tick=1)
    assert window.says("Not rated: it was opened from a file")
    store.flush()
    window.step()
    assert window.app.tracker.standings.games["spike"].height == 0
