"""The one rule that marchers share: walk toward the wall, and drift toward the centre line.

On the classic straight road that means walking left. On open ground a flow field shows the way.
"""

from math import sqrt, trunc

from castle_siege.army.flying import fly
from castle_siege.damage import strike, surface
from castle_siege.field import CELL, CENTRE_Y, WALL_X, cell_at, centre
from castle_siege.ground import Flow, Stops, Tile, flow_of, ground_of, stops_of
from castle_siege.levels.roads import Road
from castle_siege.raiding import raid
from castle_siege.state import OFF_ROAD, Enemy, State
from common.ai.steering import clamp, distance, spring
from common.sim.game import Event

DRIFT_SPRING = 0.008
TOP_DRIFT = 0.5
CHILL_SLOW = 0.6
HASTE, CHARGE = 1.35, 2.2
WARD_REACH = 36.0


def move_enemies(state: State, events: list[Event]) -> None:
    layout, ward, tick = state.castle.layout, state.castle.ward, state.tick
    battlefield, ground, stops = layout.battlefield, ground_of(layout), stops_of(layout)
    roads, straight = battlefield.lines, battlefield.straight
    flow = flow_of(layout) if battlefield.open_ground else None
    raiders: list[tuple[Enemy, float]] = []
    fliers: list[tuple[Enemy, float]] = []
    for enemy in state.enemies.values():
        if tick < enemy.stunned_until:
            continue
        tile = ground[trunc(enemy.y) // CELL][trunc(enemy.x) // CELL]
        speed = _speed(enemy, tile, tick)
        hidden = tile.hides and not enemy.flies
        if enemy.halted or enemy.hidden != hidden:  # setting a field is slow, and these seldom change
            enemy.hidden, enemy.halted = hidden, False
        if enemy.order:
            raiders.append((enemy, speed))
        elif ward and distance((enemy.x, enemy.y), (ward.x, ward.y)) <= WARD_REACH + enemy.radius:
            strike(state, enemy, "ward", events)
        elif enemy.flies:
            fliers.append((enemy, speed))
        elif enemy.road != OFF_ROAD:
            _walk_the_road(state, enemy, speed, roads[enemy.road], stops[enemy.road], events)
        elif straight:
            _walk_left(state, enemy, speed, tile, events)
        else:
            _follow_the_flow(state, enemy, speed, flow or flow_of(layout), events)
        if enemy.underground and (enemy.halted or enemy.to_go <= enemy.surfaces_at):
            surface(enemy, events)
    if raiders:
        raid(state, raiders, events)
    if fliers:
        fly(state, fliers, events)


def _speed(enemy: Enemy, tile: Tile, tick: int) -> float:
    speed = enemy.speed
    if not (enemy.flies or enemy.underground):
        speed *= tile.pace(enemy.x, enemy.y) if tile.pits and not enemy.ignores_pits else tile.speed
    if tick < enemy.chilled_until:
        speed *= CHILL_SLOW
    elif tick < enemy.hasted_until:
        speed *= CHARGE if enemy.boss else HASTE
    if enemy.waits_at:  # an order holds it back, for this tick
        speed = clamp(enemy.to_go - enemy.waits_at, 0.0, speed)
        enemy.waits_at = 0.0
    return speed


def _walk_left(state: State, enemy: Enemy, speed: float, tile: Tile, events: list[Event]) -> None:
    stop = tile.stop + enemy.radius
    if enemy.x > stop:
        enemy.x = max(enemy.x - speed, stop)
        enemy.y += spring(enemy.y, CENTRE_Y, DRIFT_SPRING, TOP_DRIFT)
    else:
        strike(state, enemy, tile.barricade, events)
    enemy.to_go = enemy.x - WALL_X


def _walk_the_road(
    state: State, enemy: Enemy, speed: float, road: Road, stops: Stops, events: list[Event]
) -> None:
    along = enemy.along
    for begins, barricade in stops:  # the last is the wall
        if along < begins:
            stop = begins - enemy.radius
            if along >= stop:
                strike(state, enemy, barricade, events)
                return
            along += speed
            if along > stop:
                along = stop
            offset = enemy.offset
            offset -= DRIFT_SPRING * offset  # a road is too narrow for TOP_DRIFT to matter
            enemy.x, enemy.y = road.place(along, offset)
            enemy.along, enemy.offset, enemy.to_go = along, offset, road.length - along
            return


def _follow_the_flow(state: State, enemy: Enemy, speed: float, flow: Flow, events: list[Event]) -> None:
    x, y = enemy.x, enemy.y
    ahead = flow.next_cell.get(cell_at(x, y))
    if ahead is None:  # at a gate
        if enemy.x > WALL_X + enemy.radius:
            enemy.x = max(enemy.x - speed, WALL_X + enemy.radius)
        else:
            strike(state, enemy, None, events)
        enemy.to_go = enemy.x - WALL_X
        return
    goal_x, goal_y = centre(ahead)
    dx, dy = goal_x - x, goal_y - y
    gap = sqrt(dx * dx + dy * dy)
    blocked = ahead in flow.solid
    if blocked and gap <= CELL:
        strike(state, enemy, ahead, events)
    else:
        # It never steps past the middle of the next cell, nor into a building.
        room = gap - 0.9 * CELL if blocked else gap
        step = speed if speed < room else room
        enemy.x = x + dx * step / gap
        enemy.y = y + dy * step / gap
        gap -= step
    enemy.to_go = flow.to_go[ahead] + gap
