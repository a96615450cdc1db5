"""The quick ways of drawing give the same pixels as the plain ones."""

from random import Random

import pygame
import pytest
from pygame import FRect

from sevens_gui.ui import timing
from sevens_gui.ui.paint import shapes
from sevens_gui.ui.paint.compositor import Compositor, Stamp
from sevens_gui.ui.paint.felt import felt
from sevens_gui.ui.theme import GAME_FELTS
from tests.ui.driver import dealt, set_position


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize("height", [40, 135, 136, 137, 451])
@pytest.mark.parametrize("width", [90, 301, 384])
@pytest.mark.parametrize(("radius", "line"), [(20, 0), (20, 2), (0, 0), (0, 3), (300, 2)])
def test_a_panel_made_of_bands_is_the_whole_shape(open_window, width, height, radius, line):
    canvas, colour = open_window((1280, 720)).canvas, (200, 30, 90, 140)
    canvas.begin(0)
    expected, banded = (pygame.Surface(canvas.size) for _ in range(2))
    Compositor().present(canvas.frame(0), expected)
    expected.blit(shapes.rounded((width, height), radius, colour, line), (10, 20))
    canvas.panel(FRect(10, 20, width, height), colour, radius, line)
    Compositor().present(canvas.frame(0), banded)
    assert pixels(banded) == pixels(expected)


@pytest.mark.parametrize("game", GAME_FELTS)
def test_felt_fades_from_its_middle_to_its_edge(game):
    theme = GAME_FELTS[game]
    cloth = felt((1001, 700), theme)
    for place, colour in (((500, 308), theme.felt), ((1000, 699), theme.felt_edge)):
        assert tuple(cloth.get_at(place))[:3] == pytest.approx(colour, abs=6)


@pytest.mark.parametrize("change", [{"table": "plum"}, {"high_contrast": True}, {"text_size": 150}])
def test_no_picture_of_the_last_look_is_left(open_window, change):
    window = open_window((1280, 720), reduced_motion=True)
    window.open(dealt("nccc"))
    window.settle()
    window.app.change_settings(**change)
    window.settle()
    changed = pixels(window.app.window.surface)
    window.resize((1000, 700))
    window.resize((1280, 720))
    window.settle()
    assert pixels(window.app.window.surface) == changed


def test_a_machine_with_no_time_to_spare_comes_to_the_same_picture(open_window, monkeypatch):
    def first_and_last():
        window = open_window((1280, 720), reduced_motion=True)
        window.wait(9)  # Until the card art is prepared.
        hands = ["9H KH 2C", "7H 8S"]
        window.app.routes.play(set_position("russian", hands, ["0 play 9H"], pile="5H"))
        window.app.has_focus = False
        window.step(0)
        first = pixels(window.app.window.surface)
        window.wait(3)
        return first, pixels(window.app.window.surface)

    _, unhurried = first_and_last()
    for budget in ("PAINTING", "FILLING_IN"):
        monkeypatch.setattr(timing, budget, 0)
    first, last = first_and_last()
    assert first != last == unhurried


def test_no_region_reaches_outside_the_window():
    window, card = pygame.Surface((100, 100)), pygame.Surface((40, 60))
    frame = [Stamp(card, (x, y, 40, 60), (0, 0, 40, 60)) for x, y in ((80, 70), (10, -90))]
    assert Compositor().present(frame, window) == [(80, 70, 20, 30)]


def test_pictures_that_change_order_are_repainted_rightly_and_alone():
    rng, stamps = Random(0), []
    for step in range(8):
        picture = pygame.Surface((20, 20))
        picture.fill((30 * step, 255 - 30 * step, 0))
        stamps.append(Stamp(picture, (8 * step, 0, 20, 20), (0, 0, 20, 20)))
    compositor, window = Compositor(), pygame.Surface((100, 20))
    compositor.present(stamps, window)
    assert compositor.present([*stamps[1:], stamps[0]], window) == [stamps[0].place]
    assert compositor.present(stamps, window) == [stamps[0].place]
    for _ in range(50):
        rng.shuffle(stamps)
        compositor.present(stamps, window)
        afresh = pygame.Surface((100, 20))
        afresh.blits(stamps)
        assert pixels(window) == pixels(afresh)


def tinted(colour, place):
    picture = pygame.Surface(place[2:], pygame.SRCALPHA)
    picture.fill(colour)
    return Stamp(picture, place, (0, 0, *place[2:]))


def test_what_is_laid_on_top_repaints_nothing_under_it():
    cloth, shade = tinted((0, 200, 0), (0, 0, 40, 40)), tinted((0, 0, 0, 128), (0, 0, 40, 40))
    compositor, window = Compositor(), pygame.Surface((40, 40))
    compositor.present([cloth], window)
    cloth.picture.fill((200, 0, 0))
    compositor.present([cloth, shade], window)
    assert tuple(window.get_at((5, 5)))[:3] == pytest.approx((0, 100, 0), abs=1)


def test_clear_pictures_that_come_and_go_leave_the_same_as_a_fresh_painting():
    rng, size = Random(0), (700, 500)
    cloth, pool = tinted((0, 90, 0), (0, 0, *size)), []
    for _ in range(12):
        place = (rng.randrange(400), rng.randrange(300), rng.randint(9, 700), rng.randint(9, 500))
        pool.append(tinted([rng.randrange(256) for _ in range(4)], place))
    compositor, window, shown = Compositor(), pygame.Surface(size), []
    for _ in range(60):
        shown = [stamp for stamp in shown if rng.random() < 0.85]
        for stamp in (stamp for stamp in rng.sample(pool, 2) if stamp not in shown):
            shown.insert(rng.choice((0, len(shown), len(shown))), stamp)
        compositor.present([cloth, *shown], window)
        afresh = pygame.Surface(size)
        afresh.blits([cloth, *shown])
        assert pixels(window) == pixels(afresh)
