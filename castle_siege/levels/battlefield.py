"""Every fact of one level. A match carries its own, so that it stays the same when the campaign is edited."""

from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import Literal, TypeAlias

from msgspec import Struct

from castle_siege.field import CELLS, COLUMNS, ENTRIES, ROWS, WALL_COLUMN, Cell, TerrainName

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
}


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


class Battlefield(Struct, frozen=True, cache_hash=True):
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

    def __post_init__(self) -> None:
        width = COLUMNS - WALL_COLUMN
        if len(self.rows) != ROWS or any(len(row) != width for row in self.rows):
            raise ValueError(f"a map has {ROWS} rows of {width} cells")
        if not set("".join(self.rows)) <= set(SYMBOLS.values()):
            raise ValueError(f"a map is drawn with {' '.join(SYMBOLS.values())}")
        if not self.entries or not set(self.entries) <= set(range(len(ENTRIES))):
            raise ValueError(f"a map's entries are one or more of 0 to {len(ENTRIES) - 1}")

    @property
    def terrain(self) -> Mapping[Cell, TerrainName]:
        """What lies in each cell outside the castle."""
        return _read_rows(self.rows)


def rows_of(terrain: Mapping[Cell, TerrainName]) -> tuple[str, ...]:
    columns = range(WALL_COLUMN, COLUMNS)
    return tuple("".join(SYMBOLS[terrain[column, row]] for column in columns) for row in range(ROWS))


@lru_cache(maxsize=64)
def _read_rows(rows: tuple[str, ...]) -> Mapping[Cell, TerrainName]:
    names = {symbol: name for name, symbol in SYMBOLS.items()}
    return MappingProxyType({(column, row): names[rows[row][column - WALL_COLUMN]] for column, row in CELLS})
