"""Around a game: saving, continuing, undo, pausing, hints, lessons and looking back."""

import logging
import time
from dataclasses import replace
from random import Random

import pygame
import pytest

from sevens_gui.bots.player import choose_move
from sevens_gui.games import GAMES
from sevens_gui.match.seats import Seat
from sevens_gui.store.files import write_record
from sevens_gui.ui import recovery
from sevens_gui.ui.paint.compositor import Compositor
from tests.support import snapshot
from tests.ui.driver import dealt, set_position
from tests.ui.gestures import Hands, assert_no_card_is_lost, play_to_the_end
from tests.x11 import eventually

STOCK = "3C 3H 8C 9C TS JS QS KS QH JH TH"


def russian(hands=("9S 8S KH", "9H 8H QD QC"), **details):
    return set_position("russian", hands, pile="5S", stock=STOCK, **details)


def wait_for(window, condition):
    """Other processes work in real time."""
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)
        window.step()


def play_some(window, moves):
    screen = window.screen
    while len(screen.record.moves) < moves and not screen.record.result:
        table = screen.scene.choices
        if table.on_turn:
            Hands(window, window.click).make(choose_move(table.view, "casual", 0))
        elif "Let it go" in window.ids:
            window.click("Let it go")
        else:
            window.step(2.0)


def test_continue_restores_a_game_in_the_middle_of_a_gift(open_window):
    window = open_window()
    window.open(set_position("spike", ["KS 2D 3D", "8H", "9H"], pile="5S", stock=STOCK))
    window.click("card:KS:1")
    before = snapshot(window.screen.scene.choices.state)
    window = open_window()
    window.click("spike:Continue")
    assert snapshot(window.screen.scene.choices.state) == before
    assert window.says("The king lets you give away")


def test_each_game_keeps_its_own_table(window):
    for game in ("spike", "nccc"):
        window.open(dealt(game, seed=9))
    window.press("Esc")
    window.click("Home")
    window.click("spike:Continue")
    assert (window.screen.record.deal.game.id, window.screen.record.deal.seed) == ("spike", 9)


@pytest.mark.parametrize("game", GAMES)
def test_hammering_undo_and_redo_strands_no_card(window, game):
    screen = window.open(dealt(game, seed=5))
    play_some(window, 30)
    rng = Random(game)
    for _ in range(40):
        window.press(rng.choice(["U", "Y", "Ctrl+Z", "Ctrl+Y", "U"]))
        assert_no_card_is_lost(screen)
    window.settle()
    assert all(sprite.pose == sprite.spot.pose for sprite in screen.scene.layer.sprites)
    assert screen.record.assisted


def test_losing_focus_or_opening_a_menu_pauses_the_computers(open_window):
    window = open_window(calls="timed")
    screen = window.open(russian(turn=1, hands=("9H 8D KH", "9S 8H QD QC")))
    window.post(pygame.WINDOWFOCUSLOST)
    window.wait(10)
    assert window.says("Paused")
    window.post(pygame.WINDOWFOCUSGAINED)
    window.press("Esc")
    window.wait(10)
    assert len(screen.record.moves) == 0
    window.press("Esc")
    window.wait(3)
    assert len(screen.record.moves) == 1


def test_a_watched_game_can_be_paused_and_hurried(window):
    screen = window.open(dealt("detonator", humans=0))
    window.click("pause")
    window.wait(5)
    assert len(screen.record.moves) == 0
    window.click("pause")
    window.wait(6)
    ordinary = len(screen.record.moves)
    window.press("F", "F")
    window.wait(6)
    assert len(screen.record.moves) - ordinary > 2 * ordinary > 0


def test_the_stock_may_be_drawn_from_while_its_top_card_is_being_dragged(window):
    screen = window.open(russian(("9S 8S KH", "9H 8H QD", "4S 6D"), turn=1))
    x, y = window.pixel("stock")
    window.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    window.post(pygame.MOUSEMOTION, pos=(x, y + 40))
    window.wait(3)
    assert screen.record.moves[0].verb == "draw"
    assert_no_card_is_lost(screen)


def test_a_card_may_be_undone_out_of_the_hand_while_it_is_being_dragged(window):
    screen = window.open(russian(options={"free_draw": True}))
    window.click("do:draw")
    window.settle()
    drawn = screen.scene.choices.view.hand[-1]
    cards = screen.scene.choices.hand
    x, y = window.pixel(next(name for name in cards if cards[name] == drawn))
    window.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    window.strike(pygame.K_u)
    window.post(pygame.MOUSEMOTION, pos=(x, y - 60))
    window.step()
    assert drawn not in screen.scene.choices.view.hand
    assert_no_card_is_lost(screen)


def test_enter_presses_the_one_gold_button_before_the_focus_has_been_shown(open_window):
    window = open_window(lessons_offered=())
    window.click("spike:Play")
    window.press("Enter")
    assert window.showing == "LessonScreen"


def test_the_table_can_be_looked_at_between_hands(window):
    hands = ["8S", "2H QD", "3C JD", "8H QC"]
    screen = window.open(set_position("nccc", hands, layout="7S"))
    window.click("card:8S:1")
    window.wait(2)
    assert window.showing == "RoundSheet"
    window.press("Esc")
    window.wait(2)
    assert screen.scene.choices.state.hands[1] == ["2H", "QD"]
    window.click("Deal again")
    assert len(screen.scene.choices.state.hands[1]) > 2


def test_a_button_under_a_sheet_does_not_share_the_focus_of_its_namesake(window, monkeypatch):
    window.open(set_position("nccc", ["8S", "2H QD", "3C JD", "8H QC"], ["0 play 8S"], layout="7S"))
    window.press("Tab")
    rings = set()
    monkeypatch.setattr(window.canvas, "focus_ring", lambda rect, _: rings.add(rect.center))
    window.settle()
    assert rings == {window.app.controls.find("Deal again").rect.center}


def test_a_game_left_between_hands_continues_at_its_score_sheet(window):
    window.open(set_position("nccc", ["8S", "2H QD", "3C JD", "8H QC"], ["0 play 8S"], layout="7S"))
    window.step()
    assert window.says("Hand 1 is over")


def test_a_call_can_be_made_while_a_hint_shows(window):
    screen = window.open(russian(("7S KH", "4D 9D KD"), moves=["0 play 7S"]))
    window.app.change_settings(calls="timed")
    screen.arrive()
    window.step()
    window.press("H")
    wait_for(window, lambda: not window.says("Expert is looking"))
    assert not window.faults()
    window.press("O")
    assert screen.record.moves[-1].verb == "one"


def test_a_waiting_table_draws_nothing(window):
    window.open(russian())
    window.wait(4)
    assert not any(window.step() for _ in range(30))


def test_the_log_tells_what_each_opponent_did(window):
    window.open(russian(moves=["0 play 9S", "1 play 9H"]))
    assert window.says("Heron played 9♥")
    window.press("L")
    assert window.texts[1:3] == ["You played the 9 of spades", "Heron played the 9 of hearts"]


def test_a_hint_shows_its_move_and_marks_the_game_as_assisted(window):
    screen = window.open(russian(hands=("9S", "9H 8H QD")))
    window.press("H")
    wait_for(window, lambda: window.says("Play 9♠"))
    window.settle()
    assert screen.scene.layer.zones["hand0"][0].spot.finish == "hinted"
    window.click("Do it")
    assert window.app.store.past_games(0, 1)[0].assisted


def test_enter_pressed_before_the_hint_arrives_waits_for_it(window):
    screen = window.open(russian(hands=("4S 9S", "9H 8H QD")))
    window.press("Tab")
    while window.app.controls.focused != "card:9S:1":
        window.press("Tab")
    window.press("H", "Enter")
    assert not screen.record.moves
    wait_for(window, lambda: screen.record.moves)
    assert str(screen.record.moves[0]) == "0 play 4S"


def test_the_table_says_who_was_quicker(window):
    screen = window.open(russian(("9S KH", "7H 8H QD"), moves=["1 play 7H"], turn=1))
    assert not any(name.startswith("suit:") for name in window.ids)
    window.wait(3)
    assert screen.record.moves[1].seat == 1
    assert window.says("Heron was quicker")


def test_a_try_out_of_turn_is_not_still_refused_once_the_turn_has_come(window):
    screen = window.open(russian(("9S KH 5H", "8H 6H QD"), turn=1))
    window.click("card:KH:1")
    assert window.says("Out of turn")
    while not screen.scene.update.on_turn:
        window.step()
    window.step()
    assert not window.says("Out of turn")


def test_no_computer_calls_while_a_card_is_in_the_air(open_window):
    window = open_window(calls="timed", pace="fast")
    screen = window.open(dealt("russian", humans=0, level="club"))
    calls = 0
    while calls < 3:
        before, flying = len(screen.record.moves), screen.scene.layer.in_flight
        window.step(0.1)
        if any(move.verb == "suit" for move in screen.record.moves[before:]):
            calls += 1
            assert not flying


def test_redo_across_the_end_of_a_hand_shows_the_sheet(window):
    window.open(set_position("nccc", ["8S", "2H QD", "3C JD", "8H QC"], layout="7S"))
    window.click("card:8S:1")
    window.wait(2)
    window.click("Deal again")
    window.wait(10)
    window.press("U", "Y")
    window.step()
    assert window.showing == "RoundSheet"


def test_the_log_has_a_long_name_whole(window):
    record = russian(moves=["0 play 9S", "1 play 9H"])
    name = "Bartholomew Featherstonehaugh " * 4
    window.open(replace(record, seats=(record.seats[0], Seat(name.strip(), "club"))))
    window.press("L")
    assert window.texts[2] == f"{name}played the 9 of hearts"
    assert not window.faults()


def test_expert_plays_from_its_own_process(window):
    screen = window.open(russian(level="expert", turn=1, hands=("9H KH 4D", "9S 8S 5D KC")))
    wait_for(window, lambda: len(screen.record.moves))
    assert screen.record.moves[-1].seat == 1


def test_a_review_fills_in_and_play_goes_on_from_any_move(window):
    screen = window.open(set_position("detonator", ["KH 7H 2D", "AH 3D"], pile="2S 3S 4S 5S 9S"))
    play_to_the_end(window, window.click, level="random")
    finished = screen.record
    window.click("Review")
    viewer = window.screen
    wait_for(window, lambda: viewer.reviewer.done)
    assert window.app.store.past_games(0, 1)[0].mistakes == len(viewer.reviewer.review.mistakes)
    window.drag("graph", (window.app.controls.find("graph").rect.left + 1, 200))
    assert viewer.replay.position == 0
    assert viewer.scene.choices.state.hands[1] == ["AH", "3D"]
    window.press(".")
    window.click("Play on from here")
    assert window.screen.record.moves == finished.moves[:1]
    play_to_the_end(window, window.click)
    store = window.app.store
    assert store.load_past(finished.id).moves == finished.moves
    assert (store.past_count(), store.statistics("detonator").played) == (2, 1)


def test_a_record_dropped_on_the_window_opens(window, tmp_path):
    path = tmp_path / "partie é 七.sevens"
    write_record(path, russian(moves=["0 play 9S"]))
    window.post(pygame.DROPFILE, file=str(path))
    window.step()
    assert len(window.screen.record.moves) == 1


def test_a_bad_file_dropped_on_the_window_says_why_and_keeps_the_game(window, tmp_path):
    screen = window.open(russian())
    (tmp_path / "notes.sevens").write_text('{"format": 1, "game": "spoke"}')
    window.post(pygame.DROPFILE, file=str(tmp_path / "notes.sevens"))
    window.step()
    assert window.says('Did you mean "spike"?')
    window.press("Enter")
    assert window.screen is screen


def test_an_unexpected_error_keeps_the_save_and_says_where_the_log_is(window):
    window.open(russian())
    window.click("card:9S:1")
    recovery.recover(window.app, RuntimeError("a gremlin"))
    window.step()
    (log,) = (window.app.store.home / "logs").iterdir()
    assert "a gremlin" in log.read_text()
    assert log.name in "".join(window.texts).replace(" ", "")
    window.press("Enter")
    window.click("russian:Continue")
    assert len(window.screen.record.moves) == 1


def test_a_computers_error_is_written_down_once_and_play_goes_on(window, monkeypatch):
    monkeypatch.setattr("sevens_gui.match.computers.choose_move", lambda *_: {}["a gremlin"])
    handlers = [recovery.SurvivedErrors(window.app)]
    monkeypatch.setattr(logging.getLogger("sevens_gui"), "handlers", handlers)
    screen = window.open(dealt("detonator", humans=0, level="club"))
    window.wait(8)
    (log,) = (window.app.store.home / "logs").iterdir()
    assert "a gremlin" in log.read_text()
    assert window.screen is screen
    assert len(screen.record.moves) > 3


def test_resizing_in_mid_deal_leaves_every_card_in_place(open_window):
    def resting_places(sizes):
        window = open_window()
        screen = window.open(dealt("spike", first=0))
        for size in sizes:
            window.wait(0.2)
            window.resize(size)
        window.settle()
        return [sprite.pose for sprite in screen.scene.layer.sprites]

    assert resting_places([(960, 600), (1900, 700), (1400, 900)]) == resting_places([(1400, 900)])


def test_repainting_only_what_changed_gives_the_whole_picture(window):
    window.open(dealt("detonator", humans=0))
    for _ in range(8):
        window.wait(1.3)
        whole = window.app.window.surface.copy()
        Compositor().present(window.loop.compositor.shown, whole)
        # Blending rounds differently at the edge of a region, by a level or two.
        alike = pygame.mask.from_threshold(whole, 0, (4, 4, 4, 255), window.app.window.surface)
        assert alike.count() == whole.width * whole.height


class Listener:
    def __init__(self):
        self.heard = []

    def start(self):
        pass

    def say(self, text, interrupt=False):
        self.heard.append(text)

    def close(self):
        pass


def test_spoken_mode_reads_events_the_prompt_the_focus_and_the_table(window):
    voice = window.app.voice = Listener()
    window.press("F9")
    window.open(russian())
    window.activate("card:9S:1")
    window.wait(3)
    window.press("F2", "F3", "F4")
    heard = " | ".join(voice.heard)
    for words in (
        "Your turn",
        "the 9 of spades |",
        "Heron played",
        "You hold 2 cards",
        "top of the pile",
        "Heron, 3 cards",
    ):
        assert words in heard


def test_with_no_voice_spoken_mode_says_so_and_the_game_goes_on(window):
    screen = window.open(russian())
    window.app.voice._connect = [].pop  # It raises, as a missing service does.
    window.press("F9")
    eventually(lambda: window.step() and window.screen is not screen)
    assert window.says("No screen reader or system voice")
    window.press("Enter")
    assert window.screen is screen
