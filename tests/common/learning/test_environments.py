"""The learning environments keep their libraries' contracts, and play the very matches that brains play."""

import sys
from importlib import import_module

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import parallel_api_test, parallel_seed_test

from common import api
from common.sim.games import find_game
from common.sim.replay import Order
from common.sim.replays.playback import Playback
from pong.state import Aim
from tests.common.lab.brains import workers

SHORT = {"pong": {"points": 2}, "turtle_race": {"length": 0.2}}
every_game = pytest.mark.parametrize("game", SHORT)
pytestmark = pytest.mark.filterwarnings("error", "ignore:.*not having a spec")


def episode(env, policy, seed=3):
    """Gives the sum of the rewards, the number of steps, and the last info."""
    (observation, info), total, steps, over = env.reset(seed=seed), 0, 0, False
    while not over:
        observation, reward, over, truncated, info = env.step(policy(observation))
        assert observation in env.observation_space and not truncated
        total, steps = total + reward, steps + 1
    return total, steps, info


@every_game
def test_gymnasiums_checks(game):
    check_env(api.env(game))


@every_game
def test_pettingzoos_checks(game):
    parallel_api_test(api.parallel_env(game, rules=SHORT[game]))
    parallel_seed_test(lambda: api.parallel_env(game, rules=SHORT[game]))


@every_game
def test_a_policy_plays_the_same_match_as_a_brain_and_its_replay_verifies(game, tmp_path):
    task = import_module(f"{game}.learning").TASK

    def policy(observation):
        return int(np.abs(observation).sum() * 100) % len(task.actions)

    def brain(view):
        return task.act(view, policy(np.array(task.observe(view), dtype=np.float32)))

    env = api.env(game, "hard", rules=SHORT[game], record=True)
    _, steps, info = episode(env, policy)
    played = api.play(game, brain, "hard", seed=3, rules=SHORT[game])
    assert (info["tick"], info["scores"]) == (played.ticks, played.outcome.scores)
    assert [entry for entry in env.replay.log if isinstance(entry, Order)] == played.log
    assert steps >= sum(decision.seat == 0 for decision in played.decisions) > 5

    api.save_replay(tmp_path / "learner.replay", env.replay)
    playback = Playback(api.load_replay(tmp_path / "learner.replay"))
    while not playback.at_end:
        playback.step()
    assert playback.first_mismatch is None


def test_pongs_rewards_add_up_to_the_score_and_its_observation_is_enough_to_play():
    env = api.env("pong", "easy", difficulty="hard")
    height = env.features.index("ball height")
    total, _, info = episode(env, lambda seen: round((seen[height] + 1) / 2 * (len(env.actions) - 1)))
    assert total == info["scores"][0] - info["scores"][1] > episode(env, lambda seen: 0)[0]


def test_a_turtle_earns_for_the_time_that_it_saves():
    env = api.env("turtle", "easy", rules=SHORT["turtle_race"] | {"rocks": 0, "gulls": 0}, record=True)
    for action in ("straight", "sprint"):
        total, _, info = episode(env, lambda seen, action=action: env.actions.index(action))
        run = [(tick, state.turtles[0].y) for tick, state in api.states(env.replay)]
        finish = next(tick for tick, y in run if y <= 0)
        result = {0: 1, 1: -1, None: 0}[info["winner"]]
        assert total == pytest.approx((run[0][1] - 2 * finish) / 1000 + result, abs=0.06)


def test_in_parallel_each_agent_has_its_own_seat_and_all_decide_at_every_step():
    env, totals, steps = api.parallel_env("pong", rules={"points": 3}, record=True), np.zeros(2), 0
    env.reset(seed=1)
    while env.agents:
        seen, rewards, _, _, infos = env.step({"seat_0": 0, "seat_1": 5})
        totals, steps = totals + list(rewards.values()), steps + 1
    assert totals[0] == -totals[1] == np.subtract(*infos["seat_0"]["scores"])
    assert seen["seat_0"][0] == seen["seat_1"][1] < -0.5 < seen["seat_1"][0]
    assert [decision.seat for decision in env.replay.decisions] == [0, 1] * steps


def test_a_users_brain_can_be_the_opponent():
    with api.env("pong", lambda view: Aim(0), rules=SHORT["pong"]) as env:
        env.reset(seed=1)
        for _ in range(6):
            seen, *_ = env.step(5)
        assert seen[env.features.index("opponent height")] < -0.5
    assert not workers()


def test_bad_input_is_explained(monkeypatch):
    env = api.env("pong", rules={"points": 1})
    with pytest.raises(api.InputError, match=r"Call reset\(\) first"):
        env.step(0)
    env.reset()
    for action in (-1, 11, 0.5, None):
        with pytest.raises(api.InputError, match="a whole number from 0 to 10"):
            env.step(action)
    episode(env, lambda seen: 0)
    with pytest.raises(api.InputError, match="the match is over"):
        env.step(0)
    with pytest.raises(api.InputError, match=r"Choose .*pong"):
        api.env("castle")
    with pytest.raises(api.InputError, match="difficulty"):
        api.env("pong", difficulty="brutal")
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(api.InputError, match=r"\[learn\]"):
        api.parallel_env("pong")


@every_game
def test_every_level_can_be_played(game):
    for level in find_game(game).level_numbers:
        env = api.parallel_env(game, level=level) if level % 2 else api.env(game, level=level)
        env.reset(seed=level)
        for step in range(20):
            action = step % len(env.actions)
            seen, *_ = env.step(dict.fromkeys(env.agents, action) if level % 2 else action)
        observations = np.array(list(seen.values()) if level % 2 else seen)
        assert observations.shape[-1] == len(env.features) and 0 < np.abs(observations).max() <= 1
