"""Scale the judge's chances so that they come true. `train_judge.py` ends with this.

    python packaging/training/calibrate_judge.py [GAME ...]

Training leaves them a little too hopeful. A straight line in log-odds takes that out, and leaves
the moves in their order.
"""

import sys
from collections.abc import Iterator
from math import exp, log
from pathlib import Path
from random import Random
from struct import Struct
from typing import Final

from tables import FIRST_DEAL

from sevens_gui.bots.judge import WEIGHTS, Judge
from sevens_gui.bots.judge.games import FEATURES
from sevens_gui.bots.judge.network import Network
from sevens_gui.bots.judge.weights import LATER_SCALE, Weights, parse_weights, spell_weights
from sevens_gui.bots.tactics.base import share_of_win
from sevens_gui.engine.events import Event
from sevens_gui.engine.game import Deal
from sevens_gui.engine.inference import Inference
from sevens_gui.games import GAMES

_GAMES: Final = {
    "spike": 8000,
    "detonator": 4000,
    "stanford": 2000,
    "russian": 10_000,
    "nccc": 6000,
}
_MOST_MOVES: Final = 2000
_NEWTON_STEPS: Final = 6


def calibrate(game: str, file: Path) -> None:
    weights = parse_weights(file.read_bytes())
    judge, rng = Judge(FEATURES[game], Network(weights)), Random(0)
    forecasts = [one for deal in _deals(game, rng) for one in _forecasts(judge, deal, rng)]
    slope, shift = _fit(forecasts)
    print(f"{game}: log-odds times {slope:.3f}, plus {shift:.3f}", flush=True)
    file.write_bytes(spell_weights(_scaled(weights, slope, shift)))


def _deals(game: str, rng: Random) -> Iterator[Deal]:
    """Two in three at the default table, and the rest at the smallest that has a rival."""
    options = {"hands": 1} if game == "nccc" else {}
    for number in range(_GAMES[game]):
        seats = None if number % 3 else max(2, GAMES[game].seats[0])
        yield GAMES[game].deal(seats, FIRST_DEAL + rng.getrandbits(60), options)


def _forecasts(judge: Judge, deal: Deal, rng: Random) -> list[tuple[float, float]]:
    """The log-odds that the judge gave at each choice of its own game, and what came of it."""
    state, inference, features = deal.start(), Inference(), judge.features
    events: list[Event] = []
    state.log = events
    said: list[tuple[float, int]] = []
    for _ in range(_MOST_MOVES):
        seat = state.turn if state.winners else features.next_seat(state, rng.random())
        if state.winners:
            return [(log_odds, share_of_win(state, seat)) for log_odds, seat in said]
        inference.catch_up(state, events)
        events.clear()
        move, *others = moves = features.moves(state, seat, inference)
        if others:
            estimates = judge.estimate(state, seat, inference, moves)
            move, _, chance = max(estimates, key=lambda valued: valued.value)
            if 0.02 < chance < 0.98 and not state.decided:
                said.append((log(chance / (1 - chance)), seat))
        state.apply(move)
    return []


def _fit(forecasts: list[tuple[float, float]]) -> tuple[float, float]:
    """Logistic regression, by Newton's method."""
    slope, shift = 1.0, 0.0
    for _ in range(_NEWTON_STEPS):
        errors = tilt = weight = middle = spread = 0.0
        for log_odds, won in forecasts:
            chance = 1 / (1 + exp(-slope * log_odds - shift))
            doubt = chance * (1 - chance)
            errors += won - chance
            tilt += (won - chance) * log_odds
            weight += doubt
            middle += doubt * log_odds
            spread += doubt * log_odds * log_odds
        scale = weight * spread - middle * middle
        slope += (weight * tilt - middle * errors) / scale
        shift += (spread * errors - middle * tilt) / scale
    return slope, shift


def _scaled(weights: Weights, slope: float, shift: float) -> Weights:
    """The last layer ends the file: a bias and then a weight for each unit, for each output."""
    _, below, outputs = weights.units
    layer = Struct(f"<{(below + 1) * outputs}h")
    numbers = list(layer.unpack(weights.rows[-layer.size :]))
    numbers[::outputs] = [round(slope * number) for number in numbers[::outputs]]
    numbers[0] += round(shift * LATER_SCALE)
    return weights._replace(rows=weights.rows[: -layer.size] + layer.pack(*numbers))


if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(GAMES):
        sys.exit(__doc__)
    for name in sys.argv[1:] or GAMES:
        calibrate(name, WEIGHTS / f"{name}.bin")
