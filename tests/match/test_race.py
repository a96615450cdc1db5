from collections import Counter

import pytest

from sevens_gui.bots.selfplay import play_game
from sevens_gui.engine.state import NOBODY
from sevens_gui.games import GAMES
from sevens_gui.match.record import Record
from sevens_gui.match.seats import Seat, default_seats
from tests.match.sitting import Sitting, play_as_club, sit
from tests.support import position_deal

UNTIMED = ["wait", "automatic"]


def down_to_one(**details):
    return sit("russian", ["9S KH", "9H 8H QD", "5D 6D TC"], "0 play 9S", **details)


def my_seven(**details):
    return sit("russian", ["7H KH QS", "9H 8H QD"], "0 play 7H", **details)


def their_seven(**details):
    return sit("russian", ["9S KH", "7H 8H QD"], "1 play 7H", turn=1, **details)


def theirs_down_to_one(**details):
    return sit("russian", ["9H 8H QD", "9S KH"], "1 play 9S", turn=1, **details)


def lost(race, **details):
    """A sitting in which the computer is drawn to be quicker."""
    sittings = (race(seed=seed, calls="wait", **details) for seed in range(200))
    return next(sitting for sitting in sittings if not sitting.awaited())


@pytest.mark.parametrize("calls", UNTIMED)
@pytest.mark.parametrize(
    ("game", "players"), [("russian", 2), ("russian", 3), ("spike", 4), ("nccc", 4)]
)
def test_club_in_a_persons_seat_plays_the_very_game_that_it_does_in_its_own(game, players, calls):
    for seed in range(6):
        deal = GAMES[game].deal(players, seed, {"hands": 1} if game == "nccc" else {})
        seats = list(default_seats(players, 0, "club"))
        seats[seed % players] = Seat("South")
        played = play_as_club(Record(deal, tuple(seats)), calls)
        assert list(played.moves) == play_game(deal, ["club"] * players, seed)[1]


@pytest.mark.parametrize("calls", UNTIMED)
def test_whoever_lays_a_seven_usually_names_the_suit(calls):
    mine = sum(bool(my_seven(calls=calls, seed=seed).awaited()) for seed in range(200))
    theirs = sum(bool(their_seven(calls=calls, seed=seed).awaited()) for seed in range(200))
    assert 165 < mine < 195
    assert 5 < theirs < 35


def test_the_table_stops_for_a_person_who_is_drawn_to_be_first():
    sitting = next(s for seed in range(99) if (s := their_seven(seed=seed, calls="wait")).awaited())
    assert sitting.next_move() is None
    assert sitting.submit("0 suit S") is None


@pytest.mark.parametrize("race", [my_seven, their_seven])
def test_a_lost_race_offers_nothing_and_says_who_was_quicker(race):
    sitting = lost(race)
    assert not (sitting.calls() or sitting.latest().on_turn)
    assert sitting.next_move()[0].startswith("1 suit")
    assert sitting.latest().beaten_by == 1


@pytest.mark.parametrize("race", [my_seven, their_seven])
def test_fast_hands_do_not_win_a_lost_race(race):
    sitting = lost(race)
    assert "was quicker" in sitting.submit("0 suit S")
    assert sitting.moves[-1].startswith("1 suit")


def test_a_quick_card_does_not_make_a_computer_late_with_its_call():
    sitting = theirs_down_to_one(calls="wait")
    assert sitting.submit("0 play 9H") is None
    assert sitting.moves[1:] == ["1 one", "0 play 9H"]


def test_undo_does_not_draw_a_race_again():
    sitting = lost(my_seven)
    for _ in range(5):
        assert sitting.next_move()[0].startswith("1 suit")
        sitting.host.undo()
        assert sitting.submit("0 play 7H") is None


def test_a_suit_won_against_the_clock_can_be_undone_after_the_setting_has_changed():
    sitting = lost(my_seven)
    sitting.host.configure("timed", 1.0)
    sitting.submit("0 suit S")
    sitting.host.configure("wait", 1.0)
    sitting.host.undo()
    assert sitting.submit("0 suit H") is None


def test_a_persons_own_call_always_waits_until_it_is_let_go():
    assert all(down_to_one(calls="wait", seed=seed).awaited() == ["0 one"] for seed in range(50))
    sitting = down_to_one(calls="wait")
    assert sitting.next_move() is None
    sitting.host.let_go(0)
    assert "catch 0" in sitting.next_move()[0]


def test_one_card_is_called_before_the_suit_so_that_nobody_has_two_draws():
    sitting = sit("russian", ["7S KH", "4D 9D KD"], "0 play 7S", calls="wait")
    assert sitting.calls() == ["0 one"]
    assert "waiting" in sitting.submit("0 suit H")


def test_automatic_makes_the_calls_that_take_only_speed():
    assert down_to_one(calls="automatic").next_move()[0] == "0 one"
    sitting = theirs_down_to_one(humans=2, calls="automatic")
    assert sitting.next_move()[0] == "1 one"


@pytest.mark.parametrize("calls", UNTIMED)
def test_untimed_a_computer_that_remembers_its_call_cannot_be_caught(calls):
    sitting = theirs_down_to_one(calls=calls)
    assert sitting.calls() == []
    assert "was quicker" in sitting.submit("0 catch 1")
    assert sitting.moves[-1] == "1 one"


def test_the_table_waits_for_a_catch_only_when_a_computer_has_forgotten():
    def outcome(seed):
        sitting = theirs_down_to_one(calls="wait", level="casual", seed=seed)
        return (sitting.awaited() or sitting.next_move())[0]

    outcomes = Counter(map(outcome, range(100)))
    assert outcomes.keys() == {"0 catch 1", "1 one"}
    assert outcomes["0 catch 1"] < 30


def test_timed_a_slow_person_is_caught():
    move, seconds = down_to_one().next_move()
    assert move in ("1 catch 0", "2 catch 0")
    assert 1.3 <= seconds <= 2.6


def test_timed_a_quick_person_catches_a_computer_that_has_not_yet_called():
    sitting = theirs_down_to_one()
    assert sitting.next_move(patience=0.5) is None
    assert sitting.calls() == ["0 catch 1"]
    assert sitting.submit("0 catch 1") is None
    assert theirs_down_to_one().next_move()[0] == "1 one"


def test_a_computers_reaction_starts_when_the_card_has_landed():
    sitting = theirs_down_to_one()
    assert sitting.next_move(patience=1, cards_in_flight=True) is None
    assert sitting.next_move() == theirs_down_to_one().next_move()


def test_a_fast_pace_does_not_hurry_a_real_race():
    assert down_to_one(pace=0.5).next_move() == down_to_one().next_move()


def test_a_six_kept_back_is_asked_about_only_once():
    hands = ["6S KH 9D", "7S 7H 9H 9C", "7D 5D TC TD"]
    sitting = sit("spike", hands, turn=1, calls="wait", pile="7C 6D")
    assert sitting.awaited()
    sitting.host.let_go(0)
    while not sitting.latest().on_turn:
        assert sitting.next_move()
        assert not sitting.awaited()


def test_a_different_six_is_asked_about_afresh():
    hands = ["6S 6D 9C KC", "7D 4C KC KH", "4D 2C 3H 3C"]
    sitting = sit("spike", hands, turn=1, calls="wait", pile="7S")
    sitting.host.let_go(0)
    assert sitting.next_move()[0] == "1 play 7D"
    assert {call.args[0] for call in sitting.latest().awaited} == {"6D"}


def test_an_undone_six_waits_for_the_player_even_when_calls_are_timed():
    sitting = sit("spike", ["6S KH 2D", "9S 9H 2C 3C"], "0 play 6S", turn=1)
    sitting.host.undo()
    assert sitting.next_move() is None
    assert sitting.host.can_redo
    sitting.host.let_go(0)
    assert sitting.next_move()


def test_one_person_lets_go_only_their_own_call():
    sitting = sit("russian", ["7S KH 4D", "9H 8H", "5D 6D"], "0 play 7S", humans=3, calls="wait")
    sitting.host.let_go(1)
    assert {call.seat for call in sitting.latest(NOBODY).awaited} == {0, 2}


def test_among_people_the_first_to_arrive_wins():
    for seed in range(20):
        hands = ["7S KH 4D", "9H 8H", "5D 6D"]
        sitting = sit("russian", hands, "0 play 7S", humans=2, calls="wait", seed=seed)
        stopped = bool(sitting.awaited())
        assert (sitting.submit("1 suit H") is None) == stopped


def test_no_card_is_laid_while_the_table_waits_for_another_persons_knock():
    hands = ["8S 2H", "9S QD", "3C JD", "8H QC"]
    sitting = Sitting(position_deal("nccc", hands, layout="7S"), ["0 play 8S"], 2, calls="wait")
    assert not sitting.latest(1).on_turn
    assert "waiting" in sitting.submit("1 play 9S")


def test_an_owed_draw_leaves_time_to_spike():
    move, seconds = sit("spike", ["6H", "4S 9D 9C"], "1 play 4S", turn=1).next_move()
    assert move == "0 draw"
    assert seconds > 2


@pytest.mark.parametrize("calls", ["timed", "wait"])
def test_before_other_people_no_pause_depends_on_a_hand(calls):
    def pause(hand):
        sitting = sit("spike", [hand, "KD QD", "9S 9H 3D"], turn=2, humans=2, calls=calls)
        return sitting.next_move()

    assert pause("6S") == pause("KH") is not None


@pytest.mark.parametrize("calls", ["timed", "wait"])
def test_a_computers_hidden_six_does_not_lengthen_a_pause(calls):
    def pause(hand, seed):
        hands = ["KD QD", "9S 9H 3D", hand]
        return sit("spike", hands, turn=1, level="casual", calls=calls, seed=seed).next_move()

    with_six = [pause("6S KH", seed) for seed in range(10)]
    assert "2 play 6S" in dict(with_six)
    assert max(seconds for _, seconds in with_six) == pause("4H KH", 0)[1]
