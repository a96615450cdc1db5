import gc
import weakref

import pygame
import pytest

from sevens_gui.ui.window import first_size, fitted
from tests.ui.driver import dealt


@pytest.mark.parametrize(
    ("desktop", "size"),
    [((1920, 1080), (1280, 800)), ((3840, 2160), (2560, 1600)), ((1366, 768), (1106, 691))],
)
def test_the_first_window_suits_the_screen(desktop, size):
    assert first_size(desktop) == size


@pytest.mark.parametrize("remembered", [None, (3800, 2100), (100, 100)])
@pytest.mark.parametrize(
    "usable", [(0, 0, 1024, 600), (0, 0, 800, 1280), (72, 27, 1294, 741), (0, 0, 1920, 1040)]
)
def test_the_window_and_its_title_bar_fit_the_usable_area(remembered, usable):
    usable = pygame.Rect(usable)
    place = fitted(remembered or first_size(usable.size), usable)
    assert usable.contains(place) and place.top - usable.top >= 30
    assert place.w >= min(960, usable.w - 10) and place.h >= min(600, usable.h - 50)


def test_toggling_full_screen_in_mid_deal_leaves_everything_in_place(open_window):
    def resting_places(toggles):
        window = open_window((1000, 700))
        screen = window.open(dealt("nccc", first=0))
        sizes = set()
        for _ in range(toggles):
            window.press("F11")
            window.wait(0.1)
            sizes.add(window.canvas.size)
        window.settle()
        assert len(sizes) == min(2, toggles)
        assert window.canvas.size == (1000, 700)
        assert window.app.settings.window == (1000, 700)
        return [sprite.pose for sprite in screen.scene.layer.sprites]

    assert resting_places(8) == resting_places(0)


def test_between_events_only_the_cards_are_drawn_again(window, monkeypatch):
    screen = window.open(dealt("spike", first=0))
    window.step()
    before = [sprite.pose for sprite in screen.scene.layer.sprites]
    monkeypatch.setattr(screen, "draw", None)
    window.wait(0.6, 0.02)
    assert [sprite.pose for sprite in screen.scene.layer.sprites] != before


@pytest.fixture
def no_automatic_collection():
    gc.disable()
    yield
    gc.enable()


def test_a_resize_frees_the_old_pictures_at_once(window, no_automatic_collection):
    window.open(dealt("spike"))
    canvas = weakref.ref(window.canvas)
    window.resize((1000, 700))
    assert canvas() is None


def test_a_table_that_was_left_is_freed_in_the_next_idle_moment(window, no_automatic_collection):
    scene = weakref.ref(window.open(dealt("spike")).scene)
    window.wait(6)
    window.app.go_home()
    window.wait(1)
    assert scene() is None
