"""Positions that have broken a computer, from `tests/samples/faults/`."""

from pathlib import Path

import pytest

from sevens_gui.bots.levels import LEVELS
from sevens_gui.bots.player import choose_move
from sevens_gui.bots.selfplay import next_move, play_game
from sevens_gui.bots.tactics import spike, tactics_for
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES
from sevens_gui.match.record_format import parse_record

FAULTS = Path(__file__).parents[1] / "samples" / "faults"


def replayed(name):
    record = parse_record((FAULTS / f"{name}.sevens").read_bytes())
    referee = Referee(record.deal)
    for move in record.moves:
        referee.play(move)
    return referee


@pytest.mark.parametrize(
    "name", ["spike-joker-call", "spike-joker-dealt", "spike-11-fives", "stanford-nothing-dealt"]
)
def test_clubs_play_on_to_the_end(name):
    referee = replayed(name)
    while not referee.state.over:
        assert len(referee.moves) < 2000
        referee.play(next_move(referee, ["club"] * referee.state.players, 1))


def test_clubs_finish_games_of_spike_with_jokers():
    for seed in range(40):
        state, _ = play_game(GAMES["spike"].deal(4, seed, {"jokers": 2}), ["club"] * 4, seed)
        assert state.over


@pytest.mark.parametrize("level", LEVELS[LEVELS.index("casual") :])
def test_the_four_is_laid_before_the_nine(level):
    assert str(choose_move(replayed("club-misses-win").view(1), level, 0)) == "1 play 4S"


def test_club_does_not_try_every_order_of_its_fives(monkeypatch):
    listed, stacks = [], spike.stacks
    monkeypatch.setattr(spike, "stacks", lambda *args: listed.append(args) or stacks(*args))
    view = replayed("spike-11-fives").view(0)
    choose_move(view, "club", 0)
    assert 0 < len(listed) <= 5 * len(view.state.moves())


def test_a_stanford_rollout_stops_near_the_end_of_a_round_that_is_not_the_last():
    state = GAMES["stanford"].deal(2, 1, {"bases": [7, 9]}).start()
    del state.stock[5:]
    assert tactics_for(state).horizon(state) == 7
