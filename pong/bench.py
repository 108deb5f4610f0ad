"""What `glassbox bench` times of Pong."""

from functools import partial

from common.lab.own_speed import own_brain_share
from common.lab.workload import Scenario, Workload
from common.learning.speed import env_ticks_per_s

WORKLOAD = Workload(
    ordinary=Scenario(("casual", "medium")),
    heavy=Scenario(("predictor:hard", "twins:hard"), level=3, rules={"serve_speed": 30, "points": 21}),
    headless=Scenario(("hard", "medium")),
    extras={
        "own_brain_share": partial(own_brain_share, "pong", "follower"),
        "env_ticks_per_s": partial(env_ticks_per_s, "pong"),
    },
)
