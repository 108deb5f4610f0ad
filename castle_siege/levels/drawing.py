"""Reads the map that a student draws under `[map]` in a rules file."""

from functools import lru_cache
from typing import Annotated, Literal

from msgspec import structs

from castle_siege.field import COLUMNS, ENTRIES, ROAD_ROW, ROWS, WALL_COLUMN, Cell
from castle_siege.levels.battlefield import (
    MOST_ROADS,
    NO_TWIST,
    SYMBOLS,
    Battlefield,
    entries_for,
    north_first,
    walkable_from_gates,
)
from castle_siege.levels.roads import Corners
from common.errors import printable
from common.sim.config.checking import BadValueError
from common.sim.params import Param, Params

ROAD = SYMBOLS["road"]
MOST_TRIES = 5000
"""Of cells, in tracing the roads. Only a wide patch of road needs more."""
SIDES = ((-1, 0), (0, -1), (0, 1), (1, 0))
STRAIGHT_ROAD = ((COLUMNS - 1, ROAD_ROW), (WALL_COLUMN, ROAD_ROW))


class DrawnMap(Params, frozen=True, kw_only=True):
    ground: Annotated[str, Param("13 lines of 29 symbols, with the castle on the left.")]
    season: Annotated[Literal["spring", "summer", "autumn", "winter"], Param("How it looks.")] = "summer"

    def __post_init__(self) -> None:
        _read(self.ground)

    def over(self, level: Battlefield) -> Battlefield:
        """The drawing, with that level's number, gold and boss."""
        return structs.replace(
            _read(self.ground),
            number=level.number,
            season=self.season,
            gold=level.gold,
            income=level.income,
            boss=level.boss,
        )


@lru_cache(maxsize=8)
def _read(ground: str) -> Battlefield:
    rows = _rows(ground)
    plain = Battlefield(1, "Your map", "A map from a rules file.", "summer", NO_TWIST, 0, 0, (3,), rows)
    paved = {cell for cell, name in plain.terrain.items() if name == "road"}
    if not paved:
        return _open_ground(plain)
    roads = north_first(_trace(paved))
    if roads == (STRAIGHT_ROAD,):
        return structs.replace(plain, entries=tuple(range(len(ENTRIES))))
    gates = tuple(sorted({road[-1][1] for road in roads}))
    return structs.replace(plain, roads=roads, gates=gates, entries=entries_for(len(roads)))


def _refuse(cause: str) -> BadValueError:
    return BadValueError(cause, "map", "ground")


def _rows(ground: str) -> tuple[str, ...]:
    """Spaces, blank lines and capitals make no difference."""
    rows = tuple("".join(line.split()).lower() for line in ground.splitlines() if line.strip())
    width = COLUMNS - WALL_COLUMN
    if len(rows) != ROWS:
        spaces = " Blank lines do not count: draw grass with a full stop." * (
            len(ground.splitlines()) >= ROWS > len(rows)
        )
        raise _refuse(f"a map has {ROWS} lines, and this one has {len(rows)}.{spaces}")
    for number, row in enumerate(rows, 1):
        if strange := next((symbol for symbol in row if symbol not in SYMBOLS.values()), None):
            legend = ", ".join(f"{symbol} {name}" for name, symbol in SYMBOLS.items())
            raise _refuse(f"line {number} of the map has '{printable(strange)}'. Draw with: {legend}.")
        if len(row) != width:
            raise _refuse(f"line {number} of the map has {len(row)} symbols, and needs {width}.")
    return rows


def _open_ground(plain: Battlefield) -> Battlefield:
    entries = entries_for(MOST_ROADS)
    reached = walkable_from_gates(plain)
    usable = tuple(entry for entry in entries if plain.mouth_cell(entry) in reached)
    if not usable:
        raise _refuse("with no road, enemies need a way round the rocks and water to the middle of the wall.")
    return structs.replace(plain, entries=usable, open_ground=True)


def _trace(paved: set[Cell]) -> list[Corners]:
    """Every way to the wall. It takes each branch of a fork, and goes straight over a cross."""
    ways = [[cell] for cell in sorted(paved) if _is_mouth(cell, paved)]
    if not ways:
        raise _refuse("no road starts on the right, top or bottom edge. Draw each road one cell wide.")
    roads: list[Corners] = []
    longest = ways[0]
    for _ in range(MOST_TRIES):
        if not ways or len(roads) > MOST_ROADS:
            break
        way = ways.pop()
        longest = max(longest, way, key=len)
        if way[-1][0] == WALL_COLUMN:
            roads.append(_corners(way))
        else:
            ways += [[*way, cell] for cell in _onward(way, paved) if cell not in way]
    if ways or len(roads) > MOST_ROADS:
        raise _refuse(f"the map has more than {MOST_ROADS} ways to the wall. Draw each road one cell wide.")
    if not roads:
        column, row = longest[-1]
        raise _refuse(
            f"no road leads to the left edge: it stops on line {row + 1} of the map, at symbol "
            f"{column - WALL_COLUMN + 1}. Join each {ROAD} to the next by a side, with no gap."
        )
    return roads


def _beside(cell: Cell, paved: set[Cell]) -> list[Cell]:
    return [to for across, down in SIDES if (to := (cell[0] + across, cell[1] + down)) in paved]


def _is_mouth(cell: Cell, paved: set[Cell]) -> bool:
    on_edge = cell[0] == COLUMNS - 1 or cell[1] in (0, ROWS - 1)
    return on_edge and cell[0] != WALL_COLUMN and len(_beside(cell, paved)) == 1


def _onward(way: list[Cell], paved: set[Cell]) -> list[Cell]:
    choices = _beside(way[-1], paved)
    if len(choices) < len(SIDES):
        return choices
    (from_x, from_y), (x, y) = way[-2:]
    return [(2 * x - from_x, 2 * y - from_y)]


def _corners(way: list[Cell]) -> Corners:
    turns = [
        here
        for before, here, after in zip(way, way[1:], way[2:], strict=False)
        if before[0] != after[0] and before[1] != after[1]
    ]
    return way[0], *turns, way[-1]
