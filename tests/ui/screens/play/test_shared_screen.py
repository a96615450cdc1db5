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
    asked = set()
    for _ in range(400):
        if screen.match.over:
            break
        table = screen.scene.choices
        assert faces_in_hands(screen) <= {f"hand{screen.viewer}"}
        if "Show my cards" in window.ids:
            assert screen.viewer == NOBODY
            window.click("Show my cards")
            asked.add(screen.viewer)
        elif table.on_turn and table.state.forced_step() is None:
            Hands(window, window.click).make(choose_move(table.view, "casual", 0))
        elif "Let it go" in window.ids:
            window.click("Let it go")
        else:
            window.step(2.0)
    assert asked == {0, 1, 2}


@pytest.mark.parametrize("hand", ["KD KC", "KH KC"])
def test_the_hand_is_hidden_before_show_is_offered_whether_or_not_it_could_play(window, hand):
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
    assert (screen.match.last_move.verb, faces_in_hands(screen)) == ("catch", set())


def test_the_public_screen_is_the_same_whatever_the_hands_hold(open_window):
    def pixels(hands):
        window = open_window()
        window.wait(3)  # Until the card art is prepared, its edges may be smoothed differently.
        window.open(set_position("spike", hands, humans=2, pile="5S", stock=STOCK, turn=1))
        window.wait(5)
        window.settle()
        return window.ids, window.app.window.surface.get_buffer().raw

    assert pixels(["6S 6H", "KD 9D"]) == pixels(["KH 4D", "5D 6D"])


def test_a_gift_is_chosen_and_logged_in_private(window):
    hands = ["QD KD 2C", "2H 3H", "4H 5H", "9H TH"]
    screen = window.open(set_position("nccc", hands, ["1 ask"], humans=3, turn=1, layout="7S"))
    window.click("Show my cards")
    window.click("card:KD:1")
    window.wait(2)
    assert screen.viewer == NOBODY
    assert window.says("gave Player 2 a card")
    window.click("Show my cards")
    assert screen.viewer == 2
    assert not window.says("king")


def test_no_step_is_made_for_a_player_who_has_not_yet_looked(window):
    screen = window.open(
        set_position("russian", ["9H KH", "8H QD"], humans=2, pile="5S", stock=STOCK)
    )
    window.wait(10)
    assert screen.match.length == 0
    window.click("Show my cards")
    window.wait(1.5)
    assert str(screen.match.last_move) == "0 draw"


def test_each_human_calls_with_a_key_of_their_own(window):
    hands = ["9S KH", "8H QD", "4C 4D"]
    screen = window.open(
        set_position("russian", hands, ["0 play 9S"], humans=3, pile="5S", stock=STOCK)
    )
    window.press("Z")
    assert str(screen.match.last_move) == "2 catch 0"


def test_spike_is_offered_to_everyone_and_costs_nothing_to_try(window):
    screen = window.open(
        set_position("spike", ["9S KH", "8H", "6D"], humans=3, pile="5S", stock=STOCK)
    )
    window.click("caller:1")
    window.click("1 spike")
    assert screen.match.length == 0
    window.click("caller:2")
    window.click("2 spike")
    assert screen.match.record.result.winners == (2,)


def test_a_player_may_look_out_of_turn_to_play_a_six(window):
    screen = window.open(
        set_position("spike", ["9S KH", "6S 8H"], humans=2, pile="5S", stock=STOCK)
    )
    window.press("M")
    window.click("Look at my cards")
    window.wait(5)
    window.click("card:6S:1")
    window.wait(2)
    assert str(screen.match.last_move) == "1 play 6S"
    assert screen.viewer == NOBODY
