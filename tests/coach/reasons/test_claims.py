"""Every reason is true of the better move, and not of the other."""

from collections import Counter
from itertools import chain
from random import Random

import pytest

from sevens_gui.coach.kinds import JUDGEMENT, KINDS
from sevens_gui.coach.reasons import MEASURES, compare, differences, put_in_words
from sevens_gui.games import GAMES
from tests.coach.playing import NAMES, TABLES, positions
from tests.coach.reasons.oracles import ORACLES, Case
from tests.support import position

SAMPLED = {"answered", "followed", "leader follows", "matched", "hit back"}
SAMPLED |= {"sevened", "cornered", "trapped", "matches", "replies", "safe replies", "must draw"}
"""Those that the oracle counts over random deals, and so only roughly."""
MORE_TABLES = (("stanford", 2, {}), ("russian", 2, {}), ("spike", 3, {}), ("detonator", 2, {}))


def pairs(game, games=6):
    """Two legal moves at each choice of some random games, unless one of them ends a round."""
    rng = Random(0)
    for table in (table for table in (*TABLES, *MORE_TABLES) if table[0] == game):
        for referee in positions(*table, games=games, longest=90):
            moves = referee.state.moves()
            if len(moves) > 1 and (game != "stanford" or len(referee.state.stock) > 9):
                yield referee, *rng.sample(moves, 2)


def set_pairs(game):
    """For what random play seldom comes to."""
    if game == "nccc":
        scene = position(game, ["X 8S 2C", "3C 3D", "4C 4D", "5C 5D"], layout="7S 7H 6S")
        yield scene.referee, scene.move("0 play X=6H"), scene.move("0 play 8S")
    if game == "stanford":
        board = "~2C ~3C ~4C ~5C ~6C ~8C ~9C ~TC ~JC"
        scene = position(game, ["7S", "KS", "QS"], board=board, stock="KH QH JH TH")
        scene.state.points[:] = [0, 1, 3]
        scene.play("0 draw", "0 flip a1", "0 score 7S")
        yield scene.referee, scene.move("0 steal 2"), scene.move("0 steal 1")
    if game == "detonator":
        hands, options = ["6S KS 2C", "9H 8H QD"], {"fuse": 1}
        scene = position(game, hands, options=options, pile="5S", stock="3C 4C AC 7D")
        scene.state.detonations = 1
        yield scene.referee, scene.move("0 play 6S"), scene.move("0 play KS")
    if game == "russian":
        scene = position(game, ["4S 9S", "9H 8H QD"], pile="5S", stock="2C 3C 5C")
        yield scene.referee, scene.move("0 play 4S"), scene.move("0 play 9S")


def ends_round(referee, move):
    (state := referee.state.copy()).play(move)
    return state.over or getattr(state, "round", 0) != getattr(referee.state, "round", 0)


@pytest.mark.parametrize("game", GAMES)
def test_every_measure_agrees_with_the_game(game):
    checked = Counter()
    for referee, first, second in chain(set_pairs(game), pairs(game)):
        view = referee.view(first.seat)
        if game == "stanford" and len(view.hand) + len(view.state.face_up) > 7:
            continue  # The oracle tries every subset.
        for claim in differences(view, first, second):
            name = claim.measure
            ending = name != "wins" and any(ends_round(referee, m) for m in (first, second))
            if ending or checked[name] >= (4 if name in SAMPLED else 60):
                continue
            checked[name] += 1
            assert claim.better.value != claim.other.value
            for move, amount in ((first, claim.better), (second, claim.other)):
                found = ORACLES[game][name](Case(referee, move, amount))
                near = pytest.approx(float(amount.value), abs=0.12 if name in SAMPLED else 1e-9)
                assert float(found) == near, (name, str(move), referee.state.spell_zones())
    assert set(MEASURES[game]) - set(checked) <= {"wins"}
    assert set(ORACLES[game]) == set(MEASURES[game])


@pytest.mark.parametrize("game", GAMES)
def test_a_reason_favours_the_better_move_and_states_its_figures(game):
    kinds = Counter()
    for referee, first, second in pairs(game, games=2):
        view = referee.view(first.seat)
        reason = compare(view, first, second)
        words = reason.text.render(NAMES, view.seat)
        kinds[reason.kind] += 1
        assert words[0] == words[0].upper()
        assert len(words) < 190, words
        if claim := reason.claim:
            measure = MEASURES[game][claim.measure]
            assert (claim.better.value - claim.other.value) * measure.worth > 0
            assert reason.text == put_in_words(view, claim, first, second)
            assert compare(view, second, first).text != reason.text
        else:
            assert (reason.kind, "matter of judgement" in words) == (JUDGEMENT, True)
    assert set(kinds) <= set(KINDS)
    assert sum(n >= 5 for kind, n in kinds.items() if kind != JUDGEMENT) >= 4


@pytest.mark.parametrize("game", GAMES)
def test_a_move_has_nothing_over_itself(game):
    for referee, move, _ in pairs(game, games=1):
        assert not list(differences(referee.view(move.seat), move, move))


def test_a_forced_win_comes_before_any_other_reason():
    scene = position("russian", ["4S 9S", "9H 8H QD"], pile="5S", stock="2C 3C 5C")
    view = scene.referee.view(0)
    better, other = scene.move("0 play 4S"), scene.move("0 play 9S")
    assert compare(view, better, other).kind == "winning"
