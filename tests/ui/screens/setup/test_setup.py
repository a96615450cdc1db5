import random

import pytest

from sevens_gui.bots.levels import RIVALS
from sevens_gui.engine.game import LARGEST_SEED
from sevens_gui.games import GAMES
from sevens_gui.match.seats import Seat, seats_at
from sevens_gui.match.setup import Setup, default_setup


def set_up(window, game):
    window.click(f"{game}:Set up")
    return lambda: window.app.store.setup(game)


def seat(window, control_id, level):
    window.click(control_id)
    window.click(f"level:{level}")


def label(window, control_id):
    return str(window.app.controls.find(control_id).label)


@pytest.mark.parametrize("means", ["click", "activate"])
def test_the_table_is_dealt_as_it_was_set(window, means):
    use = getattr(window, means)
    set_up(window, "russian")
    for control in ("players:more", "seat:1", "level:8", "first:more", "first:more", "free_draw"):
        use(control)
    use("last_card_penalty:once")
    use("name:0")
    window.type("Zoë")
    use("number")
    window.type("4711")
    use("Deal")
    record = window.screen.record
    assert [each.level for each in record.seats] == [None, "8", "1", "1"]
    assert record.seats[0].name == "Zoë"
    options = {"first": 1, "free_draw": True, "last_card_penalty": "once"}
    assert record.deal == GAMES["russian"].deal(4, 4711, options)


def test_leaving_loses_nothing_even_over_a_restart(open_window):
    window = open_window()
    set_up(window, "spike")
    window.click("jokers:more")
    window.click("name:0")
    window.type("<b>../山田 {0}")
    window.press("Esc")
    setup = open_window().app.store.setup("spike")
    assert (setup.seats[0].name, setup.options) == ("<b>../山田 {0}", {"jokers": 1})


def test_a_default_follows_the_seats_until_it_is_changed(window):
    set_up(window, "spike")
    window.click("players:more", 2)
    assert label(window, "decks:more").startswith("Decks: 2.")
    window.click("players:less")
    assert label(window, "decks:more").startswith("Decks: 1.")
    window.click("decks:more", 2)
    window.click("players:more")
    assert label(window, "decks:more").startswith("Decks: 3.")


def test_too_few_decks_cannot_be_chosen_or_kept(window):
    setup = set_up(window, "russian")
    window.click("players:more", 4)
    window.click("decks:less")
    assert setup().options == {"decks": 1}
    window.click("players:more")
    window.click("decks:less")
    assert setup().record(1).deal.options["decks"] == 2


def test_a_seat_that_is_taken_away_comes_back_but_does_not_start(window):
    setup = set_up(window, "spike")
    seat(window, "seat:3", "8")
    window.click("first:less")
    assert setup().options == {"first": 3}
    window.click("players:less")
    assert setup().options == {}
    window.click("players:more")
    assert setup().seats[3] == Seat("Owl", "8")


def test_all_computers_change_at_once_and_people_keep_their_seats(window):
    setup = set_up(window, "nccc")
    window.click("players:more", 30)
    seat(window, "seat:2", "human")
    seat(window, "computers", "2")
    assert [each.level for each in setup().seats] == [None, "2", None, *["2"] * 22]
    assert len({each.name for each in setup().seats}) == 25
    window.press("End")
    seat(window, "seat:24", "3")
    assert setup().seats[24].level == "3"


def test_the_eight_rivals_are_offered_and_the_focus_comes_back_to_the_seat(window):
    setup = set_up(window, "russian")
    window.activate("seat:2")
    assert all(window.says(rival.name) and window.says(rival.line) for rival in RIVALS.values())
    window.activate("level:5")
    assert setup().seats[2] == Seat(RIVALS["5"].name, "5")
    assert window.says(RIVALS["5"].line)
    assert window.app.controls.focused == "seat:2"


def test_a_name_follows_its_level_unless_it_was_typed(window):
    setup = set_up(window, "spike")
    window.click("name:3")
    window.type("Elk")
    seat(window, "seat:1", "8")
    seat(window, "seat:3", "4")
    assert [each.name for each in setup().seats[1:]] == [RIVALS["8"].name, RIVALS["1"].name, "Elk"]


def test_a_set_up_of_the_release_keeps_its_levels_until_they_are_changed(window):
    seats = seats_at([None, "random", "club", "expert"])
    window.app.store.remember_setup(Setup("spike", seats))
    setup = set_up(window, "spike")
    assert {"Random", "Club", "Expert", "Mixed"} <= set(window.texts)
    window.click("seat:2")
    window.press("Esc")
    assert setup().seats == seats
    seat(window, "seat:1", "7")
    assert [each.level for each in setup().seats] == [None, "7", "club", "expert"]
    assert len({each.name for each in setup().seats}) == 4


def test_with_no_human_the_game_is_watched(window):
    set_up(window, "detonator")
    seat(window, "seat:0", "5")
    assert "Watch" in window.texts
    window.press("Enter")
    assert window.screen.record.seats[0] == Seat("Badger", "5")


def test_a_list_of_numbers_is_edited_place_by_place(window):
    setup = set_up(window, "stanford")
    window.click("bases:add", 2)
    window.click("bases:more", 2)
    window.click("bases:0")
    window.click("bases:less")
    assert setup().options == {"bases": (6, 7, 9)}
    window.click("bases:remove", 5)
    assert setup().options == {"bases": (9,)}


def test_a_long_range_can_be_typed(window):
    setup = set_up(window, "detonator")
    window.click("fuse:typed")
    for digit in "25x09":
        window.type(digit)
    assert setup().options == {"fuse": 250}
    window.press("Ctrl+A", "Backspace")
    assert setup().record(1).deal.options["fuse"] == 0
    assert "None" in window.texts


def test_only_a_usable_deal_number_can_be_typed(window):
    set_up(window, "spike")
    window.click("number")
    for typed in ("-", "²", str(LARGEST_SEED + 1), "9" * 5000, str(LARGEST_SEED), "0"):
        window.type(typed)
    window.press("Enter")
    assert window.screen.record.deal.seed == LARGEST_SEED


def test_a_name_is_edited_at_the_caret_and_a_blank_one_is_the_default(window):
    setup = set_up(window, "spike")
    window.click("name:0")
    window.type("Anx")
    window.press("Backspace", "Left")
    window.type("n")
    window.type("\n\ud800")
    window.press("Home", "Delete")
    window.type("Ja")
    window.press("Enter")
    assert (window.showing, setup().seats[0].name) == ("SetupScreen", "Jann")
    window.press("Backspace")
    assert setup().seats[0].name == "Player 1"


def test_reset_restores_everything(window):
    setup = set_up(window, "spike")
    for control in ("players:more", "seat:1", "level:human", "first:more", "clockwise"):
        window.click(control)
    window.click("Reset to defaults")
    assert setup() == default_setup(GAMES["spike"])


def test_a_lesson_is_offered_before_the_first_deal(open_window):
    window = open_window(lessons_offered=())
    setup = set_up(window, "spike")
    window.click("players:less")
    window.click("Deal")
    window.click("Just deal")
    assert window.screen.record.seats == setup().seats
    assert len(setup().seats) == 3


@pytest.mark.parametrize("game", GAMES)
def test_whatever_is_clicked_can_be_dealt(window, game):
    setup, chance = set_up(window, game), random.Random(7)
    for _ in range(40):
        names = [name for name in window.ids if name not in ("Deal", "Back", "Rules")]
        steppers = [name for name in names if name.endswith((":more", ":less", ":add"))]
        window.click(chance.choice(chance.choice([names, steppers or names])), chance.randint(1, 3))
        assert len(setup().record(1).deal.start().hands) == len(setup().seats)
