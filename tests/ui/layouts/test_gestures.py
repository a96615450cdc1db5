"""Each game's moves and calls, by click and by drag."""

import pygame

from tests.ui.driver import set_position

STOCK = "3C 3H 8C 9C TS JS QS KS QH JH TH"
FELT = (640, 400)
HAND = (640, 660)


def at_table(window, game, hands, *moves, **details):
    zones = (
        {} if game == "nccc" else {"stock": STOCK} | ({} if game == "stanford" else {"pile": "5S"})
    )
    screen = window.open(set_position(game, hands, moves, **zones | details))
    window.settle()
    return lambda: [str(move) for move in screen.record.moves[len(moves) :]]


def test_a_card_is_played_by_dragging_it_to_the_table(window):
    made = at_table(window, "russian", ["9S KH 4D", "8H QD"])
    window.drag("card:9S:1", FELT)
    assert made() == ["0 play 9S"]


def test_a_card_dropped_back_on_the_hand_is_not_played(window):
    made = at_table(window, "russian", ["9S KH 4D", "8H QD"])
    window.drag("card:9S:1", (760, 660))
    assert made() == []


def test_the_stock_is_clicked_or_dragged_to_draw(window):
    made = at_table(window, "spike", ["9S KH", "8H QD"])
    window.click("stock")
    window.drag("stock", HAND)
    assert made() == ["0 draw", "0 draw"]


def test_an_unplayable_card_is_dimmed_and_says_why(window):
    made = at_table(window, "nccc", ["8C 6S", "2H 3H", "4H 5H", "9H TH"], layout="7S 8S")
    sprites = window.screen.scene.layer.zones["hand0"]
    assert [sprite.spot.finish for sprite in sprites] == ["dimmed", "plain"]
    assert sprites[1].pose.y < sprites[0].pose.y
    window.click("card:8C:1")
    assert made() == []
    assert window.says("The 8 of clubs waits for the 7 of clubs")


def test_resting_on_a_card_says_what_it_would_do(window):
    at_table(window, "spike", ["4S KH", "8H QD"])
    before = window.texts
    window.hover("card:4S:1")
    window.wait(1)
    assert [text for text in window.texts if text not in before and "4" in text and "Heron" in text]


def test_a_burst_of_clicks_makes_one_move(window):
    made = at_table(window, "spike", ["5H 9H KH QD", "8H QD"])
    window.click("card:5H:1", times=8)  # A five gives another turn, and a card slides under.
    window.click("do:draw", times=8)
    assert made() == ["0 play 5H", "0 draw"]


def test_a_held_key_makes_one_move(window):
    made = at_table(window, "spike", ["5H 9H", "8H QD"])
    for _ in range(5):
        window.post(pygame.KEYDOWN, key=pygame.K_d, scancode=pygame.KSCAN_D, mod=0)
        window.step()
    assert made() == ["0 draw"]


def test_a_stack_is_laid_in_the_order_of_the_clicks(window):
    made = at_table(window, "spike", ["9H 9S 9D KH", "8H QD"])
    for card in ("9S", "9D", "9H"):
        window.click(f"card:{card}:1")
    assert window.says("Play 3 nines")
    window.press("Enter")
    assert made() == ["0 play 9S 9D 9H"]


def test_dragging_the_last_card_of_a_stack_lays_it_all(window):
    made = at_table(window, "spike", ["9H 9S KH", "8H QD"])
    window.click("card:9S:1")
    window.drag("card:9H:1", FELT)
    assert made() == ["0 play 9S 9H"]


def test_a_joker_is_named_from_the_cards_that_it_could_be(window):
    made = at_table(window, "spike", ["X KH", "8H QD"])
    window.click("card:X:1")
    assert "name:9S" in window.ids
    assert "name:9H" not in window.ids
    window.click("name:9S")
    assert made() == ["0 play X=9S"]


def test_a_joker_that_covers_a_jack_is_declared(window):
    made = at_table(window, "spike", ["JH 2D 4D", "8H QD"], "0 play JH", stock="3C X")
    window.click("name:2C")
    window.click("card:2D:1")
    assert made() == ["0 declare 2C", "0 add 2D"]


def test_a_queen_asks_for_a_suit(window):
    made = at_table(window, "spike", ["QH 2D", "8H QD"], "0 play QH")
    window.click("suit:D")
    assert made() == ["0 suit D"]
    assert window.says("Named: ♦ diamonds")


def test_gifts_are_given_by_click_or_by_drag(window):
    made = at_table(window, "spike", ["KS KH 2D 3D 4D", "8H", "9H", "TC"], "0 play KS KH")
    window.click("card:2D:1")
    window.click("seat:3")
    assert "seat:3" not in window.ids
    window.drag("card:4D:1", "seat:1")
    assert made() == ["0 give 2D 3", "0 give 4D 1"]


def test_a_six_is_played_out_of_turn_and_the_last_one_spikes(open_window):
    window = open_window(calls="timed")
    made = at_table(window, "spike", ["6S 6H", "8H QD"], turn=1)
    window.click("card:6S:1")
    window.click("do:play")
    window.click("call:spike")
    assert made() == ["0 play 6S", "0 spike"]


def test_show_is_called_on_a_third_draw(window):
    made = at_table(window, "spike", ["9H KH", "8H"], "1 draw", "1 draw", "1 draw", turn=1)
    window.click("call:show")
    assert made() == ["0 show"]
    assert window.says("Draws are face up")


def test_neither_a_button_nor_a_hint_catches_a_computer_that_is_about_to_call(window):
    made = at_table(window, "russian", ["9S KS", "7S 8S"], "1 play 8S", turn=1, level="club")
    assert not {"call:catch:1", "Hint"} & set(window.ids)
    window.wait(1.3)
    assert made() == ["1 one"]
    assert "Hint" in window.ids


def test_laying_a_card_quickly_does_not_make_a_computer_late_with_its_knock(window):
    hands = ["9S KC 4D", "2H QD KD", "3C JD 2D", "8H QC"]
    made = at_table(window, "nccc", hands, "3 play 8H", turn=3, layout="7S 8S 7H", level="club")
    window.click("card:9S:1")
    assert made() == ["3 knock", "0 play 9S"]
    assert "call:catch:3" not in window.ids


def test_a_joker_picked_for_a_six_says_what_it_is(window):
    at_table(window, "spike", ["X 6S 4S", "2C 5D QC"], turn=1, pile="9H", options={"jokers": 1})
    window.press("6")
    assert {"Play the joker", "6♥"} <= set(window.texts)


def test_laying_a_card_quickly_does_not_steal_a_computers_spike(window):
    made = at_table(window, "spike", ["9H", "9S 6D"], "1 play 9S", turn=1, level="club")
    window.click("card:9H:1")
    assert made() == ["1 spike"]


def test_russian_calls(open_window):
    window = open_window(calls="timed")
    made = at_table(window, "russian", ["9H KH", "7H 8H"], "1 play 7H", turn=1)
    window.click("call:catch:1")
    window.click("suit:H")
    window.click("card:9H:1")
    window.click("call:one")
    assert made() == ["0 catch 1", "0 suit H", "0 play 9H", "0 one"]


def test_a_debt_and_a_near_stock_limit_are_on_the_table(window):
    hands = ["9H KH", "2S 8H 4D"]
    at_table(window, "russian", hands, "1 play 2S", turn=1, options={"stock_limit": 1})
    assert window.says("2 cards owed by")
    assert window.says("Last stock")


def test_a_seven_is_aimed_by_clicking_a_seat(window):
    made = at_table(window, "detonator", ["7H 2D", "8H", "9H"], pile="2S 3S 4S 5S KS")
    assert window.says("5 cards: live")
    window.click("card:7H:1")
    window.click("seat:2")
    assert made() == ["0 play 7H", "0 target 2"]
    assert window.says("5 in backup")


def stanford(window):
    hands = ["3H 8C KD", "2S 2H 2D"]
    return at_table(window, "stanford", hands, "0 draw", stock="AS AH AD", board="~4C 9S ~5D QH")


def test_a_set_shows_its_sum_and_earns_a_line_to_invert(window):
    made = stanford(window)
    window.click("cell:a1")
    window.click("cell:a1")
    window.click("card:8C:1")
    assert window.says("= 12")
    assert "do:score" not in window.ids
    window.click("card:8C:1")
    window.click("card:3H:1")
    assert window.says("= 7")
    window.click("do:score")
    window.click("line:2")
    assert made() == ["0 flip a1", "0 score 3H 4C", "0 invert 2"]


def test_a_board_card_is_stashed_by_dragging_it_to_the_hand(window):
    made = stanford(window)
    window.click("cell:a1")
    window.drag("cell:a2", HAND)
    assert made() == ["0 flip a1", "0 stash a2"]


def nccc(window, hands, *moves, **details):
    return at_table(window, "nccc", hands, *moves, layout="7S 8S 6S 7H", **details)


def test_a_joker_is_dragged_to_its_place_and_kills_the_card(window):
    made = nccc(window, ["X 8H KD", "2H 3H", "4H 5H", "9H TH"])
    window.drag("card:X:1", "place:8H")
    assert made() == ["0 play X=8H"]
    assert window.says("dead 50")


def test_a_gift_leaves_the_giver_to_knock(window):
    made = nccc(window, ["QD KD", "2H 3H", "4H 5H", "9H TH"], "1 ask", turn=1)
    window.click("card:KD:1")
    window.click("call:knock")
    assert made() == ["0 give KD", "0 knock"]


def test_a_missed_knock_is_caught(window):
    made = nccc(window, ["QD KD", "8H 3H", "6H 5H 2D", "9H TH"], "1 play 8H", "2 play 6H", turn=1)
    window.click("call:catch:1")
    assert made() == ["0 catch 1"]


def test_the_score_sheet_holds_the_next_hand_back(window):
    nccc(window, ["8H", "2H 3H", "4H 5H", "9H TH"])
    screen = window.screen
    window.click("card:8H:1")
    window.wait(30)
    assert window.says("Hand 1 is over")
    assert window.says("19")
    assert len(screen.record.moves) == 1
    window.click("Deal again")
    assert len(screen.scene.choices.hand) in (13, 14)


def test_a_card_dragged_to_the_hand_before_the_flip_is_not_flipped(window):
    made = stanford(window)
    window.drag("cell:a2", HAND)
    assert made() == []
    assert window.says("A board card must be flipped first")
