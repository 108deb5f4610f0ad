"""What the keeper could buy next, and what each would be worth.

One measure serves for all: the extra damage that an enemy would take on its way to the wall.
"""

from collections.abc import Iterator
from math import fsum
from typing import Annotated, Literal

from msgspec import Struct

from castle_siege import shop
from castle_siege.ai.maps import damage_rate, exposure, firepower, lane
from castle_siege.blueprints import KINDS, Blueprint, Kind, Weight
from castle_siege.commands import Build, Upgrade
from castle_siege.damage import STRIKE_TICKS, effect
from castle_siege.enemy_types import EnemyType
from castle_siege.field import CELLS, PIT_RADIUS, PIT_SLOW, TERRAIN, WALL_COLUMN, Cell, around
from castle_siege.view import View
from castle_siege.waves import BOSS_KIND
from common.sim.dice import Dice
from common.sim.game import TICKS_PER_SECOND
from common.sim.params import Limits, Param

WEIGHTS: tuple[Weight, ...] = ("light", "heavy", "blast")


class BuyerParams(Limits, frozen=True, kw_only=True):
    towers: Annotated[
        Literal["mix", "archer", "ballista", "cannon", "frost", "storm"],
        Param("The kinds of tower that it builds.", group="Building", telling=True),
    ]
    sites: Annotated[
        int,
        Param(
            "How many random sites it weighs for each kind of building.",
            low=1,
            high=60,
            group="Building",
            telling=True,
        ),
    ]
    crowd: Annotated[
        float,
        Param(
            "How many more enemies it expects a splash, or two leaps, to hit.",
            low=0,
            high=5,
            group="Building",
        ),
    ]
    boss_worry: Annotated[
        float,
        Param(
            "As the last wave nears, the boss counts as this many trolls.", low=0, high=50, group="Building"
        ),
    ]
    linger: Annotated[
        float,
        Param(
            "How long it expects an enemy to stand at a barricade or the wall.",
            low=0,
            high=30,
            unit="s",
            group="Building",
        ),
    ]
    pits: Annotated[float, Param("Multiplies the worth of a pit.", low=0, high=5, unit="×", group="Building")]
    barricades: Annotated[
        float, Param("Multiplies the worth of a barricade.", low=0, high=5, unit="×", group="Building")
    ]
    frost: Annotated[
        float,
        Param(
            "The share by which it expects a first frost tower to help the rest.",
            low=0,
            high=2,
            group="Building",
        ),
    ]
    payback: Annotated[
        float,
        Param(
            "It digs a mine that will repay its price this many times.",
            low=1,
            high=20,
            unit="×",
            group="Building",
        ),
    ]


class Purchase(Struct, frozen=True):
    command: Build | Upgrade
    kind: Kind
    price: int
    damage: float = 0.0
    """What its own shots would add."""
    delay: float = 0.0
    """What the other towers would add while it holds the enemy up."""

    @property
    def label(self) -> str:
        return f"upgrade {self.kind}" if isinstance(self.command, Upgrade) else self.kind


class Buyer:
    def __init__(self, view: View, params: BuyerParams) -> None:
        self.view, self.params, self.castle = view, params, view.castle
        self.fire = firepower(view.castle.layout)
        self.traffic = self._traffic()
        self.usefulness = self._usefulness()

    def _traffic(self) -> dict[Cell, float]:
        """The seconds that an enemy spends in each cell, with the weakest lanes counting most."""
        view, layout = self.view, self.castle.layout
        speed = view.types["orc"].speed * view.wave.speed
        # The warlord prefers lanes with little fire, so expect most enemies there.
        danger = {}
        for entry in view.entries:
            damage = exposure(layout, entry, speed) + 1  # the 1 avoids dividing by zero
            danger[entry] = 1 / (damage * damage)
        total_danger = fsum(danger.values())

        terrain = layout.battlefield.terrain
        traffic = dict.fromkeys(CELLS, 0.0)
        for entry in view.entries:
            for cell, seconds in lane(layout, entry, speed).items():
                if TERRAIN[terrain[cell]].hides:
                    continue  # no tower can aim here
                column, row = cell
                held_up = column == WALL_COLUMN or (column - 1, row) in layout.barricades
                waiting = self.params.linger if held_up else 0.0
                traffic[cell] += (seconds + waiting) * danger[entry] / total_danger
        return traffic

    def _usefulness(self) -> dict[Weight, float]:
        """How much of each weight of damage gets through, with the worst covered enemies counting most."""
        threats = self._threats()
        total_threat = fsum([threat for _, threat in threats]) or 1.0
        usefulness = {}
        for weight in WEIGHTS:
            gets_through = [threat * effect(weight, kind) for kind, threat in threats]
            usefulness[weight] = fsum(gets_through) / total_threat
        return usefulness

    def _threats(self) -> list[tuple[EnemyType, float]]:
        """A type is a threat if it is many, tough and quick, and today's towers do little to it."""
        view, towers = self.view, self.castle.layout.towers
        rates = {}
        for weight in WEIGHTS:
            rates[weight] = fsum([damage_rate(stats) for _, stats in towers if stats.weight == weight])
        threats = []
        for name, kind in view.types.items():
            count: float = view.wave.counts[name]
            if name == BOSS_KIND:
                count += self.params.boss_worry / (1 + view.waves_left)
            cover = 1 + fsum([rate * effect(weight, kind) for weight, rate in rates.items()])
            threat = count * kind.hp * kind.speed / (cover * cover)
            threats.append((kind, threat))
        return threats

    def options(self, dice: Dice) -> Iterator[Purchase]:
        yield from self.new_buildings(dice)
        yield from self.upgrades()

    def new_buildings(self, dice: Dice) -> Iterator[Purchase]:
        """Weighing every cell would be slow, so it tries a few at random where enemies walk."""
        busy = [cell for cell, seconds in self.traffic.items() if seconds] or CELLS
        for kind in filter(self.wants, KINDS):
            price = shop.price(self.castle, kind)
            picks = [dice.choice(busy) for _ in range(self.params.sites)]
            for cell in dict.fromkeys(picks):  # each cell once, in the order drawn
                if KINDS[kind].sort == "tower":
                    # A road takes no tower, so look beside the lane too.
                    cell, _ = dice.choice(around(cell, PIT_RADIUS))
                if not shop.site_refusal(self.castle, kind, cell):
                    damage, delay = self.worth(kind, cell)
                    yield Purchase(Build(kind, cell), kind, price, damage=damage, delay=delay)

    def wants(self, kind: Kind) -> bool:
        sort = KINDS[kind].sort
        if sort == "mine":
            return False  # it does no damage, so `paying_mine` weighs it
        if sort == "tower" and self.params.towers not in ("mix", kind):
            return False
        return not shop.kind_refusal(self.castle, kind)

    def upgrades(self) -> Iterator[Purchase]:
        for cell, tower in self.castle.buildings.items():
            price = shop.upgrade_price(self.castle, tower)
            if price:
                better = shop.stats_at(self.castle, tower.kind, cell, tier=tower.tier + 1)
                gain = self.shots(cell, better) - self.shots(cell, tower.stats)
                yield Purchase(Upgrade(cell), tower.kind, price, damage=gain)

    def worth(self, kind: Kind, cell: Cell) -> tuple[float, float]:
        """The damage and the delay of a new building."""
        params, stats = self.params, shop.stats_at(self.castle, kind, cell)
        if kind == "pit":
            extra_time = 1 / PIT_SLOW - 1  # a slower enemy stays under fire for longer
            return 0.0, params.pits * extra_time * self.fire_taken(cell, radius=PIT_RADIUS)
        if kind == "barricade":
            orc, wave = self.view.types["orc"], self.view.wave
            seconds_held = stats.hp / (orc.damage * wave.damage) * STRIKE_TICKS / TICKS_PER_SECOND
            seconds_held /= 1 + len(self.castle.layout.barricades)
            attackers = max(1, sum(wave.counts.values()))  # the more there are, the sooner it falls
            return 0.0, params.barricades * seconds_held * self.fire_taken(cell, radius=0) / attackers
        delay = 0.0
        if stats.chill:
            chillers = 1 + sum(other.chill > 0 for _, other in self.castle.layout.towers)
            delay = params.frost * self.fire_taken(cell, stats.range) / (chillers * chillers)
        return self.shots(cell, stats), delay

    def shots(self, cell: Cell, stats: Blueprint) -> float:
        traffic = self.traffic
        seconds = fsum([traffic[near] for near, _ in around(cell, stats.range)])
        spread = 1 if stats.splash else stats.jumps / 2  # two leaps count as one splash
        victims = 1 + self.params.crowd * spread
        return damage_rate(stats) * self.usefulness[stats.weight] * victims * seconds

    def fire_taken(self, cell: Cell, radius: float) -> float:
        """The damage that an enemy takes today within `radius` of a cell."""
        return fsum([self.traffic[near] * self.fire[near] for near, _ in around(cell, radius)])


def paying_mine(view: View, params: BuyerParams) -> Purchase | None:
    """A mine on the safest free vein, if enough waves are left to make it pay."""
    castle = view.castle
    price, income = shop.price(castle, "mine"), castle.catalogue["mine"][0].income
    if view.resting or shop.kind_refusal(castle, "mine") or income * view.waves_left < params.payback * price:
        return None
    vein = next((cell for cell in CELLS if not shop.site_refusal(castle, "mine", cell)), None)
    return Purchase(Build("mine", vein), "mine", price) if vein else None
