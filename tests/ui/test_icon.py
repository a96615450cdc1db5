import runpy
import struct
from io import BytesIO
from pathlib import Path

import pygame

from sevens_gui.resources import ASSETS

MAKER = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "assets" / "make_icon.py"))
FOLDER = ASSETS / "icon"


def assert_shows_the_drawing(png, size):
    stored = pygame.image.load(BytesIO(png))
    fresh = pygame.image.load(BytesIO(MAKER["png"]((FOLDER / "sevens.svg").read_bytes(), size)))
    assert stored.size == (size, size)
    alike = pygame.mask.from_threshold(stored, (0, 0, 0), (8, 8, 8, 255), fresh)
    assert alike.count() > 0.98 * size**2


def test_the_png_is_the_drawing():
    assert_shows_the_drawing((FOLDER / "sevens.png").read_bytes(), 256)


def test_the_windows_icon_holds_every_size():
    data = (FOLDER / "sevens.ico").read_bytes()
    assert struct.unpack_from("<HHH", data) == (0, 1, len(MAKER["WINDOWS_SIZES"]))
    for i, size in enumerate(MAKER["WINDOWS_SIZES"]):
        side, length, start = struct.unpack_from("<B7xII", data, 6 + 16 * i)
        assert (side or 256) == size
        assert_shows_the_drawing(data[start : start + length], size)


def test_the_mac_icon_holds_every_size():
    data = (FOLDER / "sevens.icns").read_bytes()
    assert struct.unpack_from(">4sI", data) == (b"icns", len(data))
    start = 8
    for expected, size in MAKER["MAC_SIZES"].items():
        kind, length = struct.unpack_from(">4sI", data, start)
        assert kind == expected
        assert_shows_the_drawing(data[start + 8 : start + length], size)
        start += length
    assert start == len(data)
