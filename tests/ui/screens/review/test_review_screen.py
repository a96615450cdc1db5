"""The review, in the window."""

from dataclasses import replace

import pygame
import pytest

from sevens_gui.bots.selfplay import play_game
from sevens_gui.coach.review import review_seat
from sevens_gui.engine.moves import Move
from sevens_gui.games import GAMES
from sevens_gui.match.record import Record
from sevens_gui.match.record_format import checked
from sevens_gui.match.seats import default_seats
from sevens_gui.ui.screens.review.decision_list import DecisionList
from tests.progress.playing import game_by
from tests.records import after
from tests.ui.driver import dealt, set_position
from tests.ui.gestures import play_to_the_end
from tests.ui.screens.play.test_playing import wait_for

SHORT = {"nccc": {"hands": 1}, "detonator": {"fuse": 6}}


def reviewed(window, record, number=None):
    window.app.routes.look_back(checked(record), number)
    wait_for(window, lambda: window.screen.reviewer.done)
    window.step()
    return window.screen


def thrown_away():
    moves = ["0 play 9S", "0 one", "1 play 9H"]
    return set_position("russian", ["4S 9S", "9H"], moves, pile="4H 4D 4C 5S", stock="2C 3C 5C")


def test_a_mistake_has_its_reason_a_value_on_each_card_and_a_second_try(window):
    viewer = reviewed(window, thrown_away())
    assert window.says("Mistake: 4♠ was better")
    assert window.says("You lost")
    window.press("M")
    window.settle()
    assert window.says("Move 1: you played 9♠")
    assert window.says("you can force a win")
    assert window.says("100%")
    assert {"value:hand0:0", "value:hand0:1"} <= set(window.ids)
    assert viewer.explanation.spoken()
    window.press("T")
    assert (window.showing, window.screen.record.moves) == ("CoachedScreen", ())


def test_the_cards_show_what_was_best_what_was_played_and_what_could_not_be(window):
    hands, moves = ["4S 9S 8D", "9H"], ["0 play 9S", "1 play 9H"]
    record = set_position("russian", hands, moves, pile="4H 4D 4C 5S", stock="2C 3C 5C")
    viewer = reviewed(window, record, number=1)
    assert [spot.finish for spot in viewer.scene.spots["hand0"]] == ["hinted", "chosen", "dimmed"]
    window.press("End")
    assert {spot.finish for spot in viewer.scene.spots["hand0"]} == {"plain"}
    spots = reviewed(window, thrown_away(), number=1).scene.spots
    assert [spot.finish for spot in spots["hand0"]] == ["hinted", "mistaken"]


def test_the_better_move_stands_out_in_the_explanation(window):
    reviewed(window, thrown_away(), number=1)
    window.settle()
    writing = next(one for one in window.canvas.writings if one.text.startswith("Better was 4♠."))
    picture = window.app.window.surface.subsurface(window.canvas.pixels(writing.rect))
    blue = pygame.mask.from_threshold(picture, window.canvas.theme.hint_text, (9, 9, 9))
    right = max(part.right for part in blue.get_bounding_rects())
    assert 60 < right < 130 < picture.width / 2


def test_a_move_with_no_card_has_a_sign_of_its_own_in_the_list(window):
    review, canvas = reviewed(window, thrown_away()).reviewer.review, window.canvas

    def pictures(verb):
        decision = replace(review.decisions[0], move=Move(0, verb, ("1",)))
        rows = DecisionList(replace(review, decisions=(decision,)), lambda text: text, print)
        canvas.begin(0)
        rows.draw(canvas, pygame.FRect(0, 0, 400, 40), None)
        stamps = canvas.frame(0)
        return len(stamps), tuple(pygame.image.tobytes(one.picture, "RGBA") for one in stamps[1:])

    drawn = {pictures(verb) for verb in ("target", "invert", "steal", "pass")}
    assert len(drawn) == 4
    assert len({count for count, _ in drawn}) == 1


@pytest.mark.parametrize("text_size", [100, 150])
def test_a_dealt_hand_is_whole_and_each_rivals_lies_in_one_row(open_window, text_size):
    window = open_window((960, 600), text_size=text_size)
    for game in GAMES:
        spots = reviewed(window, dealt(game)).scene.spots
        assert all(window.canvas.box.contains(spot.pose.rect) for spot in spots["hand0"])
        assert len({spot.pose.y for spot in spots["hand1"]}) == 1


def test_it_can_open_on_a_decision_and_reads_it_aloud(window):
    said = []
    window.app.say = lambda text, interrupt=False: said.append(str(text))
    reviewed(window, thrown_away(), number=1)
    assert window.says("Move 1: you played 9♠")
    window.press("F5")
    assert "Mistake" in said[-2]
    assert "Accuracy" in said[-1]


@pytest.mark.parametrize("game", GAMES)
def test_the_keyboard_reaches_every_decision_and_each_fits_the_smallest_window(open_window, game):
    window = open_window((960, 600), text_size=150)
    deal = GAMES[game].deal(None, 4, SHORT.get(game, {}))
    moves = play_game(deal, ["random", *["club"] * (deal.players - 1)], 1)[1]
    viewer = reviewed(window, Record(deal, default_seats(deal.players, 1, "club"), tuple(moves)))
    while window.app.controls.focused != "decision":
        window.press("Tab")
    for index in range(min(len(viewer.decisions), 14)):
        window.press("Down")
        assert viewer.chosen == index
        assert not window.faults()
        for value in [name for name in window.ids if name.startswith("value:")][-1:]:
            window.app.controls.find(value).press()
            window.app.stale = True
            window.step()
            assert not window.faults()


def played_out(window):
    table = window.open(after(game_by("club", 2), 0))
    play_to_the_end(window, window.click)
    return table


def test_a_game_is_judged_once_as_it_ends_for_its_rating_and_its_review(window):
    said, table = [], played_out(window)
    review = review_seat(table.record.deal, table.record.moves, 0)
    wait_for(window, lambda: table.early_review.reviewer.done)
    window.app.workers.submit = window.app.tracker.workers.submit = None
    window.app.tracker._searches = lambda standings: []
    window.allow_judging()
    wait_for(window, lambda: window.says("Provisional rating"))
    assert window.says(f"Accuracy {review.accuracy:.0f}")
    window.app.say = lambda text, interrupt=False: said.append(str(text))
    window.activate("Review")
    window.step()
    assert window.screen.reviewer.review == review
    assert sum(f"Accuracy {review.accuracy:.0f}" in words for words in said) == 1


def test_most_of_a_game_is_judged_before_it_ends(window):
    record = game_by("club", 2)
    table = window.open(after(record, len(record.moves) - 1))
    window.app.has_focus = False  # So that the game stands still.
    wait_for(window, lambda: not window.app.workers.busy)
    window.app.workers.poll = lambda: None
    table.host.resign(0)
    window.step()
    assert 0.8 < table.early_review.reviewer.progress < 1


def test_closing_a_review_early_leaves_the_rating_its_figures(window):
    window.app.workers.poll = lambda: None
    table = played_out(window)
    window.activate("Review")
    assert window.says("Looking at each move")
    window.press("Esc")
    del window.app.workers.poll
    wait_for(window, lambda: table.early_review.reviewer.done)
    assert table.early_review.reviewer.review


def test_leaving_the_table_stops_its_review_and_the_game_is_still_rated(window):
    window.app.workers.poll = lambda: None
    played_out(window)
    assert window.app.workers.busy
    window.activate("Home")
    assert not window.app.workers.busy
    window.judge()
    assert window.app.tracker.standings.games["russian"].rating.games == 1
