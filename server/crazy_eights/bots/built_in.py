"""The levels as strategies, for play without a server."""

from functools import partial
from random import Random
from typing import get_args

from crazy_eights.bots.levels import choose, ponder
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.strategy import Strategy
from crazy_eights_protocol.values import Level
from crazy_eights_protocol.views import Sight


def _expert(sight: Sight, chance: Random) -> Move:
    return ponder(sight, chance.getrandbits(64))


BUILT_IN: dict[str, Strategy] = {
    **{level: partial(choose, level) for level in get_args(Level)},
    "expert": _expert,
    "expert-policy": partial(choose, "expert"),
}
