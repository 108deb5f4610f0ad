"""Everything on the field. A field that ends in `_at` holds a tick.

A struct with `gc=False` can be in no reference cycle, and is quicker to change and to copy.
"""

from typing import Annotated

from msgspec import Struct

from castle_siege.blueprints import Blueprint, Kind, Targeting
from castle_siege.blueprints.upgrades import Upgrades
from castle_siege.commands import Raid, Task
from castle_siege.field import CENTRE_Y, WALL_X, Cell
from castle_siege.levels import battlefield_of
from castle_siege.levels.battlefield import Battlefield
from castle_siege.options import HeroType, SiegeOptions
from common.sim.dice import Dice
from common.sim.params import Limits, Param
from common.sim.point import Point

LONG_AGO = -10_000
OFF_ROAD = -1
HERO_HOME = (WALL_X + 110, CENTRE_Y)


class AttackerLimits(Limits, frozen=True, kw_only=True):
    sight: Annotated[
        float,
        Param(
            "How far a raider can see.",
            low=40,
            high=600,
            unit="px",
            label="Raider sight",
            group="Senses",
            telling=True,
        ),
    ]
    toughness: Annotated[
        float,
        Param(
            "Multiplies the health of enemies yet to come.",
            low=0.25,
            high=4,
            unit="×",
            group="Handicap",
            telling=True,
        ),
    ] = 1.0


class Enemy(Struct, kw_only=True, gc=False):
    id: int
    kind: str
    """A key of the option `enemies`."""
    boss: bool
    x: float
    y: float
    hp: float
    max_hp: float
    speed: float
    damage: int
    gold: int
    radius: float
    armour: float
    agility: float
    ignores_pits: bool
    raids: bool
    born_at: int
    hit_at: int = LONG_AGO
    struck_at: int = LONG_AGO
    chilled_until: int = 0
    stunned_until: int = 0
    halted: bool = False
    """It stands before something, striking it."""
    hidden: bool = False
    incoming: float = 0.0
    """The damage already in the air. Towers waste no shot on an enemy that it will kill."""
    order: Raid | None = None
    waypoint: int = 0
    velocity: Point = (0.0, 0.0)
    """A flier's, or a raider's while it follows an order."""
    wave: int = 0
    to_go: float = 0.0
    """How far it still has to walk to the wall, in px."""
    road: int = OFF_ROAD
    """An index of the battlefield's `roads`."""
    along: float = 0.0
    offset: float = 0.0
    """How far it is along its road, and to the side of the centre line."""
    talent: str = ""
    """A key of `TALENTS` or of `BOSSES`, for one that takes a `Task`."""
    task: Task | None = None
    ready_at: int = 0
    """When it can next use its talent. For a boss with a task, when that attack comes."""
    waits_at: float = 0.0
    """For this tick, it lets its `to_go` fall no lower."""
    flies: bool = False
    underground: bool = False
    surfaces_at: float = 0.0
    """The `to_go` at which its tunnel ends."""
    sheltered_until: int = 0
    hasted_until: int = 0
    corroded_until: int = 0
    silenced_until: int = 0
    broke_through: bool = False


class Building(Struct, kw_only=True, gc=False):
    kind: Kind
    cell: Cell
    stats: Blueprint
    """With its tier, the upgrades, the twist and the terrain applied."""
    hp: float
    paid: int
    built_at: int
    targeting: Targeting
    tier: int = 1
    ready_at: int = 0
    fired_at: int = LONG_AGO
    aim: Point | None = None
    """Where it last shot."""
    speciality: str = ""
    jammed_until: int = 0


class Shot(Struct, gc=False):
    """It follows its target and lands on a set tick, so that no enemy is fast enough to slip through it."""

    kind: Kind
    stats: Blueprint
    origin: Point
    target: int
    aim: Point
    """Where it lands if the target has died."""
    fired_at: int
    lands_at: int


class Hero(Struct):
    stats: HeroType
    hp: float
    x: float = HERO_HOME[0]
    y: float = HERO_HOME[1]
    goal: Point = HERO_HOME
    back_at: int = 0
    """When a fallen hero returns."""
    struck_at: int = LONG_AGO
    hurt_at: int = LONG_AGO
    shock_at: int = 0
    """When the shockwave is ready."""
    home: Point = HERO_HOME

    @property
    def alive(self) -> bool:
        return self.hp > 0


class Ward(Struct):
    """A village or a caravan. The level is lost if it falls."""

    name: str
    x: float
    y: float
    hp: float
    max_hp: float


class Layout(Struct, frozen=True, cache_hash=True):
    """Where things stand. It changes seldom, so the maps made from it are cached under it."""

    level: int
    pits: tuple[Cell, ...] = ()
    barricades: tuple[Cell, ...] = ()
    mines: tuple[Cell, ...] = ()
    towers: tuple[tuple[Cell, Blueprint], ...] = ()
    map: Battlefield | None = None
    """A match always has its own. A layout made by hand may leave it out, and gets the campaign's."""

    @property
    def battlefield(self) -> Battlefield:
        return self.map or battlefield_of(self.level)

    @property
    def solid(self) -> frozenset[Cell]:
        """The buildings that stand in a walker's way."""
        return frozenset((*self.barricades, *self.mines, *(cell for cell, _ in self.towers)))


class Castle(Struct, kw_only=True):
    """The defender's side. The functions in `shop` answer questions about it."""

    level: int
    gold: int
    wall: float
    max_wall: float
    catalogue: dict[Kind, tuple[Blueprint, ...]]
    """Each tier of each kind, with the upgrades and the twist applied."""
    layout: Layout
    buildings: dict[Cell, Building] = {}
    changes: int = 0
    """How often the layout has changed."""
    repairs: int = 0
    ward: Ward | None = None

    @property
    def battlefield(self) -> Battlefield:
        """The level that is being played: its ground, twist, entries and so on."""
        return self.layout.battlefield


class Wave(Struct, frozen=True):
    counts: dict[str, int]
    """How many of each type, leaving out the boss."""
    hp: float
    speed: float
    damage: float
    interval: float
    boss: bool


class Column(Struct):
    """A wave that is still coming in: a first-in, first-out queue."""

    wave: int
    queue: list[str]
    boss: bool
    """The boss is still to come, after the queue."""
    next_at: float


class Breach(Struct):
    """What one sort of enemy has done at one place."""

    kind: str
    """A key of the option `enemies`, or "boss"."""
    place: str
    at: Point
    damage: float = 0.0


class Plot(Struct, frozen=True):
    """A building, as a checkpoint keeps it."""

    kind: Kind
    cell: Cell
    tier: int
    speciality: str
    paid: int
    targeting: Targeting


class Checkpoint(Struct, frozen=True):
    wave: int
    """How many waves had started."""
    gold: int
    wall: float
    ward: float
    lowest_wall: float
    repairs: int
    plots: tuple[Plot, ...]
    kills: int = 0
    hero_kills: int = 0
    gold_earned: int = 0


class Tally(Struct):
    kills: int = 0
    hero_kills: int = 0
    gold_earned: int = 0
    wall_damage: float = 0.0
    lowest_wall: float = 1.0
    """As a share of the whole. It decides the stars, so repairs buy none."""
    buildings_lost: int = 0
    breaches: list[Breach] = []
    last_breach_at: int = LONG_AGO


class State(Struct, kw_only=True):
    seed: int
    options: SiegeOptions
    upgrades: Upgrades
    waves: list[Wave]
    castle: Castle
    hero: Hero | None
    """None on a level where the hero is away."""
    dice: Dice
    entry: int
    next_wave_at: int | None
    """None while a wave is being fought."""
    tick: int = 0
    wave: int = 0
    """How many waves have started, which is also the index of the next."""
    wave_started_at: int = LONG_AGO
    columns: list[Column] = []
    enemies: dict[int, Enemy] = {}
    spawned: int = 0
    shots: list[Shot] = []
    toughness: float = 1.0
    sight: float = 0.0
    tally: Tally
    longest_wait: int = 0
    """From a wave's last arrival to the next wave. At 0, each wave is fought to the end."""
    overdue_at: int | None = None
    checkpoint: Checkpoint | None = None
    next_checkpoint: Checkpoint | None = None
    taken_up: bool = False
    """The match began at a checkpoint."""
