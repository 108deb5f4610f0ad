"""What `glassbox bench` times of Castle Siege."""

from statistics import median
from time import process_time

from castle_siege.field import Cell
from common.ai.pathfinding import search
from common.sim.dice import Dice
from common.sim.workload import Scenario, Workload

COLUMNS, ROWS = 64, 36
SEARCHES = 101


def astar_ms() -> float:
    """Left edge to right edge of a grid with costs of 1 to 5, a fifth of it walls, moving four ways."""
    dice = Dice.stream(1, "bench")
    costs = {(x, y): dice.roll(5) for x in range(COLUMNS) for y in range(ROWS) if not dice.chance(0.2)}
    left, right = ([cell for cell in costs if cell[0] == edge] for edge in (0, COLUMNS - 1))

    def neighbours(cell: Cell) -> list[tuple[Cell, float]]:
        x, y = cell
        return [
            (to, cost) for to in ((x + 1, y), (x, y + 1), (x, y - 1), (x - 1, y)) if (cost := costs.get(to))
        ]

    def timed(start: Cell, goal: Cell) -> float:
        began = process_time()
        search(start, (goal,), neighbours, "astar", lambda cell: goal[0] - cell[0] + abs(goal[1] - cell[1]))
        return 1000 * (process_time() - began)

    return median(timed(dice.choice(left), dice.choice(right)) for _ in range(SEARCHES))


WORKLOAD = Workload(
    ordinary=Scenario(("casual", "medium"), level=10, start=3000),
    # Plenty of gold fills the field with towers, and a thick wall lets the match reach its last wave.
    heavy=Scenario(("expert", "hard"), level=50, rules={"start_gold": 3, "wall": 4000}, start=50_000),
    headless=Scenario(("hard", "medium"), level=50),
    extras={"astar_ms": astar_ms},
)
