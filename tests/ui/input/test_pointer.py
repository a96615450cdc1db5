import pygame
import pytest

from sevens_gui.games import GAMES
from tests.records import finished
from tests.ui.driver import set_position
from tests.x11 import eventually


def click_again_and_again(window, control, times, gap):
    window.settle()
    position = window.pixel(control)
    for _ in range(times):
        window.post(pygame.MOUSEBUTTONDOWN, pos=position, button=1)
        window.post(pygame.MOUSEBUTTONUP, pos=position, button=1)
        window.step(0)
        window.wait(gap, tick=0.05)


@pytest.mark.parametrize(("times", "gap"), [(2, 0.3), (2, 0.45), (4, 0.3)])
def test_a_slow_double_click_does_not_play_the_card_that_slides_under_it(window, times, gap):
    screen = window.open(set_position("spike", ["3H 4H 5S QD KC", "2D 8S 7S"], pile="9S"))
    click_again_and_again(window, "card:5S:1", times, gap)
    assert [str(move) for move in screen.record.moves] == ["0 play 5S"]


def test_a_second_click_after_a_pause_is_meant(window):
    screen = window.open(set_position("spike", ["3H 4H 5S QD KC", "2D 8S 7S"], pile="9S"))
    click_again_and_again(window, "card:5S:1", 2, 0.7)
    assert [str(move) for move in screen.record.moves][:2] == ["0 play 5S", "0 play QD"]


@pytest.fixture
def rulebook(window):
    window.app.routes.rules(GAMES["spike"].deal())
    window.step()
    return window


def follow_a_line(window):
    """A function that tells how far up some text in the middle of the page has since moved."""
    page = window.app.controls.panes[0].rect
    middle = [each for each in window.canvas.writings if page.inflate(2, -200).contains(each.rect)]
    text, start = middle[-1].text, middle[-1].rect.bottom
    return lambda: start - next(w.rect.bottom for w in window.canvas.writings if w.text == text)


def test_dragging_text_scrolls_it(rulebook):
    moved = follow_a_line(rulebook)
    x, y = rulebook.pixel(rulebook.app.controls.panes[0].rect.center)
    rulebook.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    rulebook.post(pygame.MOUSEMOTION, pos=(x, y - 30))
    rulebook.post(pygame.MOUSEBUTTONUP, pos=(x, y - 50), button=1)
    rulebook.post(pygame.MOUSEMOTION, pos=(x, y - 200))
    rulebook.step()
    assert moved() == pytest.approx(50, abs=1)


def test_the_wheel_scrolls_smoothly_and_then_rests(rulebook):
    moved = follow_a_line(rulebook)
    rulebook.wheel(-1)
    path = [moved()]
    while rulebook.step():
        path.append(moved())
    assert path == sorted(path) and len(set(path)) > 5
    assert path[-1] == pytest.approx(64, abs=1)


def test_a_trackpad_turns_one_page_for_each_gesture(window):
    for seed in range(40):
        window.app.store.save(finished("stanford", seed, players=1))
    window.app.routes.past_games()
    eventually(lambda: window.step() and window.says("1 of "), seconds=20)
    for notches, page in ((-1, 2), (-1, 3), (1, 2)):
        for gap in (0.02, 0.02, 0.1, 0.3):
            window.wheel(notches, precise=notches * 0.2)
            window.step(gap)
        window.wait(0.5)
        assert any(text.startswith(f"{page} of ") for text in window.texts)
