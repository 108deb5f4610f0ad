"""Follows the real searches of `common.ai` as they run. It reads their variables by name."""

from collections.abc import Callable
from math import inf
from types import FrameType
from typing import Any

from common.ai.minimax import Minimax
from common.ai.pathfinding import Search, search
from common.tracing.trace import Opening, PathSearch, TreeSearch, Visit
from common.tracing.values import brief

MOST_SEARCHES = 24
MOST_NODES = 20_000


class Follower:
    def line(self, frame: FrameType) -> None:
        """A line of its function is about to run."""

    def end(self, frame: FrameType, result: Any) -> None:
        """The function has returned, or with None has raised."""


class Searches:
    def __init__(self, found: list[PathSearch | TreeSearch]) -> None:
        self.found = found
        self.nodes: list[tuple[PathSearch, list[Any]]] = []
        self.tree = TreeSearch(0)
        self.trying: list[int] = []
        """The visits from the root of the tree down to the move that is being tried."""
        self.branches: list[Any] = []
        """The search's own record of each of those moves."""
        self._map: dict[str, Any] = {}
        self._followers: dict[object, Callable[[Searches, dict[str, Any]], Follower]] = {
            search.__code__: PathFollower,
            Minimax._minimax.__code__: StateFollower,
            Minimax._average_over_chance.__code__: MoveFollower,
        }

    def follower(self, frame: FrameType) -> Follower | None:
        if frame.f_code is Search.show.__code__:
            self._map = dict(frame.f_locals)
        make = self._followers.get(frame.f_code)
        return make(self, frame.f_locals) if make else None

    def keep(self, found: PathSearch | TreeSearch) -> None:
        if len(self.found) < MOST_SEARCHES and found not in self.found:
            self.found.append(found)

    def finish(self) -> None:
        """A search that the brain showed to the X-ray tells where nodes of its kind lie on the field."""
        shown = self._map
        for found, nodes in self.nodes if shown else ():
            if type(nodes[0]) is type(next(iter(shown["self"].opened))):
                try:
                    places = [(float(x), float(y)) for x, y in map(shown["centre"], nodes)]
                except Exception:  # a user's own function, on nodes that it was not written for
                    continue
                found.places, found.size, found.shape = places, float(shown["size"]), shown["shape"]


class PathFollower(Follower):
    def __init__(self, searches: Searches, arguments: dict[str, Any]) -> None:
        self._searches = searches
        self._priorities: dict[Any, float] = {}
        self._found: dict[int, int] = {}

    def line(self, frame: FrameType) -> None:
        variables = frame.f_locals
        if (frontier := variables.get("frontier")) is None:
            return
        opened = variables["opened"]
        self._found[len(opened)] = len(variables["cost_to"])
        if frontier and frontier[0][2] not in opened:
            priority, _, node = frontier[0]
            self._priorities[node] = min(self._priorities.get(node, inf), priority)

    def end(self, frame: FrameType, result: Any) -> None:
        variables = frame.f_locals
        if result is None or len(variables["cost_to"]) > MOST_NODES:
            return
        nodes = list(variables["cost_to"])
        number = {node: place for place, node in enumerate(nodes)}
        openings = [
            Opening(
                node=number[node],
                parent=number[result.came_from.get(node, node)],
                cost=float(cost),
                priority=float(self._priorities[node]),
                found=self._found[count],
            )
            for count, (node, cost) in enumerate(result.opened.items(), start=1)
        ]
        path = [number[node] for node in result.path]
        found = PathSearch(str(variables["method"]), list(map(brief, nodes)), openings, path)
        self._searches.keep(found)
        self._searches.nodes.append((found, nodes))


class StateFollower(Follower):
    """`Minimax._minimax`: a pass begins at the root, and a state's skipped moves are known at its end."""

    def __init__(self, searches: Searches, arguments: dict[str, Any]) -> None:
        self._searches = searches
        if arguments["node"] is arguments["self"].root:
            searches.tree = TreeSearch(arguments["depth"])
            searches.keep(searches.tree)

    def end(self, frame: FrameType, result: Any) -> None:
        variables = frame.f_locals
        if result is None or "tried" not in variables:
            return
        tried, candidates = len(variables["tried"]), len(variables["candidates"])
        for place, branch in enumerate(variables["branches"][tried:], start=tried):
            visit = _visit(self._searches, variables, branch)
            visit.fate = "cut" if place < candidates else "narrow"


class MoveFollower(Follower):
    """`Minimax._average_over_chance`: one move is tried."""

    def __init__(self, searches: Searches, arguments: dict[str, Any]) -> None:
        self._searches = searches
        self._visit = _visit(searches, arguments, arguments["branch"])
        searches.trying.append(self._visit.known_at)
        searches.branches.append(arguments["branch"])

    def end(self, frame: FrameType, result: Any) -> None:
        self._searches.trying.pop()
        self._visit.value = None if result is None else float(result)
        self._visit.known_at = len(self._searches.tree.visits) - 1
        self._searches.branches.pop()


def _visit(searches: Searches, variables: dict[str, Any], branch: Any) -> Visit:
    problem, node, visits = variables["self"].problem, variables["node"], searches.tree.visits
    parent = searches.trying[-1] if searches.trying else None
    outcomes = searches.branches[-1].outcomes if searches.branches else []
    caption = getattr(problem, "caption", brief)
    visit = Visit(
        parent=parent,
        move=str(caption(branch.move)),
        mine=bool(problem.is_my_move(node.state)),
        level=len(searches.trying),
        alpha=float(variables["alpha"]),
        beta=float(variables["beta"]),
        odds=next((float(odds) for odds, child in outcomes if child is node), 1.0),
        known_at=len(visits),
    )
    if len(visits) < MOST_NODES:
        visits.append(visit)
    return visit
