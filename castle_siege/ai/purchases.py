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
            1,
            60,
            group="Building",
            telling=True,
        ),
    ]
    crowd: Annotated[
        float,
        Param("How many more enemies it expects a splash, or two leaps, to hit.", 0, 5, group="Building"),
    ]
    boss_worry: Annotated[
        float, Param("As the last wave nears, the boss counts as this many trolls.", 0, 50, group="Building")
    ]
    linger: Annotated[
        float,
        Param(
            "How long it expects an enemy to stand at a barricade or the wall.", 0, 30, "s", "", "Building"
        ),
    ]
    pits: Annotated[float, Param("Multiplies the worth of a pit.", 0, 5, "×", group="Building")]
    barricades: Annotated[float, Param("Multiplies the worth of a barricade.", 0, 5, "×", group="Building")]
    frost: Annotated[
        float,
        Param("The share by which it expects a first frost tower to help the rest.", 0, 2, group="Building"),
    ]
    payback: Annotated[
        float,
        Param("It digs a mine that will repay its price this many times.", 1, 20, "×", group="Building"),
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
        fire = {entry: exposure(layout, entry, speed) + 1 for entry in view.entries}
        danger = {entry: 1 / (damage * damage) for entry, damage in fire.items()}
        total, terrain = fsum(danger.values()), layout.battlefield.terrain
        traffic = dict.fromkeys(CELLS, 0.0)
        for entry in view.entries:
            for cell, seconds in lane(layout, entry, speed).items():
                stops = cell[0] == WALL_COLUMN or (cell[0] - 1, cell[1]) in layout.barricades
                if not TERRAIN[terrain[cell]].hides:
                    traffic[cell] += (seconds + stops * self.params.linger) * danger[entry] / total
        return traffic

    def _usefulness(self) -> dict[Weight, float]:
        """How much of each weight of damage gets through, with the worst covered enemies counting most."""
        view, towers = self.view, self.castle.layout.towers
        rates = {w: fsum([damage_rate(stats) for _, stats in towers if stats.weight == w]) for w in WEIGHTS}
        threats, boss = [], self.params.boss_worry / (1 + view.waves_left)
        for name, kind in view.types.items():
            count = view.wave.counts[name] + (boss if name == BOSS_KIND else 0)
            cover = 1 + fsum([rate * effect(weight, kind) for weight, rate in rates.items()])
            threats.append((kind, count * kind.hp * kind.speed / (cover * cover)))
        total = fsum([threat for _, threat in threats]) or 1.0
        return {w: fsum([threat * effect(w, kind) for kind, threat in threats]) / total for w in WEIGHTS}

    def options(self, dice: Dice) -> Iterator[Purchase]:
        castle, params = self.castle, self.params
        busy = [cell for cell, seconds in self.traffic.items() if seconds] or CELLS
        for kind, entry in KINDS.items():
            unwanted = entry.sort == "mine" or (entry.sort == "tower" and params.towers not in ("mix", kind))
            if unwanted or shop.kind_refusal(castle, kind):
                continue
            price = shop.price(castle, kind)
            for cell in dict.fromkeys(dice.choice(busy) for _ in range(params.sites)):
                if entry.sort == "tower":
                    cell = dice.choice(around(cell, PIT_RADIUS))[0]
                if not shop.site_refusal(castle, kind, cell):
                    yield Purchase(Build(kind, cell), kind, price, *self.worth(kind, cell))
        for cell, tower in castle.buildings.items():
            if cost := shop.upgrade_price(castle, tower):
                better = shop.stats_at(castle, tower.kind, cell, tower.tier + 1)
                yield Purchase(
                    Upgrade(cell), tower.kind, cost, self.shots(cell, better) - self.shots(cell, tower.stats)
                )

    def worth(self, kind: Kind, cell: Cell) -> tuple[float, float]:
        """The damage and the delay of a new building."""
        params, stats = self.params, shop.stats_at(self.castle, kind, cell)
        if kind == "pit":
            return 0.0, params.pits * (1 / PIT_SLOW - 1) * self.fire_taken(cell, PIT_RADIUS)
        if kind == "barricade":
            orc, wave = self.view.types["orc"], self.view.wave
            seconds_held = stats.hp / (orc.damage * wave.damage) * STRIKE_TICKS / TICKS_PER_SECOND
            seconds_held /= 1 + len(self.castle.layout.barricades)
            return 0.0, params.barricades * seconds_held * self.fire_taken(cell, 0) / max(
                1, sum(wave.counts.values())
            )
        delay = 0.0
        if stats.chill:
            chillers = 1 + sum(other.chill > 0 for _, other in self.castle.layout.towers)
            delay = params.frost * self.fire_taken(cell, stats.range) / (chillers * chillers)
        return self.shots(cell, stats), delay

    def shots(self, cell: Cell, stats: Blueprint) -> float:
        traffic = self.traffic
        seconds = fsum([traffic[near] for near, _ in around(cell, stats.range)])
        victims = 1 + self.params.crowd * (1 if stats.splash else stats.jumps / 2)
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
