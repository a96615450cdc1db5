"""Self-play: many games at once, which turn into rows of features and what each came to."""

from collections.abc import Callable
from math import log
from random import Random
from typing import Any, Final

from sevens_gui.bots.judge.features import Features
from sevens_gui.bots.tactics.base import share_of_win
from sevens_gui.engine.events import Event
from sevens_gui.engine.game import Deal
from sevens_gui.engine.inference import Inference
from sevens_gui.engine.moves import Move

_LAMBDA: Final = 0.7
"""How far a move's target rests on what follows the seat's next decision, as in TD(λ)."""
_TEMPERATURE: Final = 0.006
"""As a share of the win. Moves about this much worse than the best are often tried."""
_ANY_MOVE: Final = 0.05
_FORCED_MOVES_KEPT: Final = 0.12
_MOST_MOVES: Final = 900


class Experience:
    """Finished decisions, end to end."""

    def __init__(self) -> None:
        self.rows = bytearray()
        self.chances: list[float] = []
        self.points: list[float] = []
        self.games = 0


class _Step:
    """One decision: the move made, and the judge's opinion of it and of the best move."""

    def __init__(self, row: bytes, round_: int, banked: float) -> None:
        self.row, self.round, self.banked = row, round_, banked
        self.chance = self.best_chance = self.points = self.best_points = 0.0
        self.lucky_chance = self.lucky_points = 0.0
        """What rivals gave away by trying poor moves, before this seat's next decision."""


class Table:
    """One game after another. Call `pose` and `answer` in turn."""

    def __init__(
        self, features: Features[Any], deal: Callable[[], Deal], rng: Random, out: Experience
    ) -> None:
        self._features, self._deal, self._random, self._out = features, deal, rng.random, out
        self._moves: list[Move] = []
        self._sensible = 0
        """How many of the moves are sensible. One more is any legal move, which is to be tried."""
        self._rows: list[bytes] = []
        self._banked: list[float] = []
        self._start()

    def _start(self) -> None:
        self._state = self._deal().start()
        self._events: list[Event] = []
        self._state.log = self._events
        self._inference = Inference()
        self._steps: list[list[_Step]] = [[] for _ in range(self._state.players)]
        self._results: list[list[float]] = []
        """Each seat's points, round by round."""
        self._length = 0

    def pose(self) -> list[bytes]:
        """Play on to a decision, and describe each of its moves."""
        features = self._features
        while True:
            state = self._state
            seat = state.turn if state.winners else features.next_seat(state, self._luck())
            if state.winners or self._length > _MOST_MOVES:
                self._finish()
                self._start()
                continue
            self._inference.catch_up(state, self._events)
            self._events.clear()
            moves = features.moves(state, seat, self._inference)
            if len(moves) > 1 or self._luck() < _FORCED_MOVES_KEPT:
                break
            self._make(moves[0])
        self._sensible = len(moves)
        if seat == state.turn and self._luck() < _ANY_MOVE:
            legal = state.moves()
            moves.append(legal[int(self._luck() * len(legal))])
        reading = features.read(state, seat, self._inference)
        shared = bytes(reading.shared)
        self._moves = moves
        self._rows = [shared + bytes(reading.after(move)) for move in moves]
        self._banked = [reading.banked(move) for move in moves]
        return self._rows

    def answer(self, chances: list[float], points: list[float], start: int) -> int:
        """Choose by the network's outputs, which begin at `start`. Gives where they end."""
        features, state, count = self._features, self._state, len(self._moves)
        spread, prize = features.point_spread, features.prize(state)
        in_points = features.in_points(state)
        heat = _TEMPERATURE * (2 * spread + prize if in_points else 1.0)
        best = chosen = 0
        highest = luckiest = -1e9
        for index in range(self._sensible):
            value = prize * chances[start + index]
            if in_points:
                value += points[start + index] * spread + self._banked[index]
            if value > highest:
                best, highest = index, value
            value -= heat * log(-log(self._luck() or 0.5))
            if value > luckiest:
                chosen, luckiest = index, value
        if count > self._sensible:
            chosen = self._sensible
        step = _Step(self._rows[chosen], features.round(state), self._banked[chosen])
        step.chance, step.best_chance = chances[start + chosen], chances[start + best]
        step.points = points[start + chosen] * spread + step.banked
        step.best_points = points[start + best] * spread + self._banked[best]
        move = self._moves[chosen]
        if chosen != best:
            self._note_gift(move.seat, step)
        self._steps[move.seat].append(step)
        self._make(move)
        return start + count

    def _luck(self) -> float:
        luck: float = self._random()
        return luck

    def _note_gift(self, giver: int, step: _Step) -> None:
        """Values are for rivals who play their best, so what a trial cost is taken back."""
        lost = step.best_chance - step.chance
        for seat, steps in enumerate(self._steps):
            if steps and seat != giver:
                last = steps[-1]
                last.lucky_chance += lost * min(1.5, last.chance / (1.001 - step.best_chance))
                if last.round == step.round:
                    last.lucky_points += (step.best_points - step.points) / (len(self._steps) - 1)

    def _make(self, move: Move) -> None:
        features, state = self._features, self._state
        state.apply(move)
        self._length += 1
        if features.round(state) > len(self._results):
            self._results.append([features.points(state, seat) for seat in range(state.players)])

    def _finish(self) -> None:
        state, out = self._state, self._out
        out.games += 1
        for seat, steps in enumerate(self._steps):
            if not steps:
                continue
            chance = share_of_win(state, seat) if state.winners else steps[-1].chance
            points, round_ = steps[-1].points if self._results else 0.0, len(self._results)
            for step in reversed(steps):
                if step.round < round_:
                    points, round_ = self._results[step.round][seat], step.round
                chance -= step.lucky_chance
                points -= step.lucky_points
                out.rows += step.row
                out.chances.append(chance)
                out.points.append((points - step.banked) / self._features.point_spread)
                chance = step.best_chance + _LAMBDA * (chance - step.chance)
                points = step.best_points + _LAMBDA * (points - step.points)


def pose_all(tables: list[Table]) -> bytes:
    rows: list[bytes] = []
    for table in tables:
        rows += table.pose()
    return b"".join(rows)


def answer_all(tables: list[Table], chances: list[float], points: list[float]) -> None:
    start = 0
    for table in tables:
        start = table.answer(chances, points, start)
