import json
from itertools import pairwise
from random import Random

import pytest

from sevens_gui.bots import rivals
from sevens_gui.bots.judge import Valued, judge_for, win_in_units
from sevens_gui.bots.ladder import LAPSES
from sevens_gui.bots.levels import LEVELS, RIVALS, rating
from sevens_gui.bots.player import choose_call, choose_move
from sevens_gui.bots.tactics import tactics_for
from sevens_gui.cli import main
from sevens_gui.engine.errors import Malformed
from sevens_gui.engine.inference import BIT
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES
from sevens_gui.match.seat_format import parse_seats
from sevens_gui.resources import ASSETS
from tests.games.computer_play import small_budget
from tests.support import position

SPARE = "2C 3C 4C 5C 8C 9C TC JC QC KC"


def test_each_rival_has_a_name_of_its_own_and_a_portrait():
    names = {rival.name.lower() for rival in RIVALS.values()}
    assert len(names) == 8
    assert names <= {file.stem for file in (ASSETS / "art" / "portraits").iterdir()}


@pytest.mark.parametrize("game", GAMES)
def test_ratings_rise_with_the_level(game):
    assert all(rating(game, low) < rating(game, high) for low, high in pairwise(RIVALS))
    assert rating(game, "expert") == max(rating(game, level) for level in LEVELS)
    assert set(LAPSES[game]) == set(RIVALS) - {"8"}


@pytest.mark.parametrize("game", GAMES)
def test_level_8_is_expert_and_level_1_slips_only_plausibly(game):
    referee, judge, slips = Referee(GAMES[game].deal(seed=5)), judge_for(game), 0
    while not referee.state.over and (seed := len(referee.moves)) < 60:
        view = referee.view(referee.state.turn)
        with small_budget():
            assert choose_move(view, "8", seed) == choose_move(view, "expert", seed)
        move = choose_move(view, "1", seed)
        if move in view.state.moves():
            loss = judge.position(view) - judge.value_of(view, move).value
            obvious = max(tactics_for(view.state).rate(view.state, None))[1]
            assert move == obvious or loss <= 0.4 * win_in_units(view.state)
            slips += loss > 0
        referee.play(move)
    assert slips


@pytest.mark.parametrize(
    ("level", "close", "clear"),
    [("2", "7S", "9H"), ("4", "KH", "9H"), ("6", "2H", "9H"), ("7", "9H", "9H")],
)
def test_a_habit_settles_a_close_choice_but_not_a_clear_one(level, close, clear):
    scene = position("russian", ["9H 7S KH 2H", "AD 3D"], pile="5H", stock=SPARE)
    view = scene.referee.view(0)

    def choice(gap):
        values = [Valued(move, 0.5 - gap * n, 0.5) for n, move in enumerate(scene.state.moves())]
        return rivals.with_care(view, judge_for("russian"), values, RIVALS[level]).args[0]

    assert (choice(0.001), choice(0.1)) == (close, clear)


def test_the_hoarder_keeps_its_seven_even_in_a_lapse():
    view = position("russian", ["9H 7S", "AD 3D"], pile="5H", stock=SPARE).referee.view(0)
    values = [Valued(move, 0.5, 0.5) for move in view.state.moves()[::-1]]
    judge, badger, rng = judge_for("russian"), RIVALS["5"], Random(0)
    made = {rivals.in_a_lapse(view, judge, values, badger, rng.random()) for _ in range(20)}
    assert made | {rivals.with_care(view, judge, values, badger)} == {values[1].move}


def test_the_forgetful_rival_loses_track_of_hands_but_not_of_stanfords_board():
    view = Referee(GAMES["stanford"].deal(seed=1)).view(0)
    cell = next(iter(view.state.cells))
    view.inference.slots |= {cell: [BIT["7S"]], "hand1": [BIT["KH"]]}
    slots = rivals.without_holdings(view).inference.slots
    assert slots[cell] == [BIT["7S"]]
    assert "hand1" not in slots


def test_a_lower_level_forgets_its_call_more_often():
    scene = position("russian", ["9H 8S", "KD QD"], pile="5H", stock=SPARE).play("0 play 9H")
    view = scene.referee.view(0)
    forgotten = [sum(not choose_call(view, level, n) for n in range(300)) for level in "1357"]
    assert 100 > forgotten[0] > forgotten[1] > forgotten[2] > forgotten[3] == 0


def test_a_level_may_be_a_number_or_a_string(capsys):
    seats = parse_seats([{"level": 3}, {"level": " 8 "}, {"level": "Expert"}])
    assert [seat.level for seat in seats] == ["3", "8", "expert"]
    for wrong in (0, 9, "10", 2.5, True):
        with pytest.raises(Malformed, match="level"):
            parse_seats([{"level": wrong}])
    command = ["simulate", "russian", "--levels", "1,7", "--games", "4", "--jobs", "1", "--json"]
    assert main(command) == 0
    assert sum(json.loads(capsys.readouterr().out)["wins"]) == 4
