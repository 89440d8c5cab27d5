"""Expert's advice to a person."""

from random import Random

from crazy_eights.bots.levels import choose
from crazy_eights_protocol.commands import Draw, Move, Play
from crazy_eights_protocol.views import Sight


def explain(sight: Sight, move: Move) -> str:
    """A short reason for `move`, in a player's words."""
    if isinstance(move, Play):
        return "It fits."
    return "Nothing fits, so draw." if isinstance(move, Draw) else "Nothing fits, so pass."


def regret(sight: Sight, move: Move) -> tuple[Move, float]:
    """What Expert's policy would play, and how strongly it prefers that to `move`: 0 to 1."""
    best = choose("expert", sight, Random(0))
    return best, float(best != move)
