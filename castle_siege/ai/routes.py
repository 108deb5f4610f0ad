"""The field as a graph for raiders: eight ways out of each cell, and a cost for each step."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import sqrt

from msgspec import Struct

from castle_siege.ai.maps import firepower, pits_only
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


class Step(Struct, frozen=True):
    to: Cell
    length: float
    touches: frozenset[Cell]
    """The cell that it enters and, for a diagonal, the two whose corners it cuts."""


def steps_from(cell: Cell) -> list[Step]:
    """On an empty field."""
    column, row = cell
    steps = []
    for across, down in DIRECTIONS:
        to = column + across, row + down
        if not on_field(to):
            continue
        if across and down:
            steps.append(Step(to, DIAGONAL, frozenset({to, (to[0], row), (column, to[1])})))
        else:
            steps.append(Step(to, 1.0, frozenset({to})))
    return steps


STEPS = {cell: steps_from(cell) for cell in CELLS}


def find_route(
    layout: Layout, start: Cell, goal: Cell | None, method: Method, fear: float, smash_cost: float
) -> Search[Cell]:
    """The way to a cell, or with no goal to the wall: round the buildings, or failing that through them."""
    battlefield = layout.battlefield
    steps = _steps(battlefield)
    costs = _costs(layout, fear)
    solid = layout.solid - {start, goal}

    def going_round(cell: Cell) -> list[tuple[Cell, float]]:
        ways = []
        for step in steps[cell]:
            if solid.isdisjoint(step.touches):
                ways.append((step.to, step.length * costs[step.to]))
        return ways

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


def study_the_ground(battlefield: Battlefield, method: Method) -> None:
    """Works out one more of the things that searches will need. All at once, they would drop a frame."""
    _steps(battlefield)
    if method != "astar":
        return
    known = _bare_fields(battlefield)
    for goals in (tuple(_storm_goals(battlefield)), *((landmark,) for landmark in landmarks_along(WALL))):
        if goals not in known:
            _bare_field(battlefield, goals)
            return


@lru_cache(maxsize=4)
def _bare_fields(battlefield: Battlefield) -> dict[tuple[Cell, ...], FlowField[Cell]]:
    """Those worked out so far, by their goals."""
    return {}


def _bare_field(battlefield: Battlefield, goals: tuple[Cell, ...]) -> FlowField[Cell]:
    steps, known = _steps(battlefield), _bare_fields(battlefield)

    def ways_in(cell: Cell) -> list[tuple[Cell, float]]:
        cost = _slowness(TERRAIN[battlefield.terrain[cell]].speed)
        return [(step.to, step.length * cost) for step in steps[cell]]

    if goals not in known:
        known[goals] = flow_field(goals, ways_in)
    return known[goals]


def _slowness(pace: float) -> float:
    """Slow ground costs the time that it takes. No step costs less than its length."""
    return max(1.0, 1 / pace)


@lru_cache(maxsize=4)
def _costs(layout: Layout, fear: float) -> dict[Cell, float]:
    """What it costs to enter each cell. The hottest fire adds `fear`."""
    times = _times(pits_only(layout))
    if not fear:
        return times
    fire = firepower(layout)
    hottest = max(fire.values()) or 1.0
    return {cell: time + fear * fire[cell] / hottest for cell, time in times.items()}


@lru_cache(maxsize=4)
def _times(layout: Layout) -> dict[Cell, float]:
    ground = ground_of(layout)
    return {
        (column, row): _slowness(ground[row][column].pace(*centre((column, row)))) for column, row in CELLS
    }


@lru_cache(maxsize=4)
def _steps(battlefield: Battlefield) -> dict[Cell, list[Step]]:
    """The steps out of each cell that rocks and water allow."""
    blocked = battlefield.blocked
    return {
        cell: [step for step in steps if blocked.isdisjoint(step.touches)] for cell, steps in STEPS.items()
    }
