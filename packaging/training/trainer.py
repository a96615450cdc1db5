"""One game's training: self-play and learning, turn and turn about."""

from random import Random
from typing import Final

import numpy as np
from experience import Experience, Table, answer_all, pose_all
from learner import Learner, Rows
from tables import training_deal

from sevens_gui.bots.judge.games import FEATURES
from sevens_gui.bots.selfplay import next_move
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES

_TABLES: Final = 128
_BATCH: Final = 512
_REUSE: Final = 6
"""How often a decision is learnt from, on average."""
_MOST_KEPT: Final = 1_500_000
_SAMPLE: Final = 40_000
_FIRST_RATE: Final = 0.002
_RATE_HALVES_AT: Final = 1_500_000


class Trainer:
    """Its schedule goes by the decisions so far, so a run can be stopped and taken further."""

    def __init__(self, game: str) -> None:
        self.game, self.decisions = game, 0
        self._rng = np.random.default_rng(0)
        sample, shared = _sample(game)
        self.learner = Learner(sample, shared, self._rng)
        self._rows = np.zeros((_MOST_KEPT, sample.shape[1]), np.uint8)
        self._targets = np.zeros((_MOST_KEPT, 2), np.float32)

    def run(self, until: int) -> str:
        """Train until that many decisions have been played in all, and say how it went."""
        rng, game, out = Random(self.decisions), GAMES[self.game], Experience()
        features, width = FEATURES[self.game], self._rows.shape[1]
        tables = [
            Table(features, lambda: training_deal(game, rng), rng, out) for _ in range(_TABLES)
        ]
        started = self.decisions
        while self.decisions < until:
            rows = np.frombuffer(pose_all(tables), np.uint8).reshape(-1, width)
            chances, points = self.learner.predict(rows)
            answer_all(tables, chances.tolist(), points.tolist())
            if len(out.chances) >= 4 * _BATCH:
                self._learn(out)
        each = (self.decisions - started) / out.games
        return f"{self.game}: {self.decisions:,} decisions, {each:.0f} a game"

    def _learn(self, out: Experience) -> None:
        count = len(out.chances)
        places = np.arange(self.decisions, self.decisions + count) % _MOST_KEPT
        self._rows[places] = np.frombuffer(bytes(out.rows), np.uint8).reshape(count, -1)
        self._targets[places] = np.array([out.chances, out.points]).T
        out.rows, out.chances, out.points = bytearray(), [], []
        self.decisions += count
        # Old targets came from a worse judge, so only the latest fifth are used.
        recent = min(self.decisions, _MOST_KEPT, 10_000 + self.decisions // 5)
        rate = _FIRST_RATE / (1 + self.decisions / _RATE_HALVES_AT)
        for _ in range(round(count * _REUSE / _BATCH)):
            picks = (self.decisions - 1 - self._rng.integers(recent, size=_BATCH)) % _MOST_KEPT
            memory = self.learner.steps / 20
            self.learner.learn(self._rows[picks], self._targets[picks], rate, memory)


def _sample(game: str) -> tuple[Rows, int]:
    """Features from games among Casuals, to show their ranges, and how many of them are shared."""
    rng, features = Random(0), FEATURES[game]
    rows: list[list[int]] = []
    while len(rows) < _SAMPLE:
        referee = Referee(training_deal(GAMES[game], rng))
        levels = ["casual"] * referee.state.players
        while not referee.state.over and len(referee.moves) < 500:
            if rng.random() < 0.5:
                view = referee.view(referee.state.turn)
                reading = features.read(view.state, view.seat, view.inference)
                moves = features.moves(view.state, view.seat, view.inference)
                some = rng.sample(moves, min(2, len(moves)))
                rows += [reading.shared + reading.after(move) for move in some]
            referee.play(next_move(referee, levels, 0))
    return np.array(rows, np.uint8), len(reading.shared)
