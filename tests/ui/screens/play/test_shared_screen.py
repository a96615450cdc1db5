"""Several people at one screen."""

import pytest

from sevens_gui.bots.player import choose_move
from sevens_gui.engine.state import NOBODY
from sevens_gui.games import GAMES
from tests.ui.driver import dealt, set_position
from tests.ui.gestures import Hands

STOCK = "3C 3H 8C 9C TS JS QS KS QH JH TH"


def faces_in_hands(screen):
    zones = screen.scene.layer.zones.items()
    hands = {zone: sprites for zone, sprites in zones if zone.startswith("hand")}
    return {zone for zone, sprites in hands.items() if any(s.card != "??" for s in sprites)}


@pytest.mark.parametrize("game", GAMES)
def test_a_hand_shows_only_after_its_owner_asks(open_window, game):
    window = open_window(reduced_motion=True, calls="automatic")
    screen = window.open(dealt(game, 4, humans=3, **({"hands": 1} if game == "nccc" else {})))
    asked, hand_overs, decisions = set(), 0, 0
    for _ in range(400):
        if screen.record.result:
            break
        table = screen.scene.choices
        assert faces_in_hands(screen) <= {f"hand{screen.viewer}"}
        if "Show my cards" in window.ids:
            assert screen.viewer == NOBODY
            window.click("Show my cards")
            asked.add(screen.viewer)
            hand_overs += 1
        elif table.on_turn and table.state.forced_step() is None:
            Hands(window, window.click).make(choose_move(table.view, "casual", 0))
            decisions += 1
        elif "Let it go" in window.ids:
            window.click("Let it go")
        else:
            window.step(2.0)
    assert asked == {0, 1, 2}
    assert hand_overs <= decisions + 1


@pytest.mark.parametrize("hand", ["KH KC", "KH 9C"])
def test_the_hand_is_hidden_before_show_is_offered(window, hand):
    record = set_position("spike", [hand, "2C 5D"], humans=2, pile="9H", stock="8C 3D TS 2D 8S")
    screen = window.open(record)
    window.click("Show my cards")
    window.press("D", "D", "D")
    for _ in range(100):
        window.step(0.1)
        assert not (window.says("has a call to make") and faces_in_hands(screen))
    assert window.says("Player 2 has a call to make")
    window.click("Let it go")
    assert window.says("Pass the screen to Player 1")


def test_another_persons_call_key_hides_the_hand_that_is_showing(window):
    screen = window.open(
        set_position("spike", ["5H KC", "2C 5D"], humans=2, pile="9H", stock=STOCK)
    )
    window.click("Show my cards")
    window.press("M")
    assert (window.showing, faces_in_hands(screen)) == ("CallSheet", set())


def test_a_catch_in_one_press_hides_the_hand_that_is_showing(window):
    hands = ["9S KH", "9D 4C 4H"]
    screen = window.open(set_position("russian", hands, humans=2, pile="5S", stock=STOCK))
    window.click("Show my cards")
    window.settle()
    window.click("card:9S:1")
    window.press("M")
    assert (screen.record.moves[-1].verb, faces_in_hands(screen)) == ("catch", set())


def test_the_public_screen_is_the_same_whatever_the_hands_hold(open_window):
    def pixels(hands):
        window = open_window()
        window.wait(3)  # Until the card art is prepared, its edges may be smoothed differently.
        window.open(set_position("spike", hands, humans=2, pile="5S", stock=STOCK, turn=1))
        window.wait(5)
        window.settle()
        return window.ids, window.app.window.surface.get_buffer().raw

    assert pixels(["6S 6H", "KS 9D"]) == pixels(["KH 4D", "5D 6D"])


def test_a_gift_is_chosen_and_logged_in_private(window):
    hands = ["QD KD 2C", "2H 3H", "8S 5H", "9H TH"]
    screen = window.open(set_position("nccc", hands, ["1 ask"], humans=3, turn=1, layout="7S"))
    window.click("Show my cards")
    window.click("card:KD:1")
    window.wait(3)
    assert screen.viewer == NOBODY
    assert window.says("gave Player 2 a card")
    window.click("Show my cards")
    assert screen.viewer == 2
    assert not window.says("king")


def test_a_step_with_no_choice_needs_no_hand_over(window):
    screen = window.open(
        set_position("russian", ["9H KH", "8S QD"], humans=2, pile="5S", stock=STOCK)
    )
    assert "Show my cards" not in window.ids
    window.wait(5)
    assert [str(move) for move in screen.record.moves] == ["0 draw"]
    assert window.says("Pass the screen to Player 2")


def test_a_hand_stays_in_view_when_the_same_person_chooses_next(window):
    hands = ["9S KH 4S 2S", "8H QD", "KS 4D 3D"]
    screen = window.open(set_position("russian", hands, humans=2, pile="5S", stock=STOCK))
    window.click("Show my cards")
    window.settle()
    window.click("card:9S:1")
    window.wait(6)
    assert len(screen.record.moves) == 3
    assert faces_in_hands(screen) == {"hand0"}


@pytest.mark.parametrize(("key", "suit"), ["1S", "2H", "3D", "4C"])
def test_a_number_names_the_suit_in_the_call_sheet(window, key, suit):
    hands = ["7S KH 4D", "8H QD"]
    screen = window.open(set_position("russian", hands, ["0 play 7S"], 2, pile="5S", stock=STOCK))
    window.press("M", key)
    assert str(screen.record.moves[-1]) == f"1 suit {suit}"


def test_each_human_calls_with_a_key_of_their_own(window):
    hands = ["9S KH", "8H QD", "4C 4D"]
    screen = window.open(
        set_position("russian", hands, ["0 play 9S"], humans=3, pile="5S", stock=STOCK)
    )
    window.press("Z")
    assert str(screen.record.moves[-1]) == "2 catch 0"


def test_spike_is_offered_to_everyone_and_costs_nothing_to_try(window):
    screen = window.open(
        set_position("spike", ["9S KH", "8H", "6D"], humans=3, pile="5S", stock=STOCK)
    )
    window.click("caller:1")
    window.click("1 spike")
    assert len(screen.record.moves) == 0
    window.click("caller:2")
    window.click("2 spike")
    assert screen.record.result.winners == (2,)


def test_a_player_may_look_out_of_turn_to_play_a_six(window):
    screen = window.open(
        set_position("spike", ["9S KH", "6S 8H"], humans=2, pile="5S", stock=STOCK)
    )
    window.press("M")
    window.click("Look at my cards")
    window.wait(5)
    window.click("card:6S:1")
    window.wait(2)
    assert str(screen.record.moves[-1]) == "1 play 6S"
    assert screen.viewer == NOBODY


@pytest.mark.parametrize("players", range(2, 9))
def test_a_call_button_lies_over_no_card(window, players):
    scene = window.open(dealt("russian", players, humans=players)).scene
    window.settle()
    cards = [spot.pose.rect for spots in scene.spots.values() for spot in spots if not spot.buried]
    buttons = [window.app.controls.find(f"caller:{seat}").rect for seat in range(players)]
    assert not any(button.collidelistall(cards) for button in buttons)
    assert window.faults() == []
