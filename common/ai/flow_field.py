"""A flow field: search once, backward from the goals, and every node learns its next step.

A crowd then needs no search of its own. Each member looks up the node that it stands on.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from math import inf
from typing import Generic, TypeVar

from msgspec import Struct

from common.ai.pathfinding import search

N = TypeVar("N", bound=Hashable)


class FlowField(Struct, Generic[N], frozen=True):
    cost: dict[N, float]
    """From each node to the nearest goal. A node with no way there is left out."""
    next_step: dict[N, N]
    """Where to go from each node. A goal has no next step."""

    def way_from(self, start: N) -> list[N]:
        """Every node from `start` to a goal, both included. Empty if there is no way."""
        if start not in self.cost:
            return []
        way = [start]
        while way[-1] in self.next_step:
            way.append(self.next_step[way[-1]])
        return way


def flow_field(goals: Sequence[N], ways_in: Callable[[N], Iterable[tuple[N, float]]]) -> FlowField[N]:
    """`ways_in(node)` gives each node from which one step leads here, with the cost of that step."""

    # Dijkstra's search has one start. So it starts at None, a made-up node that touches every goal.
    def backward(node: N | None) -> Iterable[tuple[N | None, float]]:
        if node is None:
            return [(goal, 0.0) for goal in goals]
        return ways_in(node)

    found = search(None, goals=(), neighbours=backward, method="dijkstra")

    cost: dict[N, float] = {}
    next_step: dict[N, N] = {}
    for node, cost_from_here in found.opened.items():
        if node is None:
            continue
        cost[node] = cost_from_here
        # The search ran backward, so the node that it came from is the one to go to.
        nearer = found.came_from[node]
        if nearer is not None:
            next_step[node] = nearer
    return FlowField(cost, next_step)


def landmark_estimate(fields: Sequence[FlowField[N]], start: N, goal: N) -> Callable[[N], float]:
    """An estimate for A*, from flow fields to a few landmarks that were worked out in advance.

    If a landmark is 30 away from me and only 12 from the goal, then the goal is at least 18 away.
    Were it nearer, going by way of the goal would beat the 30.
    """
    useful = [field.cost for field in fields if start in field.cost and goal in field.cost]
    if not useful:
        return lambda node: 0.0
    # The best landmark lies straight behind the goal: it gives the highest estimate.
    to_landmark = max(useful, key=lambda cost: cost[start] - cost[goal])
    beyond_goal = to_landmark[goal]
    return lambda node: to_landmark.get(node, inf) - beyond_goal
