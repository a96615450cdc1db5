from itertools import combinations, product
from random import Random

import pytest

from sevens_gui.engine.cards import DECK
from sevens_gui.engine.errors import Malformed
from sevens_gui.games import GAMES
from sevens_gui.games.stanford.sets import minimal_sets, values_for
from tests.support import position

FLIPPED = ("0 draw", "0 flip a1")
NINE = "~4C 3C ~5C 6C -- ~8C ~9C TC ~JC"


def stanford(*hands, board="~4C 3C ~5C ~6C", stock="2D 3D 4D 5D 6D KD", **options):
    options |= {"first": 0}
    return position("stanford", hands, board=board, stock=stock, options=options)


@pytest.mark.parametrize(("players", "cells"), [(1, 4), (2, 4), (3, 9), (6, 9)])
def test_three_cards_each_and_a_face_down_board(players, cells):
    state = GAMES["stanford"].deal(players).start()
    assert [len(hand) for hand in state.hands] == [3] * players
    assert [cell[0] for cell in state.spell_zones()["board"].split()] == ["~"] * cells
    assert state.base == 7


@pytest.mark.parametrize(
    ("cards", "base", "values"),
    [
        ("KH 4C", 7, [10, 4]),
        ("AH 6C", 7, [1, 6]),
        ("AH 3C", 7, [11, 3]),
        ("AH 9C", 10, [1, 9]),
        ("AH AC", 12, [11, 1]),
    ],
)
def test_courts_are_ten_and_aces_make_the_base_or_else_a_multiple(cards, base, values):
    assert values_for(cards.split(), base) == values


def test_a_turn_is_a_draw_and_then_a_compulsory_flip_either_way_up():
    game = stanford("9H", "9S")
    assert "starts with a draw" in game.why_not("0 flip a1")
    assert "flipped first" in game.play("0 draw").why_not("0 end")
    assert "a1 to b2" in game.why_not("0 flip c1")
    assert game.play("0 flip b1").zone("board") == "~4C ~3C ~5C ~6C"
    assert game.referee.view(1).memory.placed == {"b1": ["3C"]}
    assert game.play("0 end").turn == 1


def test_a_stash_ends_the_turn_and_the_gap_is_refilled_face_down():
    game = stanford("9H", "9S").play(*FLIPPED, "0 stash a2")
    assert (game.zone("hand0"), game.zone("board"), game.turn) == ("9H KD 5C", "4C 3C ~6D ~6C", 1)


def test_stashing_face_down_can_be_forbidden():
    game = stanford("9H", "9S", stash_face_down=False).play(*FLIPPED)
    assert "only a face-up card" in game.why_not("0 stash a2")
    assert game.why_not("0 stash a1") == ""


def test_a_set_from_the_hand_and_face_up_board_is_one_point_whatever_the_multiple():
    game = stanford("8H 9H", "7S").play(*FLIPPED)
    assert "makes 17, which is not a multiple of 7" in game.why_not("0 score 8H 9H")
    assert "nor face up" in game.why_not("0 score 9H 5C")
    assert "neither in hand" in game.why_not("0 score 7S")
    assert "only once" in game.why_not("0 score 4C 4C KD KD")
    game.play("0 score 8H KD 3C")
    assert (game.state.scores(), game.zone("out")) == ([1, 0], "8H KD 3C")
    assert game.zone("board") == "4C -- ~5C ~6C"


def test_a_player_who_has_scored_may_score_again_or_stop_but_not_stash():
    game = stanford("5H 9H 7H", "9S").play(*FLIPPED, "0 score 5H 9H")
    assert "only score again or end" in game.why_not("0 stash a1")
    assert "only score again or end" in game.why_not("0 invert 1")
    assert game.why_not("0 score KD 4C") == game.why_not("0 end") == ""


def test_one_card_can_be_a_set_unless_that_is_forbidden():
    assert stanford("7H", "9S").play(*FLIPPED).why_not("0 score 7H") == ""
    game = stanford("7H 7D", "9S", single_card_sets=False).play(*FLIPPED)
    assert "at least two" in game.why_not("0 score 7H")
    assert game.why_not("0 score 7H 7D") == ""


def test_exactly_the_base_earns_a_bonus_that_is_taken_at_once_or_declined():
    game = stanford("7H", "9S").play(*FLIPPED, "0 score 4C 3C")
    assert "bonus comes first" in game.why_not("0 score 7H")
    assert "opponent who has one" in game.why_not("0 steal 1")
    assert "opponent who has one" in game.why_not("0 steal 0")
    assert game.play("0 pass", "0 score 7H").state.scores() == [2, 0]


def test_a_steal_moves_a_point():
    game = stanford("9H", "7S").play(*FLIPPED, "0 score KD 4C", "0 end")
    assert game.play("1 draw", "1 flip a1", "1 score 7S", "1 steal 0").state.scores() == [0, 2]


def test_inverting_turns_over_a_row_or_column_and_its_cards_can_be_scored():
    game = stanford("7H 9H 7D", "9S", "8S", board=NINE).play("0 draw")
    assert "no card in b2" in game.why_not("0 flip b2")
    assert "row or a column" in game.play("0 flip a1", "0 score 7H").why_not("0 invert d")
    assert game.play("0 invert 2").zone("board") == "4C 3C ~5C ~6C -- 8C ~9C TC ~JC"
    game.play("0 score 7D", "0 invert c", "0 score 9H 5C")
    assert game.zone("board") == "4C 3C -- ~6C -- ~8C ~9C TC JC"


def test_a_hand_comes_down_to_seven_even_after_a_stash_in_the_final_turn():
    game = stanford("2H 3H 4H 5H 6H 8H 9H", "9S", stock="KD").play(*FLIPPED, "0 stash a1")
    assert "come down to seven" in game.why_not("0 end")
    assert "not in that hand" in game.why_not("0 discard 9S")
    assert not game.play("0 discard 2H").state.over
    assert (game.play("0 discard 3H").zone("out"), game.state.winners) == ("2H 3H", (0, 1))


def test_gaps_are_filled_in_reading_order_and_a_refill_can_end_the_round():
    game = stanford("9H", "9S", stock="2D KD").play(*FLIPPED, "0 score 4C 3C", "0 pass", "0 end")
    assert (game.zone("board"), game.state.winners) == ("~2D -- ~5C ~6C", (0,))


def test_alone_every_card_not_scored_costs_a_point_at_the_end():
    game = stanford("2H 3H 4H 5H 6H 8H 9H TH", stock="KD").play(*FLIPPED, "0 score KD 4C", "0 end")
    assert game.state.scores() == [1]
    assert (game.play("0 discard 2H").state.scores(), game.state.winners) == ([1 - 11], (0,))


def test_each_base_is_a_round_with_a_whole_deck_and_the_next_first_player():
    game = stanford("9H", "9S", stock="KD", bases=[7, 5]).play(*FLIPPED, "0 score KD 4C", "0 end")
    state = game.state
    assert (state.base, game.turn, len(state.stock), state.scores()) == (5, 1, 42, [1, 0])
    state.hands[1][:] = ["5S"]
    game.play("1 draw", "1 flip a1", "1 score 5S")
    assert "in this round" in game.why_not("1 steal 0")
    assert state.scores() == [1, 1]


def test_last_turns_start_at_the_flip_and_the_player_who_emptied_the_stock_goes_last():
    game = stanford("9H", "9S", stock="KD", last_turn=True).play(*FLIPPED, "0 end")
    assert "flipped first" in game.why_not("1 draw")
    assert not game.play("1 flip a1", "1 end", "0 flip a1").state.over
    assert game.play("0 end").state.over


def test_an_empty_board_has_no_flip():
    assert stanford("7H", "9S", board="-- -- -- --").play("0 draw").why_not("0 score 7H") == ""


@pytest.mark.parametrize(
    ("zones", "cause"),
    [
        ({"board": NINE}, "4 cells, not 9"),
        ({}, "4 cells, not 0"),
        ({"board": "4C 3C -- --"}, "stock"),
        ({"board": "4C 3C -- --", "stock": "4C"}, "twice"),
        ({"board": "4C 3C -- X", "stock": "5C"}, "no jokers"),
        ({"a1": "4C"}, "no zone"),
    ],
)
def test_unplayable_positions(zones, cause):
    with pytest.raises(Malformed, match=cause):
        position("stanford", ["9H"], **zones)


def totals(cards):
    worth = {"A": (1, 11)} | dict.fromkeys("TJQK", (10,))
    return {sum(way) for way in product(*(worth.get(c[0]) or (int(c[0]),) for c in cards))}


@pytest.mark.parametrize("singles", [True, False])
@pytest.mark.parametrize("base", range(2, 22))
def test_the_listed_sets_agree_with_trying_every_subset(base, singles):
    rng = Random(base)
    for _ in range(60):
        cards = rng.sample([*DECK[:26], "AD", "AC"], rng.randint(0, 6))
        legal = {
            frozenset(subset)
            for size in range(1 if singles else 2, len(cards) + 1)
            for subset in combinations(cards, size)
            if any(total % base == 0 for total in totals(subset))
        }
        listed = {frozenset(found) for found in minimal_sets(cards[:3], cards[3:], base, singles)}
        assert listed <= legal
        assert bool(listed) == bool(legal)
        assert any(base in totals(s) for s in listed) == any(base in totals(s) for s in legal)
        for subset in legal:
            assert (sum(values_for(list(subset), base)) == base) == (base in totals(subset))


def test_a_new_round_deals_its_board_face_down():
    game = stanford("9H", "9S", stock="KD", bases=[7, 5]).play(*FLIPPED, "0 end")
    assert game.zone("board").count("~") == 4


def test_an_overfull_hand_lists_only_its_shortest_sets():
    hand = " ".join(rank + suit for rank in "A23456789T" for suit in "SHDC")
    details = {"board": "-- -- -- --", "stock": "KS KH", "options": {"bases": [21]}}
    moves = position("stanford", [hand, "QS"], **details).play("0 draw").state.moves()
    assert {len(move.args) for move in moves if move.verb == "score"} == {2, 3}
