"""The judge: a learned value for each move, from one seat's view and with no sampling.

best, *others = judge_for(view.state.ID).values(view)
loss = best.value - judge_for(view.state.ID).value_of(view, played).value
"""

from functools import cache
from math import exp
from pathlib import Path
from typing import Any, Final, Literal, NamedTuple

from sevens_gui.engine.errors import BadInput
from sevens_gui.engine.inference import Inference
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import State
from sevens_gui.engine.text import Text
from sevens_gui.engine.view import View
from sevens_gui.games import GAMES
from sevens_gui.resources import ASSETS

from ..wins import sure_win, sure_wins
from .features import Features
from .games import FEATURES
from .network import Network
from .weights import Weights, parse_weights

WEIGHTS: Final = ASSETS / "judge"


class NoJudge(BadInput):
    """A game's weights are missing or damaged."""


class Valued(NamedTuple):
    move: Move
    value: float
    """In the table's `unit`. More is better."""
    chance: float
    """The seat's share of the win, which is also the value unless that is in points."""


def as_chance(move: Move, chance: float) -> Valued:
    chance = min(max(chance, 0.0), 1.0)
    return Valued(move, chance, chance)


def ranked(values: list[Valued]) -> list[Valued]:
    return sorted(values, key=lambda valued: -valued.value)


def unit(state: State) -> Literal["chance", "points"]:
    """Points are a solo player's score at Stanford, and at NCCC the lead gained in this hand."""
    return "points" if FEATURES[state.ID].in_points(state) else "chance"


def win_in_units(state: State) -> float:
    """What a whole win is worth in the table's unit, for comparing losses between games."""
    features = FEATURES[state.ID]
    return 2 * features.point_spread if features.in_points(state) else 1.0


class Judge:
    """Its values assume that everyone plays on as it would.

    A view must be of the seat on turn, or of a seat that may name the suit at Russian.
    """

    def __init__(self, features: Features[Any], network: Network) -> None:
        self.features = features
        self._network = network

    def values(self, view: View[State]) -> list[Valued]:
        """The sensible moves, best first. Moves that the seat cannot tell apart are listed once."""
        moves = self.features.moves(view.state, view.seat, view.inference)
        return ranked(self._settled(view, moves))

    def value_of(self, view: View[State], move: Move) -> Valued:
        """For any legal move, sensible or not. A listed move's twin gets that move's value."""
        listed = self.representative(view, move)
        found = [valued for valued in self.values(view) if valued.move == listed]
        return (found or self._settled(view, [move]))[0]._replace(move=move)

    def representative(self, view: View[State], move: Move) -> Move:
        """The move that `values` lists for this one, or the move itself if it is not sensible."""
        state, inference, kind = view.state, view.inference, self.features.kind
        wanted = kind(state, inference, move)
        listed = self.features.moves(state, view.seat, inference)
        return next((other for other in listed if kind(state, inference, other) == wanted), move)

    def position(self, view: View[State]) -> float:
        """The value of the seat's best move."""
        return self.values(view)[0].value

    def estimate(
        self, state: State, seat: int, inference: Inference, moves: list[Move]
    ) -> list[Valued]:
        """The network's own opinion, in the order given. It reads only what the seat can see."""
        features, network = self.features, self._network
        reading = features.read(state, seat, inference)
        begun, prize = network.begin(reading.shared), features.prize(state)
        in_points = features.in_points(state)
        estimates = []
        for move in moves:
            log_odds, points = network.finish(begun, reading.after(move))
            chance = 1 / (1 + exp(-log_odds))
            value = prize * chance
            if in_points:
                value += points * features.point_spread + reading.banked(move)
            estimates.append(Valued(move, value, chance))
        return estimates

    def _settled(self, view: View[State], moves: list[Move]) -> list[Valued]:
        """Estimates, put right where the result is certain. Equals keep the network's order."""
        state = view.state
        if state.decided:
            won = float(state.certain_winner() == view.seat)
            return [Valued(move, won, won) for move in moves]
        estimates = ranked(self.estimate(state, view.seat, view.inference, moves))
        if not (wins := sure_wins(view, moves)):
            return estimates
        quickest = sure_win(view)
        estimates.sort(key=lambda valued: valued.move != quickest)
        prize = self.features.prize(state)
        best = max([value - prize * chance for _, value, chance in estimates]) + prize
        won = best if self.features.in_points(state) else 1.0
        return [Valued(one.move, won, 1.0) if one.move in wins else one for one in estimates]


def judge_for(game: str) -> Judge:
    """Read on first use. Raises `NoJudge`."""
    return _load(game, WEIGHTS / f"{game}.bin")


def check_weights(game: str) -> Text | None:
    """What to tell a player whose weights are missing or damaged. It keeps nothing in memory."""
    try:
        _read(game, WEIGHTS / f"{game}.bin")
    except NoJudge as error:
        return error.text
    return None


@cache
def _load(game: str, file: Path) -> Judge:
    return Judge(FEATURES[game], Network(_read(game, file)))


def _read(game: str, file: Path) -> Weights:
    state = GAMES[game].deal().start()
    reading = FEATURES[game].read(state, state.turn, Inference())
    try:
        weights = parse_weights(file.read_bytes())
        if weights.fit(reading.shared, reading.after(state.moves()[0])):
            return weights
    except (OSError, ValueError):
        pass
    fault = Text("{file} is damaged.", file=str(file))
    raise NoJudge(
        "{fault} Until Sevens is installed again, hints and levels 1 to 8 play {game} as Club.",
        fault=fault if file.exists() else Text("{file} is missing.", file=str(file)),
        game=GAMES[game].title,
    )
