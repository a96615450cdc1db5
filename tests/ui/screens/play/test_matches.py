"""Resigning, and matches, in the window."""

import pytest

from sevens_gui.games import GAMES
from sevens_gui.match.setup import as_match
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


def test_a_match_can_be_given_up_whole(window):
    window.open(as_match(dealt("spike", 2), 5))
    resign(window, "Resign the match")
    assert window.says("wins the match")
    assert window.app.store.saves() == []
