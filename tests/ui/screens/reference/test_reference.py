"""The rulebook, the crib, the page of keys and the licences."""

import pytest

from sevens_gui import __version__
from sevens_gui.games import GAMES
from sevens_gui.games.rulebook import MARK_MEANINGS, crib, rulebook
from sevens_gui.licences import bundled
from sevens_gui.ui.screens.reference.about import paragraphs


def read_through(window):
    read, before = set(), None
    while window.canvas.writings != before:
        before = list(window.canvas.writings)
        assert window.faults() == []
        read |= set(window.texts)
        window.press("Page Down")
    return read


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_whole_rulebook_can_be_read(window, game):
    window.app.routes.rules(game.deal())
    window.step()
    book = rulebook(game, game.default_seats)
    assert {str(each.text) for each in book.paragraphs} <= read_through(window)


def test_the_rulebook_follows_and_marks_the_house_rules(window):
    game, options = GAMES["spike"], {"jokers": 2, "clockwise": False}
    window.app.routes.rules(game.deal(options=options))
    window.step()
    assert window.says(str(MARK_MEANINGS["house"]))
    house = {
        str(each.text) for each in rulebook(game, 4, options).paragraphs if each.mark == "house"
    }
    assert house
    assert house | {"House rule", "Ruling"} <= read_through(window)


def test_the_contents_and_the_wheel_move_through_the_rulebook(window):
    sections = rulebook(GAMES["nccc"], 4).sections
    window.app.routes.rules(GAMES["nccc"].deal())
    window.step()
    window.click(f"section:{len(sections) - 1}")
    assert str(sections[-1].paragraphs[0].text) in window.texts
    window.wheel(500)
    window.wait(1)
    assert str(sections[0].paragraphs[0].text) in window.texts


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_crib_shows_everything_at_once_and_b_closes_it(window, game):
    window.app.routes.crib(game)
    window.step()
    assert {str(words) for line in crib(game) for words in line} <= set(window.texts)
    window.press("B")
    assert window.showing == "HomeScreen"


def test_f1_opens_and_closes_the_keys(window):
    window.press("F1")
    assert {"Ctrl+Q", "Knock", "Undo", "Seats and scores", "Step back"} <= set(window.texts)
    assert "U or Ctrl+Z: Undo" in str(window.screen.introduction(window.canvas))
    window.press("F1")
    assert window.showing == "HomeScreen"


def test_about_shows_the_version_and_each_licence_to_its_end(window):
    window.click("About")
    assert window.says(__version__)
    for index, licence in enumerate(bundled()):
        if f"licence:{index}" not in window.ids:
            window.click("page:right")
        window.click(f"licence:{index}")
        assert {licence.name, str(paragraphs(licence.text)[0])} <= set(window.texts)
        window.press("End")
        assert str(paragraphs(licence.text)[-1]) in window.texts
