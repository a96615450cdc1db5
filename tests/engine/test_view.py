from collections import Counter
from random import Random

import pytest

from sevens_gui.engine.cards import DECK
from sevens_gui.engine.memory import Memory
from sevens_gui.engine.view import Sampler, View, sample
from tests.support import position


def test_a_forced_draw_shows_what_a_hand_lacks():
    game = position("russian", ["9H 4D", "9C TC"], pile="5S", stock="2C 3C").play("0 draw")
    view = game.referee.view(1)
    for seed in range(30):
        hand = sample(view, Random(seed)).hands[0]
        assert sum(card[0] not in "57" and card[1] != "S" for card in hand) >= 2


def test_a_sample_fits_every_limit_even_when_a_first_choice_blocks_a_later_one():
    seen = position("russian", ["9H", "2C", "3C"], pile="5S").state.seen_by(0)
    deck = frozenset(DECK)
    limits = {"hand1": [deck - {"2C", "3C"}], "hand2": [deck - {"3C", "9H", "5S"}]}
    for seed in range(20):
        state = sample(View(0, seen, Memory(ruled_out=limits)), Random(seed))
        assert state.hands[1:] == [["2C"], ["3C"]]


def test_a_card_that_one_limit_rules_out_is_no_likelier_under_the_next():
    seen = position("russian", ["9H", "2C", "3C"], pile="5S").state.seen_by(0)
    limits = {"hand1": [frozenset(DECK) - {"2C", "3C"}], "hand2": [frozenset({"KD"})]}
    sampler, rng = Sampler(View(0, seen, Memory(ruled_out=limits))), Random(0)
    others = Counter(sampler.deal(rng).hands[2][0] for _ in range(2000))
    # Of the 48 cards left that fit, one is whichever of the two the first hand did not take.
    assert others["2C"] + others["3C"] == pytest.approx(2000 / 48, rel=0.35)


def test_a_detonated_pile_is_remembered_into_the_hand_that_picks_it_up():
    game = position("detonator", ["9H 2H", "TD"], pile="3C 9S").play("0 play 9H", "1 play TD")
    assert game.referee.view(0).memory.placed == {"hand1": ["3C", "9S"]}
