"""What `glassbox bench` times of Castle Siege."""

from random import Random
from statistics import median
from time import process_time

from common.ai.pathfinding import search
from common.lab.workload import Scenario, Workload

COLUMNS, ROWS = 64, 36
SEARCHES = 101


def astar_ms() -> float:
    """Left edge to right edge of a grid with costs of 1 to 5, a fifth of it walls, moving four ways.

    The grid is laid out as a graph of numbered cells before the clock starts.
    """
    rng = Random(1)
    costs = [0 if rng.random() < 0.2 else rng.randint(1, 5) for _ in range(ROWS * COLUMNS)]
    cells = {(node % COLUMNS, node // COLUMNS): node for node, cost in enumerate(costs) if cost}
    left, right = ([node for (x, _), node in cells.items() if x == edge] for edge in (0, COLUMNS - 1))
    graph = {
        node: [
            (cells[to], float(costs[cells[to]]))
            for to in ((x + 1, y), (x, y + 1), (x, y - 1), (x - 1, y))
            if to in cells
        ]
        for (x, y), node in cells.items()
    }

    def timed(start: int, goal: int) -> float:
        goal_y, goal_x = divmod(goal, COLUMNS)

        def steps_left(node: int) -> int:
            return goal_x - node % COLUMNS + abs(goal_y - node // COLUMNS)

        began = process_time()
        search(start, (goal,), graph.__getitem__, "astar", steps_left)
        return 1000 * (process_time() - began)

    return median(timed(rng.choice(left), rng.choice(right)) for _ in range(SEARCHES))


WORKLOAD = Workload(
    ordinary=Scenario(("casual", "medium"), level=10, start=3000),
    # Plenty of gold fills the field with towers, and a thick wall lets the match reach its last wave.
    heavy=Scenario(("expert", "hard"), level=50, rules={"start_gold": 3, "wall": 4000}, start=50_000),
    headless=Scenario(("hard", "medium"), level=50),
    extras={"astar_ms": astar_ms},
)
