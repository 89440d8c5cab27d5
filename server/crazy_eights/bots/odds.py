"""How likely a seat is to hold some cards, given what it lacks."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from crazy_eights.bots.bits import PLAIN, Bits, Number

# `int.bit_count`, or its like for arrays.
Count: TypeAlias = Callable[[Bits], Number]


def share_lacking(lacks: Sequence[int], held: int, cards: int) -> float:
    """The share of a hand that is known to be none of `cards`, eights aside."""
    for age, lack in enumerate(lacks[:held]):
        if not cards & PLAIN & ~lack:
            return 1 - age / held
    return 0


def chance_of_none(
    lacks: Sequence[Bits], held: Number, unseen: Bits, count: Count
) -> Callable[[Bits], Number]:
    """The chance that a hand has none of some cards, taking its cards as independent."""
    first, second = unseen & ~lacks[0], unseen & ~lacks[1]
    third, older = unseen & ~lacks[2], unseen & ~lacks[3]
    # The small excess keeps a set that the evidence has emptied from dividing by zero.
    per_first = 1 / (count(first) + 0.01)
    per_second = (held > 1) / (count(second) + 0.01)
    per_third = (held > 2) / (count(third) + 0.01)
    per_older, olders = 1 / (count(older) + 0.01), (held > 3) * (held - 3)

    def chance(cards: Bits) -> Number:
        return (
            (1 - count(cards & first) * per_first)
            * (1 - count(cards & second) * per_second)
            * (1 - count(cards & third) * per_third)
            * (1 - count(cards & older) * per_older) ** olders
        )

    return chance
