"""The field as a graph for raiders: eight ways out of each cell, and a cost for each step."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import sqrt

from castle_siege.ai.maps import firepower
from castle_siege.field import CELLS, ROWS, WALL_COLUMN, Cell, centre, on_field
from castle_siege.ground import ground_of
from castle_siege.state import Layout
from common.ai.pathfinding import Method, Search, search

DIAGONAL = sqrt(2)
WALL = tuple((WALL_COLUMN, row) for row in range(ROWS))


def find_route(
    layout: Layout, start: Cell, goal: Cell | None, method: Method, fear: float, smash_cost: float
) -> Search[Cell]:
    """The way to a cell, or with no goal to the wall: round the buildings, or failing that through them."""
    costs = _costs(layout, fear)
    solid = {*layout.barricades, *layout.mines, *(cell for cell, _ in layout.towers)} - {start, goal}

    def going_round(cell: Cell) -> list[tuple[Cell, float]]:
        return [
            (to, length * costs[to])
            for to, length, left, right in _steps(cell)
            if to not in solid and left not in solid and right not in solid
        ]

    def breaking_through(cell: Cell) -> list[tuple[Cell, float]]:
        straight = [to for to, length, _, _ in _steps(cell) if length == 1]
        return going_round(cell) + [(to, costs[to] + smash_cost) for to in straight if to in solid]

    def estimate(cell: Cell) -> float:
        """The length of the way over an empty field. No step costs less than its length."""
        if goal is None:
            return cell[0] - WALL_COLUMN
        across, down = abs(cell[0] - goal[0]), abs(cell[1] - goal[1])
        return across + (DIAGONAL - 1) * down if across > down else down + (DIAGONAL - 1) * across

    goals = WALL if goal is None else (goal,)
    found = search(start, goals, going_round, method, estimate)
    return found if found.path else search(start, goals, breaking_through, method, estimate)


@lru_cache(maxsize=4)
def _costs(layout: Layout, fear: float) -> dict[Cell, float]:
    """Slow ground costs the time that it takes, and the hottest fire adds `fear`."""
    ground, fire = ground_of(layout), firepower(layout)
    hottest = max(fire.values()) or 1.0
    return {
        cell: max(1.0, 1 / ground[cell[1]][cell[0]].pace(*centre(cell))) + fear * fire[cell] / hottest
        for cell in CELLS
    }


@cache
def _steps(cell: Cell) -> Sequence[tuple[Cell, float, Cell, Cell]]:
    """Each neighbour, how far it is, and the two cells whose corners the step would cut."""
    column, row = cell
    return [
        (to, DIAGONAL, (to[0], row), (column, to[1])) if across and down else (to, 1.0, to, to)
        for across, down in ((-1, 0), (0, -1), (0, 1), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1))
        if on_field(to := (column + across, row + down))
    ]
