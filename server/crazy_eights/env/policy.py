"""From a trained policy to a strategy, for the arena, a tournament or a live table."""

from collections.abc import Callable
from functools import partial
from operator import index
from random import Random
from typing import SupportsIndex, TypeAlias

from msgspec.structs import replace

from crazy_eights.env.actions import (
    Choices,
    choices,
    move_for,
    seat_choices,
    seat_for,
)
from crazy_eights.env.observations import Observation, Observer
from crazy_eights_protocol.commands import Move
from crazy_eights_protocol.strategy import Strategy
from crazy_eights_protocol.views import Sight

Policy: TypeAlias = Callable[[Observation], SupportsIndex]


def as_strategy(policy: Policy) -> Strategy:
    """`policy` is given the observation that an environment would give it."""
    return partial(_move, policy)  # A closure could not be pickled, and copies would share it.


def _move(policy: Policy, sight: Sight, chance: Random) -> Move:
    game = sight.game
    observer = Observer(sight.rules, len(game.counts), sight.events)

    def action_among(allowed: Choices, swapping: bool = False) -> int:
        action = index(policy(observer.observe(sight.seat, game, allowed, swapping)))
        if action not in allowed:
            message = f"The policy chose action {action}, and its mask allows {allowed}."
            raise ValueError(message)
        return action

    move = move_for(action_among(choices(sight.legal)), game)
    if seats := seat_choices(move, game):
        return replace(move, seat=seat_for(action_among(seats, swapping=True), game))
    return move
