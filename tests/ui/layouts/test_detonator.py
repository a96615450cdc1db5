"""Detonator's fuse, its pile, and a game that is decided."""

from math import inf

import pygame
import pytest

from sevens_gui.ui import timing
from tests.ui.layouts.test_gestures import at_table

LIVE = "2S 3S 4S 5S QS"


def tags(window):
    scene = window.screen.scene
    picks = scene.choices.of_kind("card")
    return {pick.face: str(scene.words(pick.tag)) for pick in picks if pick.tag}


def test_each_detonator_says_where_it_would_send_the_pile(window):
    at_table(window, "detonator", ["7H QH AH 2D", "8H", "9H"], pile=LIVE)
    assert tags(window) == {"7H": "5 → anyone", "QH": "5 → Fox"}
    assert {"5 → anyone", "5 → Fox"} <= set(window.texts)
    label = window.app.controls.find("card:QH:1").label
    assert str(label) == "Queen of hearts, sends 5 cards to Fox"
    at_table(window, "detonator", ["7H QH AH", "8H", "9H"], pile="5S QS")
    assert tags(window) == {"QH": "2 → Fox"}
    assert window.says("2 cards: 3 more, and the pile is live")


def test_once_the_fuse_is_out_a_detonator_sends_the_pile_nowhere(window):
    hands = ["QH 2D 3D", "QD 8H 4D"]
    at_table(window, "detonator", hands, "1 play QD", turn=1, pile="QS", options={"fuse": 1})
    assert tags(window) == {"QH": "1 → out"}
    assert window.says("The fuse is out")
    window.app.routes.look_back(window.screen.record)  # Where the table is narrowest.
    window.settle()
    assert window.says("The fuse is out") and not window.faults()


def test_a_seats_figure_counts_its_backup(window):
    at_table(window, "detonator", ["KH 2D", "8H"], backup1="2C 4C 6C")
    assert [window.screen.scene.choices.tally(seat).amount for seat in (0, 1)] == [2, 4]


def spark(window):
    glows = (pygame.Rect(stamp.place) for stamp in window.canvas.frame(window.app.now))
    return next(bounds.centerx for bounds in glows if bounds.size == (56, 56))


def detonate(window):
    hands = ["QH 2D 3D", "KD 8H 4D"]
    at_table(window, "detonator", hands, pile="QS", options={"fuse": 4}, humans=1)
    before = spark(window)
    window.click("card:QH:1")
    return before, window.screen.scene.layout.places["fuse"][0]


def test_the_fuse_burns_down_at_a_blast(window):
    before, after = detonate(window)
    window.wait(timing.BETWEEN_STEPS + timing.BURNING / 2)
    assert before < spark(window) < after - 10
    assert window.says("3 blasts left on the fuse")


@pytest.mark.parametrize("reduced", [False, True])
def test_input_or_reduced_motion_cuts_the_burning_short(open_window, reduced):
    window = open_window(reduced_motion=reduced)
    _, after = detonate(window)
    if not reduced:
        window.press("Tab")
        window.wait(0.2)
    assert spark(window) == pytest.approx(after, abs=1)


def test_a_waiting_fuse_and_a_live_pile_ask_for_no_frames(window):
    at_table(window, "detonator", ["KH AH", "8H"], pile=LIVE)
    assert window.says("30 blasts left")
    assert window.canvas.redraw_at == inf


def test_the_table_says_that_a_game_is_decided_and_finishes_it(window, monkeypatch):
    said = []
    monkeypatch.setattr(window.app, "say", lambda text, interrupt=False: said.append(str(text)))
    hands = ["9H 2H KH AH", "3S 4S QS"]
    at_table(window, "detonator", hands, pile="2C 9C", stock="", options={"fuse": 1})
    window.click("card:9H:1")
    assert window.says("Nothing can stop you now")
    window.app.controls.focused, window.app.controls.focus_shown = "card:KH:1", True
    window.settle()
    assert not window.says("On your turn")
    window.wait(10)
    assert sum("Nothing can stop you now" in line for line in said) == 1
    assert not any("Heron played the 3" in line for line in said)
    assert window.says("You shed every card first, while Heron still had 2")


@pytest.mark.parametrize("burnt", range(0, 30, 4))
def test_the_spark_keeps_clear_of_the_words(window, burnt):
    at_table(window, "detonator", ["QH 2D 3D", "KD 8H 4D"])
    layout = window.screen.scene.layout
    layout._fuse.burn_to((burnt + 1) / 30, window.app.now, at_once=True)
    window.settle()
    words = next(one for one in window.canvas.writings if "left on the fuse" in one.text)
    assert not words.rect.inflate(56, 56).collidepoint(layout.places["fuse"])
