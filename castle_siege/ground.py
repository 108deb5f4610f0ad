"""What lies underfoot, laid out by row and column so that each step of an enemy is one look-up."""

from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import TypeAlias

from msgspec import Struct, structs

from castle_siege.field import (
    CELL,
    COLUMNS,
    PIT_RADIUS,
    PIT_SLOW,
    ROWS,
    TERRAIN,
    WALL_X,
    Cell,
    around,
    beside,
    centre,
)
from castle_siege.levels.battlefield import Battlefield
from castle_siege.state import Layout
from common.ai.flow_field import flow_field
from common.sim.point import Point

BREAK_COST = 1000.0
"""More than the longest way round, so that a building is smashed only when there is none."""


class Tile(Struct, frozen=True):
    speed: float
    hides: bool
    stop: float
    """The x of the first thing in the way of one who walks left from here, on the straight road."""
    barricade: Cell | None
    """That thing, unless it is the wall."""
    pits: tuple[Point, ...] = ()
    """The pits whose zones may reach into this cell."""

    def pace(self, x: float, y: float) -> float:
        """What multiplies the speed, at this spot, of one who does not ignore pits."""
        for pit_x, pit_y in self.pits:
            dx, dy = x - pit_x, y - pit_y
            if dx * dx + dy * dy <= PIT_RADIUS * PIT_RADIUS:
                return self.speed * PIT_SLOW
        return self.speed


Ground: TypeAlias = tuple[tuple[Tile, ...], ...]
"""It is cached and shared, so nothing in it can be changed."""


@lru_cache(maxsize=8)
def ground_of(layout: Layout) -> Ground:
    # Off the straight road, `stops_of` and `flow_of` deal with barricades.
    barricades = layout.barricades if layout.battlefield.straight else ()
    return _ground(layout.battlefield, layout.pits, barricades)


@lru_cache(maxsize=8)
def _ground(battlefield: Battlefield, pits: tuple[Cell, ...], barricades: tuple[Cell, ...]) -> Ground:
    terrain = battlefield.terrain
    ground: list[list[Tile]] = [[] for _ in range(ROWS)]
    for row, tiles in enumerate(ground):
        stop, barricade = WALL_X, None
        for column in range(COLUMNS):
            here = TERRAIN[terrain.get((column, row), "castle")]
            tiles.append(Tile(here.speed, here.hides, stop, barricade))
            if (column, row) in barricades:
                stop, barricade = float((column + 1) * CELL), (column, row)
    for pit in pits:
        for (column, row), _ in around(pit, PIT_RADIUS + CELL / 2):
            tile = ground[row][column]
            ground[row][column] = structs.replace(tile, pits=(*tile.pits, centre(pit)))
    return tuple(map(tuple, ground))


Stops: TypeAlias = tuple[tuple[float, Cell | None], ...]
"""How far along a road each barricade begins, in order. Last comes the wall, as None."""


@lru_cache(maxsize=8)
def stops_of(layout: Layout) -> tuple[Stops, ...]:
    """For each road."""
    barricades = set(layout.barricades)
    return tuple(
        (*[(along, cell) for cell, along in road.cells if cell in barricades], (road.length, None))
        for road in layout.battlefield.lines
    )


class Flow(Struct, frozen=True):
    """The way to the nearest gate from every cell, for those who walk off the road."""

    next_cell: Mapping[Cell, Cell]
    to_go: Mapping[Cell, float]
    """In px."""
    solid: frozenset[Cell]

    def way_from(self, cell: Cell) -> list[Cell]:
        way = [cell]
        while way[-1] in self.next_cell:
            way.append(self.next_cell[way[-1]])
        return way

    def is_sealed(self, cell: Cell) -> bool:
        """Every way from there is through a building."""
        return not self.solid.isdisjoint(self.way_from(cell)[1:])


@lru_cache(maxsize=8)
def flow_of(layout: Layout) -> Flow:
    return _flow(layout.battlefield, layout.solid, layout.barricades)


@lru_cache(maxsize=8)
def _flow(battlefield: Battlefield, solid: frozenset[Cell], barricades: tuple[Cell, ...]) -> Flow:
    """A step costs the time that it takes. Enemies do not see pits."""
    terrain = battlefield.terrain

    def ways_in(cell: Cell) -> list[tuple[Cell, float]]:
        here = TERRAIN[terrain[cell]]
        cost = 1 / here.speed
        if here.blocks:
            cost += BREAK_COST * BREAK_COST  # only for one that has strayed there
        elif cell in solid:
            cost += BREAK_COST if cell in barricades else 2 * BREAK_COST
        return [(before, cost) for before in beside(cell)]

    field = flow_field(battlefield.gate_cells, ways_in)
    to_go: dict[Cell, float] = {}
    for cell in field.cost:  # nearest first
        to_go[cell] = to_go[field.next_step[cell]] + CELL if cell in field.next_step else CELL / 2
    return Flow(MappingProxyType(field.next_step), MappingProxyType(to_go), solid)
