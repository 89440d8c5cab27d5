"""From a trained policy to a strategy, for the arena, a tournament or a live table."""

from collections.abc import Callable
from operator import index
from random import Random
from typing import SupportsIndex, TypeAlias

from crazy_eights.env.actions import choices, move_for
from crazy_eights.env.observations import Observation, Observer
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.strategy import Strategy
from crazy_eights_protocol.views import Sight

Policy: TypeAlias = Callable[[Observation], SupportsIndex]


def as_strategy(policy: Policy) -> Strategy:
    """`policy` is given the observation that an environment would give it."""

    def strategy(sight: Sight, chance: Random) -> Move:
        numbers, mask = choices(sight.legal)
        values = Observer(sight.events).observe(sight.seat, sight.game)
        action = index(policy({"observation": values, "action_mask": mask.copy()}))
        if action not in numbers:
            raise ValueError(f"The policy chose action {action}, and its mask allows {numbers}.")
        return move_for(action, sight.game)

    return strategy
