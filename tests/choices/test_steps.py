"""Half-made moves, and the words that go with them."""

from sevens_gui.choices import choices_for
from tests.support import position

NAMES = ("Ann", "Bo", "Cy", "Di")


def choices_at(game, seat=0):
    return choices_for(game.referee.view(seat), game.state.calls(seat))


def spike(*hands, **details):
    return position("spike", hands, **{"pile": "5S", "stock": "3C 4C"} | details)


def test_a_card_has_a_plain_name_and_says_why_it_cannot_go():
    picks = choices_at(position("russian", ["KS 4D", "8H QD"], pile="5S")).picks
    assert str(picks["card:KS:1"].name) == "King of spades"
    assert picks["card:KS:1"].wanted and picks["card:4D:1"].dimmed
    assert "matches neither" in str(picks["card:4D:1"].refusal)


def test_taking_back_the_first_card_takes_back_the_stack():
    choices = choices_at(spike("9S 9H 9D 2S", "8H"))
    for card in ("9S", "9H", "9D", "9H"):
        choices.pick(f"card:{card}:1")
    assert [str(pick.tag) for pick in choices.of_kind("card")] == ["1", "", "Top", ""]
    choices.pick("card:9S:1")
    assert not choices.clear()


def test_a_card_that_cannot_join_a_stack_starts_another():
    choices = choices_at(spike("9S 9H 2S", "8H"))
    choices.pick("card:9S:1")
    assert choices.picks["card:2S:1"].dimmed
    choices.pick("card:2S:1")
    assert str(choices.pick("do:play")) == "0 play 2S"


def test_a_half_made_move_outlasts_a_call_but_not_the_turn():
    game = position("nccc", ["X 2C 3C", "8H 3H", "4H 5H", "9H TH"], turn=1, layout="7S 8S 6S 7H")
    game.play("1 play 8H")
    game.state.turn = 0
    choices = choices_at(game)
    choices.pick("card:X:1")
    choices.show(game.play("1 knock").referee.view(0))
    assert str(choices.pick("place:6H")) == "0 play X=6H"
    choices.show(game.play("0 play X=6H").referee.view(0))
    assert not choices.chosen


def test_each_silent_seat_can_be_caught_and_the_shout_is_not_the_button():
    game = position("russian", ["5H KH", "9S 8S", "9H 2D"], turn=1, pile="5S")
    choices = choices_at(game.play("1 play 9S", "2 play 9H"))
    calls = choices.of_kind("call")
    assert [pick.name.render(NAMES, 0) for pick in calls] == ["Catch Bo!", "Catch Cy!"]
    assert choices.words_for(calls[0].result).shout.render(NAMES, 1) == "Caught you!"


def test_the_summary_has_the_top_card_and_the_debt():
    game = position("russian", ["5H KH", "2S 8S 9D"], turn=1, pile="5S").play("1 play 2S")
    summary = choices_at(game).summary
    assert (summary.middle, str(summary.debt)) == ([{"pile": "2S"}], "2 cards owed by seat 0")


def test_the_summary_has_the_board_in_rows():
    game = position("stanford", ["3H", "2S"], stock="AS", board="~4C 9S -- QH")
    rows = [{"cell:a1": "??", "cell:b1": "9S"}, {"cell:a2": "", "cell:b2": "QH"}]
    assert choices_at(game).summary.middle == rows
