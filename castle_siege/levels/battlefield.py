"""Every fact of one level. A match carries its own, so that it stays the same when the campaign is edited."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from types import MappingProxyType
from typing import Literal, TypeAlias

from msgspec import Struct

from castle_siege.field import (
    CELLS,
    COLUMNS,
    ENTRIES,
    ENTRY_X,
    ROAD_ROW,
    ROWS,
    TERRAIN,
    WALL_COLUMN,
    Cell,
    TerrainName,
    beside,
    cell_at,
    centre,
    on_field,
)
from castle_siege.levels.roads import Corners, Road, road_through
from common.ai.pathfinding import search
from common.sim.point import Point

Goal: TypeAlias = Literal["wall", "village", "caravan", "fixed gold", "hero alone"]
Season: TypeAlias = Literal["spring", "summer", "autumn", "winter"]

SYMBOLS: dict[TerrainName, str] = {
    "grass": ".",
    "road": "=",
    "moat": "~",
    "hill": "h",
    "marsh": "m",
    "forest": "f",
    "rocks": "r",
    "ice": "i",
    "vein": "v",
    "water": "w",
}
MOST_ROADS, MOST_CORNERS = 3, 200
ENTRY_NAMES = ("far north", "north", "near north", "middle", "near south", "south", "far south")


class Twist(Struct, frozen=True):
    name: str
    about: str
    range: float = 1.0
    prices: float = 1.0
    hero: float = 1.0
    """Multiplies the hero's damage and health. At 0 the hero is away."""
    rest: float = 1.0
    bans: tuple[str, ...] = ()
    dark: bool = False


NO_TWIST = Twist("", "")


class Battlefield(Struct, frozen=True, cache_hash=True, dict=True):
    number: int
    name: str
    about: str
    season: Season
    twist: Twist
    gold: int
    income: int
    entries: tuple[int, ...]
    rows: tuple[str, ...]
    """The ground outside the castle, from the top: one of `SYMBOLS` for each cell."""
    roads: tuple[Corners, ...] = ()
    """One for each of `entries`. With none, the level is the classic straight road, or open ground."""
    open_ground: bool = False
    gates: tuple[int, ...] = (ROAD_ROW,)
    """Their rows."""
    goal: Goal = "wall"
    track: tuple[Cell, ...] = ()
    """Where the village stands, or where the caravan starts and ends."""
    boss: str = ""
    """A key of `BOSSES`. With none, the boss is the classic one."""
    minutes: int = 0
    """The warlord stops waiting for stragglers, so as to be done in this time. At 0 it always waits."""

    def __post_init__(self) -> None:
        width = COLUMNS - WALL_COLUMN
        if len(self.rows) != ROWS or any(len(row) != width for row in self.rows):
            raise ValueError(f"a map has {ROWS} rows of {width} cells")
        if not set("".join(self.rows)) <= set(SYMBOLS.values()):
            raise ValueError(f"a map is drawn with {' '.join(SYMBOLS.values())}")
        if not self.entries or not set(self.entries) <= set(range(len(ENTRIES))):
            raise ValueError(f"a map's entries are one or more of 0 to {len(ENTRIES) - 1}")
        if self.roads and (len(self.roads) != len(self.entries) or not all(map(_is_road, self.roads))):
            raise ValueError("each entry has one road, from an edge of the field to the wall")
        if not self.gates or not all(map(on_field, [*self.gate_cells, *self.track])):
            raise ValueError("a map's gates and track lie on the field")

    @cached_property
    def straight(self) -> bool:
        """The classic field: enemies walk left, over any ground, and drift toward the middle."""
        return not self.roads and not self.open_ground

    @cached_property
    def lines(self) -> tuple[Road, ...]:
        return tuple(map(road_through, self.roads))

    @property
    def pays_gold(self) -> bool:
        return self.goal != "fixed gold"

    @property
    def queues(self) -> int:
        """How many enemies come in at each interval."""
        return 1 if self.straight else len(self.entries)

    @property
    def gate_cells(self) -> list[Cell]:
        return [(WALL_COLUMN, row) for row in self.gates]

    def mouth(self, entry: int) -> Point:
        """Where enemies come in."""
        if self.roads:
            return self.lines[self.entries.index(entry)].place(0)
        return ENTRY_X, ENTRIES[entry]

    def mouth_cell(self, entry: int) -> Cell:
        return cell_at(*self.mouth(entry))

    def entry_name(self, entry: int) -> str:
        return f"{ENTRY_NAMES[entry]} {'road' if self.roads else 'entry'}"

    def place_on_wall(self, y: float) -> str:
        """The name of the gate at that height, or else of that stretch of wall."""
        for cell, name in zip(self.gate_cells, _GATE_NAMES[len(self.gates) - 1], strict=False):
            if abs(centre(cell)[1] - y) <= 50:
                return name
        return "north wall" if y < centre((0, ROAD_ROW))[1] else "south wall"

    def blocks(self, cell: Cell) -> bool:
        return cell in self.blocked

    @cached_property
    def blocked(self) -> frozenset[Cell]:
        """The cells that nothing walks over."""
        if self.straight:
            return frozenset()
        return frozenset(cell for cell, name in self.terrain.items() if TERRAIN[name].blocks)

    @cached_property
    def hidden(self) -> frozenset[Cell]:
        """The cells into which towers cannot aim."""
        return frozenset(cell for cell, name in self.terrain.items() if TERRAIN[name].hides)

    @cached_property
    def terrain(self) -> Mapping[Cell, TerrainName]:
        """What lies in each cell outside the castle."""
        names = {symbol: name for name, symbol in SYMBOLS.items()}
        return MappingProxyType({cell: names[self.rows[cell[1]][cell[0] - WALL_COLUMN]] for cell in CELLS})


_GATE_NAMES = (("gate",), ("north gate", "south gate"), ("north gate", "middle gate", "south gate"))


def _is_road(corners: Corners) -> bool:
    if not 2 <= len(corners) <= MOST_CORNERS or not all(map(on_field, corners)):
        return False
    column, row = corners[0]
    return (column == COLUMNS - 1 or row in (0, ROWS - 1)) and corners[-1][0] == WALL_COLUMN


def entries_for(roads: int) -> tuple[int, ...]:
    """So many roads go by the numbers of the middle, north and south entries."""
    return ((3,), (1, 5), (1, 3, 5))[roads - 1]


def north_first(roads: Iterable[Corners]) -> tuple[Corners, ...]:
    def mean_row(corners: Corners) -> float:
        cells = road_through(corners).cells
        return sum(cell[1] for cell, _ in cells) / len(cells)

    return tuple(sorted(roads, key=mean_row))


def walkable_from_gates(battlefield: Battlefield) -> list[Cell]:
    def steps(cell: Cell) -> list[tuple[Cell, float]]:
        if TERRAIN[battlefield.terrain[cell]].blocks:
            return []
        return [(to, 1.0) for to in beside(cell) if not TERRAIN[battlefield.terrain[to]].blocks]

    return [cell for gate in battlefield.gate_cells for cell in search(gate, (), steps, "bfs").opened]


def rows_of(terrain: Mapping[Cell, TerrainName]) -> tuple[str, ...]:
    columns = range(WALL_COLUMN, COLUMNS)
    return tuple("".join(SYMBOLS[terrain[column, row]] for column in columns) for row in range(ROWS))
