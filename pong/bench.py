"""What `glassbox bench` times of Pong."""

from common.lab.workload import Scenario, Workload

WORKLOAD = Workload(
    ordinary=Scenario(("casual", "medium")),
    heavy=Scenario(("predictor:hard", "predictor:hard"), rules={"serve_speed": 30, "points": 21}),
    headless=Scenario(("hard", "medium")),
)
