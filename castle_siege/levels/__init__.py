"""The campaign: each level's ground, twist and starting gold, read from `levels.toml`."""

from functools import cache
from pathlib import Path
from typing import Literal, TypeAlias

from msgspec import Struct, toml

from castle_siege.field import CELLS, ENTRIES, MOAT_COLUMNS, ROAD_ROW, Cell, TerrainName

MOAT_FROM_LEVEL = 15

Season: TypeAlias = Literal["spring", "summer", "autumn", "winter"]
Patch: TypeAlias = tuple[int, int, int, int]
"""An oval of terrain: its middle column and row, and how many more cells it spreads across and down."""


class Twist(Struct, frozen=True):
    name: str
    about: str
    range: float = 1.0
    prices: float = 1.0
    hero: float = 1.0
    """Multiplies the hero's damage and health. At 0 the hero is away."""
    rest: float = 1.0
    bans: tuple[str, ...] = ()


class Level(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    about: str
    season: Season
    gold: int
    """To start with, before upgrades."""
    income: int
    """Paid at the start of each wave but the first."""
    ground: dict[TerrainName, list[Patch]] = {}
    twist: str = ""
    """A key of `TWISTS`."""
    entries: tuple[int, ...] = tuple(range(len(ENTRIES)))
    """Which of `ENTRIES` are open."""


class Campaign(Struct, frozen=True):
    twists: dict[str, Twist]
    levels: tuple[Level, ...]


_CAMPAIGN = toml.decode(Path(__file__).with_name("levels.toml").read_bytes(), type=Campaign)
TWISTS, LEVELS = _CAMPAIGN.twists, _CAMPAIGN.levels
NO_TWIST = Twist("", "")


def level_of(number: int) -> Level:
    return LEVELS[number - 1]


def twist_of(number: int) -> Twist:
    return TWISTS.get(level_of(number).twist, NO_TWIST)


@cache
def terrain_of(number: int) -> dict[Cell, TerrainName]:
    """What lies in each cell outside the castle. A later patch covers an earlier one."""
    terrain: dict[Cell, TerrainName] = {cell: "road" if cell[1] == ROAD_ROW else "grass" for cell in CELLS}
    for name, patches in level_of(number).ground.items():
        terrain |= {cell: name for patch in patches for cell in CELLS if _covers(patch, cell)}
    if number >= MOAT_FROM_LEVEL:
        terrain |= {cell: "moat" for cell in CELLS if cell[0] in MOAT_COLUMNS}
    return terrain


def _covers(patch: Patch, cell: Cell) -> bool:
    column, row, across, down = patch
    x, y = (cell[0] - column) / (across + 0.4), (cell[1] - row) / (down + 0.4)
    return x * x + y * y <= 1
