"""How fast a game runs as a Gymnasium environment."""

import time
from importlib.util import find_spec

from common.sim.config.setups import make_setup
from common.sim.games import find_game

TICKS = 200_000


def env_ticks_per_s(name: str) -> float | None:
    """With random actions against Medium, resets included. None without the extra `learn`."""
    if not find_spec("gymnasium"):
        return None
    from common.learning.episodes import Episodes
    from common.learning.one_learner import GameEnv

    game = find_game(name)
    env = GameEnv(Episodes(game, make_setup(game, 0), "medium", opponent="medium", record=False))
    env.action_space.seed(0)
    ticks, started = 0, time.process_time()
    while ticks < TICKS:
        _, info = env.reset(seed=ticks)
        terminated = truncated = False
        while not (terminated or truncated):
            _, _, terminated, truncated, info = env.step(env.action_space.sample())
        ticks += info["tick"]
    return ticks / (time.process_time() - started)
