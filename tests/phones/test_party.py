"""An evening at a hosted table, as the host and the phones meet it."""

import shutil
import socket
from pathlib import Path

import pygame
import pytest

from sevens_gui.engine.cards import DECK
from sevens_gui.games import GAMES
from sevens_gui.phones.company import dump_company, parse_company
from sevens_gui.phones.game import BREAK_SECONDS
from tests.support import position_deal

SAMPLE = Path(__file__).parents[1] / "samples" / "friends-1" / "company.json"


def russian(*hands):
    return position_deal("russian", hands or ["9S 7S 8D 8H", "6S 5C 5D"], pile="8S", stock="KD QD")


@pytest.fixture
def pair(hosting):
    table = hosting("russian", 2)
    phones = table.join("Ann"), table.join("Bob")
    table.play(russian())
    return table, *phones


def moves(table):
    return list(map(str, table.host.record.moves))


def finish(table):
    game = table.party.game
    for seat in game.guests:
        game.stand_in(seat, True)
    while not table.host.record.result:
        game.advance(30, False)
    table.window.wait(3, 1)


def test_the_host_orders_and_removes_guests_and_computers_fill_the_rest(hosting, window):
    table = hosting("russian", 3)
    _, bob, _ = (table.join(name) for name in ("Ann", "Bob", "Cy"))
    window.click("guest:2:up")
    window.click("guest:2:remove")
    window.click("guest:1:up")
    window.click("Deal")
    assert [seat.name for seat in table.host.seats[:2]] == ["Cy", "Ann"]
    assert table.host.seats[2].level == "casual"
    table.until(lambda: bob.page["stage"] == "join")


def test_a_name_is_tidied_and_made_unique(hosting):
    table = hosting()
    for name in ("Ann", " ann\n", "\u202e\ud800", "<b>{x}</b>" + "y" * 99):
        table.join(name)
    names = [guest.name for guest in table.party.company.guests]
    assert names == ["Ann", "ann 2", "Player 3", "<b>{x}</b>yyyyyyyyyy"]
    assert table.window.says("<b>{x}</b>")


def test_a_stale_or_repeated_move_changes_nothing(pair):
    table, ann, bob = pair
    revision = ann.page["revision"]
    table.pick(bob, "card:6S:1")
    assert bob.page["notice"]
    assert moves(table) == []
    table.pick(ann, "card:9S:1")
    table.pick(bob, "card:6S:1")
    table.say(ann, "pick", id="card:7S:1", revision=revision)
    assert "moved on" in ann.page["notice"]
    assert moves(table) == ["0 play 9S", "1 play 6S"]


def test_a_phone_warns_of_the_stocks_last_card(pair):
    _, ann, _ = pair
    assert "2 to draw: the last costs 7" in ann.page["facts"]


def test_a_race_goes_to_whoever_arrives_first(pair):
    table, ann, bob = pair
    revision = table.pick(ann, "card:7S:1")["revision"]
    table.pick(bob, "suit:C")
    table.until(lambda: ann.page["notice"] == "Bob was quicker")
    table.say(ann, "pick", id="suit:D", revision=revision)
    assert moves(table)[1:] == ["1 suit C"]


def test_the_table_says_who_is_away_and_a_computer_plays_until_they_return(pair, window):
    table, ann, bob = pair
    table.drop(ann)
    table.until(lambda: window.says("Waiting for Ann, who is away"))
    table.until(lambda: bob.page["seats"][0]["alert"] == "Away")
    window.wait(20, 5)
    assert moves(table) == []
    window.click("stand-in:0")
    table.until(lambda: moves(table), seconds=0.5)
    back = table.come_back(ann.page["token"])
    assert len(back.page["hand"]) == 3
    assert not table.party.game.stood_in
    assert table.host.record.seats[0].guest


def test_a_seat_can_be_given_to_another_phone(pair, window):
    table, ann, _ = pair
    late = table.join("Cy")
    assert late.page["stage"] == "waiting"
    for control in ("Phones", "give:0", "to:0"):
        window.click(control)
    table.until(lambda: late.page["stage"] == "table" and ann.page["stage"] == "join")
    assert table.come_back(ann.page["token"]).page["stage"] == "join"
    table.pick(late, "card:9S:1")
    assert table.host.record.seats[0].name == "Cy"
    assert moves(table) == ["0 play 9S"]


def test_a_second_tab_takes_over_a_seat(pair):
    table, ann, _ = pair
    assert table.come_back(ann.page["token"], borrowed=True).page["me"]["name"] == "Ann"
    table.pick(ann, "card:9S:1")
    assert ann.page["displaced"]
    assert moves(table) == []


def test_play_goes_on_under_a_sheet_and_in_a_minimised_window(hosting, window):
    table = hosting("russian", 2)
    ann = table.join("Ann")
    table.play(russian())
    window.click("Menu")
    window.post(pygame.WINDOWMINIMIZED)
    table.pick(ann, "card:9S:1")
    table.until(lambda: len(moves(table)) == 2, seconds=0.5)


@pytest.mark.parametrize("ready", [True, False])
def test_the_next_hand_is_dealt_when_all_are_ready_or_time_is_up(hosting, window, ready):
    table = hosting("nccc", 4)
    phones = table.join("Ann"), table.join("Bob")
    table.play(GAMES["nccc"].deal(4, 1))
    game = table.party.game
    for wanted in (True, False):
        for seat in game.guests:
            game.stand_in(seat, wanted)
        while game.public.in_play:
            game.advance(3, False)
    assert "Waiting for Bob" in table.say(phones[0], "ready")["prompt"]["text"]
    window.wait(BREAK_SECONDS / 2, 2)
    assert window.showing == "BreakSheet"
    if ready:
        table.say(phones[1], "ready")
    window.wait(0.2 if ready else BREAK_SECONDS / 2 + 2, 0.1 if ready else 2)
    assert game.public.in_play
    assert window.showing == "HostedScreen"


def test_continue_brings_back_the_same_phones(pair, open_window, hosting):
    before, ann, _ = pair
    before.pick(ann, "card:9S:1")
    window = open_window()
    window.click("russian:Continue")
    table = hosting(None, on=window)
    assert (table.port, table.code) == (before.port, before.code)
    assert len(table.come_back(ann.page["token"]).page["hand"]) == 3
    assert moves(table) == ["0 play 9S"]
    files = (path for path in window.app.store.home.rglob("*") if path.is_file())
    assert not any(ann.page["token"].encode() in path.read_bytes() for path in files)


def test_with_its_port_taken_a_game_moves_and_names_find_their_seats(pair, open_window, hosting):
    before, ann, _ = pair
    before.pick(ann, "card:9S:1")
    window = open_window()
    with socket.create_server(("127.0.0.1", before.port)):
        window.click("russian:Continue")
        table = hosting(None, on=window)
    assert table.port != before.port
    assert window.says("everyone must scan it again")
    window.click("OK")
    assert window.says(f"127.0.0.1:{table.port}")
    assert [table.join(name).page["me"]["index"] for name in ("Bob", "Ann")] == [1, 0]
    assert moves(table) == ["0 play 9S"]


def test_without_its_company_a_game_asks_before_it_listens(pair, open_window, hosting, tmp_path):
    before, ann, _ = pair
    before.pick(ann, "card:9S:1")
    window = open_window()
    shutil.rmtree(tmp_path / "home" / "friends")
    window.click("russian:Continue")
    assert window.showing == "MessageSheet"
    window.click("Invite")
    table = hosting(None, on=window)
    assert table.join("bob").page["me"]["index"] == 1


def test_the_company_stays_for_another_game_which_counts_for_nobody(pair, window):
    table, *phones = pair
    finish(table)
    for control in ("Another game", "game:more", "Deal"):
        window.click(control)
    assert table.host.game.id != "russian"
    table.until(lambda: all(p.page["game"]["id"] == table.host.game.id for p in phones))
    assert window.app.store.statistics("russian").played == 0


def test_one_person_plays_at_the_window_and_only_their_hand_is_shown(hosting, window):
    table = hosting("russian", 2)
    table.join("Ann")
    window.click("window")
    table.play(russian())
    window.settle()
    assert {name for name in window.ids if name.startswith("card:")} == {
        f"card:{card}:1" for card in ("9S", "7S", "8D", "8H")
    }
    window.click("card:9S:1")
    assert moves(table) == ["0 play 9S"]


def test_the_window_holds_no_hand(pair, window):
    hands = window.screen.scene.choices.state.hands
    assert not set(DECK) & {card for hand in hands for card in hand}


@pytest.mark.parametrize(("size", "text_size"), [((1280, 720), 100), ((960, 600), 150)])
def test_every_screen_fits_a_full_table(open_window, hosting, size, text_size):
    window = open_window(size, text_size=text_size, reduced_motion=True)
    table = hosting("nccc", 25, on=window)
    table.party.addresses[:] = ["192.168.100.200", "10.0.0.5"]
    window.app.now += 60
    window.settle()
    assert window.says("firewall")
    assert window.faults() == []
    phones = [table.join(f"Wolfeschlegelstein{n}") for n in range(25)]
    for control in ("address", "House rules", "Close", "Deal", "Phones", "give:0", "Keep", "Close"):
        window.click(control)
        window.settle()
        assert window.faults() == [], control
    for phone in phones:
        table.drop(phone)
    table.until(lambda: len(table.party.game.away) == 25)
    window.settle()
    assert window.faults() == []


def test_the_sample_company_opens_whole():
    company = parse_company(SAMPLE.read_bytes())
    assert company.holder_of("the sample's token").name == "Ann"
    assert dump_company(company) == SAMPLE.read_bytes()
