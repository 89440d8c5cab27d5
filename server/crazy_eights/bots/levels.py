"""The levels, by name."""

from random import Random

from crazy_eights.bots.easy import easy
from crazy_eights.bots.medium import medium
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.values import Level
from crazy_eights_protocol.views import Sight


def choose(level: Level, sight: Sight, chance: Random) -> Move:
    """Cheap enough for the event loop. For Expert it is the policy alone."""
    return easy(sight, chance) if level == "easy" else medium(sight)


def wants_to_ponder(level: Level, sight: Sight) -> bool:
    """Whether `ponder` could come to another move than `choose`."""
    return level == "expert" and len(sight.legal.play) > 1


def ponder(sight: Sight, seed: int) -> Move:
    """Expert with sampling: costly, and the same for the same sight and seed."""
    return choose("expert", sight, Random(seed))
