"""A network in training, as arrays whose gradients can be taken, and its weights as text."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from crazy_eights.bots.expert.network import WEIGHT_UNIT

Array: TypeAlias = NDArray[Any]
# Each layer has a row of weights for each input, and last a row of biases.
Layers: TypeAlias = list[Array]


def activations(layers: Layers, rows: Array) -> list[Array]:
    """The input of each layer, and last the scores as one column."""
    outputs = [rows]
    for layer in layers:
        rows = rows @ layer[:-1]
        rows += layer[-1]
        if layer is not layers[-1]:
            np.maximum(rows, 0, out=rows)
        outputs.append(rows)
    return outputs


def scores(layers: Layers, rows: Array) -> Array:
    return activations(layers, rows)[-1][:, 0]


def to_text(layers: Layers) -> str:
    """Whole thousandths, a line to a row, and a blank line between layers."""
    blocks = (np.rint(layer * WEIGHT_UNIT).astype(int) for layer in layers)
    return "\n".join("".join(" ".join(map(str, row)) + "\n" for row in block) for block in blocks)


def from_text(text: str) -> Layers:
    blocks = (block.splitlines() for block in text.split("\n\n"))
    return [np.loadtxt(lines, np.float32, ndmin=2) / WEIGHT_UNIT for lines in blocks]
