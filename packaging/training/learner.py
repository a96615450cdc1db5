"""The network in floating point, and how it learns."""

from itertools import pairwise
from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from sevens_gui.bots.judge.weights import FIRST_SCALE, LATER_SCALE, Weights, spell_weights

Floats: TypeAlias = NDArray[np.float32]
Rows: TypeAlias = NDArray[np.uint8]

_UNITS: Final = (128, 32, 2)
_QUANTILES: Final = (0, 0.03, 0.15, 0.35, 0.65, 0.85, 0.97, 1)
_FEW_VALUES: Final = 7
_DECAY: Final = 0.05
_POINTS_WEIGHT: Final = 1.0


class Ramps:
    """Spreads each feature over inputs that rise from 0 to 1 in turn, as the feature grows.

    Close values then share what is learnt about them, and the response can take any shape.
    """

    def __init__(self, sample: Rows) -> None:
        ramps: list[tuple[int, int, int]] = []
        self.levels: list[int] = []
        for feature, values in enumerate(sample.T):
            top = max(1, int(values.max()))
            knots = list(range(top + 1))
            if top > _FEW_VALUES:
                varied = values[values != np.bincount(values).argmax()]
                spread = np.quantile(varied if len(varied) else values, _QUANTILES)
                knots = sorted({int(values.min()), int(np.median(values)), *map(int, spread), top})
            ramps += [(feature, low, high) for low, high in pairwise(knots)]
            self.levels.append(top + 1)
        self.feature, low, high = np.array(ramps).T
        self._low = low.astype(np.float32)[:, None]
        self._slope = (1 / (high - low)).astype(np.float32)[:, None]
        self.mean = self.spread(sample[:: max(1, len(sample) // 20_000)]).mean(axis=0)

    def spread(self, rows: Rows) -> Floats:
        inputs: Floats = np.ascontiguousarray(rows.T, dtype=np.float32)[self.feature]
        inputs -= self._low
        inputs *= self._slope
        return np.clip(inputs, 0, 1, out=inputs).T


class Learner:
    """Learns by Adam. It plays by a running average of its weights, which is far less noisy."""

    def __init__(self, sample: Rows, shared: int, rng: np.random.Generator) -> None:
        self.ramps, self._shared = Ramps(sample), shared
        sizes = (len(self.ramps.feature), *_UNITS)
        self._shapes = [(sizes[layer] + 1, sizes[layer + 1]) for layer in range(len(_UNITS))]
        self.weights = np.zeros(sum(rows * units for rows, units in self._shapes), np.float32)
        for layer, gain in zip(self._layers(self.weights), (1.0, 1.0, 0.1), strict=True):
            layer[1:] = rng.normal(0, gain / np.sqrt(len(layer)), layer[1:].shape)
        self.average = self.weights.copy()
        self._momentum, self._variance = np.zeros_like(self.weights), np.zeros_like(self.weights)
        self.steps = 0

    def _layers(self, weights: Floats) -> list[Floats]:
        """Each has its biases as its first row."""
        ends = np.cumsum([rows * units for rows, units in self._shapes])
        parts = np.split(weights, ends[:-1])
        return [part.reshape(shape) for part, shape in zip(parts, self._shapes, strict=True)]

    def _forward(self, layers: list[Floats], rows: Rows) -> list[Floats]:
        first, second, third = layers
        inputs = self.ramps.spread(rows)
        hidden = inputs @ first[1:]
        hidden += first[0] - self.ramps.mean @ first[1:]
        np.maximum(hidden, 0, out=hidden)
        upper = np.maximum(hidden @ second[1:] + second[0], 0)
        return [inputs, hidden, upper, upper @ third[1:] + third[0]]

    def predict(self, rows: Rows) -> tuple[Floats, Floats]:
        """The chance of winning, and the points."""
        outputs = self._forward(self._layers(self.average), rows)[-1]
        return _sigmoid(outputs[:, 0]), outputs[:, 1]

    def learn(self, rows: Rows, targets: Floats, rate: float, memory: float) -> None:
        """One step. The average looks back over about `memory` steps."""
        layers, slopes = self._layers(self.weights), np.empty_like(self.weights)
        *below, error = self._forward(layers, rows)
        error[:, 0] = _sigmoid(error[:, 0])
        error -= targets
        error[:, 1] *= _POINTS_WEIGHT
        error /= len(rows)
        for depth, slope in reversed(list(enumerate(self._layers(slopes)))):
            slope[0] = error.sum(axis=0)
            np.matmul(below[depth].T, error, out=slope[1:])
            if depth:
                error = (error @ layers[depth][1:].T) * (below[depth] > 0)
            else:
                slope[1:] -= np.outer(self.ramps.mean, slope[0])
        self.steps += 1
        # The tiny term keeps a dead unit's sums from becoming subnormal, which is very slow.
        slopes += 1e-12
        self._momentum += 0.1 * (slopes - self._momentum)
        self._variance += max(0.002, 1 / self.steps) * (slopes * slopes - self._variance)
        self.weights *= 1 - rate * _DECAY
        self.weights -= rate * self._momentum / (np.sqrt(self._variance) + 1e-6)
        self.average += (self.weights - self.average) / max(1.0, memory)

    def file(self) -> bytes:
        """The average as whole numbers, with a feature's ramps added up for each of its values."""
        first, second, third = self._layers(self.average)
        ramps = self.ramps
        values = np.arange(max(ramps.levels), dtype=np.uint8)
        inputs = ramps.spread(np.repeat(values[:, None], len(ramps.levels), axis=1))
        rows = [(first[0] - ramps.mean @ first[1:])[None]]
        for feature, levels in enumerate(ramps.levels):
            own = ramps.feature == feature
            rows.append(inputs[:levels, own] @ first[1:][own])
        parts = (np.concatenate(rows) * FIRST_SCALE, second * LATER_SCALE, third * LATER_SCALE)
        whole = np.concatenate([part.round().ravel() for part in parts])
        if np.abs(whole).max() >= 2**15:
            raise OverflowError("A weight is too large for 16 bits.")
        stored = whole.astype("<i2").tobytes()
        return spell_weights(Weights(list(_UNITS), self._shared, ramps.levels, stored))


def _sigmoid(log_odds: Floats) -> Floats:
    chances: Floats = 1 / (1 + np.exp(-np.clip(log_odds, -30, 30)))
    return chances
