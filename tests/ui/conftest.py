import math
import os

import pytest

from sevens_gui.ui import timing

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture
def open_window(tmp_path, monkeypatch):
    """Opens the program at its home screen. Opening it again closes it first, like a restart."""
    from tests.ui.driver import Driver

    monkeypatch.setattr(timing, "PAINTING", math.inf)  # No picture depends on the machine's speed.
    drivers = []

    def start(*size, **settings):
        while drivers:
            drivers.pop().close()
        drivers.append(Driver(tmp_path / "home", *size, **settings))
        return drivers[0]

    yield start
    for driver in drivers:
        driver.close()


@pytest.fixture
def window(open_window):
    return open_window()
