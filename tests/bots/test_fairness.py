"""No level peeks: a second game that differs in every card a seat cannot see gets the same move."""

from random import Random

import pytest

from sevens_gui.bots import search
from sevens_gui.bots.judge import judge_for
from sevens_gui.bots.levels import LEVELS
from sevens_gui.bots.player import choose_call, choose_move
from sevens_gui.bots.search.practice import try_in_practice
from sevens_gui.bots.selfplay import next_move
from sevens_gui.engine.events import Moved, Told
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES
from tests.games.random_play import random_deal, reshuffle_unseen

pytestmark = pytest.mark.parametrize("game", GAMES)


@pytest.fixture(autouse=True)
def short_thoughts(monkeypatch):
    monkeypatch.setattr(search, "budget", lambda view: 24)


def positions(game, seeds, every):
    for seed in seeds:
        referee = Referee(random_deal(game, seed))
        levels = [("casual", "club", "random")[seat % 3] for seat in range(referee.state.players)]
        while not referee.state.over and len(referee.moves) < 150:
            if len(referee.moves) % every == seed % every:
                yield referee
            referee.play(next_move(referee, levels, seed))


def dealt_again(referee, seat, rng):
    """Another referee, with other hidden cards, another seed, and other secrets in its past."""
    twin = Referee(referee.deal)
    twin.state = state = referee.state.copy()
    state.shuffler.state = rng.getrandbits(64)
    reshuffle_unseen(state, seat, rng)
    for event in referee.events:
        if isinstance(event, Moved) and event.witnesses is not None and seat not in event.witnesses:
            others = tuple(rng.sample(state.pack(), len(event.cards)))
            facts = (event.emptied, event.witnesses, event.order, event.among)
            twin.events.append(Moved(others, event.source, event.target, *facts))
        elif not isinstance(event, Told):
            twin.events.append(event)
    return twin


@pytest.mark.parametrize("level", LEVELS)
def test_dealing_the_unseen_cards_again_never_changes_a_move_or_a_call(game, level):
    rng, differed = Random(1), 0
    for referee in positions(game, range(6), every=7):
        state, seed = referee.state, rng.getrandbits(64)
        for seat in {state.turn, *(seat for seat in range(state.players) if state.calls(seat))}:
            twin = dealt_again(referee, seat, rng)
            differed += twin.state.zones != state.zones
            view, other = referee.view(seat), twin.view(seat)
            assert choose_call(view, level, seed) == choose_call(other, level, seed)
            if seat == state.turn:
                assert choose_move(view, level, seed) == choose_move(other, level, seed)
    assert differed > 20


def test_nor_does_it_change_a_value_of_the_judge_or_the_search(game):
    rng = Random(2)
    for referee in positions(game, range(6, 10), every=11):
        seat = referee.state.turn
        view, other = referee.view(seat), dealt_again(referee, seat, rng).view(seat)
        judge = judge_for(game)
        values = judge.values(view)
        assert values == judge.values(other)
        moves = [valued.move for valued in values[:2]]
        assert search.refine(view, judge, moves, 5) == search.refine(other, judge, moves, 5)
        if game == "detonator":
            tried = try_in_practice(view, values[:2], 5)
            assert tried == try_in_practice(other, values[:2], 5)
