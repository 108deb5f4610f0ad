"""What `glassbox bench` times of Castle Siege."""

from random import Random
from statistics import median
from time import process_time

from castle_siege.ai.routes import landmarks_along
from castle_siege.field import Cell
from common.ai.flow_field import flow_field, landmark_estimate
from common.ai.pathfinding import search
from common.lab.workload import Scenario, Workload

COLUMNS, ROWS = 64, 36
SEARCHES = 101


def astar_ms() -> float:
    """Left edge to right edge of a grid with costs of 1 to 5, a fifth of it walls, moving four ways.

    As on a raider's route, cells are (column, row), the steps out of each are priced during the search,
    and the estimate reads flow fields to landmarks on the far edge. Making those, once a map, counts too.
    """
    rng = Random(1)
    grid = [[0 if rng.random() < 0.2 else rng.randint(1, 5) for _ in range(COLUMNS)] for _ in range(ROWS)]
    costs = {(x, y): cost for y, row in enumerate(grid) for x, cost in enumerate(row) if cost}
    left, right = ([cell for cell in costs if cell[0] == edge] for edge in (0, COLUMNS - 1))

    def steps(cell: Cell) -> list[tuple[Cell, float]]:
        x, y = cell
        return [(to, costs[to]) for to in ((x + 1, y), (x, y + 1), (x, y - 1), (x - 1, y)) if to in costs]

    began = process_time()
    fields = [
        flow_field([landmark], lambda cell: [(before, costs[cell]) for before, _ in steps(cell)])
        for landmark in landmarks_along(right)
    ]
    preparation = process_time() - began

    def timed(start: Cell, goal: Cell) -> float:
        began = process_time()
        search(start, (goal,), steps, "astar", landmark_estimate(fields, start, goal))
        return process_time() - began

    one_search = median(timed(rng.choice(left), rng.choice(right)) for _ in range(SEARCHES))
    return 1000 * (one_search + preparation / SEARCHES)


WORKLOAD = Workload(
    ordinary=Scenario(("casual", "medium"), level=10, start=3000),
    # Plenty of gold fills the field with towers, and a thick wall lets the match reach its last wave.
    heavy=Scenario(("expert", "hard"), level=50, rules={"start_gold": 3, "wall": 4000}, start=22_000),
    headless=Scenario(("hard", "medium"), level=50),
    extras={"astar_ms": astar_ms},
)
