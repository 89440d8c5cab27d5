"""The levels, by name.

Expert is imported on first use: most tables never need it.
"""

from random import Random

from crazy_eights.bots.crazy import crazy
from crazy_eights.bots.easy import easy
from crazy_eights.bots.hard import hard
from crazy_eights.bots.medium import medium
from crazy_eights.bots.normal import normal
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.values import Level
from crazy_eights_protocol.views import Sight


def choose(level: Level, sight: Sight, chance: Random) -> Move:
    """Cheap enough for the event loop. For Expert it is the policy alone."""
    match level:
        case "easy":
            return easy(sight, chance)
        case "normal":
            return normal(sight, chance)
        case "medium":
            return medium(sight)
        case "hard":
            return hard(sight)
        case "crazy":
            return crazy(sight)
        case "expert":
            from crazy_eights.bots.expert.policy import policy

            return policy(sight)


def wants_to_ponder(level: Level, sight: Sight) -> bool:
    """Whether `ponder` could come to another move than `choose`."""
    if level != "expert":
        return False
    from crazy_eights.bots.expert.sampling import close_choices

    return bool(close_choices(sight))


def ponder(sight: Sight, seed: int) -> Move:
    """Expert with sampling: costly, and the same for the same sight and seed."""
    from crazy_eights.bots.expert.sampling import sample

    return sample(sight, seed)
