"""NCCC's grid: its size, what it shows, and playing to it."""

import pytest

from sevens_gui.engine.cards import RANKS
from sevens_gui.ui.layouts.nccc import layout as nccc_layout
from tests.ui.driver import dealt
from tests.ui.layouts.test_gestures import at_table, nccc

RIVALS = ["2H 3H 6H", "4H 5H 9S", "9H TH 5S"]


def grid(window):
    first, *others = (pose.rect for pose in window.screen.scene.layout.poses.values())
    return first.unionall(others)


@pytest.mark.parametrize("seed", range(4))
def test_the_grid_takes_two_fifths_of_the_window_with_four_seats(window, seed):
    window.open(dealt("nccc", 4, seed=seed))
    assert window.canvas.size == (1280, 720)
    assert grid(window).w * grid(window).h >= 0.4 * 1280 * 720


def test_places_stay_legible_and_clear_of_the_seats_at_every_size_of_table(window):
    for players in range(4, 26):
        window.app.routes.play(dealt("nccc", players))
        window.step()
        scene = window.screen.scene
        assert scene.layout.poses["7S"].width >= 56, players
        badges = (scene.layout.places[f"badge:{seat}"] for seat in range(players))
        assert not any(grid(window).inflate(40, 40).collidepoint(badge) for badge in badges)


def test_open_places_and_those_of_the_hand_are_marked(window, monkeypatch):
    drawn = {}
    monkeypatch.setattr(nccc_layout, "draw_place", lambda _, __, it: drawn.update({it.card: it}))
    nccc(window, ["8H KD 7C", *RIVALS])
    assert {card for card, place in drawn.items() if place.held} == {"8H", "KD", "7C"}
    edges = {card: place.edge for card, place in drawn.items() if place.edge != "none"}
    waiting = dict.fromkeys(("6H", "5S", "9S", "7D"), "open")
    assert edges == waiting | {"8H": "offered", "7C": "offered"}


def test_a_seven_lands_on_the_place_that_was_clicked(window):
    made = nccc(window, ["7D KD", *RIVALS])
    layout = window.screen.scene.layout
    clicked = layout.poses["7D"]
    window.click("place:7D")
    assert made() == ["0 play 7D"]
    assert layout.poses["7D"] == clicked


@pytest.mark.parametrize("touch", ["click", "activate"])
@pytest.mark.parametrize(("place", "move"), [("8H", "0 play 8H"), ("6H", "0 play X=6H")])
def test_a_place_takes_its_own_card_or_else_a_joker(window, touch, place, move):
    made = nccc(window, ["8H X KD", *RIVALS])
    getattr(window, touch)(f"place:{place}")
    assert made() == [move]


def test_a_place_that_is_not_open_says_what_its_card_waits_for(window):
    made = nccc(window, ["8H 8D KD", *RIVALS])
    window.click("place:8D")
    assert made() == []
    assert window.says("The 8 of diamonds waits for the 7 of diamonds")


def test_a_joker_looks_like_one_and_the_card_that_it_killed_costs_fifty(window):
    nccc(window, ["8H 6H KD", "2H 3H", "4H 5H", "X 9H TH"], "3 play X=8H", turn=3)
    *_, seven, joker = window.screen.scene.layer.zones["layout"]
    assert seven.spot.simple and not joker.spot.simple
    assert {"as 8♥", "dead 50", "Your hand costs 66 points now"} <= set(window.texts)


def test_the_last_cards_carry_the_faces_of_those_who_laid_them(window, monkeypatch):
    faces = {}
    monkeypatch.setattr(nccc_layout, "draw_avatar", lambda _, n, __, at: faces.update({n: at}))
    nccc(window, ["8H KD", *RIVALS], "1 play 6H", "2 play 9S", "3 play 5S", turn=1)
    poses = window.screen.scene.layout.poses
    under = {
        n: [c for c in poses if poses[c].rect.collidepoint(at.center)] for n, at in faces.items()
    }
    assert under == {1: ["6H"], 2: ["9S"], 3: ["5S"]}


def test_it_is_plain_who_asks_whom(window):
    nccc(window, ["8H KD", *RIVALS])
    assert window.says("asks you") and window.says("gives to you")
    nccc(window, ["8H KD", "2H 3H", "4H 5H", "9H TH"], "2 ask", turn=2)
    assert {"asking", "giving", "Heron is choosing a card for Fox"} <= set(window.texts)
    window.app.routes.play(dealt("nccc", 25))
    window.step()
    assert window.says("and Heron asks you") or window.says("A card passes from")


def test_a_kill_a_finished_suit_and_going_out_are_heard(window, monkeypatch):
    heard = []
    monkeypatch.setattr(window.app.sounds, "play", heard.append)
    ranks = [*RANKS[6::-1], *RANKS[7:]]
    laid = " ".join(rank + suit for suit in "SH" for rank in ranks).removesuffix(" KH")
    at_table(window, "nccc", ["X", "KH", "2C", "2D"], layout=laid)
    window.click("place:KH")
    window.wait(0.5)
    assert {"kill", "ripple", "point"} <= set(heard)


@pytest.mark.parametrize(("players", "bubbles"), [(4, True), (12, False)])
def test_an_ask_has_a_bubble_only_where_it_would_cover_no_seat(window, players, bubbles):
    hands = [f"{rank}H {rank}C" for rank in RANKS if rank != "7"][:players]
    made = at_table(window, "nccc", ["KD QD", *hands[1:]], layout="7S")
    window.click("do:ask")
    assert made() == ["0 ask"]
    assert window.screen.scene.moments.showing == bubbles
