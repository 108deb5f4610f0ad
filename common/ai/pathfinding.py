"""Breadth-first search, Dijkstra and A*: one loop, which differs only in which node it opens next.

bfs       the fewest steps from the start; blind to cost
dijkstra  the lowest cost from the start
astar     the lowest cost from the start, plus an estimate of the cost still to come
"""

from collections.abc import Callable, Container, Hashable, Iterable
from heapq import heappop, heappush
from math import inf
from typing import Generic, Literal, TypeAlias, TypeVar

from msgspec import Struct

from common.sim.point import Point
from common.sim.why import Why

N = TypeVar("N", bound=Hashable)

Method: TypeAlias = Literal["bfs", "dijkstra", "astar"]


class Search(Struct, Generic[N], frozen=True):
    path: list[N]
    """From the start to a goal, both included. Empty if there is no way."""
    opened: dict[N, float]
    """Each node that the search opened, in order, with the cost of the way that it found there."""
    came_from: dict[N, N] = {}
    """For each node that it reached, the node before it on that way."""

    @property
    def cost(self) -> float:
        return self.opened[self.path[-1]] if self.path else inf

    def show(
        self,
        why: Why,
        centre: Callable[[N], Point],
        size: float,
        shape: Literal["square", "hex"] = "square",
    ) -> None:
        """Marks the path, and the opened cells from the first (cool) to the last (hot)."""
        order = {centre(node): float(rank) for rank, node in enumerate(self.opened, 1)}
        why.heat("Cells searched", order, size, shape)
        if len(self.path) > 1:
            why.path("Path", map(centre, self.path))
        why.note("Cells searched", len(self.opened))
        why.note("Path cost", self.cost if self.path else "no way")


def search(
    start: N,
    goals: Container[N],
    neighbours: Callable[[N], Iterable[tuple[N, float]]],
    method: Method = "dijkstra",
    estimate: Callable[[N], float] = lambda node: 0.0,
) -> Search[N]:
    """The way to the nearest goal. With no goals, it opens every node that it can reach.

    `neighbours(node)` gives (next node, cost of the step). Only A* uses `estimate`, and finds the
    cheapest way as long as no step lowers the estimate by more than that step costs.
    """
    counts_steps = method == "bfs"
    looks_ahead = method == "astar"
    cost_to = {start: 0.0}  # the best way found so far to each node
    came_from: dict[N, N] = {}
    opened: dict[N, float] = {}

    # The frontier is a heap, which hands out its lowest priority first.
    # Each node also takes a numbered ticket, so that ties go first come, first served.
    ticket = 0
    frontier = [(0.0, ticket, start)]
    while frontier:
        _, _, node = heappop(frontier)
        if node in opened:
            continue  # it was queued twice, and the better way came out first
        cost_here = cost_to[node]
        opened[node] = cost_here
        if node in goals:
            return Search(_walk_back(node, came_from), opened, came_from)

        for neighbour, step in neighbours(node):
            cost = cost_here + step
            if neighbour in cost_to and (counts_steps or cost >= cost_to[neighbour] or neighbour in opened):
                continue  # the way that we already know is as good
            cost_to[neighbour] = cost
            came_from[neighbour] = node
            if looks_ahead:
                priority = cost + estimate(neighbour)
            elif counts_steps:
                priority = 0.0  # all tie, so the tickets make the heap a plain queue
            else:
                priority = cost
            ticket += 1
            heappush(frontier, (priority, ticket, neighbour))
    return Search([], opened, came_from)


def _walk_back(goal: N, came_from: dict[N, N]) -> list[N]:
    """Follows the trail from the goal to the start, which is the one node that came from nowhere."""
    path = [goal]
    while path[-1] in came_from:
        path.append(came_from[path[-1]])
    path.reverse()
    return path
