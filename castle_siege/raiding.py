"""A raider's body: it steers along the path that it was given. Its mind is in `ai/raiders.py`."""

from math import isfinite

from msgspec import structs

from castle_siege.commands import Quarry, Raid
from castle_siege.damage import strike
from castle_siege.field import CELL, CELLS, ENTRY_X, HEIGHT, WALL_X, Cell, cell_at, centre
from castle_siege.state import OFF_ROAD, Enemy, State
from common.ai.steering import arrive, capped, clamp, distance, seek, separation, steer
from common.sim.game import Event
from common.sim.point import Point

OBEDIENT_TICKS = 2400
"""After this long a raider marches like the rest, so every wave ends whatever its orders."""
LONGEST_PATH = len(CELLS)
REACH = 46.0
"""From a raider's centre to its quarry's."""
FORCE = 0.3
"""The most that its velocity can change in a tick, as a share of its speed."""
ELBOW_ROOM = 26.0
CROWD = 5
"""It keeps clear of at most this many others, so that a mob costs no more for each member than a few."""


def locate(state: State, quarry: Quarry | None) -> Point | None:
    """Where the quarry is, or None if it is gone."""
    if quarry == "hero":
        return (state.hero.x, state.hero.y) if state.hero and state.hero.alive else None
    return centre(quarry) if quarry and _solid(state, quarry) else None


def sees(state: State, raider: Enemy, quarry: Quarry) -> bool:
    place = locate(state, quarry)
    return place is not None and distance((raider.x, raider.y), place) <= state.sight


def takes_orders(enemy: Enemy, tick: int) -> bool:
    return enemy.raids and tick < enemy.born_at + OBEDIENT_TICKS


def give_order(state: State, order: Raid) -> None:
    raider = state.enemies.get(order.raider)
    if not raider or not takes_orders(raider, state.tick) or len(order.path) > LONGEST_PATH:
        return
    if not all(isfinite(x) and isfinite(y) for x, y in order.path):
        return
    if order.quarry is None or sees(state, raider, order.quarry):
        path = tuple((clamp(x, WALL_X, ENTRY_X), clamp(y, 0.0, HEIGHT - 1)) for x, y in order.path)
        raider.order, raider.waypoint = structs.replace(order, path=path), 0
        raider.road = OFF_ROAD


def raid(state: State, raiders: list[tuple[Enemy, float]], events: list[Event]) -> None:
    """One tick for each raider that has an order, at the speed that its ground allows."""
    crowds: dict[Cell, list[Point]] = {}
    for raider, _ in raiders:
        crowds.setdefault(cell_at(raider.x, raider.y), []).append((raider.x, raider.y))
    for raider, speed in raiders:
        assert raider.order
        order, here = raider.order, (raider.x, raider.y)
        quarry = locate(state, order.quarry)
        raider.to_go = raider.x - WALL_X
        if not takes_orders(raider, state.tick):
            raider.order = None
        elif quarry and distance(here, quarry) <= REACH:
            raider.velocity = 0.0, 0.0
            if order.state == "attack":
                strike(state, raider, order.quarry, events)
        elif order.state == "storm" and raider.x <= WALL_X + raider.radius:
            strike(state, raider, None, events)
        else:
            goal, wanted = _follow(raider, order.path, quarry, speed)
            if len(crowd := crowds[cell_at(*here)]) > 1:
                away = separation(here, crowd[:CROWD], ELBOW_ROOM, speed)
                wanted = wanted[0] + away[0], wanted[1] + away[1]
            raider.velocity = capped(steer(raider.velocity, wanted, FORCE * raider.speed), speed)
            _advance(state, raider, goal, events)


def _follow(
    raider: Enemy, path: tuple[Point, ...], quarry: Point | None, speed: float
) -> tuple[Point, Point]:
    """The point that it heads for, and the velocity that it wants: seek each waypoint, arrive at the last."""
    here = raider.x, raider.y
    while raider.waypoint < len(path) - 1:
        waypoint = path[raider.waypoint]
        if distance(here, waypoint) > max(CELL / 3, speed):
            return waypoint, seek(here, waypoint, speed)
        raider.waypoint += 1
    end = quarry or (path[-1] if path else here)
    return end, arrive(here, end, speed, max(CELL / 2, 2 * speed))


def _advance(state: State, raider: Enemy, goal: Point, events: list[Event]) -> None:
    """It slides past whatever it only brushes, and smashes a building that is in its way."""
    vx, vy = capped(raider.velocity, CELL)
    x, y = clamp(raider.x + vx, WALL_X + raider.radius, ENTRY_X), clamp(raider.y + vy, 0.0, HEIGHT - 1)
    start, ahead = cell_at(raider.x, raider.y), cell_at(x, y)
    if ahead == start or _free(state, ahead):
        raider.x, raider.y = x, y
        return
    if ahead != cell_at(*goal):
        for side in ((x, raider.y), (raider.x, y)):
            cell = cell_at(*side)
            if distance(side, (raider.x, raider.y)) > raider.speed / 20 and (
                cell == start or _free(state, cell)
            ):
                raider.x, raider.y = side
                return
    if _solid(state, ahead):
        strike(state, raider, ahead, events)


def _free(state: State, cell: Cell) -> bool:
    return not _solid(state, cell) and not state.castle.battlefield.blocks(cell)


def _solid(state: State, cell: Cell) -> bool:
    building = state.castle.buildings.get(cell)
    return building is not None and building.kind != "pit"
