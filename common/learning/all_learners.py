"""A learner in every seat, as a PettingZoo parallel environment."""

from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from pettingzoo import ParallelEnv

from common.learning.episodes import Episodes, Observation
from common.sim.replay import Replay

Observations: TypeAlias = dict[str, Observation]
Infos: TypeAlias = dict[str, dict[str, Any]]


class ParallelGameEnv(ParallelEnv[str, Observation, int]):
    def __init__(self, episodes: Episodes, name: str) -> None:
        self._episodes = episodes
        self._seeds = np.random.default_rng()
        self.metadata, self.render_mode = {"name": name, "render_modes": []}, None
        self.features, self.actions = episodes.task.features, episodes.task.actions
        self.possible_agents = [f"seat_{seat}" for seat in episodes.seats]
        self.agents: list[str] = []
        self.observation_spaces = {agent: episodes.observation_space() for agent in self.possible_agents}
        self.action_spaces = {agent: episodes.action_space() for agent in self.possible_agents}

    @property
    def replay(self) -> Replay | None:
        """The match so far, if the environment was made with `record=True`."""
        return self._episodes.match.replay

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, Infos]:
        if seed is not None:
            self._seeds = np.random.default_rng(seed)
        self._episodes.begin(seed, self._seeds)
        self.agents = list(self.possible_agents)
        return self._observations(), self._infos()

    def step(
        self, actions: dict[str, int]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        episodes, agents = self._episodes, self.possible_agents
        rewards = episodes.step(
            {seat: actions[agent] for seat, agent in enumerate(agents) if agent in actions}
        )
        if episodes.terminated or episodes.truncated:
            self.agents = []
        return (
            self._observations(),
            dict(zip(agents, rewards, strict=True)),
            dict.fromkeys(agents, episodes.terminated),
            dict.fromkeys(agents, episodes.truncated),
            self._infos(),
        )

    def _observations(self) -> Observations:
        return {agent: self._episodes.observation(seat) for seat, agent in enumerate(self.possible_agents)}

    def _infos(self) -> Infos:
        return {agent: self._episodes.info() for agent in self.possible_agents}
