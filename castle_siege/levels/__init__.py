"""The campaign: each level's ground, twist and starting gold, read from `levels.toml`."""

from functools import cache
from pathlib import Path
from typing import TypeAlias

from msgspec import Struct, json, toml

from castle_siege.field import CELLS, ENTRIES, MOAT_COLUMNS, ROAD_ROW, Cell, TerrainName
from castle_siege.levels.battlefield import (
    NO_TWIST,
    Battlefield,
    Goal,
    Season,
    Twist,
    entries_for,
    north_first,
    rows_of,
)
from castle_siege.levels.roads import Corners, road_through

MOAT_FROM_LEVEL = 15
SHORT_UP_TO_LEVEL, SHORT_MINUTES, LONG_MINUTES = 20, 6, 10
OVER_THE_ROAD = ("marsh", "forest", "ice")
"""A road runs on under these. It is cut through any other ground."""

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
    """Which of `ENTRIES` are open, on a level with no `roads`."""
    roads: tuple[str, ...] = ()
    """Each is its corners, as in "31,4 22,4 22,8 3,8"."""
    gates: tuple[int, ...] = ()
    """Only open ground lists them. A road has one where it ends."""
    goal: Goal = "wall"
    track: tuple[Cell, ...] = ()
    boss: str = ""

    @property
    def corners(self) -> tuple[Corners, ...]:
        return north_first(tuple(map(_cell, road.split())) for road in self.roads)


def _cell(written: str) -> Cell:
    column, row = written.split(",")
    return int(column), int(row)


class Campaign(Struct, frozen=True):
    twists: dict[str, Twist]
    levels: tuple[Level, ...]


_CAMPAIGN = toml.decode(Path(__file__).with_name("levels.toml").read_bytes(), type=Campaign)
TWISTS, LEVELS = _CAMPAIGN.twists, _CAMPAIGN.levels


def level_of(number: int) -> Level:
    return LEVELS[number - 1]


def twist_of(number: int) -> Twist:
    return TWISTS.get(level_of(number).twist, NO_TWIST)


@cache
def battlefield_of(number: int) -> Battlefield:
    """The level as the campaign has it. Once a match has started, ask `castle.battlefield` instead."""
    level = level_of(number)
    roads = level.corners
    road_gates = tuple(sorted({road[-1][1] for road in roads}))
    minutes = SHORT_MINUTES if number <= SHORT_UP_TO_LEVEL else LONG_MINUTES
    return Battlefield(
        number=number,
        name=level.name,
        about=level.about,
        season=level.season,
        twist=twist_of(number),
        gold=level.gold,
        income=level.income,
        entries=entries_for(len(roads)) if roads else level.entries,
        rows=rows_of(terrain_of(number)),
        roads=roads,
        open_ground=bool(level.gates),
        gates=level.gates or road_gates or (ROAD_ROW,),
        goal=level.goal,
        track=level.track,
        boss=level.boss,
        minutes=minutes if roads or level.gates else 0,
    )


def map_of(number: int) -> str:
    """The level as a match's set-up carries it."""
    return json.encode(battlefield_of(number)).decode()


def terrain_of(number: int) -> dict[Cell, TerrainName]:
    """What lies in each cell outside the castle. A later patch covers an earlier one."""
    level = level_of(number)
    terrain: dict[Cell, TerrainName] = dict.fromkeys(CELLS, "grass")
    for name, patches in level.ground.items():
        terrain |= {cell: name for patch in patches for cell in CELLS if _covers(patch, cell)}
    terrain |= {cell: "road" for cell in _paved(level) if terrain[cell] not in OVER_THE_ROAD}
    if number >= MOAT_FROM_LEVEL:
        terrain |= {cell: "moat" for cell in CELLS if cell[0] in MOAT_COLUMNS}
    return terrain


def _paved(level: Level) -> list[Cell]:
    if not level.roads and not level.gates:
        return [cell for cell in CELLS if cell[1] == ROAD_ROW]
    cells = [cell for corners in level.corners for cell, _ in road_through(corners).cells]
    if level.track:  # a caravan's runs north and south
        (column, first), (_, last) = level.track[0], level.track[-1]
        cells += [(column, row) for row in range(min(first, last), max(first, last) + 1)]
    return cells


def _covers(patch: Patch, cell: Cell) -> bool:
    column, row, across, down = patch
    x, y = (cell[0] - column) / (across + 0.4), (cell[1] - row) / (down + 0.4)
    return x * x + y * y <= 1
