import os

import pygame
import pytest

from sevens_gui.match.seats import Seat
from sevens_gui.resources import ASSETS
from sevens_gui.ui.art.portraits import NAMES, portrait
from sevens_gui.ui.widgets.avatar import draw_avatar

os.environ["SDL_VIDEODRIVER"] = "dummy"


def test_there_is_a_drawing_for_each_name_and_no_other():
    drawings = {path.stem.title() for path in (ASSETS / "art" / "portraits").iterdir()}
    assert drawings == NAMES
    assert len(NAMES) == 25


@pytest.mark.parametrize("size", [28, 97])
def test_portraits_are_round_and_all_different(size):
    pictures = [portrait(name, size) for name in NAMES]
    for picture in pictures:
        assert picture.size == (size, size)
        assert picture.get_at((1, 1)).a == 0
        assert pygame.mask.from_surface(picture).count() == pytest.approx(0.785 * size**2, rel=0.03)
    assert len({pygame.image.tobytes(picture, "RGBA") for picture in pictures}) == len(NAMES)


@pytest.mark.parametrize("name", ["Ann", "fox", "Fox ", "../suits/star", "Лиса"])
def test_any_other_name_has_no_portrait(window, name):
    draw_avatar(window.canvas, 1, Seat(name, "club"), pygame.FRect(0, 0, 40, 40))
    assert window.texts[-1] == name[0].upper()
