"""The network's gradient, and the optimizer that follows it."""

import numpy as np

from training.jit import jit
from training.self_play import Examples
from training.weights import Layers
from wahoo.bots.hole_facts import ARMS
from wahoo.bots.kernel.records import PLAYER_UNITS, SIDE_UNITS, Array

# Raising every side's score alike changes no chance. Unless something pulls back, rounding errors push the
# scores up without end, and the network loses its precision.
ANCHOR = 1e-4


def grown(layers: Layers, chance: np.random.Generator) -> dict[str, Array]:
    """A copy with as many units as the kernel has. New units begin at random, and change no chance yet."""
    units, side_units = layers["side"].shape
    shapes = {
        "player": (len(layers["player"]), PLAYER_UNITS, 0.1),
        "side": (PLAYER_UNITS, SIDE_UNITS, 0.1),
        "field": (PLAYER_UNITS, SIDE_UNITS, 0.03),
        "bias": (1, SIDE_UNITS, 0.1),
        "score": (SIDE_UNITS, 1, 0.0),
    }
    wider = {
        name: chance.normal(0, size, shape).astype(np.float32) for name, (*shape, size) in shapes.items()
    }
    wider["side"][units:, :side_units] = wider["field"][units:, :side_units] = 0
    for name, rows in layers.items():
        wider[name][: rows.shape[0], : rows.shape[1]] = rows
    return wider


def gradients(weights: Layers, examples: Examples, batch: Array) -> tuple[dict[str, Array], Array]:
    """Of the cross-entropy over a batch; and the chances, side by side. The kernel's network, in NumPy."""
    sides = examples.sides[batch]
    position_of_player, arm = np.nonzero(sides >= 0)
    leads = sides == np.arange(ARMS)  # a side is known by its lowest arm
    position_of_side = np.nonzero(leads)[0]
    side_of_player = (np.cumsum(leads).reshape(leads.shape) - 1)[
        position_of_player, sides[position_of_player, arm]
    ]

    inputs = examples.inputs[batch[position_of_player], arm]
    units = np.maximum(inputs @ weights["player"], 0)
    side_units, field_units = _means(units, side_of_player), _means(units, position_of_player)
    context = field_units @ weights["field"] + weights["bias"]
    hidden = np.maximum(side_units @ weights["side"] + context[position_of_side], 0)
    scores = np.full(leads.shape, -np.inf, np.float32)
    scores[leads] = (hidden @ weights["score"])[:, 0]
    chances = np.exp(scores - scores.max(axis=1, keepdims=True))
    chances /= chances.sum(axis=1, keepdims=True)

    level = scores.mean(axis=1, keepdims=True, where=leads)
    d_scores = (chances - examples.targets[batch] + ANCHOR * level)[leads][:, None] / len(batch)
    d_hidden = d_scores * weights["score"].T * (hidden > 0)
    d_context = _means(d_hidden, position_of_side) * leads.sum(axis=1, keepdims=True, dtype=np.float32)
    d_units = np.zeros_like(units)
    _spread(d_hidden @ weights["side"].T, side_of_player, units, d_units)
    _spread(d_context @ weights["field"].T, position_of_player, units, d_units)
    return {
        "player": inputs.T @ d_units,
        "side": side_units.T @ d_hidden,
        "field": field_units.T @ d_context,
        "bias": d_context.sum(axis=0, keepdims=True),
        "score": hidden.T @ d_scores,
    }, chances


@jit
def _means(rows: Array, groups: Array) -> Array:
    sizes = np.bincount(groups)
    means = np.zeros((len(sizes), rows.shape[1]), np.float32)
    for row, group in enumerate(groups):
        share = np.float32(1 / sizes[group])
        for column in range(rows.shape[1]):
            means[group, column] += share * rows[row, column]
    return means


@jit
def _spread(d_means: Array, groups: Array, units: Array, d_units: Array) -> None:
    """Adds the gradient of `_means` to that of the units that are on."""
    sizes = np.bincount(groups)
    for row, group in enumerate(groups):
        share = np.float32(1 / sizes[group])
        for column in range(units.shape[1]):
            d_units[row, column] += share * d_means[group, column] * np.float32(units[row, column] > 0)


class Soap:
    """Adam for one matrix, run along the principal axes of its gradients (the SOAP optimizer)."""

    MOMENTUM, MEMORY, DECAY, STEPS_PER_TURN = 0.9, 0.99, 0.01, 40

    def __init__(self, matrix: Array) -> None:
        self.matrix, self.steps = matrix, 0
        self.mean, self.variance = np.zeros_like(matrix), np.zeros_like(matrix)
        self.spreads = [np.zeros((size, size), np.float32) for size in matrix.shape]
        self.axes = [np.eye(size, dtype=np.float32) for size in matrix.shape]

    def step(self, gradient: Array, rate: float) -> None:
        if self.steps % 2 == 0:
            for spread, side in zip(self.spreads, (gradient, gradient.T), strict=True):
                spread += (1 - self.MEMORY) * (side @ side.T - spread)
        if self.steps % self.STEPS_PER_TURN == 0:
            self._turn_axes()
        self.steps += 1
        left, right = self.axes
        turned = left.T @ gradient @ right
        self.mean += (1 - self.MOMENTUM) * (turned - self.mean)
        self.variance += (1 - self.MEMORY) * (turned * turned + 1e-20 - self.variance)
        size = np.sqrt(self.variance / (1 - self.MEMORY**self.steps))
        self.matrix -= rate * (left @ (self.mean / (size + 1e-8)) @ right.T + self.DECAY * self.matrix)

    def _turn_axes(self) -> None:
        mean = self.axes[0] @ self.mean @ self.axes[1].T
        # Axes come in order of size, so each keeps about the variance of the one that it replaces.
        self.axes = [
            np.linalg.eigh(spread.astype(np.float64))[1].astype(np.float32) for spread in self.spreads
        ]
        self.mean = self.axes[0].T @ mean @ self.axes[1]
