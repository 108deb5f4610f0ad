"""One learner against the game's opponents, as a Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np

from common.learning.episodes import Episodes, Observation
from common.sim.replay import Replay


class GameEnv(gymnasium.Env[Observation, np.int64]):
    def __init__(self, episodes: Episodes) -> None:
        self._episodes = episodes
        self.features, self.actions = episodes.task.features, episodes.task.actions
        self.observation_space = episodes.observation_space()
        self.action_space = episodes.action_space()

    @property
    def replay(self) -> Replay | None:
        """The match so far, if the environment was made with `record=True`."""
        return self._episodes.match.replay

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._episodes.begin(seed, self.np_random)
        return self._episodes.observation(0), self._episodes.info()

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        episodes = self._episodes
        (reward,) = episodes.step({0: action})
        return episodes.observation(0), reward, episodes.terminated, episodes.truncated, episodes.info()

    def close(self) -> None:
        self._episodes.close()
