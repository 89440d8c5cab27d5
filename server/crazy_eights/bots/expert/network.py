"""A small network that scores moves, in whole numbers and with no library.

Whole numbers give the same score on every machine, a browser included. For speed, all the weights
that leave one input lie side by side in one long integer, so that one multiplication applies them.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from struct import Struct

# Whole thousandths. A layer is a line for each input and one of biases, and then a blank line.
WEIGHTS = files("crazy_eights.bots.expert") / "weights.txt"
WIDE_WEIGHTS = files("crazy_eights.bots.expert") / "wide_weights.txt"
WEIGHT_UNIT = 1000

_INPUT_UNIT = 2**14
_LANE_BITS = 64


class _Layer:
    """Its inputs come in `unit`s to the 1, and its outputs in `WEIGHT_UNIT` times as many."""

    def __init__(self, text: str, unit: int) -> None:
        rows = [[int(weight) for weight in line.split()] for line in text.splitlines()]
        *self.weights, biases = map(_side_by_side, rows)
        self._lanes = Struct(f"<{len(rows[0])}q")
        # With this added no lane is negative, so none borrows from the next.
        self._sign_bits = _side_by_side([1 << _LANE_BITS - 1] * len(rows[0]))
        self.biases = biases * unit + self._sign_bits

    def outputs(self, total: int) -> tuple[int, ...]:
        """`total` is `biases`, plus each input times its `weights`."""
        return self._lanes.unpack((total ^ self._sign_bits).to_bytes(self._lanes.size, "little"))


def scores(
    shared: Sequence[float], rows: Iterable[Sequence[float]], wide: bool = False
) -> list[float]:
    """The score of each row of inputs, all of which have the `shared` ones before them."""
    first, *later = _layers(wide)
    start, own = first.biases + _weighed(shared, first.weights), first.weights[len(shared) :]
    unit, found = _INPUT_UNIT * WEIGHT_UNIT ** (1 + len(later)), []
    for row in rows:
        values = first.outputs(start + _weighed(row, own))
        for layer in later:
            active = [value * each for value, each in zip(values, layer.weights) if value > 0]  # noqa: B905
            values = layer.outputs(sum(active, layer.biases))
        found.append(values[0] / unit)
    return found


def _weighed(inputs: Sequence[float], weights: Sequence[int]) -> int:
    return sum([round(x * _INPUT_UNIT) * each for x, each in zip(inputs, weights) if x])  # noqa: B905


def _side_by_side(numbers: Sequence[int]) -> int:
    return sum(number << _LANE_BITS * lane for lane, number in enumerate(numbers))


@cache
def _layers(wide: bool) -> list[_Layer]:
    blocks = (WIDE_WEIGHTS if wide else WEIGHTS).read_text("ascii").split("\n\n")
    return [_Layer(text, _INPUT_UNIT * WEIGHT_UNIT**depth) for depth, text in enumerate(blocks)]
