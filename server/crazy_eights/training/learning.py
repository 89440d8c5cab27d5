"""Proximal policy optimisation, with Adam."""

from itertools import pairwise

import numpy as np

from crazy_eights.bots.expert.lanes import Array
from crazy_eights.bots.expert.network import Layers, activations
from crazy_eights.training.experience import Decisions, softmax, starts

_BATCH = 2048
_CLIP = 0.2


class Learner:
    """A network, and Adam's running moments of its gradients."""

    def __init__(self, widths: tuple[int, ...], chance: np.random.Generator) -> None:
        self.layers: Layers = []
        for inputs, outputs in pairwise(widths):
            layer = chance.normal(0, inputs**-0.5, (inputs + 1, outputs)).astype(np.float32)
            layer[-1] = 0
            self.layers.append(layer)
        self.layers[-1] *= 0.1
        self._means = [np.zeros_like(layer) for layer in self.layers]
        self._squares = [np.zeros_like(layer) for layer in self.layers]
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


def learn(
    policy: Learner,
    critic: Learner,
    decisions: Decisions,
    rate: float,
    curiosity: float,
    chance: np.random.Generator,
) -> None:
    """One pass over the decisions. `curiosity` is the reward for the policy's entropy."""
    first_rows = starts(decisions.sizes)
    order = chance.permutation(len(first_rows))
    for batch in np.array_split(order, 1 + len(order) // _BATCH):
        sizes, advantage = decisions.sizes[batch], decisions.advantage[batch]
        first = starts(sizes)
        rows = (first_rows[batch] - first).repeat(sizes) + np.arange(sizes.sum())
        outputs = activations(policy.layers, decisions.rows.take(rows, axis=0))
        chances = softmax(outputs[-1][:, 0], sizes) + 1e-12
        chosen = first + decisions.chosen[batch]
        ratio = chances[chosen] / (decisions.likelihood[batch] + 1e-12)
        pull = advantage * ratio * (np.sign(advantage) * (ratio - 1) < _CLIP)
        logs = np.log(chances)
        entropy = -np.add.reduceat(chances * logs, first)
        slope = -chances * (pull.repeat(sizes) + curiosity * (logs + entropy.repeat(sizes)))
        slope[chosen] += pull
        policy.climb(outputs, slope, rate)

        outputs = activations(critic.layers, decisions.critic_rows.take(batch, axis=0))
        critic.climb(outputs, decisions.value[batch] + advantage - outputs[-1][:, 0], rate)
