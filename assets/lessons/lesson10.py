"""Lesson 10: turn breadth-first search into Dijkstra's search, and then into A*.

Watch it:  glassbox play castle_siege medium lesson10.py --level 5 --xray
Check it:  glassbox check 10 lesson10.py
"""

from heapq import heappop, heappush

from castle_siege.commands import Raid
from castle_siege.field import CELL, WALL_X, Cell, cell_at, centre
from castle_siege.lessons.grid import GATE, Steps, steps_on
from castle_siege.view import View
from common.sim.why import Why


def find_path(start: Cell, goal: Cell, steps: Steps) -> list[Cell]:
    """The cells from start to goal, both included, or [] if there is no way. A cell is (column, row)."""
    cost_to = {start: 0}
    came_from: dict[Cell, Cell] = {}
    frontier = [(0.0, start)]  # a heap: heappop always gives the entry with the lowest priority
    while frontier:
        _, cell = heappop(frontier)
        if cell == goal:
            path = [cell]
            while path[-1] != start:
                path.append(came_from[path[-1]])
            return path[::-1]
        for step in steps(cell):
            neighbour = step[0]  # and step[1] is what it costs to go there: 1, or 3 by a pit
            # Step 1: this counts every step as 1. Add its real cost.
            cost = cost_to[cell] + 1
            if neighbour not in cost_to or cost < cost_to[neighbour]:
                cost_to[neighbour] = cost
                came_from[neighbour] = cell
                # Step 2: add an estimate of the cost from the neighbour to the goal.
                priority = cost
                heappush(frontier, (priority, neighbour))
    return []


def decide(view: View, why: Why) -> list[Raid]:
    """Sends the first four raiders to the gate, by the way that find_path gives."""
    steps = steps_on(view.castle.layout)
    opened = []

    def watched_steps(cell: Cell) -> list[tuple[Cell, int]]:
        opened.append(cell)
        return steps(cell)

    raiders = [enemy for enemy in view.enemies if enemy.raids]
    wall = (WALL_X, centre(GATE)[1])
    orders = []
    for raider in raiders[:4]:
        opened.clear()
        path = find_path(cell_at(raider.x, raider.y), GATE, watched_steps)
        points = [centre(cell) for cell in path]
        orders.append(Raid(raider.id, "storm", (*points[1:], wall)))
        if len(orders) == 1:  # the X-ray shows the first raider's search
            why.heat("Cells searched", {centre(cell): rank for rank, cell in enumerate(opened, 1)}, CELL)
            why.path("Path", points)
            why.note("Cells searched", len(set(opened)))
    why.say("I have sent my raiders to the gate." if orders else "No raider is on the field.")
    return orders


if __name__ == "__main__":  # the Run button of your editor checks it
    from common.cli.editor import check

    check(__file__, lesson=10)
