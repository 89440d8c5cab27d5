"""The PettingZoo environment: an agent in every seat."""

import sys
from collections.abc import Iterator, Mapping
from operator import index
from random import Random
from typing import Any, SupportsIndex

from gymnasium import spaces
from pettingzoo import AECEnv

from crazy_eights.env.actions import action_count
from crazy_eights.env.episode import RENDER_MODES, Copied, Episode, rules_for
from crazy_eights.env.observations import Observation, observation_space
from crazy_eights.game.shuffle import SEED_BYTES
from crazy_eights_protocol.rules import Rules


def env(
    preset: str = "classic",
    rules: Mapping[str, Any] | Rules | None = None,
    seats: int = 2,
    render_mode: str | None = None,
) -> "AllSeats":
    """An episode is one round. `rules` are the options of the preset to change."""
    return AllSeats(rules_for(preset, rules, seats, render_mode), seats, render_mode)


class AllSeats(Copied, AECEnv[str, Observation, SupportsIndex | None]):
    def __init__(self, rules: Rules, seats: int, render_mode: str | None) -> None:
        self.metadata = {
            "name": "crazy_eights_v0",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.rules, self.render_mode = rules, render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(seats)]
        self.observation_spaces = {
            agent: observation_space(rules) for agent in self.possible_agents
        }
        self.action_spaces = {
            agent: spaces.Discrete(action_count(rules)) for agent in self.possible_agents
        }
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._chance = Random()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._chance.seed(index(seed))
        self.agents = list(self.possible_agents)
        self._episode = Episode(self.rules, len(self.agents), self._chance.randbytes(SEED_BYTES))
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._go_on()

    def agent_iter(self, max_iter: int = sys.maxsize) -> Iterator[str]:  # type: ignore[override]
        """As PettingZoo's, whose iterator costs more."""
        for _ in range(max_iter):
            if not self.agents:
                return
            yield self.agent_selection

    def observe(self, agent: str) -> Observation:
        return self._episode.observe(self._seats[agent])

    def step(self, action: SupportsIndex | None) -> None:
        episode = self._episode
        if episode.turn is None:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{self.agent_selection} is on turn, and None is no action.")
        episode.act(action)
        self.infos[self.agent_selection] = {}
        if episode.turn is None or self.render_mode:
            self._go_on()
        else:  # Nearly every step, so it is spared those calls.
            self.agent_selection = agent = self.possible_agents[episode.turn]
            self.infos[agent] = {"legal_actions": episode.choices}

    def render(self) -> str | None:
        return self._episode.render(self._seats[self.agent_selection], self.render_mode)

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this of whatever renders."""

    def _go_on(self) -> None:
        episode = self._episode
        if (seat := episode.turn) is not None:
            self.agent_selection = self.possible_agents[seat]
        else:
            self.rewards = {agent: episode.reward(seat) for agent, seat in self._seats.items()}
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, True)
        self.infos[self.agent_selection] = episode.info()
        if self.render_mode == "human":
            self.render()
