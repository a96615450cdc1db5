"""Resigning, and matches, in the window."""

from dataclasses import replace

import pytest

from sevens_gui.games import GAMES
from sevens_gui.match.setup import as_match
from tests.records import after, finished
from tests.ui.driver import dealt


def resign(window, button="Resign", press=None):
    for control in ("Menu", "Resign", button):
        (press or window.click)(control)
    window.wait(5, tick=0.5)


def test_resigning_is_confirmed_and_the_main_button_plays_on(window):
    table = window.open(dealt("russian", 2))
    window.click("Menu")
    window.click("Resign")
    assert window.says("counts as a loss")
    window.press("Esc")
    assert (window.screen, table.record.result) == (table, None)


@pytest.mark.parametrize(("game", "players"), [*((game, None) for game in GAMES), ("stanford", 1)])
def test_a_resigned_game_is_counted_and_can_be_reviewed(window, game, players):
    window.open(dealt(game, players))
    resign(window, press=window.activate)
    assert window.says("You resigned")
    stats = window.app.store.statistics(game)
    assert (stats.played, stats.won, stats.best_score) == (1, 0, None)
    window.click("Review")
    assert window.says("You resigned")


@pytest.mark.parametrize("game", GAMES)
def test_the_table_and_its_ending_can_be_drawn_whenever_the_game_is_resigned(window, game):
    whole = finished(game)
    for count in range(0, min(len(whole.moves), 56), 5):
        table = window.open(after(whole, count, id=""))
        table.host.resign(0)
        window.wait(2, tick=1)
        assert (window.showing, window.faults()) == ("ResultSheet", [])


def test_people_who_share_the_screen_say_who_resigns(window):
    table = window.open(dealt("russian", 3, humans=2, first=0))
    for control in ("Menu", "Resign", "who:more", "Resign"):
        window.click(control)
    assert table.record.result.winners == (0, 2)


def test_a_match_from_set_up_to_its_result(window):
    window.app.routes.set_up(GAMES["stanford"])
    window.step()
    window.click("best_of:more")
    window.click("Deal")
    assert window.says("Game 1 of 3")
    rival = window.screen.record.seats[1].name
    resign(window)
    window.click("Next game")
    assert window.says("Game 2 of 3")
    assert window.says(f"You 0, {rival} 1")
    resign(window)
    assert window.says(f"{rival} wins the match")
    assert "Next game" not in window.ids
    window.click("Play again")
    assert window.says("Game 1 of 3")


@pytest.mark.parametrize(("game", "players"), [("spike", 10), ("stanford", 6), ("nccc", 25)])
def test_a_long_match_at_a_full_table_fits_the_smallest_window(open_window, game, players):
    window = open_window((960, 600), text_size=150)
    record = as_match(dealt(game, players, humans=2), 9)
    match = replace(record.match, games=((0,), (1,), (2, 3)) * 4)
    window.open(replace(record, match=match))
    for control in ("Menu", "Resign", "Resign"):
        assert window.faults() == []
        window.click(control)
    window.wait(2, tick=1)
    assert window.says("tie-break follows")
    assert window.faults() == []


def test_a_match_can_be_given_up_whole(window):
    window.open(as_match(dealt("spike", 2), 5))
    resign(window, "Resign the match")
    assert window.says("wins the match")
    assert window.app.store.saves() == []
