"""What `glassbox bench` times of Turtle Race."""

from common.lab.workload import Scenario, Workload

WORKLOAD = Workload(
    ordinary=Scenario(("casual", "medium")),
    heavy=Scenario(("hard", "hard", "expert", "hard"), level=10, rules={"lives": 9}),
    headless=Scenario(("hard", "medium")),
)
