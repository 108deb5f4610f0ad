"""Every rule number that `--rule` and `--rules` can change. The wave formula's defaults are classic."""

from typing import Annotated

from msgspec import field

from castle_siege import blueprints
from castle_siege.blueprints import Blueprint
from castle_siege.blueprints.upgrades import Upgrades
from castle_siege.enemy_types import ENEMY_TYPES, EnemyType
from castle_siege.levels import LEVELS
from castle_siege.levels.drawing import DrawnMap
from common.errors import InputError
from common.sim.params import Options, Param, Params

MAX_WAVE = 5000


class WaveFormula(Params, frozen=True, kw_only=True):
    few: Annotated[int, Param("The number of waves on the first levels.", low=1, high=50)] = 5
    more: Annotated[int, Param("The number of waves from level `more_from`.", low=1, high=50)] = 7
    more_from: Annotated[int, Param("The first level with `more` waves.", low=1, high=99)] = 15
    growing_from: Annotated[int, Param("Each level past this one adds a wave.", low=1, high=99)] = 21
    most: Annotated[int, Param("The number of waves stops growing here.", low=1, high=50)] = 20
    hp_per_level: Annotated[float, Param("Each level adds this share of health.", low=0, high=10)] = 0.10
    hp_per_wave: Annotated[float, Param("Each wave adds this share of health.", low=0, high=10)] = 0.22
    speed_per_level: Annotated[float, Param("Each level adds this share of speed.", low=0, high=1)] = 0.05
    speed_per_wave: Annotated[float, Param("Each wave adds this share of speed.", low=0, high=1)] = 0.08
    interval: Annotated[
        float, Param("The time between two enemies, at level 0.", low=0, high=600, unit="ticks")
    ] = 56.0
    interval_per_level: Annotated[
        float, Param("Each level takes this off.", low=0, high=50, unit="ticks")
    ] = 0.5
    least_interval: Annotated[
        float, Param("The interval stops shrinking here.", low=0, high=600, unit="ticks")
    ] = 14.0


class Boss(Params, frozen=True, kw_only=True):
    """A troll, with these multipliers on top of its wave's."""

    hp: Annotated[float, Param("Multiplies its health and its gold.", low=0.01, high=100, unit="×")] = 5.0
    speed: Annotated[float, Param("Multiplies its speed.", low=0.1, high=5, unit="×")] = 0.8
    grown_at: Annotated[
        int, Param("Before this level, it strikes more softly in proportion.", low=1, high=50)
    ] = 6


class HeroType(Params, frozen=True, kw_only=True):
    hp: Annotated[float, Param("The hero's health.", low=1, high=100_000)] = 120.0
    speed: Annotated[float, Param("How fast the hero runs.", low=0.5, high=20, unit="px a tick")] = 3.6
    damage: Annotated[float, Param("What a sword blow does. It is light damage.", low=0, high=100_000)] = 16.0
    reload: Annotated[int, Param("The time between blows.", low=4, high=600, unit="ticks")] = 26
    reach: Annotated[
        float, Param("How far the sword reaches, to an enemy's edge.", low=10, high=300, unit="px")
    ] = 52.0
    respawn: Annotated[int, Param("How long a fallen hero is gone.", low=1, high=7200, unit="ticks")] = 600
    shock_damage: Annotated[float, Param("What the shockwave does. It is a blast.", low=0, high=100_000)] = (
        45.0
    )
    shock_radius: Annotated[float, Param("How far the shockwave spreads.", low=10, high=400, unit="px")] = (
        125.0
    )
    shock_stun: Annotated[int, Param("How long the shockwave stuns.", low=0, high=110, unit="ticks")] = 90
    shock_reload: Annotated[int, Param("The time between shockwaves.", low=120, high=7200, unit="ticks")] = (
        1080
    )


class SiegeOptions(Options, frozen=True, kw_only=True):
    boss_escort: Annotated[bool, Param("The last wave comes with its boss. If not, the boss is alone.")] = (
        True
    )
    wall: Annotated[
        float, Param("The wall's health, before upgrades.", low=1, high=1e9, label="Wall health")
    ] = 400.0
    start_gold: Annotated[
        float, Param("Multiplies the gold that a level starts with.", low=0, high=1000, unit="×")
    ] = 1.0
    first_rest: Annotated[int, Param("The time before the first wave.", low=1, high=36_000, unit="ticks")] = (
        1500
    )
    rest: Annotated[
        int, Param("The time from a wave's end to the next.", low=1, high=36_000, unit="ticks")
    ] = 300
    waves: WaveFormula = WaveFormula()
    enemies: dict[str, EnemyType] = field(default_factory=ENEMY_TYPES.copy)
    boss: Boss = Boss()
    hero: HeroType = HeroType()
    archer: Blueprint = blueprints.ARCHER
    ballista: Blueprint = blueprints.BALLISTA
    cannon: Blueprint = blueprints.CANNON
    frost: Blueprint = blueprints.FROST
    storm: Blueprint = blueprints.STORM
    pit: Blueprint = blueprints.PIT
    barricade: Blueprint = blueprints.BARRICADE
    mine: Blueprint = blueprints.MINE
    upgrades: Upgrades | None = None
    """None stands for what two stars on every earlier level would buy."""
    map: DrawnMap | None = None
    """None stands for the level's own."""

    def __post_init__(self) -> None:
        last_wave = max(self.waves.few, self.waves.more, self.waves.most) - 1
        largest = sum(kind.how_many(len(LEVELS), last_wave) for kind in self.enemies.values())
        if largest > MAX_WAVE:
            raise InputError(
                f"by the last level these rules put {largest} enemies in one wave, and the limit is "
                f"{MAX_WAVE}. Lower an enemy's count, per_level or per_wave."
            )
