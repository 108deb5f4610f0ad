from hypothesis import given
from hypothesis import strategies as st

from common.ai.flow_field import flow_field, landmark_estimate
from common.ai.pathfinding import search

SIDE, GOALS = 6, [(0, 0), (0, 5)]


@given(st.lists(st.sampled_from([0, 1, 1, 3, 9]), min_size=SIDE * SIDE, max_size=SIDE * SIDE))
def test_every_node_gets_the_cheapest_way_to_the_nearest_goal_and_landmarks_never_mislead_astar(numbers):
    costs = {divmod(index, SIDE): cost for index, cost in enumerate(numbers) if cost} | dict.fromkeys(
        GOALS, 1
    )

    def beside(cell):
        x, y = cell
        return [to for to in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)) if to in costs]

    field = flow_field(GOALS, lambda cell: [(before, costs[cell]) for before in beside(cell)])
    for start in costs:
        alone, way = (
            search(start, GOALS, lambda cell: [(to, costs[to]) for to in beside(cell)]),
            field.way_from(start),
        )
        assert bool(way) == bool(alone.path)
        if way:
            assert way[-1] in GOALS
            assert sum(costs[cell] for cell in way[1:]) == field.cost[start] == alone.cost

    landmarks = [
        flow_field([goal], lambda cell: [(before, costs[cell]) for before in beside(cell)]) for goal in GOALS
    ]
    start, goal = max(costs), sorted(costs)[len(costs) // 3]
    plain, guided = (
        search(
            start,
            [goal],
            lambda cell: [(to, costs[to]) for to in beside(cell)],
            method,
            landmark_estimate(landmarks, start, goal),
        )
        for method in ("dijkstra", "astar")
    )
    assert guided.cost == plain.cost
