from collections import Counter
from itertools import islice
from random import Random

import pytest

from sevens_gui.bots.dealer import Dealer
from sevens_gui.games import GAMES
from tests.games.random_play import playthrough, random_deal
from tests.support import position, snapshot


def all_cards(state):
    return Counter(card[0] if "=" in card else card for z in state.zones.values() for card in z)


def hands(scene, seat, deals=400):
    dealer, rng = Dealer(scene.referee.view(0)), Random(0)
    return [dealer.deal(rng).hands[seat] for _ in range(deals)]


@pytest.mark.parametrize("game", GAMES)
def test_a_deal_has_the_true_cards_and_looks_the_same_to_the_seat_even_after_bluffs(game):
    for seed in range(10):
        for referee in islice(playthrough(random_deal(game, seed)), 0, 300, 9):
            view = referee.view(seed % referee.state.players)
            deal = Dealer(view).deal(Random(seed))
            assert snapshot(deal.seen_by(view.seat)) == snapshot(view.state)
            assert all_cards(deal) == all_cards(referee.state)


def test_a_rival_is_dealt_nothing_that_it_was_seen_to_lack_and_more_of_a_suit_that_it_named():
    start = {"pile": "5H", "stock": "2C 3C 4C 5C 8C 9C", "turn": 1}
    drew = position("russian", ["9H KS", "9D 8D TD"], **start).play("1 draw")
    assert max(sum(card[1] == "H" for card in hand) for hand in hands(drew, 1)) == 1
    named = position("russian", ["9H KS", "7S 9D 8D TD"], **start).play("1 play 7S", "1 suit D")
    suits = Counter(card[1] for hand in hands(named, 1) for card in hand)
    assert suits["D"] > 1.5 * suits["C"]


def test_a_gift_stays_with_the_neighbour_or_the_one_it_may_have_gone_on_to():
    dealt = ["KD 8S 2C", "3C 4C", "5C 2D", "3D 4D"]
    scene = position("nccc", dealt, layout="7S", turn=1, options={"jokers": 0})
    scene.play("1 ask", "0 give KD", "2 ask", "1 give 3C")
    kept, passed, other = (sum("KD" in hand for hand in hands(scene, n)) for n in (1, 2, 3))
    assert kept > passed > other == 0
