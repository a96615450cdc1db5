"""Games in which the judge plays with no search and no lapses, for the other benchmarks."""

from sevens_gui.bots.judge.games import FEATURES
from sevens_gui.bots.ladder import LAPSES
from sevens_gui.bots.levels import GLANCES
from sevens_gui.bots.selfplay import next_move

_MOST_MOVES = 2000


def judge_alone():
    """Level 7, which in this process then never lapses or searches."""
    for lapses in LAPSES.values():
        lapses["7"] = 0.0
    GLANCES.clear()
    return "7"


def choices(referee, levels, seed):
    """Play the game, giving the view and the move made at each turn with a choice."""
    state, features = referee.state, FEATURES[referee.state.ID]
    while not state.over and len(referee.moves) < _MOST_MOVES:
        move = next_move(referee, levels, seed)
        if move.seat == state.turn and move not in state.calls(move.seat) and not state.decided:
            view = referee.view(move.seat)
            if len(features.moves(view.state, view.seat, view.inference)) > 1:
                yield view, move
        referee.play(move)
