"""The Gymnasium environment: one agent, and strategies in the other seats."""

from collections.abc import Mapping
from functools import partial
from random import Random
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from crazy_eights.bots.built_in import BUILT_IN
from crazy_eights.env.actions import action_count
from crazy_eights.env.episode import RENDER_MODES, Copied, Episode, rules_for
from crazy_eights.env.observations import Observation, observation_space
from crazy_eights.game.shuffle import SEED_BYTES
from crazy_eights_protocol.refusals import Refusal
from crazy_eights_protocol.rules import Rules
from crazy_eights_protocol.strategy import Strategy, ask, illegal


def gym_env(
    opponent: str | Strategy = "medium",
    preset: str = "classic",
    rules: Mapping[str, Any] | Rules | None = None,
    seats: int = 2,
    render_mode: str | None = None,
) -> "OneSeat":
    """`opponent`, a level or a strategy, plays every other seat. The agent's seat is random."""
    strategy = partial(ask, opponent) if callable(opponent) else BUILT_IN.get(opponent.lower())
    if strategy is None:
        raise ValueError(f"opponent must be a strategy or one of {', '.join(BUILT_IN)}.")
    return OneSeat(strategy, rules_for(preset, rules, seats, render_mode), seats, render_mode)


class OneSeat(Copied, gymnasium.Env[Observation, Any]):
    def __init__(
        self, opponent: Strategy, rules: Rules, seats: int, render_mode: str | None
    ) -> None:
        self.metadata = {"render_modes": RENDER_MODES, "render_fps": 1}
        self.rules, self.render_mode = rules, render_mode
        self.observation_space = observation_space(rules)
        self.action_space = gymnasium.spaces.Discrete(action_count(rules))
        self._opponent, self._seats = opponent, seats

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._chance = Random(self.np_random.bytes(8))
        self._seat = self._chance.randrange(self._seats)
        while True:
            self._episode = Episode(self.rules, self._seats, self.np_random.bytes(SEED_BYTES))
            self._let_others_move()
            # A round can end before the agent's first turn, and an episode cannot.
            if self._episode.turn is not None:
                return self._episode.observe(self._seat), self._episode.info()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        episode = self._episode
        episode.act(action)
        self._let_others_move()
        over = episode.turn is None
        return episode.observe(self._seat), episode.reward(self._seat), over, False, episode.info()

    def action_masks(self) -> NDArray[np.bool_]:
        """The name by which sb3-contrib's MaskablePPO asks."""
        return self._episode.observe(self._seat)["action_mask"].astype(bool)

    def render(self) -> Any:
        return self._episode.render(self._seat, self.render_mode)

    def _let_others_move(self) -> None:
        while self._episode.turn not in (None, self._seat):
            sight = self._episode.round.sight()
            move = self._opponent(sight, self._chance)
            try:
                self._episode.move(move)
            except Refusal as refusal:
                raise illegal(sight, move, refusal.message) from None
        if self.render_mode == "human":
            self.render()
