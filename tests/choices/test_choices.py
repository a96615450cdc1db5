"""Every legal move can be picked, and nothing else can, over random seats, options and moves."""

from random import Random

import pytest

from sevens_gui.choices import choices_for
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import NOBODY
from sevens_gui.engine.text import Text
from sevens_gui.games import GAMES
from tests.choices.picking import make, same_move
from tests.games.random_play import arbitrary_move, playthrough, random_deal
from tests.games.test_contract import SEEDS
from tests.support import position_deal

pytestmark = pytest.mark.parametrize("game", GAMES)


def decisions(game):
    """Each seat that has something to decide: often for a rare step, and seldom for a usual one."""
    met = {}
    deals = [random_deal(game, seed) for seed in SEEDS]
    if game == "spike":  # Random play hardly ever leaves a hand of sixes.
        deals.append(position_deal(game, ["6S 6H X", "6D X 2C"], pile="5S", stock="3C 4C"))
    for deal in deals:
        for referee in playthrough(deal):
            state = referee.state
            for seat in range(state.players):
                calls = state.calls(seat)
                if calls or seat == state.turn:
                    step = state.phase, seat == state.turn, *{call.verb for call in calls}
                    met[step] = count = met.get(step, 0) + 1
                    if count < 10 or count % 25 == 0:
                        yield state, choices_for(referee.view(seat), calls)


def test_every_legal_move_can_be_picked(game):
    rng, verbs = Random(0), set()
    for state, choices in decisions(game):
        listed = [*(state.moves() if choices.on_turn else ()), *choices.calls]
        # The rules list only one of each kind of stack or set, so look for others as well.
        others = (arbitrary_move(state, rng)._replace(seat=choices.seat) for _ in range(40))
        for move in dict.fromkeys([*listed, *(m for m in others if not state.refusal(m))]):
            assert same_move(make(choices, move), move)
            verbs.add(move.verb)
    assert verbs == set(GAMES[game].rules.VERBS)


def test_whatever_is_picked_no_illegal_move_comes_out(game):
    rng = Random(0)
    for state, choices in decisions(game):
        for _ in range(6):
            for pick in choices.picks.values():
                assert not (isinstance(pick.result, Move) and state.refusal(pick.result))
                assert str(pick.name) and str(pick.refusal)
                assert pick.chosen == (pick.id in choices.chosen)
            assert str(choices.prompt)
            assert choices.picks.keys() >= choices.hand.keys()
            halves = [pick for pick in choices.picks.values() if isinstance(pick.result, dict)]
            if not halves:
                break
            assert choices.pick(rng.choice(halves).id) is None


def test_a_refused_pick_changes_nothing(game):
    for _, choices in decisions(game):
        refused = [pick.id for pick in choices.picks.values() if pick.refusal]
        for pick_id in (*refused, "card:ZZ:1", ""):
            assert isinstance(choices.pick(pick_id), Text)
            assert not choices.chosen


def test_a_call_that_is_not_offered_cannot_be_picked(game):
    for state, offered in decisions(game):
        choices = choices_for(offered.view)
        for pick in choices.picks.values():
            assert choices.on_turn or pick.refusal
            assert pick.result not in offered.calls or pick.result in state.moves()


def test_a_seat_that_only_looks_can_pick_nothing_and_is_told_of_the_table(game):
    for seed in SEEDS[:3]:
        for referee in playthrough(random_deal(game, seed)):
            if len(referee.moves) % 10 and not referee.state.over:
                continue
            seat = referee.state.turn
            resting = choices_for(referee.view(seat), on_turn=False)
            for choices in (resting, choices_for(referee.view(NOBODY))):
                assert all(pick.refusal for pick in choices.picks.values())
                summary = choices.summary
                assert len(summary.figures) == referee.state.players
                assert summary.middle and summary.lines
                assert all(map(str, (choices.prompt, summary.standing, *summary.lines)))
