import pytest

from sevens_gui.engine.events import Lacked
from sevens_gui.engine.inference import BIT, Inference, Trail, bits
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES
from tests.games.random_play import playthrough, random_deal
from tests.support import position


def can_match(slots, cards):
    """Whether each card can be given a slot of its own that allows it."""
    owners = {}

    def place(card, tried):
        for index, slot in enumerate(slots):
            if slot & BIT[cards[card]] and index not in tried:
                tried.add(index)
                if index not in owners or place(owners[index], tried):
                    owners[index] = card
                    return True
        return False

    return len(slots) == len(cards) and all(place(card, set()) for card in range(len(cards)))


@pytest.mark.parametrize("game", GAMES)
def test_without_hunches_the_true_cards_always_fit(game):
    for seed in range(8):
        inference, seen = Inference(), 0
        for _, referee in zip(range(200), playthrough(random_deal(game, seed)), strict=False):
            events, seen = referee.events[seen:], len(referee.events)
            sure = [event for event in events if not isinstance(event, Lacked) or event.sure]
            inference.catch_up(referee.state, sure)
            for zone, slots in inference.slots.items():
                assert can_match(slots, referee.state.zones[zone]), (seed, zone)
            assert not bits(referee.state.zones.get("stock", ())) & ~inference.stock


@pytest.mark.parametrize("game", GAMES)
def test_it_is_the_same_however_seldom_a_view_was_asked_for(game):
    for seed in range(4):
        for _, watched in zip(range(150), playthrough(random_deal(game, seed)), strict=False):
            watched.view(0)
        replayed = Referee(watched.deal)
        for move in watched.moves:
            replayed.play(move)
        assert replayed.view(0).inference == watched.view(0).inference


def test_a_reshuffle_shows_that_no_card_already_held_was_in_the_pile():
    options = {"last_card_penalty": "never"}
    game = position("russian", ["KS QS", "9D 8D"], pile="5C 6C 5H", stock="TS", options=options)
    inference = game.play("0 draw", "1 draw").referee.view(0).inference
    *held, drawn = inference.slots["hand1"]
    assert drawn == inference.stock == bits(["5C", "6C"])
    assert not any(slot & drawn for slot in held)


def test_a_gift_is_followed_from_hand_to_hand_by_its_giver_alone():
    hands = ["KD 8S 2C", "3C 4C", "5C 2D", "3D 4D"]
    game = position("nccc", hands, layout="7S", turn=1, options={"jokers": 0})
    game.play("1 ask", "0 give KD", "2 ask", "1 give 3C")
    (trail,) = game.referee.view(0).inference.trails
    assert trail == Trail(0, "KD", ("hand1", "hand2"))
    assert [trail.chance(f"hand{seat}", 0.25) for seat in (1, 2, 3)] == [0.75, 0.25, 0]
    assert game.referee.view(3).inference.trails == []
