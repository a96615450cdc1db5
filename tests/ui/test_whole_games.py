"""Whole games through the real event loop, as the human seat."""

import pytest

from sevens_gui.games import GAMES
from tests.ui.driver import dealt
from tests.ui.gestures import play_to_the_end

HOUSE_RULES = {
    "spike": {"jokers": 2, "decks": 2, "stock_limit": 2, "players": 3},
    "detonator": {"jokers": 2, "fuse": 4, "players": 4},
    "stanford": {"bases": [7, 9], "last_turn": True, "players": 5},
    "russian": {"jacks_reverse": True, "free_draw": True, "stock_limit": 2, "players": 2},
    "nccc": {"hands": 2, "hold_jokers": True, "players": 25},
}


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_from_the_home_screen_to_its_result_by_mouse(window, game, monkeypatch):
    monkeypatch.setattr("sevens_gui.ui.router.fresh_seed", lambda: 7)
    window.click(f"{game}:Play")
    screen = window.screen
    assert play_to_the_end(window, window.click)
    assert screen.record.result
    assert window.app.store.past_games(0, 5)[0].id == screen.record.id
    window.click("Play again")
    assert len(window.screen.record.moves) == 0
    assert window.screen.record.deal.game.id == game


@pytest.mark.parametrize("game", GAMES)
def test_any_legal_move_under_house_rules_can_be_made_by_mouse(window, game):
    screen = window.open(dealt(game, seed=3, **HOUSE_RULES[game]))
    play_to_the_end(window, window.click, level="random")
    assert screen.record.result


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_by_keyboard_alone(open_window, game, monkeypatch):
    monkeypatch.setattr("sevens_gui.ui.router.fresh_seed", lambda: 11)
    window = open_window(reduced_motion=True)
    window.activate(f"{game}:Play")
    screen = window.screen
    assert play_to_the_end(window, window.activate)
    assert screen.record.result
    window.activate("Home")
    assert window.showing == "HomeScreen"


@pytest.mark.parametrize("game", GAMES)
def test_computers_play_a_game_out_with_nobody_at_the_table(open_window, game):
    window = open_window(reduced_motion=True)
    screen = window.open(dealt(game, humans=0, **({"hands": 2} if game == "nccc" else {})))
    for _ in range(3000):
        if window.showing != "ResultSheet":
            window.step(3.0)
    assert screen.record.result
    assert window.says("wins") or window.says("share")
