"""The enemies as data. A `--rules` file changes a type, or adds one, under `[enemies.NAME]`."""

from math import floor
from typing import Annotated, Literal

from common.sim.params import Param, Params


def whole(number: float) -> int:
    """`floor`, but not fooled when 0.58 × 50 comes out a hair under 29."""
    return floor(number + 1e-9)


class EnemyType(Params, frozen=True, kw_only=True):
    hp: Annotated[float, Param("Its health, before the wave's multiplier.", low=1, high=100_000)]
    speed: Annotated[
        float, Param("Its speed, before the wave's multiplier.", low=0.1, high=20, unit="px a tick")
    ]
    damage: Annotated[
        float, Param("What a strike does, before the wave's multiplier.", low=1, high=10_000)
    ] = 10.0
    gold: Annotated[int, Param("What the player gets for a kill.", low=0, high=10_000)] = 10
    radius: Annotated[float, Param("Its size.", low=4, high=40, unit="px")] = 15.0
    armour: Annotated[float, Param("The share of light damage that it blocks.", low=0, high=0.95)] = 0.0
    agility: Annotated[float, Param("The share of heavy damage that it dodges.", low=0, high=0.95)] = 0.0
    ignores_pits: Annotated[bool, Param("Pits do not slow it.")] = False
    raids: Annotated[bool, Param("It takes the warlord's orders instead of marching.")] = False
    talent: Annotated[
        Literal["none", "flock", "split", "heal", "shelter", "sabotage", "bombard", "dig", "drum"],
        Param("What it can be ordered to do. One that flocks also flies."),
    ] = "none"
    looks_like: Annotated[
        Literal[
            "goblin", "orc", "troll", "assassin", "raider", "bat", "slime", "shaman", "shield_bearer",
            "sapper", "catapult", "burrower", "drummer",
        ],
        Param("Whose picture it has."),
    ] = "orc"  # fmt: skip
    from_level: Annotated[int, Param("The first level on which it comes.", low=1, high=99)] = 1
    count: Annotated[int, Param("How many come in a wave, before the two terms below.", low=0, high=5000)] = 0
    per_level: Annotated[
        float, Param("This many more for each level past `level_zero`.", low=0, high=100)
    ] = 0.0
    per_wave: Annotated[float, Param("This many more for each wave.", low=0, high=100)] = 0.0
    level_zero: Annotated[int, Param("The level from which `per_level` counts.", low=0, high=50)] = 0
    at_least: Annotated[int, Param("The fewest in a wave.", low=0, high=5000)] = 1
    round_each: Annotated[bool, Param("Round the two terms down one by one, not their sum.")] = False

    @property
    def flies(self) -> bool:
        return self.talent == "flock"

    def how_many(self, level: int, wave: int) -> int:
        if level < self.from_level:
            return 0
        by_level, by_wave = self.per_level * (level - self.level_zero), self.per_wave * wave
        more = whole(by_level) + whole(by_wave) if self.round_each else whole(by_level + by_wave)
        return max(self.at_least, self.count + more)


# fmt: off
ENEMY_TYPES = {
    "goblin": EnemyType(
        hp=38.0, speed=1.3, damage=10.0, gold=10, radius=13.0, agility=0.7, looks_like="goblin",
        from_level=1, count=3, per_level=0.6, per_wave=1.5, round_each=True,
    ),
    "orc": EnemyType(
        hp=100.0, speed=0.75, damage=22.0, gold=28, radius=18.0, armour=0.3, agility=0.3, looks_like="orc",
        from_level=3, per_level=0.4, per_wave=0.9, level_zero=2,
    ),
    "troll": EnemyType(
        hp=280.0, speed=0.38, damage=45.0, gold=65, radius=26.0, armour=0.7, looks_like="troll",
        from_level=8, per_level=0.22, per_wave=0.4, level_zero=7,
    ),
    "assassin": EnemyType(
        hp=15.0, speed=2.5, damage=14.0, gold=14, radius=11.0, agility=0.8, looks_like="assassin",
        from_level=12, per_level=0.1, per_wave=0.4, level_zero=6, ignores_pits=True,
    ),
    "raider": EnemyType(
        hp=55.0, speed=0.9, damage=12.0, gold=30, radius=15.0, agility=0.4, looks_like="raider",
        from_level=5, count=1, per_level=0.04, per_wave=0.15, raids=True,
    ),
    "bat": EnemyType(
        hp=14.0, speed=0.8, damage=3.0, gold=4, radius=10.0, talent="flock", looks_like="bat",
        from_level=9, count=5, per_wave=0.3,
    ),
    "slime": EnemyType(
        hp=70.0, speed=0.6, damage=14.0, gold=20, radius=17.0, agility=0.3, talent="split",
        looks_like="slime", from_level=14, count=2, per_wave=0.1,
    ),
    "shaman": EnemyType(
        hp=70.0, speed=0.8, damage=8.0, gold=35, radius=15.0, agility=0.3, talent="heal", looks_like="shaman",
        from_level=19, count=1, per_wave=0.1,
    ),
    "shield_bearer": EnemyType(
        hp=200.0, speed=0.55, damage=18.0, gold=45, radius=20.0, armour=0.8, talent="shelter",
        looks_like="shield_bearer", from_level=23, count=1, per_wave=0.08,
    ),
    "sapper": EnemyType(
        hp=80.0, speed=0.9, damage=12.0, gold=35, radius=14.0, agility=0.4, talent="sabotage",
        looks_like="sapper", from_level=28, count=1, per_wave=0.1,
    ),
    "catapult": EnemyType(
        hp=130.0, speed=0.45, damage=14.0, gold=50, radius=23.0, talent="bombard",
        looks_like="catapult", from_level=33, count=1, per_wave=0.06,
    ),
    "burrower": EnemyType(
        hp=90.0, speed=0.6, damage=18.0, gold=35, radius=16.0, armour=0.2, talent="dig",
        looks_like="burrower", from_level=37, count=1, per_wave=0.1,
    ),
    "drummer": EnemyType(
        hp=90.0, speed=0.9, damage=10.0, gold=35, radius=16.0, agility=0.3, talent="drum",
        looks_like="drummer", from_level=42, count=1, per_wave=0.06,
    ),
}
# fmt: on
