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
    counts_steps, looks_ahead = method == "bfs", method == "astar"
    cheapest = {start: 0.0}
    came_from: dict[N, N] = {}
    opened: dict[N, float] = {}
    found = 0  # breaks ties first come, first served, which alone makes the heap a queue for BFS
    frontier = [(0.0, found, start, 0.0, start)]
    while frontier:
        _, _, node, cost_here, parent = heappop(frontier)
        if node in opened:
            continue  # it was queued twice, and the better way came out first
        opened[node], came_from[node] = cost_here, parent
        if node in goals:
            return Search(_walk_back(node, start, came_from), opened)
        for neighbour, step in neighbours(node):
            cost = cost_here + step
            if cost < cheapest.get(neighbour, inf):
                cheapest[neighbour] = cost
                if looks_ahead:
                    priority = cost + estimate(neighbour)
                elif counts_steps:
                    priority = 0.0  # all tie, so the first found is opened first
                else:
                    priority = cost
                found += 1
                heappush(frontier, (priority, found, neighbour, cost, node))
    return Search([], opened)


def _walk_back(node: N, start: N, came_from: dict[N, N]) -> list[N]:
    path = [node]
    while path[-1] != start:
        path.append(came_from[path[-1]])
    return path[::-1]
