from itertools import pairwise
from math import inf

from hypothesis import given
from hypothesis import strategies as st

from common.ai.pathfinding import search
from common.sim.why import Why

SIDE = 7
GOAL = (SIDE - 1, SIDE - 1)
WALL = 0
grids = st.lists(st.sampled_from([WALL, 1, 1, 1, 2, 5, 9]), min_size=SIDE * SIDE, max_size=SIDE * SIDE)


def run(costs, method, goals=(GOAL,)):
    def neighbours(cell):
        for x, y in [(cell[0] + dx, cell[1] + dy) for dx, dy in [(1, 0), (0, 1), (-1, 0), (0, -1)]]:
            if 0 <= x < SIDE and 0 <= y < SIDE and costs[y * SIDE + x] != WALL:
                yield (x, y), costs[y * SIDE + x]

    return search((0, 0), goals, neighbours, method, lambda cell: GOAL[0] - cell[0] + GOAL[1] - cell[1])


def cheapest_by_relaxing(costs):
    """Bellman-Ford, as a second opinion."""
    best = {(x, y): inf for x in range(SIDE) for y in range(SIDE)} | {(0, 0): 0}
    for _ in best:
        for x, y in best:
            around = [best.get(cell, inf) for cell in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]]
            best[x, y] = min(best[x, y], min(around) + (costs[y * SIDE + x] or inf))
    return best


@given(grids)
def test_astar_and_dijkstra_find_the_cheapest_way_and_astar_opens_no_more(costs):
    astar, dijkstra = run(costs, "astar"), run(costs, "dijkstra")
    assert astar.cost == dijkstra.cost == cheapest_by_relaxing(costs)[GOAL]
    assert len(astar.opened) <= len(dijkstra.opened)


@given(grids)
def test_bfs_takes_the_fewest_steps(costs):
    level = [min(cost, 1) for cost in costs]
    assert len(run(costs, "bfs").path) == len(run(level, "dijkstra").path) == len(run(level, "astar").path)


@given(grids, st.sampled_from(["bfs", "dijkstra", "astar"]))
def test_a_path_is_unbroken_and_costs_what_it_says(costs, method):
    found = run(costs, method)
    assert all(abs(ax - bx) + abs(ay - by) == 1 for (ax, ay), (bx, by) in pairwise(found.path))
    assert found.cost == (sum(costs[y * SIDE + x] for x, y in found.path[1:]) if found.path else inf)


@given(grids)
def test_with_no_goal_it_gives_the_cost_to_everywhere(costs):
    reachable = {cell: cost for cell, cost in cheapest_by_relaxing(costs).items() if cost < inf}
    assert run(costs, "dijkstra", goals=()).opened == reachable


def test_any_graph_will_do_and_bfs_is_blind_to_cost():
    roads = {"home": [("inn", 10), ("mill", 1)], "mill": [("inn", 1)], "inn": []}
    assert search("home", ["inn"], roads.get, "bfs").path == ["home", "inn"]
    assert search("home", ["inn"], roads.get, "dijkstra").path == ["home", "mill", "inn"]
    assert search("inn", ["inn"], roads.get).cost == 0


def test_it_shows_what_it_opened():
    found, why = run([1] * SIDE * SIDE, "astar"), Why(0)
    found.show(why, lambda cell: cell, 1)
    heat, line = why.marks
    assert (list(heat.cells), list(line.points)) == (list(found.opened), found.path)
    assert why.facts["Path cost"] == "12"
