"""Stanford's sums and points."""

import pygame
import pytest

from sevens_gui.engine.text import Text
from sevens_gui.ui import timing
from sevens_gui.ui.scene.prompt import Prompt
from tests.ui.layouts.test_gestures import at_table

BOARD = {"stock": "KS KH KD KC QS QD", "board": "~4C 9S ~5D ~QH"}
HANDS = ["AH 5C 7C", "3H AD TD 2D"]
MY_POINT = ("0 draw", "0 flip a2", "0 score 7C", "0 pass", "0 end")
THEIR_SET = ("1 draw", "1 flip a1", "1 score 4C 3H")


def showing(window):
    """The cards out of play that can be seen, from left to right and by their widths."""
    sprites = [each for each in window.screen.scene.layer.zones["out"] if not each.spot.buried]
    return {each.card: each.pose.width for each in sorted(sprites, key=lambda each: each.pose.x)}


def test_a_rivals_set_is_a_sum_that_is_still_there_in_your_turn(window):
    at_table(window, "stanford", HANDS, *THEIR_SET, "1 pass", "1 end", "0 draw", turn=1, **BOARD)
    assert list(showing(window)) == ["4C", "3H"]
    assert {"Heron scored", "+", "= 7", "from the board", "from hand"} <= set(window.texts)


def test_an_ace_says_what_it_counts(window):
    moves = ("1 draw", "1 flip a1", "1 score AD TD")
    at_table(window, "stanford", HANDS, *moves, turn=1, **BOARD)
    assert {"11", "= 21", "A multiple of 7: one point"} <= set(window.texts)


def test_picking_shows_the_total_and_what_is_missing_and_keeps_the_last_set_in_sight(window):
    moves = (*THEIR_SET, "1 pass", "1 end", "0 draw", "0 flip a2")
    at_table(window, "stanford", HANDS, *moves, turn=1, **BOARD)
    large = showing(window)["4C"]
    window.click("card:5C:1")
    window.click("cell:a2")
    window.settle()
    assert {"Your set so far", "= 10", "4 more makes 14", "= 7"} <= set(window.texts)
    assert showing(window)["4C"] < large


def test_points_are_the_large_figure(window):
    at_table(window, "stanford", HANDS, *MY_POINT, *THEIR_SET, "1 steal 0", **BOARD)
    choices = window.screen.scene.choices
    assert [choices.tally(seat).amount for seat in (0, 1)] == [0, 2]
    assert window.says("Exactly 7. Heron stole a point from you")


def point_in_flight(window):
    glow = window.canvas.pictures.find(("glow", 52, window.canvas.theme.gold))
    frame = window.canvas.frame(window.app.now)
    return next((pygame.Rect(stamp.place).center for stamp in frame if stamp.picture is glow), None)


def steal(window):
    moves = (*THEIR_SET, "1 pass", "1 end", "0 draw", "0 flip a2", "0 score 7C")
    at_table(window, "stanford", HANDS, *moves, turn=1, **BOARD)
    window.click("seat:1")
    places = window.screen.scene.layout.places
    return places["lost:1"], places["points:0"]


def near(first, second):
    return abs(first[0] - second[0]) + abs(first[1] - second[1]) < 6


def test_a_stolen_point_travels_from_one_seat_to_the_other(window):
    start, end = steal(window)
    assert near(point_in_flight(window), start)
    window.wait(timing.STEALING / 4)
    assert start[1] + 50 < point_in_flight(window)[1] < end[1] - 50
    window.wait(timing.STEALING / 3)
    assert near(point_in_flight(window), end)


def test_with_reduced_motion_a_stolen_point_is_shown_where_it_ends(open_window):
    window = open_window(reduced_motion=True)
    _, end = steal(window)
    assert near(point_in_flight(window), end)


@pytest.mark.parametrize("tone", ["hint", "warning", "new"])
def test_a_long_prompt_covers_nothing(window, monkeypatch, tone):
    at_table(window, "stanford", HANDS, "0 draw", "0 flip a2", **BOARD)
    reason = Prompt(Text("Score it"), Text("There is a good deal to say about this. " * 5), tone)
    monkeypatch.setattr(window.screen, "prompt", lambda: reason)
    window.settle()
    assert window.says("to draw")
    assert window.faults() == []
