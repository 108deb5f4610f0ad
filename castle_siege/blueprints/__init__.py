"""What the player can build, as data. A `--rules` file changes one under its name, such as `[archer]`."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Struct

from common.sim.params import Param, Params

Kind: TypeAlias = Literal["archer", "ballista", "cannon", "frost", "storm", "pit", "barricade", "mine"]
Sort: TypeAlias = Literal["tower", "pit", "barricade", "mine"]
Weight: TypeAlias = Literal["light", "heavy", "blast"]
"""Armour blocks light damage, agility dodges heavy damage, and nothing stops a blast."""
Targeting: TypeAlias = Literal["first", "strongest", "nearest"]


class Blueprint(Params, frozen=True, kw_only=True, cache_hash=True):
    price: Annotated[int, Param("What the first one costs.", low=1, high=100_000, unit="gold")]
    from_level: Annotated[int, Param("The first level on which it can be built.", low=1, high=99)] = 1
    hp: Annotated[float, Param("Its health.", low=1, high=100_000)] = 150.0
    damage: Annotated[float, Param("What a shot does.", low=0, high=100_000)] = 0.0
    weight: Annotated[Weight, Param("Armour blocks light damage, and agility dodges heavy.")] = "blast"
    reload: Annotated[int, Param("The time between shots.", low=4, high=600, unit="ticks")] = 60
    range: Annotated[float, Param("How far it shoots.", low=0, high=600, unit="px")] = 0.0
    shot_speed: Annotated[float, Param("How fast a shot flies.", low=2, high=200, unit="px a tick")] = 14.0
    splash: Annotated[
        float, Param("A shot also hits all within this distance.", low=0, high=200, unit="px")
    ] = 0.0
    chill: Annotated[int, Param("How long a hit slows an enemy.", low=0, high=600, unit="ticks")] = 0
    jumps: Annotated[int, Param("To how many more enemies a shot leaps.", low=0, high=10)] = 0
    income: Annotated[int, Param("What it pays at each wave.", low=0, high=10_000, unit="gold")] = 0
    reaches_air: Annotated[bool, Param("It can hit fliers.")] = False
    targets: Annotated[int, Param("At how many enemies it shoots at once.", low=1, high=10)] = 1
    snipes: Annotated[bool, Param("It prefers specialists, and sees under trees.")] = False
    pierces: Annotated[bool, Param("A shot hits all in its line.")] = False
    all_round: Annotated[bool, Param("A shot hits all in the tower's range.")] = False
    slays: Annotated[float, Param("A hit also takes this share of full health.", low=0, high=1)] = 0.0
    blind: Annotated[float, Param("It cannot aim nearer than this.", low=0, high=600, unit="px")] = 0.0
    corrodes: Annotated[int, Param("How long a hit weakens an enemy.", low=0, high=600, unit="ticks")] = 0
    stuns: Annotated[int, Param("How long a hit stops its target.", low=0, high=110, unit="ticks")] = 0
    silences: Annotated[int, Param("How long a hit stops a talent.", low=0, high=600, unit="ticks")] = 0


# fmt: off
ARCHER = Blueprint(price=60, damage=7.0, weight="light", reload=25, range=140.0, reaches_air=True)
BALLISTA = Blueprint(price=110, damage=56.0, weight="heavy", reload=96, range=185.0, shot_speed=22.0)
CANNON = Blueprint(price=100, from_level=3, damage=18.0, reload=90, range=150.0, shot_speed=9.0, splash=52.0)
FROST = Blueprint(price=90, from_level=10, damage=4.0, reload=50, range=125.0, splash=44.0, chill=100)
STORM = Blueprint(
    price=150, from_level=25, damage=24.0, weight="light", reload=60, range=135.0, shot_speed=200.0, jumps=3,
    reaches_air=True,
)
PIT = Blueprint(price=70, from_level=2)
BARRICADE = Blueprint(price=50, from_level=4, hp=260.0)
MINE = Blueprint(price=160, from_level=18, income=50)
# fmt: on


class KindInfo(Struct, frozen=True):
    """What no rules file changes about a kind of building."""

    title: str
    about: str
    sort: Sort = "tower"
    targeting: Targeting = "first"


KINDS: dict[Kind, KindInfo] = {
    "archer": KindInfo(
        "Archer", "Quick, light arrows. Deadly to goblins, assassins and bats; trolls shrug them off."
    ),
    "ballista": KindInfo(
        "Ballista", "Heavy bolts that fell trolls. The nimble dodge.", targeting="strongest"
    ),
    "cannon": KindInfo("Cannon", "A slow blast that hits a whole crowd. Best over a pit or a barricade."),
    "frost": KindInfo("Frost tower", "Little harm, but it slows all that it touches, even assassins."),
    "storm": KindInfo("Storm tower", "Lightning that leaps from enemy to enemy. Armour blocks it."),
    "pit": KindInfo("Stone pit", "Enemies near it crawl at 35% speed. Assassins leap over.", "pit"),
    "barricade": KindInfo(
        "Barricade", "Enemies on a road must stop and smash it. Off the road, they go round.", "barricade"
    ),
    "mine": KindInfo("Gold mine", "Pays at the start of each wave. It needs a gold vein.", "mine"),
}


class Growth(Struct, frozen=True):
    """A tier, as multiples of the blueprint."""

    price: float
    power: float
    range: float
    hp: float


TIERS = (Growth(1, 1, 1, 1), Growth(1.6, 2, 1.08, 2), Growth(6, 4.2, 1.16, 3.5))
"""Towers have all three tiers; anything else has the first."""
