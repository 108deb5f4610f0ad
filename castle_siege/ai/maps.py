"""The maps that both brains read: where the fire is, and where an enemy will walk.

Each depends only on the layout, so it is worked out again only when something is built or lost.
A brain gets its own copy, and may change it.
"""

from functools import lru_cache
from math import fsum

from castle_siege.blueprints import Blueprint
from castle_siege.field import CELL, CELLS, CENTRE_Y, WALL_COLUMN, WALL_X, Cell, around, cell_at, centre
from castle_siege.ground import Ground, flow_of, ground_of
from castle_siege.levels.battlefield import Battlefield
from castle_siege.marching import DRIFT_SPRING, TOP_DRIFT
from castle_siege.state import OFF_ROAD, Enemy, Layout
from common.ai.influence import Source, flat, spread
from common.ai.steering import distance, spring
from common.sim.game import TICKS_PER_SECOND
from common.sim.point import Point

STRIDE = CELL / 2
_NO_FIRE = dict.fromkeys(CELLS, 0.0)
Towers = tuple[tuple[Cell, Blueprint], ...]


def damage_rate(stats: Blueprint) -> float:
    """Damage a second."""
    return stats.damage * TICKS_PER_SECOND / stats.reload


@lru_cache(maxsize=4096)
def cells_within(cell: Cell, radius: float) -> tuple[Cell, ...]:
    return tuple([near for near, _ in around(cell, radius)])


def firepower(layout: Layout) -> dict[Cell, float]:
    """The influence map: the damage a second that the towers can bring on each cell."""
    return dict(_firepower(layout.battlefield, layout.towers))


@lru_cache(maxsize=4)
def _firepower(battlefield: Battlefield, towers: Towers) -> dict[Cell, float]:
    fire = _NO_FIRE | _fire_of(towers)
    for cell in battlefield.hidden:
        fire[cell] = 0.0
    return fire


def _fire_of(towers: Towers) -> dict[Cell, float]:
    sources = [Source(at=cell, strength=damage_rate(stats), reach=stats.range) for cell, stats in towers]
    return spread(sources, around, falloff=flat)


def lane(layout: Layout, entry: int, speed: float, ignores_pits: bool = False) -> dict[Cell, float]:
    """The cells that a marcher from this entry will cross, in order, with the seconds spent in each."""
    if layout.battlefield.straight:
        return dict(_straight_lane(pits_only(layout), entry, speed, ignores_pits))
    return dict(_winding_lane(_what_shapes_lanes(layout), entry, speed, ignores_pits))


def _what_shapes_lanes(layout: Layout) -> Layout:
    """A tower changes a lane only on open ground. Elsewhere, leaving towers out saves work."""
    return layout if layout.battlefield.open_ground else pits_only(layout)


@lru_cache(maxsize=4)
def pits_only(layout: Layout) -> Layout:
    return Layout(layout.level, layout.pits, map=layout.map)


def _ground_felt(layout: Layout, ignores_pits: bool) -> Ground:
    return ground_of(Layout(layout.level, map=layout.battlefield) if ignores_pits else layout)


def _ticks_to_walk(ground: Ground, length: float, at: Point, speed: float) -> float:
    column, row = cell_at(*at)
    return length / (speed * ground[row][column].pace(*at))


@lru_cache(maxsize=64)
def _straight_lane(layout: Layout, entry: int, speed: float, ignores_pits: bool) -> dict[Cell, float]:
    ground = _ground_felt(layout, ignores_pits)
    seconds: dict[Cell, float] = {}
    x, y = layout.battlefield.mouth(entry)
    x -= STRIDE / 2
    while x > WALL_X:
        ticks = _ticks_to_walk(ground, STRIDE, at=(x, y), speed=speed)
        seconds[cell_at(x, y)] = seconds.get(cell_at(x, y), 0.0) + ticks / TICKS_PER_SECOND
        # One stride stands for many ticks of the spring, but never overshoots the centre line.
        stiffness = min(DRIFT_SPRING * ticks, 1)
        y += spring(y, CENTRE_Y, stiffness=stiffness, speed=TOP_DRIFT * ticks)
        x -= STRIDE
    return seconds


@lru_cache(maxsize=64)
def _winding_lane(layout: Layout, entry: int, speed: float, ignores_pits: bool) -> dict[Cell, float]:
    # It is the same way at every speed, so it is worked out once, for a speed of 1.
    walked = _lane_at_speed_1(layout, entry, ignores_pits)
    return {cell: seconds / speed for cell, seconds in walked.items()}


@lru_cache(maxsize=64)
def _lane_at_speed_1(layout: Layout, entry: int, ignores_pits: bool) -> dict[Cell, float]:
    battlefield, ground = layout.battlefield, _ground_felt(layout, ignores_pits)
    road = battlefield.entries.index(entry) if battlefield.roads else OFF_ROAD
    way = _way(layout, road, start=battlefield.mouth_cell(entry))
    to_go_after = [to_go for _, to_go in way[1:]] + [0.0]
    seconds: dict[Cell, float] = {}
    for (cell, to_go), after in zip(way, to_go_after, strict=True):
        ticks = _ticks_to_walk(ground, to_go - after, at=centre(cell), speed=1.0)
        seconds[cell] = seconds.get(cell, 0.0) + ticks / TICKS_PER_SECOND
    return seconds


@lru_cache(maxsize=128)
def exposure(layout: Layout, entry: int, speed: float, ignores_pits: bool = False) -> float:
    """The damage that a lone marcher from this entry could take on its way to the wall."""
    fire = _firepower(layout.battlefield, layout.towers)
    walked = lane(layout, entry, speed, ignores_pits)
    return fsum([fire[cell] * seconds for cell, seconds in walked.items()])


def way_ahead(layout: Layout, enemy: Enemy) -> list[tuple[Cell, float]]:
    """The cells that a marcher has still to enter, each with the px that it will then have to go."""
    way = _way(layout, enemy.road, start=cell_at(enemy.x, enemy.y))
    return [(cell, to_go) for cell, to_go in way if to_go <= enemy.to_go]


def _way(layout: Layout, road: int, start: Cell) -> list[tuple[Cell, float]]:
    battlefield = layout.battlefield
    if road != OFF_ROAD:
        line = battlefield.lines[road]
        return [(cell, line.length - along) for cell, along in line.cells]
    if battlefield.open_ground or battlefield.roads:
        flow = flow_of(layout)
        return [(cell, flow.to_go[cell]) for cell in flow.way_from(start)]
    columns = range(start[0], WALL_COLUMN - 1, -1)
    return [((column, start[1]), (column + 1) * CELL - WALL_X) for column in columns]


@lru_cache(maxsize=64)
def flight(start: Point, gate: Cell) -> tuple[Cell, ...]:
    """The cells under a straight flight, one for each cell's width flown."""
    end = centre(gate)
    strides = 1 + int(distance(start, end) / CELL)
    cells = []
    for stride in range(1, strides + 1):
        done = stride / strides
        cells.append(cell_at(start[0] + (end[0] - start[0]) * done, start[1] + (end[1] - start[1]) * done))
    return tuple(cells)


def air_fire(layout: Layout) -> dict[Cell, float]:
    """The influence map of the towers that can hit fliers. It leaves out the cells that none reaches."""
    return dict(_air_fire(layout.towers))


@lru_cache(maxsize=4)
def _air_fire(towers: Towers) -> dict[Cell, float]:
    return _fire_of(tuple((cell, stats) for cell, stats in towers if stats.reaches_air))


def tower_worth(layout: Layout) -> dict[Cell, float]:
    """For each tower, its damage a second times the number of cells that it covers of the enemies' ways."""
    return dict(_tower_worth(layout))


@lru_cache(maxsize=4)
def _tower_worth(layout: Layout) -> dict[Cell, float]:
    walked: set[Cell] = set()
    for entry in layout.battlefield.entries:
        walked.update(lane(layout, entry, speed=1.0))
    worth = {}
    for cell, stats in layout.towers:
        covered = walked.intersection(cells_within(cell, stats.range))
        worth[cell] = damage_rate(stats) * len(covered)
    return worth
