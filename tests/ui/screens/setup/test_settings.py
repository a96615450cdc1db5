from dataclasses import fields

import pytest

from sevens_gui.store.settings import Settings
from sevens_gui.ui.theme import FELTS

CHOICES = [
    ("play", "pace:fast", "fast"),
    ("play", "calls:timed", "timed"),
    ("play", "sort:dealt", "dealt"),
    ("play", "muted", False),
    ("look", "table:plum", "plum"),
    ("look", "back:forest", "forest"),
    ("look", "four_colour", True),
    ("access", "text_size:150", 150),
    ("access", "high_contrast", True),
    ("access", "reduced_motion", True),
    ("access", "full_screen", True),
]


@pytest.mark.parametrize("means", ["click", "activate"])
def test_each_choice_is_applied_and_kept(open_window, means):
    window = open_window()
    window.click("Settings")
    for tab, control, value in CHOICES:
        getattr(window, means)(f"tab:{tab}")
        getattr(window, means)(control)
        assert getattr(window.app.settings, control.split(":")[0]) == value
    assert window.canvas.em == 1.5
    settings = open_window().app.settings
    assert (settings.pace, settings.back, settings.text_size) == ("fast", "forest", 150)


def test_every_setting_that_a_player_chooses_has_a_control(window):
    window.click("Settings")
    offered = set()
    for tab in [name for name in window.ids if name.startswith("tab:")]:
        window.click(tab)
        offered |= {name.split(":")[0] for name in window.ids}
    assert {field.name for field in fields(Settings)} - offered == {
        "window",
        "maximised",
        "lessons_offered",
        "chapters_done",
        "cards_explained",
    }


def test_the_volume_follows_a_drag_and_the_arrows(window):
    window.click("Settings")
    window.drag("volume", (5, 5))
    assert window.app.sounds.volume == 0
    window.activate("volume")
    window.press("Right", "Right", "Right", "Left")
    assert window.app.settings.volume == 10
    assert str(window.app.controls.find("volume").label).startswith("Volume: 10 percent")


def test_the_preview_shows_a_choice_at_once(window):
    window.click("Settings")
    window.click("tab:look")
    for control in ("back:midnight", "four_colour", "table:blue"):
        before = window.app.window.surface.subsurface(850, 110, 360, 570).copy()
        window.click(control)
        after = window.app.window.surface.subsurface(850, 110, 360, 570).copy()
        assert before.get_buffer().raw != after.get_buffer().raw
    assert window.canvas.theme == FELTS["blue"]


def test_labels_say_the_value(window):
    window.click("Settings")
    find = window.app.controls.find
    assert str(find("calls:wait").label).startswith("Calls: Wait for me, chosen")
    assert "chosen" not in str(find("calls:timed").label)
    assert str(find("muted").label).startswith("Mute: On")
