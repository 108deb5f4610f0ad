"""The shape of the field. Lengths are in px, speeds in px a tick, and y grows downward."""

from functools import lru_cache
from math import floor
from typing import Literal, TypeAlias

from msgspec import Struct

from common.ai.steering import distance
from common.sim.point import Point

Cell: TypeAlias = tuple[int, int]
"""Column, then row."""

CELL = 40
COLUMNS, ROWS = 32, 13
WIDTH, HEIGHT = float(COLUMNS * CELL), float(ROWS * CELL)
WALL_COLUMN = 3
"""The first column outside the castle."""
WALL_X = float(WALL_COLUMN * CELL)
MOAT_COLUMNS = (3, 4)
CENTRE_Y = HEIGHT / 2
ROAD_ROW = ROWS // 2
ENTRY_X = WIDTH - 1
ENTRIES = (50.0, 120.0, 190.0, 260.0, 330.0, 400.0, 470.0)
"""The heights at which enemies can come in, on the right edge."""
CELLS: tuple[Cell, ...] = tuple((c, r) for c in range(WALL_COLUMN, COLUMNS) for r in range(ROWS))
"""Every cell outside the castle."""
_SHARED = {cell: cell for cell in CELLS}
"""A dictionary finds a key soonest when it is given the very same tuple."""

PIT_RADIUS = 52.0
PIT_SLOW = 0.35
MOAT_SLOW = 0.7

TerrainName: TypeAlias = Literal[
    "castle", "grass", "road", "moat", "hill", "marsh", "forest", "rocks", "ice", "vein", "water"
]


class Terrain(Struct, frozen=True):
    about: str
    takes: tuple[str, ...] = ()
    """The sorts of building that can stand on it."""
    speed: float = 1.0
    range: float = 1.0
    hides: bool = False
    blocks: bool = False
    """Nothing walks over it, except beside the classic straight road."""


TERRAIN: dict[TerrainName, Terrain] = {
    "castle": Terrain("The wall that you defend."),
    "grass": Terrain("Open ground.", ("tower", "pit", "barricade")),
    "road": Terrain("Enemies keep to it. It takes pits and barricades.", ("pit", "barricade")),
    "moat": Terrain("Enemies wade through at 70% speed.", speed=MOAT_SLOW),
    "hill": Terrain("A tower here shoots 25% farther.", ("tower",), range=1.25),
    "marsh": Terrain("Enemies slog through at 75% speed. Nothing can be built.", speed=0.75),
    "forest": Terrain("Towers cannot aim at enemies under the trees.", hides=True),
    "rocks": Terrain("Too stony to build on.", blocks=True),
    "ice": Terrain("Enemies slide 30% faster. It takes only barricades.", ("barricade",), speed=1.3),
    "vein": Terrain("Gold in the ground: the place for a mine.", ("mine",)),
    "water": Terrain("Too deep to wade, or to build in.", blocks=True),
}


def cell_at(x: float, y: float) -> Cell:
    return floor(x) // CELL, floor(y) // CELL


@lru_cache(maxsize=1024)
def centre(cell: Cell) -> Point:
    return (cell[0] + 0.5) * CELL, (cell[1] + 0.5) * CELL


def on_field(cell: Cell) -> bool:
    return WALL_COLUMN <= cell[0] < COLUMNS and 0 <= cell[1] < ROWS


@lru_cache(maxsize=1024)
def beside(cell: Cell) -> tuple[Cell, ...]:
    """The cells of the field that share a side with this one."""
    column, row = cell
    sides = ((column + 1, row), (column, row - 1), (column, row + 1), (column - 1, row))
    return tuple(_SHARED[side] for side in sides if on_field(side))


def around(cell: Cell, radius: float) -> tuple[tuple[Cell, float], ...]:
    """The cells whose centres lie within `radius` of this one's, each with its distance."""
    return _around(cell, _rounded_reach(radius))


@lru_cache(maxsize=256)
def _rounded_reach(radius: float) -> float:
    """The least radius that takes in the same cells. Towers of many ranges then share one list of them."""
    return max((gap for _, _, gap in _disc(radius)), default=radius)


@lru_cache(maxsize=4096)
def _around(cell: Cell, radius: float) -> tuple[tuple[Cell, float], ...]:
    column, row = cell
    near = [(_SHARED.get((column + across, row + down)), gap) for across, down, gap in _disc(radius)]
    return tuple([(cell, gap) for cell, gap in near if cell])


@lru_cache(maxsize=128)
def half_widths(radius: float) -> tuple[tuple[int, int], ...]:
    """For each row of a disc: how far down it is from the middle, and how many cells it spreads each way."""
    widest = {down: across for across, down, _ in _disc(radius)}  # the last of each row is its rightmost
    return tuple(widest.items())


@lru_cache(maxsize=128)
def _disc(radius: float) -> list[tuple[int, int, float]]:
    span = min(int(radius // CELL), COLUMNS)
    return [
        (across, down, gap)
        for across in range(-span, span + 1)
        for down in range(-span, span + 1)
        if (gap := distance((0, 0), (across * CELL, down * CELL))) <= radius
    ]
