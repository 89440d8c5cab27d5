"""How likely a seat is to hold some cards, given what it lacks."""

from collections.abc import Callable, Sequence


def share_lacking(lacks: Sequence[int], held: int, cards: int) -> float:
    """The share of a hand that is known to be none of `cards`."""
    for age, lack in enumerate(lacks[:held]):
        if not cards & ~lack:
            return 1 - age / held
    return 0


def chance_of_none(lacks: Sequence[int], held: int, unseen: int) -> Callable[[int], float]:
    """The chance that a hand has none of some cards, taking its cards as independent."""
    first, second = unseen & ~lacks[0], unseen & ~lacks[1]
    third, older = unseen & ~lacks[2], unseen & ~lacks[3]
    # The small excess keeps a set that the evidence has emptied from dividing by zero.
    per_first = 1 / (first.bit_count() + 0.01)
    per_second = (held > 1) / (second.bit_count() + 0.01)
    per_third = (held > 2) / (third.bit_count() + 0.01)
    per_older, olders = 1 / (older.bit_count() + 0.01), max(held - 3, 0)

    def chance(cards: int) -> float:
        none: float = (
            (1 - (cards & first).bit_count() * per_first)
            * (1 - (cards & second).bit_count() * per_second)
            * (1 - (cards & third).bit_count() * per_third)
            * (1 - (cards & older).bit_count() * per_older) ** olders
        )
        return none

    return chance
