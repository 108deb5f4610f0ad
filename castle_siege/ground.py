"""What lies underfoot, laid out by row and column so that each step of an enemy is one look-up."""

from functools import lru_cache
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
    centre,
)
from castle_siege.state import Layout
from common.sim.point import Point


class Tile(Struct, frozen=True):
    speed: float
    hides: bool
    stop: float
    """The x of the first thing in the way of one who walks left from here."""
    barricade: Cell | None
    """That thing, unless it is the wall."""
    pits: tuple[Point, ...] = ()
    """The pits whose zones may reach into this cell."""

    def pace(self, x: float, y: float) -> float:
        """What multiplies the speed, at this spot, of one who does not ignore pits."""
        for pit_x, pit_y in self.pits:
            if (x - pit_x) * (x - pit_x) + (y - pit_y) * (y - pit_y) <= PIT_RADIUS * PIT_RADIUS:
                return self.speed * PIT_SLOW
        return self.speed


Ground: TypeAlias = tuple[tuple[Tile, ...], ...]
"""It is cached and shared, so nothing in it can be changed."""


@lru_cache(maxsize=8)
def ground_of(layout: Layout) -> Ground:
    terrain = layout.battlefield.terrain
    ground: list[list[Tile]] = [[] for _ in range(ROWS)]
    for row, tiles in enumerate(ground):
        stop, barricade = WALL_X, None
        for column in range(COLUMNS):
            here = TERRAIN[terrain.get((column, row), "castle")]
            tiles.append(Tile(here.speed, here.hides, stop, barricade))
            if (column, row) in layout.barricades:
                stop, barricade = float((column + 1) * CELL), (column, row)
    for pit in layout.pits:
        for (column, row), _ in around(pit, PIT_RADIUS + CELL / 2):
            tile = ground[row][column]
            ground[row][column] = structs.replace(tile, pits=(*tile.pits, centre(pit)))
    return tuple(map(tuple, ground))
