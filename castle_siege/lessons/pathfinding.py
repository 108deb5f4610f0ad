"""Lesson 10: from breadth-first search to Dijkstra to A*."""

from collections.abc import Sequence
from itertools import pairwise

from castle_siege import rules
from castle_siege.commands import ATTACKER, Raid
from castle_siege.field import ROAD_ROW, ROWS, Cell, cell_at, centre
from castle_siege.lessons.grid import GATE, Steps, steps_on
from castle_siege.shop import building
from castle_siege.state import Layout, State
from common.ai.pathfinding import search
from common.course.work import Drill, Work, expect, expect_list
from common.sim.dice import Dice

LEVEL = 5
START: Cell = (28, ROAD_ROW)
FIELDS = 40
SENSES = {"reaction": 60, "reaction_jitter": 0, "sight": 100}
FENCE = [(16, row) for row in range(3, 10)]
PIT_FIELDS: Sequence[Sequence[Cell]] = (
    [(20, 6), (12, 6)],
    [(24, 6), (21, 4), (21, 8), (15, 6), (9, 5), (9, 8)],
    [(7, 3), (7, 6), (7, 9), (10, 5), (10, 8), (13, 6)],
)


def _route(work: Work, pits: Sequence[Cell], barricades: Sequence[Cell]) -> tuple[Drill[State], int]:
    """Has the brain route one raider. Gives the cost of its way, once that is known to be sound."""
    players = [None, work.player(SENSES, ATTACKER)]
    drill: Drill[State] = Drill(work, work.match(players, level=LEVEL, rules={"first_rest": 1}), ATTACKER)
    state = drill.state
    state.hero, state.castle.gold = None, 10**9
    for cell in pits:
        building.build(state, "pit", cell)
    for cell in barricades:
        building.build(state, "barricade", cell)
    state.castle.gold = 0
    state.waves[0].counts.update(dict.fromkeys(state.waves[0].counts, 0) | {"raider": 1})
    while not state.enemies:
        rules.step(state)
    (raider,) = state.enemies.values()
    raider.x, raider.y = centre(START)

    order = next((command for command in drill.decision() if isinstance(command, Raid)), None)
    path = [START, *(cell_at(*point) for point in order.path)] if order else []
    drill.expect(
        GATE in path, f"a path from {START} to the gate at {GATE}", "the raider got none that leads there"
    )
    steps, cost = steps_on(state.castle.layout), 0
    for here, there in pairwise(path[: path.index(GATE) + 1]):
        ways = dict(steps(here)) | {here: 0}
        drill.expect(there in ways, "a path of legal steps", f"it goes from {here} to {there}")
        cost += ways[there]
    return drill, cost


def goes_round(work: Work) -> None:
    """The raider's path goes round a fence of barricades, by the shortest way."""
    _expect_cheapest(work, [], FENCE)


def finds_the_cheapest(work: Work) -> None:
    """Among pits, its path is the cheapest that there is, from any cell to any other."""
    for pits in PIT_FIELDS:
        _expect_cheapest(work, pits, [])
    _expect_cheapest(work, [(17, 2), (13, 10), (22, 9)], FENCE)
    dice = Dice.stream(0, "fields")
    for _ in range(FIELDS):
        start, goal, *pits = [(6 + dice.below(20), dice.below(ROWS)) for _ in range(16)]
        _find(work, start, goal, steps_on(Layout(LEVEL, tuple(pits))))
    _find(work, START, START, steps_on(Layout(LEVEL)))


def _find(work: Work, start: Cell, goal: Cell, steps: Steps) -> int:
    """Expects the cheapest path from `find_path`. Gives how many cells it opened."""
    opened = set()

    def counted(cell: Cell) -> list[tuple[Cell, int]]:
        opened.add(cell)
        return steps(cell)

    ends = f"a list that ends at the goal {goal} and starts at {start}"
    cells = expect_list(work.call("find_path", start, goal, counted), ends)
    path = [tuple(expect_list(cell, "each cell as (column, row)")) for cell in cells]
    expect(path[:1] == [start] and path[-1:] == [goal], ends, f"it gave {path!r:.60}")
    cost, least = 0, search(start, [goal], steps).cost
    for here, there in pairwise(path):
        ways = dict(steps(here))
        expect(there in ways, "a path of legal steps", f"it goes from {here} to {there}")
        cost += ways[there]
    expect(cost == least, f"a path from {start} to {goal} that costs {least:.0f}", f"its path costs {cost}")
    return len(opened)


def _expect_cheapest(work: Work, pits: Sequence[Cell], barricades: Sequence[Cell]) -> None:
    drill, cost = _route(work, pits, barricades)
    least = search(START, [GATE], steps_on(drill.state.castle.layout)).cost
    drill.expect(cost == least, f"a path that costs {least:.0f}", f"its path costs {cost}")


def searches_less(work: Work) -> str:
    """`find_path` opens under half as many cells as Dijkstra's search does, in whichever direction."""
    among_pits, bare = steps_on(Layout(LEVEL, tuple(PIT_FIELDS[0]))), steps_on(Layout(LEVEL))
    west, east, north, south = (10, ROAD_ROW), (20, ROAD_ROW), (15, 1), (15, ROWS - 2)
    trips = [(START, GATE, among_pits), (west, east, bare), (north, south, bare), (south, north, bare)]
    counts = []
    for start, goal, steps in trips:
        opened, plain = _find(work, start, goal, steps), len(search(start, [goal], steps).opened)
        expected = f"under half of Dijkstra's {plain} cells to be opened from {start} to {goal}"
        expect(opened < plain / 2, expected, f"it opened {opened}")
        counts.append((opened, plain))
    return "On the way to the gate it opened {} cells, and Dijkstra's search opens {}.".format(*counts[0])


def knows_when_to_stop(work: Work) -> None:
    """With no way through, `find_path` returns an empty list."""
    walled = Layout(LEVEL, barricades=tuple((16, row) for row in range(ROWS)))
    path = expect_list(work.call("find_path", START, GATE, steps_on(walled)), "[]")
    expect(not path, "[]", f"it gave {path!r:.60}")


CHECKS = (goes_round, finds_the_cheapest, searches_less, knows_when_to_stop)
