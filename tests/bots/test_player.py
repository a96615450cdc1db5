from collections import Counter

import pytest

from sevens_gui.bots import search
from sevens_gui.bots.levels import LEVELS
from sevens_gui.bots.player import choose_call, choose_move
from sevens_gui.bots.seeds import decision_seed
from sevens_gui.bots.selfplay import next_move
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES
from tests.games.random_play import random_deal
from tests.support import position, snapshot

SPARE = "2C 3C 4C 5C 8C 9C TC JC QC KC"
SENSIBLE = LEVELS[1:]


@pytest.fixture(autouse=True)
def short_thoughts(monkeypatch):
    monkeypatch.setattr(search, "budget", lambda view: 6)


def moves(game, level, seeds=30):
    view = game.referee.view(game.turn)
    return {str(choose_move(view, level, seed)) for seed in range(seeds)}


def calls(game, seat, level, seeds=200):
    return [choose_call(game.referee.view(seat), level, seed) for seed in range(seeds)]


def said(game, seat, level):
    return Counter(call and str(call.move) for call in calls(game, seat, level))


@pytest.mark.parametrize("game", GAMES)
def test_every_level_plays_legally_to_the_end_at_any_table(game):
    for seed in range(6):
        referee = Referee(random_deal(game, seed))
        levels = [LEVELS[(seed + seat) % len(LEVELS)] for seat in range(referee.state.players)]
        while not referee.state.over:
            assert len(referee.moves) < 5000
            referee.play(next_move(referee, levels, seed))
        assert all(choose_call(referee.view(0), level, 0) is None for level in LEVELS)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("level", LEVELS)
def test_choosing_leaves_the_view_as_it_was(game, level):
    referee = Referee(GAMES[game].deal(seed=2))
    while not referee.state.over and (seed := len(referee.moves)) < 20:
        view = referee.view(referee.state.turn)
        before = snapshot(view.state), repr(view.memory), repr(view.hunches)
        referee.play(choose_move(view, level, seed))
        assert (snapshot(view.state), repr(view.memory), repr(view.hunches)) == before


def test_each_decision_has_a_seed_of_its_own():
    seeds = {decision_seed(a, b, c) for a in range(12) for b in range(12) for c in range(12)}
    assert len(seeds) == 12**3


@pytest.mark.parametrize("level", SENSIBLE)
@pytest.mark.parametrize(
    ("game", "hand", "zones", "wins"),
    [
        ("spike", "9H 9S 9D", {"pile": "4H"}, {"0 play 9H 9D 9S", "0 play 9H 9S 9D"}),
        ("spike", "KH 3C", {"pile": "4H"}, {"0 play KH"}),
        ("spike", "3H 6H", {"pile": "4H"}, {"0 play 3H"}),
        ("spike", "5H 9H", {"pile": "4H"}, {"0 play 5H"}),
        ("spike", "5H 5S KS 2D", {"pile": "4H"}, {"0 play 5H 5S"}),
        ("spike", "6C 6D", {"pile": "4H"}, {"0 spike"}),
        ("detonator", "9H", {"pile": "9S"}, {"0 play 9H"}),
        ("detonator", "7H", {"pile": "2S 3S 4S 5S KS"}, {"0 play 7H"}),
        ("russian", "7H", {"pile": "9S", "options": {"free_draw": True}}, {"0 play 7H"}),
    ],
)
def test_a_win_is_never_passed_up(level, game, hand, zones, wins):
    assert moves(position(game, [hand, "AD TD 8D"], stock=SPARE, **zones), level) <= wins


@pytest.mark.parametrize("level", SENSIBLE)
def test_a_last_joker_is_laid_even_where_it_could_be_held(level):
    hands = ["X", "2C 3C", "4C 5C", "6C 8C"]
    game = position("nccc", hands, layout="7S 8S 7H", options={"hold_jokers": True})
    assert moves(game, level) == {"0 play X=8H"}


@pytest.mark.parametrize("level", ["casual", "club"])
def test_casual_and_club_do_not_draw_with_a_card_to_lay(level):
    spike = position("spike", ["9H 2S KD", "AD TD 8D"], pile="4H", stock=SPARE)
    assert moves(spike, level) == {"0 play 9H"}
    russian = position("russian", ["2H 9S", "2D KD TS"], pile="4H", stock=SPARE).play("0 play 2H")
    assert moves(russian, level) == {"1 play 2D"}


@pytest.mark.parametrize("level", SENSIBLE)
def test_no_set_is_left_in_the_last_turn(level):
    game = position("stanford", ["3H 4H", "2S"], board="KS QS JS ~TS", stock="KD")
    game.play("0 draw", "0 flip b2")
    assert {move.split()[1] for move in moves(game, level)} == {"score"}


def test_random_makes_every_legal_move():
    game = position("spike", ["9H 2H KD", "AD TD"], pile="4H", stock=SPARE)
    assert moves(game, "random") == {"0 play 9H", "0 play 2H", "0 draw"}


def one_card_left():
    return position("russian", ["9H 8S", "KD QD"], pile="5H", stock=SPARE).play("0 play 9H")


@pytest.mark.parametrize("level", ["club", "expert"])
def test_the_better_levels_call_one_card_before_anyone_can_catch_them(level):
    own, rivals = calls(one_card_left(), 0, level), calls(one_card_left(), 1, level)
    assert {str(call.move) for call in own + rivals} == {"0 one", "1 catch 0"}
    own_delays, rival_delays = [call.delay for call in own], [call.delay for call in rivals]
    assert 0.6 <= min(own_delays) < max(own_delays) < min(rival_delays) < max(rival_delays) <= 2.5


def test_casual_sometimes_forgets_a_call_and_more_often_misses_a_catch():
    assert 10 < said(one_card_left(), 0, "casual")[None] < said(one_card_left(), 1, "casual")[None]
    assert said(one_card_left(), 1, "casual")["1 catch 0"] > 100


def test_everyone_races_for_their_own_suit_and_the_sevens_player_usually_wins():
    hands = ["7H 9S 8S TS", "KD QD 9D"]
    game = position("russian", hands, pile="5H", stock=SPARE).play("0 play 7H")
    own, rivals = calls(game, 0, "club"), calls(game, 1, "club")[::-1]
    assert {str(call.move) for call in own + rivals} == {"0 suit S", "1 suit D"}
    assert 150 < sum(a.delay < b.delay for a, b in zip(own, rivals, strict=True)) < 200


def test_with_no_race_the_suit_is_an_ordinary_move():
    hands, options = ["7H 9S 8S TS", "KD QD 9D"], {"suit_race": False}
    game = position("russian", hands, pile="5H", stock=SPARE, options=options).play("0 play 7H")
    assert said(game, 0, "club") == said(game, 1, "club") == {None: 200}
    assert moves(game, "club") == {"0 suit S"}


def test_spike_and_show_are_called_out_of_turn():
    game = position("spike", ["9H", "6C", "AD KD"], pile="4H", stock=SPARE)
    assert said(game, 1, "club") == {"1 spike": 200}
    assert said(game.play("0 draw", "0 draw", "0 draw"), 2, "club") == {"2 show": 200}


def test_casual_slips_in_the_six_that_club_holds_for_the_spike():
    game = position("spike", ["9H 2S", "6H KD"], pile="4H", stock=SPARE)
    assert said(game, 1, "casual")["1 play 6H"] > 100
    assert said(game, 1, "club") == {None: 200}


def test_club_knocks_and_catches_unless_the_catch_would_put_a_rival_out():
    def late(left_of_offender):
        hands = ["8S 2C", left_of_offender, "3C 4C 5C", "3D 4D 5D"]
        return position("nccc", hands, layout="7S").play("0 play 8S")

    assert said(late("9S 2D 2H"), 0, "club") == {"0 knock": 200}
    assert said(late("9S 2D 2H").play("1 play 9S"), 2, "club") == {"2 catch 0": 200}
    assert said(late("9S 2D").play("1 play 9S", "1 knock"), 2, "club") == {None: 200}
    assert said(late("9S 2D").play("1 play 9S", "1 knock"), 1, "club") == {"1 catch 0": 200}
