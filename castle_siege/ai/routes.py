"""The field as a graph for raiders: eight ways out of each cell, and a cost for each step."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from castle_siege.ai.maps import firepower
from castle_siege.field import CELLS, ROWS, TERRAIN, WALL_COLUMN, Cell, centre, on_field
from castle_siege.ground import ground_of
from castle_siege.levels.battlefield import Battlefield
from castle_siege.state import Layout
from common.ai.flow_field import FlowField, flow_field, landmark_estimate
from common.ai.pathfinding import Method, Search, search

DIAGONAL = sqrt(2)
WALL = tuple((WALL_COLUMN, row) for row in range(ROWS))
LANDMARKS = 5
DIRECTIONS = ((-1, 0), (0, -1), (0, 1), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1))


class Step(NamedTuple):
    to: Cell
    length: float
    touches: frozenset[Cell]
    """The cell that it enters and, for a diagonal, the two whose corners it cuts."""


def find_route(
    layout: Layout, start: Cell, goal: Cell | None, method: Method, fear: float, smash_cost: float
) -> Search[Cell]:
    """The way to a cell, or with no goal to the wall: round the buildings, or failing that through them."""
    battlefield = layout.battlefield
    steps = _steps(battlefield)
    costs = _costs(layout, fear)
    solid = layout.solid - {start, goal}

    def going_round(cell: Cell) -> list[tuple[Cell, float]]:
        return [(to, length * costs[to]) for to, length, touches in steps[cell] if solid.isdisjoint(touches)]

    def breaking_through(cell: Cell) -> list[tuple[Cell, float]]:
        ways = going_round(cell)
        for step in steps[cell]:
            if step.length == 1 and step.to in solid:
                ways.append((step.to, costs[step.to] + smash_cost))
        return ways

    goals = _storm_goals(battlefield) if goal is None else (goal,)
    estimate = _estimate(battlefield, start, goal) if method == "astar" else _no_estimate
    found = search(start, goals, going_round, method, estimate)
    if found.path:
        return found
    return search(start, goals, breaking_through, method, estimate)


def _storm_goals(battlefield: Battlefield) -> Sequence[Cell]:
    """On the classic field any stretch of wall will do. Elsewhere a raider makes for a gate."""
    return WALL if battlefield.straight else battlefield.gate_cells


def _no_estimate(cell: Cell) -> float:
    return 0.0


def _estimate(battlefield: Battlefield, start: Cell, goal: Cell | None) -> Callable[[Cell], float]:
    """From the bare ground. Buildings and fire only ever add to a cost, so it is never too high."""
    if goal is None:
        to_wall = _bare_field(battlefield, tuple(_storm_goals(battlefield))).cost
        return lambda cell: to_wall.get(cell, 0.0)
    fields = [_bare_field(battlefield, (landmark,)) for landmark in landmarks_along(WALL)]
    by_landmark = landmark_estimate(fields, start, goal)

    def estimate(cell: Cell) -> float:
        steps_left = max(abs(cell[0] - goal[0]), abs(cell[1] - goal[1]))
        return max(steps_left, by_landmark(cell))

    return estimate


def landmarks_along(edge: Sequence[Cell]) -> list[Cell]:
    """Both ends, and evenly between."""
    last = len(edge) - 1
    return [edge[last * number // (LANDMARKS - 1)] for number in range(LANDMARKS)]


@lru_cache(maxsize=16)
def _bare_field(battlefield: Battlefield, goals: tuple[Cell, ...]) -> FlowField[Cell]:
    steps = _steps(battlefield)

    def ways_in(cell: Cell) -> list[tuple[Cell, float]]:
        cost = _slowness(TERRAIN[battlefield.terrain[cell]].speed)
        return [(step.to, step.length * cost) for step in steps[cell]]

    return flow_field(goals, ways_in)


def _slowness(pace: float) -> float:
    """Slow ground costs the time that it takes. No step costs less than its length."""
    return max(1.0, 1 / pace)


@lru_cache(maxsize=4)
def _costs(layout: Layout, fear: float) -> dict[Cell, float]:
    """What it costs to enter each cell. The hottest fire adds `fear`."""
    ground = ground_of(layout)
    fire = firepower(layout)
    hottest = max(fire.values()) or 1.0
    costs = {}
    for column, row in CELLS:
        pace = ground[row][column].pace(*centre((column, row)))
        costs[column, row] = _slowness(pace) + fear * fire[column, row] / hottest
    return costs


@lru_cache(maxsize=4)
def _steps(battlefield: Battlefield) -> dict[Cell, list[Step]]:
    """The steps out of each cell that rocks and water allow."""
    steps: dict[Cell, list[Step]] = {cell: [] for cell in CELLS}
    for column, row in CELLS:
        for across, down in DIRECTIONS:
            to = column + across, row + down
            touches = frozenset({to, (to[0], row), (column, to[1])} - {(column, row)})
            if on_field(to) and not any(battlefield.blocks(cell) for cell in touches):
                length = DIAGONAL if across and down else 1.0
                steps[column, row].append(Step(to, length, touches))
    return steps
