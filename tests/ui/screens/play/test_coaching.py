"""Hints that nudge, asking why not, and the coached game."""

import re

import pytest

from sevens_gui.coach.reasons import MEASURES
from sevens_gui.engine.text import verbatim
from sevens_gui.games import GAMES
from sevens_gui.match.record_format import dump_record, load_record
from tests.ui.driver import set_position
from tests.ui.screens.play.test_playing import wait_for


def winnable():
    """The four skips the rival and wins. The nine lets the rival go out."""
    return set_position("russian", ["4S 9S", "9H"], pile="4H 4D 4C 5S", stock="2C 3C 5C")


def test_a_hint_nudges_then_shows_then_goes_away(window):
    screen = window.open(winnable())
    window.press("H")
    wait_for(window, lambda: window.says("Look for a way to win"))
    assert (screen.scene.layout.hinted, window.says("Play 4♠")) == (None, False)
    window.press("H")
    assert (str(screen.scene.layout.hinted), window.says("Play 4♠")) == ("0 play 4S", True)
    window.press("H")
    assert not window.says("Play 4♠")


def test_why_not_answers_for_any_card_and_plays_none(window):
    screen = window.open(set_position("russian", ["4S 9S KD", "9H 8H"], pile="5S", stock="2C 3C"))
    window.settle()
    window.press("Q")
    wait_for(window, lambda: window.says("Why not"))
    window.hover("card:KD:1")
    assert window.says("Why not K♦?")
    for card, sign in (("card:9S:1", "9♠?"), ("card:4S:1", "4♠?")):
        window.click(card)
        assert window.says(sign)
    while window.app.controls.focused != "card:9S:1":
        window.press("Tab")
    window.press("Enter")
    assert window.says("9♠?")
    assert not screen.record.moves
    assert not window.faults()


def test_the_coach_stops_at_a_mistake_says_why_and_offers_it_back(window):
    screen = window.open(winnable().with_coach())
    window.settle()
    window.click("card:9S:1")
    wait_for(window, lambda: screen.stop)
    window.step()
    assert window.says("you can force a win")
    assert not window.faults()
    window.press("Enter")
    assert (screen.record.moves, screen.stop) == ((), None)
    window.wait(1)
    window.click("card:4S:1")
    wait_for(window, lambda: screen.record.moves)
    assert screen.stop is None


@pytest.mark.parametrize("text_size", [100, 150])
def test_the_longest_reason_fits_the_smallest_window(open_window, text_size):
    window = open_window(size=(960, 600), text_size=text_size)
    screen = window.open(winnable().with_coach())
    window.settle()
    window.click("card:9S:1")
    wait_for(window, lambda: screen.stop)
    words = max((one.words for game in MEASURES.values() for one in game.values()), key=len)
    why = verbatim("Better is 10♠ 10♦. " + re.sub(r"{.*?}", "10♠ 10♦", words))
    screen.stop = screen.stop._replace(why=why)
    window.app.stale = True
    window.step()
    assert window.says(str(why)[-20:])
    assert not window.faults()


def test_the_player_may_insist(window):
    screen = window.open(winnable().with_coach())
    window.settle()
    window.click("card:9S:1")
    wait_for(window, lambda: screen.stop)
    window.step()
    window.press("G")
    assert str(screen.record.moves[0]) == "0 play 9S"


def test_a_player_who_is_caught_may_take_it_back(open_window):
    window = open_window(calls="timed")
    record = set_position("russian", ["9S KD", "8H 8D 2H"], level="club", pile="5S", stock="2C 3C")
    screen = window.open(record.with_coach())
    window.settle()
    window.click("card:9S:1")
    wait_for(window, lambda: window.wait(0.5) or screen.stop)
    window.step()
    assert window.says("The forgotten call cost seven cards")
    window.click("Take it back")
    assert not screen.record.moves


def test_practise_is_saved_and_goes_on_as_a_coached_game_that_is_not_rated(window):
    window.app.routes.practise(GAMES["spike"])
    record = load_record(dump_record(window.screen.record))
    assert (record.coached, record.practice, record.assisted) == (True, True, True)
    window.app.routes.open_record(record)
    assert window.showing == "CoachedScreen"
