"""Russian and Spike: races, signs, felts, big moments and endings."""

from dataclasses import replace

import pytest

from sevens_gui.ui import timing
from sevens_gui.ui.art.inks import Deck, sign_colour, suit_colour
from sevens_gui.ui.layouts.shedding import table
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.theme import FELTS, GAME_FELTS, HIGH_CONTRAST, Theme
from tests.ui.driver import dealt, set_position

STOCK = "3D 8D TD QD 6D 3C 8C TC QC 6C"


def race(seed=1):
    hands = ["9H KH 2C", "7H 8S 9S"]
    record = set_position("russian", hands, ["1 play 7H"], level="club", turn=1, pile="5S")
    return replace(record, deal=replace(record.deal, seed=seed))


def test_a_timed_race_has_counted_suits_and_a_clock_and_says_who_won(open_window):
    window = open_window(calls="timed")
    screen = window.open(race())
    assert [text[-1] for text in window.texts if text.startswith("you hold")] == list("0201")
    assert window.says("Race for the suit!")
    assert screen.scene.layout.race_clock.share_left() > 0.9
    window.wait(2)
    assert window.says("Heron was quicker")
    assert window.says("Spades called")


@pytest.mark.parametrize("size", [(960, 600), (1280, 720), (1920, 1080)])
def test_a_race_under_a_rivals_seat_keeps_its_ring_and_its_headline(open_window, monkeypatch, size):
    window, rings = open_window(size, calls="timed"), []
    monkeypatch.setattr(table, "draw_ring", lambda _, ring, words: rings.append(ring))
    scene = window.open(race()).scene
    (headline,) = (each.rect for each in window.canvas.writings if "Race for" in each.text)
    assert headline.centerx == pytest.approx(rings[-1].centerx, abs=2)
    assert headline.centery < scene.spots["pile"][-1].pose.rect.top


def test_the_ring_never_runs_through_the_stocks_caption(open_window, monkeypatch):
    window, arcs = open_window((960, 600), text_size=150), []
    monkeypatch.setattr(Canvas, "drawing", lambda _, svg, box: "dash" in svg and arcs.append(box))
    window.app.routes.look_back(dealt("russian", 3))
    window.step()
    (caption,) = (each.rect for each in window.canvas.writings if "to draw" in each.text)
    assert len(arcs) > 16
    assert caption.collidelist(arcs) < 0


def test_the_ring_never_runs_through_a_sign(open_window, monkeypatch):
    window, drawn = open_window((960, 600), text_size=150), []
    monkeypatch.setattr(Canvas, "drawing", lambda _, svg, box: drawn.append((svg, box)))
    hands = ["9H KH", "2C 4C", "2H 4H", "2S 4S", "5C 7C", "5H 7H", "8S 2D 9D"]
    record = set_position("spike", hands, ["6 play 8S"], turn=6, pile="5S", stock=STOCK)
    window.app.routes.look_back(record)
    window.step()
    arcs = [box for svg, box in drawn if "dash" in svg]
    emblem = next(box for svg, box in drawn if " L" in svg and "stroke-width" in svg)
    assert arcs
    assert not any(emblem.collidepoint(arc.center) for arc in arcs)


def test_the_arrows_have_their_ring_in_a_low_middle(open_window, monkeypatch):
    window, arcs = open_window((1920, 1080)), set()
    monkeypatch.setattr(Canvas, "drawing", lambda _, svg, box: "dash" in svg and arcs.add(svg))
    window.app.routes.look_back(dealt("russian", 3))
    window.step()
    assert len(arcs) > 16


def under_an_eight():
    hands = ["9H KH", "2C 4C", "2H 4H", "8D 2D 9D"]
    return set_position("spike", hands, ["3 play 8D"], turn=3, pile="5D", stock="3C TC QC")


@pytest.mark.parametrize("record", [dealt("russian", 3), dealt("spike", 4), under_an_eight()])
def test_the_ring_is_whole_where_it_has_room(window, monkeypatch, record):
    arcs = set()
    monkeypatch.setattr(Canvas, "drawing", lambda _, svg, box: "dash" in svg and arcs.add(svg))
    window.open(record)
    assert len(arcs) == 24


def test_a_race_that_is_paused_or_waiting_draws_nothing(open_window):
    window = open_window(calls="timed")
    window.open(race())
    window.app.has_focus = False
    window.settle()
    assert not window.step()


def test_a_race_lost_by_the_draw_says_so_and_offers_no_suit(window):
    for seed in range(20):
        window.open(race(seed))
        if "suit:H" not in window.ids:
            break
    assert window.says("A rival was quicker off the mark")
    assert window.says("you hold 2")


@pytest.mark.parametrize(
    ("game", "card", "words"),
    [
        ("russian", "3S", "3 cards owed by you"),
        ("russian", "4S", "A lost turn for you"),
        ("spike", "AS", "1 card and a turn owed by you"),
        ("spike", "8S", "No ♠ spades, except 8, J or Q"),
    ],
)
def test_whatever_limits_the_next_card_is_on_the_table(window, game, card, words):
    hands = ["9H KH", f"{card} 2D 9D"]
    window.open(set_position(game, hands, [f"1 play {card}"], turn=1, pile="5S", stock=STOCK))
    assert words in window.texts


def test_a_game_has_its_own_felt_unless_another_is_chosen(window):
    window.open(dealt("spike"))
    assert window.canvas.theme == GAME_FELTS["spike"]
    for change, theme in (
        ({"table": "green"}, FELTS["green"]),
        ({"high_contrast": True}, HIGH_CONTRAST),
    ):
        window.app.change_settings(**change)
        window.step()
        assert window.canvas.theme == theme


def win_with_spike(window):
    window.open(set_position("spike", ["6H", "2D 9D"], pile="5S", stock=STOCK))
    window.settle()
    window.press("X")
    return window.screen.scene


def test_any_key_hurries_a_big_moment_on_to_an_ending_that_says_why(window):
    scene = win_with_spike(window)
    window.wait(0.4)
    assert scene.moments.showing
    window.press("Tab")
    window.wait(timing.FLIGHT + 0.1)
    assert not scene.moments.showing
    assert window.showing == "ResultSheet"
    assert window.says("You went out on a six")
    assert {"Play again", "Review", "Home"} <= set(window.ids)


def test_with_reduced_motion_a_big_moment_holds_still(open_window):
    window = open_window(reduced_motion=True)
    scene = win_with_spike(window)
    window.wait(0.5)
    assert scene.moments.showing
    assert not any(window.step() for _ in range(12))


def test_a_suit_among_words_keeps_its_own_colour():
    theme, deck = Theme(), Deck(four_colour=True)
    assert len({sign_colour(suit, deck, theme.text) for suit in "SHDC"}) == 4
    assert sign_colour("H", deck, theme.ink) == suit_colour("H", deck)
