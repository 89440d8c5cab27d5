"""Proximal policy optimisation, with Adam."""

from itertools import pairwise

import numpy as np

from tools.training.experience import Lessons
from tools.training.network import Array, Layers, activations

_BATCH = 1024
_CLIP = 0.2


def new_layers(widths: tuple[int, ...], chance: np.random.Generator) -> Layers:
    layers = []
    for inputs, outputs in pairwise(widths):
        layer = chance.normal(0, inputs**-0.5, (inputs + 1, outputs)).astype(np.float32)
        layer[-1] = 0
        layers.append(layer)
    layers[-1] *= 0.1
    return layers


class Learner:
    """A network, and Adam's running moments of its gradients."""

    def __init__(self, layers: Layers) -> None:
        self.layers = [layer.copy() for layer in layers]
        self._means = [np.zeros_like(layer) for layer in layers]
        self._squares = [np.zeros_like(layer) for layer in layers]
        self._steps = 0

    def climb(self, outputs: list[Array], slope: Array, rate: float) -> None:
        """One step up an objective, given its slope at each of the scores in `outputs`."""
        self._steps += 1
        rate *= (1 - 0.99**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        slope = slope.astype(np.float32)[:, None]
        for index, layer in reversed(list(enumerate(self.layers))):
            inputs = outputs[index]
            gradient = np.vstack([inputs.T @ slope, np.ones(len(slope), np.float32) @ slope])
            if index:
                slope = np.dot(slope, layer[:-1].T)
                slope *= inputs > 0
            mean, square = self._means[index], self._squares[index]
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient - square)
            layer += rate * mean / (np.sqrt(square) + 1e-8)


def teach_policy(
    policy: Learner, lessons: Lessons, rate: float, curiosity: float, chance: np.random.Generator
) -> None:
    """One pass over the choices. `curiosity` is the reward for the policy's entropy."""
    first_rows = _starts(lessons.sizes)
    for batch in _batches(len(first_rows), chance):
        sizes, advantage = lessons.sizes[batch], lessons.advantage[batch]
        first = _starts(sizes)
        rows = (first_rows[batch] - first).repeat(sizes) + np.arange(sizes.sum())
        outputs = activations(policy.layers, lessons.rows.take(rows, axis=0))
        chances = _softmax(outputs[-1][:, 0], sizes) + 1e-12
        chosen = first + lessons.chosen[batch]
        ratio = chances[chosen] / (lessons.likelihood[batch] + 1e-12)
        pull = advantage * ratio * (np.sign(advantage) * (ratio - 1) < _CLIP)
        logs = np.log(chances)
        entropy = -np.add.reduceat(chances * logs, first)
        slope = -chances * (pull.repeat(sizes) + curiosity * (logs + entropy.repeat(sizes)))
        slope[chosen] += pull
        policy.climb(outputs, slope, rate)


def teach_critic(
    critic: Learner, lessons: Lessons, rate: float, chance: np.random.Generator
) -> None:
    for batch in _batches(len(lessons.returns), chance):
        outputs = activations(critic.layers, lessons.outlooks.take(batch, axis=0))
        critic.climb(outputs, lessons.returns[batch] - outputs[-1][:, 0], rate)


def _batches(count: int, chance: np.random.Generator) -> list[Array]:
    return np.array_split(chance.permutation(count), 1 + count // _BATCH)


def _starts(sizes: Array) -> Array:
    first: Array = sizes.cumsum() - sizes
    return first


def _softmax(logits: Array, sizes: Array) -> Array:
    """Within each choice."""
    weights = np.exp(logits - np.maximum.reduceat(logits, _starts(sizes)).repeat(sizes))
    chances: Array = weights / np.add.reduceat(weights, _starts(sizes)).repeat(sizes)
    return chances
