import sys

import pygame
import pytest

from sevens_gui.games import GAMES
from sevens_gui.ui.input.key_names import key_name
from tests.ui.driver import set_position
from tests.ui.keyboards import key_that_types

CTRL, CMD, SHIFT = pygame.KMOD_LCTRL, pygame.KMOD_LGUI, pygame.KMOD_LSHIFT


@pytest.mark.usefixtures("window")
@pytest.mark.parametrize(
    ("layout", "typed", "modifiers", "name"),
    [
        ("ru", "р", 0, "H"),
        ("ru", "я", CTRL, "Ctrl+Z"),
        ("ru", "ю", 0, "."),
        ("ru", "ж", 0, ""),
        ("gr", "θ", 0, "U"),
        ("de", "z", CTRL, "Ctrl+Z"),
        ("de", "ü", 0, ""),
        ("de", "q", CTRL | pygame.KMOD_RALT, "Alt+Q"),  # How Windows reports AltGr+Q, which is @.
        ("fr", "a", 0, "A"),
        ("fr", ";", SHIFT, "."),
        ("fr", ",", 0, ","),
        ("fr", "é", 0, "2"),
        ("us", ";", 0, ";"),
        ("us", "d", pygame.KMOD_CAPS, "D"),
        ("us", "z", CMD | SHIFT, "Ctrl+Shift+Z"),
    ],
)
def test_a_key_is_named_by_its_letter_or_else_by_its_place(layout, typed, modifiers, name):
    assert key_name(*key_that_types(layout, typed), modifiers) == name


@pytest.mark.parametrize(
    ("system", "modifiers", "name"),
    [("linux", 0, "Left"), ("linux", pygame.KMOD_NUM, "4"), ("darwin", 0, "4")],
)
def test_the_keypad_follows_num_lock(monkeypatch, system, modifiers, name):
    monkeypatch.setattr(sys, "platform", system)
    assert key_name(pygame.K_KP4, pygame.KSCAN_KP_4, modifiers) == name


def moves(window):
    return [str(move) for move in window.screen.record.moves]


def test_keypad_left_moves_the_focus_and_names_no_suit(window):
    hands = ["7S 4D QD 9C KH", "2D 8S 5S 9H"]
    window.open(set_position("russian", hands, ["0 play 7S"], pile="9S"))
    window.press("Tab")
    window.press("Right")
    before = window.app.controls.focused
    window.strike(pygame.K_KP4, pygame.KSCAN_KP_4)
    window.step()
    assert window.app.controls.focused != before
    assert moves(window) == ["0 play 7S"]


def test_cmd_shift_z_is_redo(window):
    window.open(set_position("spike", ["3H 4H 5S QD KC", "2D 8S 7S"], pile="9S"))
    window.click("card:5S:1")
    for modifiers, left in ((CMD, []), (CMD | SHIFT, ["0 play 5S"])):
        window.strike(pygame.K_z, pygame.KSCAN_Z, modifiers)
        window.step()
        assert moves(window) == left


def set_up_russian(window):
    window.app.routes.set_up(GAMES["russian"])
    window.step()


def test_the_input_method_is_on_only_in_a_text_field_and_beside_it(open_window, monkeypatch):
    calls = []
    for name in ("start_text_input", "stop_text_input", "set_text_input_rect"):
        monkeypatch.setattr(pygame.key, name, lambda *rect, name=name: calls.append((name, *rect)))
    window = open_window()
    assert calls == [("stop_text_input",)]
    set_up_russian(window)
    window.click("name:0")
    (_, rect), last = calls[-2:]
    assert last == ("start_text_input",)
    assert pygame.Rect(rect).collidepoint(window.pixel("name:0"))
    window.press("Esc")
    assert calls[-1] == ("stop_text_input",)


def test_a_word_being_composed_is_shown_and_its_keys_are_not_shortcuts(window):
    set_up_russian(window)
    window.click("name:0")
    window.type("A")
    window.post(pygame.TEXTEDITING, text="nana")
    window.press("Backspace", "Esc")
    assert "Anana" in window.texts
    window.type("七")
    assert "A七" in window.texts


def test_a_mac_is_told_its_own_keys(window, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    window.press("F1")
    assert {"Cmd+Q", "Shift+Cmd+Z", "Option+Return"} <= set(window.texts)
    assert not window.says("Ctrl") and not window.says("F11")
    assert window.faults() == []
