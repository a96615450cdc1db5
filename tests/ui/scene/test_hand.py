"""Arranging a hand, and the labels on its cards."""

from tests.ui.driver import set_position

STOCK = "3D 8D TD QD 6D"


def table(window, hand="5H 9S 2C KH", rival="8C 9C TC JC", **details):
    window.open(set_position("russian", [hand, rival], pile="5S", stock=STOCK, **details))
    window.settle()
    return window.screen


def on_screen(window):
    window.settle()
    cards = [control for control in window.app.controls.all if control.id.startswith("card:")]
    return " ".join(c.id.split(":")[1] for c in sorted(cards, key=lambda c: c.rect.centerx))


def test_a_card_dragged_along_the_hand_stays_there_and_is_not_played(window):
    screen = table(window)
    assert on_screen(window) == "9S 5H KH 2C"
    window.drag("card:9S:1", (820, 640))
    assert (on_screen(window), screen.record.moves) == ("5H KH 2C 9S", ())


def test_the_keyboard_moves_the_card_in_focus(window):
    table(window)
    window.app.controls.focused = "card:2C:1"
    window.press("Ctrl+Left", "Ctrl+Left", "Ctrl+Left", "Ctrl+Left", "Ctrl+Right")
    assert on_screen(window) == "9S 2C 5H KH"


def test_one_press_sorts_an_arranged_hand(window):
    table(window)
    window.drag("card:9S:1", (820, 640))
    window.click("sort:rank")
    assert on_screen(window) == "2C 5H 9S KH"
    window.press("Ctrl+S")
    assert on_screen(window) == "9S 5H KH 2C"


def test_the_order_outlasts_a_draw_an_undo_and_a_restart(open_window):
    window = open_window()
    table(window, options={"free_draw": True})
    window.drag("card:2C:1", (440, 640))
    window.click("card:5H:1")
    assert on_screen(window) == "2C 9S KH"
    window.press("U")
    assert on_screen(window) == "2C 9S 5H KH"
    window.press("D")
    arranged = on_screen(window)
    assert arranged.startswith("2C 9S 5H KH ")
    window = open_window()
    window.open(window.app.store.saves()[0])
    assert on_screen(window) == arranged
    assert window.texts.count("new") == 1


def test_the_copy_that_is_clicked_is_the_one_that_leaves(window):
    table(window, "5H 5H 2C KH", options={"decks": 2})
    window.drag("card:5H:2", (840, 640))
    assert on_screen(window) == "5H KH 2C 5H"
    window.click("card:5H:1")
    assert on_screen(window) == "KH 2C 5H"


def test_marks_can_be_turned_off(window):
    table(window)
    assert "+2" in window.texts
    window.app.change_settings(card_marks=False)
    window.settle()
    assert "+2" not in window.texts
