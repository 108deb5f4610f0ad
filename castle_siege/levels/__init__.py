"""The campaign: each level's ground, twist and starting gold, read from `levels.toml`."""

from functools import cache
from pathlib import Path
from typing import TypeAlias

from msgspec import Struct, json, toml

from castle_siege.field import CELLS, ENTRIES, MOAT_COLUMNS, ROAD_ROW, Cell, TerrainName
from castle_siege.levels.battlefield import Battlefield, Season, Twist, rows_of

MOAT_FROM_LEVEL = 15

Patch: TypeAlias = tuple[int, int, int, int]
"""An oval of terrain: its middle column and row, and how many more cells it spreads across and down."""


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
def battlefield_of(number: int) -> Battlefield:
    """The level as the campaign has it. Once a match has started, ask `castle.battlefield` instead."""
    level = level_of(number)
    return Battlefield(
        number=number,
        name=level.name,
        about=level.about,
        season=level.season,
        twist=twist_of(number),
        gold=level.gold,
        income=level.income,
        entries=level.entries,
        rows=rows_of(terrain_of(number)),
    )


def map_of(number: int) -> str:
    """The level as a match's set-up carries it."""
    return json.encode(battlefield_of(number)).decode()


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
