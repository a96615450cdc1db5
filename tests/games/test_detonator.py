import pytest

from sevens_gui.engine.errors import Malformed
from sevens_gui.games import GAMES
from tests.support import position

FOUR = "2C 3C 4C KC"
FIVE = "2C 3C 4C 5C KC"


def detonator(*hands, pile="9S", stock="3D 4D", options=None, **zones):
    hands = hands if len(hands) > 1 else (*hands, "8D 6D", "QD KD")
    return position("detonator", hands, pile=pile, stock=stock, options=options, **zones)


def test_ten_cards_each_and_the_chosen_seat_starts():
    state = GAMES["detonator"].deal(4, options={"first": 2, "jokers": 2}).start()
    assert [len(hand) for hand in state.hands] == [10] * 4
    assert (len(state.pile), len(state.stock), state.turn) == (1, 13, 2)


def test_a_card_must_be_higher_with_aces_above_kings_and_jokers_above_aces():
    game = detonator("AH X QH", pile="KS")
    assert game.why_not("0 play AH") == ""
    assert "not higher" in game.why_not("0 play QH")
    assert "as itself" in game.why_not("0 play X=AH")
    assert detonator("X 2H", pile="AS").play("0 play X").turn == 1


def test_only_a_player_with_no_higher_card_may_draw_even_holding_a_detonator():
    assert "higher card may not draw" in detonator("TH 2H").why_not("0 draw")
    assert detonator("7H KH", pile=FIVE).why_not("0 draw") == ""


def test_a_draw_goes_unseen_to_the_backup_and_then_the_lowest_rank_is_played():
    game = detonator("2H 2S 5H").play("0 draw")
    assert game.zone("backup0") == "4D"
    view = game.referee.view(0)
    assert (view.state.backups[0], view.memory.placed) == (["??"], {})
    assert "lowest rank" in game.why_not("0 play 5H")
    assert "lowest rank" in game.why_not("0 draw")
    assert game.why_not("0 play 2H") == game.why_not("0 play 2S") == ""


@pytest.mark.parametrize(("hand", "goes"), [("8C 8S 8H", "8S"), ("8D 8H", "8H"), ("8C 8D", "8D")])
def test_with_no_stock_the_highest_card_goes_to_the_backup_in_suit_order(hand, goes):
    assert detonator(f"2S {hand}", stock="").play("0 draw").zone("backup0") == goes


def test_an_empty_hand_picks_up_its_backup_at_once():
    game = detonator("TH", backup0="2H 3H").play("0 play TH")
    assert (game.hand(0), game.zone("backup0"), game.state.over) == (["2H", "3H"], "", False)


def test_a_backup_picked_up_in_the_middle_of_a_draw_still_plays_its_lowest():
    game = detonator("5H", stock="", backup0="2H AH").play("0 draw")
    assert [str(move) for move in game.state.moves()] == ["0 play 2H"]


@pytest.mark.parametrize("card", ["AH", "KH", "7H"])
def test_no_hand_and_no_backup_wins_at_once_even_with_a_detonator(card):
    assert detonator(card, pile=FIVE).play(f"0 play {card}").state.winners == (0,)


def test_a_seven_on_five_cards_goes_to_any_opponent_and_stays_to_be_beaten():
    game = detonator("7H 2H", pile=FIVE)
    assert "only after a seven" in game.why_not("0 target 1")
    assert "to an opponent" in game.play("0 play 7H").why_not("0 target 0")
    assert "first name" in game.why_not("0 draw")
    game.play("0 target 1")
    assert (game.zone("backup1"), game.zone("pile")) == (FIVE, "7H")
    assert "not higher" in game.why_not("1 play 6D")


def test_on_a_smaller_pile_a_seven_is_an_ordinary_card():
    assert "this one has 4 cards" in detonator("7H 2H", pile=FOUR).why_not("0 play 7H")
    assert detonator("7H 2H", pile="5S").play("0 play 7H").zone("pile") == "5S 7H"


@pytest.mark.parametrize(("card", "pile"), [("9H", "9S"), ("X", "2C X"), ("7H", "2C 3C 4C 7S")])
def test_the_same_rank_sends_the_pile_to_the_previous_seat(card, pile):
    game = detonator(f"{card} 2H", pile=pile).play(f"0 play {card}")
    assert (game.zone("backup2"), game.zone("pile"), game.turn) == (pile, card, 1)


@pytest.mark.parametrize("top", ["7S", "6S"])
def test_a_seven_on_five_cards_always_needs_a_target_even_with_two_players(top):
    game = detonator("7H 2H", "8D", pile=f"2C 3C 4C 5C {top}").play("0 play 7H")
    assert str(game.state.forced_step()) == "0 target 1"


def test_a_forced_lowest_card_detonates_like_any_other():
    assert detonator("9H 9D").play("0 draw", "0 play 9H").zone("backup2") == "9S"
    assert detonator("7H 8H", pile=FIVE).play("0 draw", "0 play 7H").state.phase == "target"


@pytest.mark.parametrize(("fuse", "out"), [(1, "9H"), (2, ""), (0, "")])
def test_once_the_fuse_is_burnt_piles_leave_the_game(fuse, out):
    game = detonator("9H 2H", "9D 2D", options={"fuse": fuse}).play("0 play 9H", "1 play 9D")
    assert (game.zone("backup1"), game.zone("out")) == ("9S", out)


def test_once_the_fuse_is_burnt_a_seven_needs_no_target():
    game = detonator("9H JH KH 2H", "TD QD 7D 2D", options={"fuse": 1})
    game.play("0 play 9H", "1 play TD", "0 play JH", "1 play QD", "0 play KH", "1 play 7D")
    assert (game.zone("out"), game.turn) == ("9H TD JH QD KH", 0)


@pytest.mark.parametrize(
    ("hand", "pile", "cause"),
    [("9H", "", "pile"), ("", "5S", "no cards"), ("9H", "X=5S", "never named")],
)
def test_unplayable_positions(hand, pile, cause):
    with pytest.raises(Malformed, match=cause):
        detonator(hand, pile=pile)


def test_an_empty_hand_in_a_position_picks_up_its_backup():
    assert detonator("", backup0="TH").hand(0) == ["TH"]


def test_a_draw_and_the_lowest_card_show_everyone_the_ranks_that_a_hand_lacks():
    game = detonator("4H 5H").play("0 draw", "0 play 4H")
    (ruled_out,) = game.referee.view(1).memory.ruled_out["hand0"]
    assert {card[0] for card in ruled_out} == set("23TJQKAX")
