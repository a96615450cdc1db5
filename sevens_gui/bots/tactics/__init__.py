"""One module of tactics for each game, and the list of them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, Final

from sevens_gui.engine.state import State

from . import weights
from .base import Tactics, Weights
from .detonator import DetonatorTactics
from .nccc import NcccTactics
from .russian import RussianTactics
from .spike import SpikeTactics
from .stanford import StanfordTactics


@dataclass(frozen=True)
class Playbook:
    build: Callable[[Weights, Weights], Tactics[Any]]
    tuned_from: tuple[int, ...]
    """For each column of the weights, the fewest players that it serves."""
    moves: weights.WeightRows
    standing: weights.WeightRows

    def tactics(self, players: int) -> Tactics[State]:
        column = sum(players >= fewest for fewest in self.tuned_from) - 1
        return self.build(
            {name: row[column] for name, row in self.moves.items()},
            {name: row[column] for name, row in self.standing.items()},
        )


PLAYBOOKS: Final = {
    "spike": Playbook(SpikeTactics, (2, 3), weights.SPIKE_MOVES, weights.SPIKE_STANDING),
    "detonator": Playbook(
        DetonatorTactics, (2, 3), weights.DETONATOR_MOVES, weights.DETONATOR_STANDING
    ),
    "stanford": Playbook(
        StanfordTactics, (1, 2, 3), weights.STANFORD_MOVES, weights.STANFORD_STANDING
    ),
    "russian": Playbook(RussianTactics, (2, 3), weights.RUSSIAN_MOVES, weights.RUSSIAN_STANDING),
    "nccc": Playbook(NcccTactics, (4,), weights.NCCC_MOVES, {}),
}


def tactics_for(state: State) -> Tactics[State]:
    return _tactics(state.ID, state.players)


@cache
def _tactics(game_id: str, players: int) -> Tactics[State]:
    return PLAYBOOKS[game_id].tactics(players)
