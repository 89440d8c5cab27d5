"""Environments for reinforcement learning. docs/training-agents.md describes these names."""

try:
    from crazy_eights.env.actions import ACTIONS, SEAT_ACTIONS, Action
    from crazy_eights.env.all_seats import env
    from crazy_eights.env.observations import FIELDS, FURTHER_FIELDS, Observation
    from crazy_eights.env.one_seat import gym_env
    from crazy_eights.env.policy import Policy, as_strategy
except ModuleNotFoundError as error:
    error.add_note("crazy_eights.env needs the extra [rl]. In a clone: pip install '.[rl]'")
    raise

__all__ = [
    "ACTIONS",
    "FIELDS",
    "FURTHER_FIELDS",
    "SEAT_ACTIONS",
    "Action",
    "Observation",
    "Policy",
    "as_strategy",
    "env",
    "gym_env",
]
