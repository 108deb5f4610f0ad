"""What the keeper expects: where enemies will spend their time, and which damage will hurt them."""

from collections import defaultdict
from math import fsum

from castle_siege.ai.maps import (
    Towers,
    cells_within,
    damage_rate,
    exposure,
    firepower,
    flight,
    lane,
)
from castle_siege.army.deeds import BOMBARD_RANGE
from castle_siege.blueprints import Weight
from castle_siege.damage import effect
from castle_siege.enemy_types import EnemyType
from castle_siege.field import (
    CELL,
    ROWS,
    WALL_COLUMN,
    WALL_X,
    Cell,
    cell_at,
    centre,
)
from castle_siege.levels.battlefield import Battlefield
from castle_siege.marching import WARD_REACH
from castle_siege.rules.ward import halt_for
from castle_siege.view import View
from castle_siege.waves import BOSS_KIND
from common.ai.steering import distance
from common.sim.game import TICKS_PER_SECOND

WEIGHTS: tuple[Weight, ...] = ("light", "heavy", "blast")
BEYOND_THE_WARD = 0.1
"""What a cell counts for, if enemies reach the village or the caravan before they get there."""


class Forecast:
    def __init__(self, view: View, linger: float, boss_worry: float) -> None:
        self.view = view
        self.castle = view.castle
        self.linger = linger
        self.boss_worry = boss_worry
        self.fire = firepower(view.castle.layout)
        self.speed = view.types["orc"].speed * view.wave.speed  # an orc stands for them all
        self.lanes = {entry: lane(view.castle.layout, entry, self.speed) for entry in view.entries}
        self.ward_cells = ward_cells(view.castle.battlefield)
        self.air_towers = tuple(tower for tower in view.castle.layout.towers if tower[1].reaches_air)

        self.traffic = self._traffic()
        self.air_traffic = self._air_traffic()
        self.threats = self._threats()
        self.usefulness = {weight: self._gets_through(weight, flying=False) for weight in WEIGHTS}
        self.air_usefulness = {weight: self._gets_through(weight, flying=True) for weight in WEIGHTS}

    def _traffic(self) -> dict[Cell, float]:
        """The seconds that an enemy spends in each cell, with the weakest lanes counting most."""
        view, layout = self.view, self.castle.layout
        # The warlord prefers lanes with little fire, so expect most enemies there.
        appeal = {}
        for entry in view.entries:
            damage = exposure(layout, entry, self.speed) + 1  # the 1 avoids dividing by zero
            appeal[entry] = 1 / (damage * damage)
        total_appeal = fsum(appeal.values())

        hidden = layout.battlefield.hidden
        stops = {(column + 1, row) for column, row in layout.barricades}
        linger = 0.0 if layout.battlefield.open_ground else self.linger
        traffic: dict[Cell, float] = defaultdict(float)
        for entry in view.entries:
            share = appeal[entry] / total_appeal
            # An enemy spends time in each cell that it crosses, and more where it stops to strike.
            for cell, seconds in self.lanes[entry].items():
                held_up = cell[0] == WALL_COLUMN or cell in stops
                waiting = linger if held_up else 0.0
                if cell not in hidden:  # or no tower can aim here
                    traffic[cell] += (seconds + waiting) * share
                if cell in self.ward_cells:
                    share = min(share, BEYOND_THE_WARD * appeal[entry] / total_appeal)
        for cell in self._catapult_posts():
            traffic[cell] += self.linger / len(view.entries)
        for enemy in view.enemies:
            if enemy.broke_through and not enemy.flies:  # where one has got through, more will follow
                traffic[cell_at(enemy.x, enemy.y)] += self.linger / len(view.entries)
        return traffic

    def _catapult_posts(self) -> list[Cell]:
        """On each lane, where a catapult could stop and bombard the wall with no tower in range."""
        view, hidden = self.view, self.castle.battlefield.hidden
        if not any(kind.talent == "bombard" and view.wave.counts[name] for name, kind in view.types.items()):
            return []
        posts = []
        for cells in self.lanes.values():
            safe = [cell for cell in cells if not self.fire[cell] and cell not in hidden]
            in_range = [cell for cell in safe if centre(cell)[0] - WALL_X <= BOMBARD_RANGE]
            posts += in_range[:1]
        return posts

    def _air_traffic(self) -> dict[Cell, float]:
        """The same for fliers, who go straight from any entry to any gate."""
        battlefield = self.castle.battlefield
        traffic: dict[Cell, float] = defaultdict(float)
        flights = [
            flight(battlefield.mouth(entry), gate)
            for entry in self.view.entries
            for gate in battlefield.gate_cells
        ]
        # Like the warlord, expect them at the gate with least fire.
        fire = {gate: self._air_fire_at(gate) for gate in battlefield.gate_cells}
        appeal = [1 / (1 + fire[cells[-1]]) for cells in flights]
        seconds_a_cell = CELL / self.speed / TICKS_PER_SECOND
        total_appeal = fsum(appeal)
        for cells, liking in zip(flights, appeal, strict=True):
            share = liking / total_appeal
            for cell in cells:
                traffic[cell] += seconds_a_cell * share
            traffic[cells[-1]] += self.linger * share
        for enemy in self.view.enemies:
            if enemy.broke_through and enemy.flies:
                traffic[cell_at(enemy.x, enemy.y)] += self.linger / len(self.view.entries)
        return traffic

    def _air_fire_at(self, gate: Cell) -> float:
        middle = centre(gate)
        near = [stats for cell, stats in self.air_towers if distance(centre(cell), middle) <= stats.range]
        return fsum(map(damage_rate, near))

    def _threats(self) -> list[tuple[EnemyType, float]]:
        """Each type's share of the threat: high if it is many, tough, quick and hard to hurt."""
        view = self.view
        on_the_ground = rates_by_weight(self.castle.layout.towers)
        in_the_air = rates_by_weight(self.air_towers)
        at_the_wall = {enemy.kind for enemy in view.enemies if enemy.broke_through}
        threats = []
        for name, kind in view.types.items():
            count: float = view.wave.counts[name]
            if name == BOSS_KIND:
                count += self.boss_worry / (1 + view.waves_left)
            if name in at_the_wall:
                count += self.boss_worry  # it is at the wall already, which is as bad as a boss
            if count:
                rates = in_the_air if kind.flies else on_the_ground
                cover = 1 + fsum([rates[weight] * effect(weight, kind) for weight in WEIGHTS])
                threat = count * kind.hp * kind.speed / (cover * cover)
                threats.append((kind, threat))
        all_threats = fsum([threat for _, threat in threats])
        return [(kind, threat / all_threats) for kind, threat in threats]

    def _gets_through(self, weight: Weight, flying: bool) -> float:
        """How much of that weight of damage gets through, with the worst threats counting most."""
        return fsum([share * effect(weight, kind) for kind, share in self.threats if kind.flies == flying])


def rates_by_weight(towers: Towers) -> dict[Weight, float]:
    """The damage a second of each weight that these towers do."""
    rates = dict.fromkeys(WEIGHTS, 0.0)
    for _, stats in towers:
        rates[stats.weight] += damage_rate(stats)
    return rates


def ward_cells(battlefield: Battlefield) -> set[Cell]:
    """Where enemies would meet the village, or the caravan at any stage of its track."""
    cells: set[Cell] = set()
    for stage in range(1, ROWS + 1) if battlefield.track else ():
        halt = cell_at(*halt_for(battlefield, stage, waves=ROWS))
        cells.update(cells_within(halt, WARD_REACH + CELL / 2))
    return cells
