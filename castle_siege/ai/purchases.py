"""What the keeper could buy next, and what each would be worth.

One measure serves for all: the extra damage that an enemy would take on its way to the wall.
A tower adds its damage a second, times the seconds that enemies spend in its range: start at `Buyer.shots`.
A pit, a barricade or frost adds no damage of its own, but keeps enemies longer under the others' fire.
"""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Struct

from castle_siege import shop
from castle_siege.ai.forecast import Forecast
from castle_siege.ai.maps import cells_within, damage_rate
from castle_siege.ai.totals import RunningTotals
from castle_siege.blueprints import KINDS, Blueprint, Kind
from castle_siege.blueprints.specialities import SPECIALITIES
from castle_siege.commands import Build, Upgrade
from castle_siege.damage import STRIKE_TICKS
from castle_siege.field import (
    CELL,
    CELLS,
    PIT_RADIUS,
    PIT_SLOW,
    Cell,
    centre,
)
from castle_siege.view import View
from castle_siege.waves import BOSS_KIND
from common.ai.steering import distance
from common.sim.dice import Dice
from common.sim.game import TICKS_PER_SECOND
from common.sim.params import Limits, Param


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
    fences: Annotated[
        int, Param("On open ground, how many fences its maze has.", low=0, high=7, group="Building")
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
        command = self.command
        if isinstance(command, Build):
            return f"{self.kind} at {command.cell}"
        if command.speciality:
            return f"{SPECIALITIES[command.speciality].title.lower()} at {command.cell}"
        return f"better {self.kind} at {command.cell}"


class Buyer:
    def __init__(self, view: View, params: BuyerParams) -> None:
        self.view = view
        self.params = params
        self.castle = view.castle
        self.forecast = forecast = Forecast(view, linger=params.linger, boss_worry=params.boss_worry)
        self.on_foot = RunningTotals(forecast.traffic)
        self.in_the_air = RunningTotals(forecast.air_traffic)
        damage_taken = {cell: seconds * forecast.fire[cell] for cell, seconds in forecast.traffic.items()}
        self.damage_taken = RunningTotals(damage_taken)
        self.helpers = [
            (cell, stats) for cell, stats in view.castle.layout.towers if stats.chill or stats.corrodes
        ]

    def options(self, dice: Dice) -> Iterator[Purchase]:
        yield from self.new_buildings(dice)
        yield from self.upgrades()

    def new_buildings(self, dice: Dice) -> Iterator[Purchase]:
        """Weighing every cell would be slow, so it tries a few at random where enemies walk."""
        busy = sorted(cell for cell, seconds in self.forecast.traffic.items() if seconds) or CELLS
        on_the_way = [dice.choice(busy) for _ in range(self.params.sites)]
        # A road takes no tower, so look beside the lane. On open ground, one in it would spoil the maze.
        nearby = [dice.choice(cells_within(cell, 1.5 * CELL)) for cell in on_the_way]
        if self.castle.battlefield.open_ground:
            nearby = [
                cell for cell in nearby if not any(cell in each for each in self.forecast.lanes.values())
            ]
        tower_sites = self.free_sites("archer", nearby)  # all towers stand on the same ground

        for kind in filter(self.wants, KINDS):
            price = shop.price(self.castle, kind)
            sites = tower_sites if KINDS[kind].sort == "tower" else self.free_sites(kind, on_the_way)
            for cell in sites:
                damage, delay = self.worth(kind, cell)
                yield Purchase(Build(kind, cell), kind, price, damage=damage, delay=delay)

    def free_sites(self, kind: Kind, cells: list[Cell]) -> list[Cell]:
        """Those where it could be built: each once, in the order drawn."""
        return [cell for cell in dict.fromkeys(cells) if not shop.site_refusal(self.castle, kind, cell)]

    def wants(self, kind: Kind) -> bool:
        sort = KINDS[kind].sort
        if sort == "mine":
            return False  # it does no damage, so `paying_mine` weighs it
        if sort == "barricade" and self.castle.battlefield.open_ground:
            return False  # enemies would only walk round it, so `maze.py` places it
        if sort == "tower" and self.params.towers not in ("mix", kind):
            return False
        return not shop.kind_refusal(self.castle, kind)

    def upgrades(self) -> Iterator[Purchase]:
        for cell, tower in self.castle.buildings.items():
            price = shop.upgrade_price(self.castle, tower)
            if not price:
                continue
            # An upgrade is worth the tower as it would be, less the tower as it is.
            today = self.shots(cell, tower.stats) + self.help_to_others(cell, tower.stats)
            for speciality in shop.forks(tower) or [""]:
                better = shop.stats_at(self.castle, tower.kind, cell, tower.tier + 1, speciality)
                gain = self.shots(cell, better) + self.help_to_others(cell, better) - today
                yield Purchase(Upgrade(cell, speciality), tower.kind, price, damage=gain)

    def worth(self, kind: Kind, cell: Cell) -> tuple[float, float]:
        """The damage and the delay of a new building."""
        params, stats = self.params, shop.stats_at(self.castle, kind, cell)
        if kind == "pit":
            extra_time = 1 / PIT_SLOW - 1  # a slower enemy stays under fire for longer
            return 0.0, params.pits * extra_time * self.fire_taken(cell, radius=PIT_RADIUS)
        if kind == "barricade":
            orc, wave = self.view.types["orc"], self.view.wave
            strikes_to_break = stats.hp / (orc.damage * wave.damage)
            seconds_held = strikes_to_break * STRIKE_TICKS / TICKS_PER_SECOND
            seconds_held /= 1 + len(self.castle.layout.barricades)  # each further barricade adds less
            attackers = max(1, sum(wave.counts.values()))  # the more there are, the sooner it falls
            return 0.0, params.barricades * seconds_held * self.fire_taken(cell, radius=0) / attackers
        return self.shots(cell, stats), self.help_to_others(cell, stats)

    def help_to_others(self, cell: Cell, stats: Blueprint) -> float:
        """What the other towers gain while this one slows or weakens enemies. A second one adds less."""
        if not stats.chill and not stats.corrodes:
            return 0.0
        alike = 1
        for other_cell, other in self.helpers:
            same_effect = (other.chill, other.corrodes) == (stats.chill, stats.corrodes)
            if same_effect and 0 < distance(centre(cell), centre(other_cell)) < 2 * stats.range:
                alike += 1
        # It counts double if each shot hits all in its range, or stops an enemy dead.
        thorough = 2 if stats.all_round or stats.stuns else 1
        return thorough * self.params.frost * self.fire_taken(cell, stats.range) / (alike * alike)

    def shots(self, cell: Cell, stats: Blueprint) -> float:
        """The damage that a tower there would do to one enemy passing by, and to those beside it."""
        # The seconds that an enemy spends in range, less for a kind of shot that this wave shrugs off.
        on_foot = seconds_in_range(self.on_foot, cell, stats)
        useful_seconds = on_foot * self.forecast.usefulness[stats.weight]
        if stats.reaches_air and self.forecast.air_usefulness[stats.weight]:
            in_the_air = seconds_in_range(self.in_the_air, cell, stats)
            useful_seconds += in_the_air * self.forecast.air_usefulness[stats.weight]
        rate = damage_rate(stats)
        if stats.slays:
            # Such a shot also takes a share of its target's health, so I reckon with the toughest target.
            extra_damage = stats.slays * self.view.types[BOSS_KIND].hp * self.view.wave.hp
            rate *= 1 + extra_damage / (stats.damage or 1)
        return rate * self.victims(stats) * useful_seconds

    def victims(self, stats: Blueprint) -> float:
        """How many enemies it expects one shot to hit. Two leaps count as one splash."""
        if stats.splash or stats.pierces:
            splashes = 2.0 if stats.all_round else 1.0
        else:
            splashes = min(stats.jumps, 5) / 2 + (stats.targets - 1)
        return 1 + self.params.crowd * splashes

    def fire_taken(self, cell: Cell, radius: float) -> float:
        """The damage that an enemy takes today within `radius` of a cell."""
        return self.damage_taken.within(cell, radius)


def seconds_in_range(traffic: RunningTotals, cell: Cell, stats: Blueprint) -> float:
    too_near = traffic.within(cell, stats.blind) if stats.blind else 0.0
    return traffic.within(cell, stats.range) - too_near


def paying_mine(view: View, params: BuyerParams) -> Purchase | None:
    """A mine on the safest free vein, if enough waves are left to make it pay."""
    castle = view.castle
    price, income = shop.price(castle, "mine"), castle.catalogue["mine"][0].income
    if view.resting or shop.kind_refusal(castle, "mine") or income * view.waves_left < params.payback * price:
        return None
    veins = [cell for cell, ground in castle.battlefield.terrain.items() if ground == "vein"]
    vein = next((cell for cell in veins if not shop.site_refusal(castle, "mine", cell)), None)
    return Purchase(Build("mine", vein), "mine", price) if vein else None
