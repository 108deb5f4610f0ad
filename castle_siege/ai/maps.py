"""The maps that both brains read: where the fire is, and where an enemy will walk.

Each is a pure function of the layout, so it is worked out again only when something is built or lost.
A brain gets its own copy, and may change it.
"""

from functools import lru_cache
from math import fsum

from castle_siege.blueprints import Blueprint
from castle_siege.field import CELL, CENTRE_Y, ENTRIES, ENTRY_X, TERRAIN, WALL_X, Cell, around, cell_at
from castle_siege.ground import ground_of
from castle_siege.levels.battlefield import Battlefield
from castle_siege.marching import DRIFT_SPRING, TOP_DRIFT
from castle_siege.state import Layout
from common.ai.influence import Source, flat, spread
from common.ai.steering import spring
from common.sim.game import TICKS_PER_SECOND

STRIDE = CELL / 2


def damage_rate(stats: Blueprint) -> float:
    """Damage a second."""
    return stats.damage * TICKS_PER_SECOND / stats.reload


def firepower(layout: Layout) -> dict[Cell, float]:
    """The influence map: the damage a second that the towers can bring on each cell."""
    return dict(_firepower(layout.battlefield, layout.towers))


@lru_cache(maxsize=4)
def _firepower(battlefield: Battlefield, towers: tuple[tuple[Cell, Blueprint], ...]) -> dict[Cell, float]:
    fire = spread([Source(cell, damage_rate(stats), stats.range) for cell, stats in towers], around, flat)
    return {
        cell: 0.0 if TERRAIN[name].hides else fire.get(cell, 0.0)
        for cell, name in battlefield.terrain.items()
    }


def lane(layout: Layout, entry: int, speed: float, ignores_pits: bool = False) -> dict[Cell, float]:
    """The cells that a marcher from this entry will cross, in order, with the seconds spent in each."""
    return dict(_lane(layout.battlefield, () if ignores_pits else layout.pits, entry, speed))


@lru_cache(maxsize=128)
def _lane(battlefield: Battlefield, pits: tuple[Cell, ...], entry: int, speed: float) -> dict[Cell, float]:
    ground = ground_of(Layout(battlefield.number, pits, map=battlefield))
    seconds: dict[Cell, float] = {}
    x, y = ENTRY_X - STRIDE / 2, ENTRIES[entry]
    while x > WALL_X:
        column, row = cell = cell_at(x, y)
        ticks = STRIDE / (speed * ground[row][column].pace(x, y))
        seconds[cell] = seconds.get(cell, 0.0) + ticks / TICKS_PER_SECOND
        # One stride stands for many ticks of the spring, but never overshoots the centre line.
        stiffness = min(DRIFT_SPRING * ticks, 1)
        y += spring(y, CENTRE_Y, stiffness=stiffness, speed=TOP_DRIFT * ticks)
        x -= STRIDE
    return seconds


@lru_cache(maxsize=128)
def exposure(layout: Layout, entry: int, speed: float, ignores_pits: bool = False) -> float:
    """The damage that a lone marcher from this entry could take on its way to the wall."""
    fire = firepower(layout)
    return fsum([fire[cell] * seconds for cell, seconds in lane(layout, entry, speed, ignores_pits).items()])
