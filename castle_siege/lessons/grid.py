"""The field as lesson 10's simple graph: four ways out of each cell, and pits that cost more."""

from collections.abc import Callable
from typing import TypeAlias

from castle_siege.field import ROAD_ROW, WALL_COLUMN, Cell, around, on_field
from castle_siege.state import Layout

Steps: TypeAlias = Callable[[Cell], list[tuple[Cell, int]]]
"""From a cell, each neighbour that can be entered and what that step costs."""

GATE: Cell = (WALL_COLUMN, ROAD_ROW)
SLOW_COST = 3
SLOW_RADIUS = 45.0
"""A pit slows its own cell and the four beside it."""


def steps_on(layout: Layout) -> Steps:
    solid = {*layout.barricades, *layout.mines, *(cell for cell, _ in layout.towers)}
    slow = {cell for pit in layout.pits for cell, _ in around(pit, SLOW_RADIUS)}

    def steps(cell: Cell) -> list[tuple[Cell, int]]:
        column, row = cell
        beside = [(column - 1, row), (column, row - 1), (column, row + 1), (column + 1, row)]
        return [(to, SLOW_COST if to in slow else 1) for to in beside if on_field(to) and to not in solid]

    return steps
