"""A bat's body. With an order it flocks toward a gate; with none it flies straight at the nearest."""

from castle_siege.commands import Task
from castle_siege.damage import strike
from castle_siege.field import ENTRY_X, HEIGHT, WALL_COLUMN, WALL_X, centre
from castle_siege.state import Enemy, State
from common.ai.flocking import Boid, Urges, flock
from common.ai.steering import capped, clamp, distance, seek, steer
from common.sim.game import Event
from common.sim.point import Point

GLANCE_TICKS = 6
"""A bat looks at its neighbours once in this long, and holds its course in between."""
NEIGHBOURHOOD, ELBOW_ROOM = 110.0, 30.0
MOST_NEIGHBOURS, MOST_LOOKED_AT = 5, 16
FORCE = 0.6
"""The most that its velocity can change at a glance, as a share of its speed."""


def fly(state: State, bats: list[tuple[Enemy, float]], events: list[Event]) -> None:
    """One tick for each flier, at its speed."""
    flying = [bat for bat, _ in bats]
    for place, (bat, speed) in enumerate(bats):
        if bat.x <= WALL_X + bat.radius:
            strike(state, bat, None, events)
            continue
        if (state.tick - bat.born_at) % GLANCE_TICKS == 0 or bat.velocity == (0.0, 0.0):
            # Those that came in just before and after it are its likely neighbours.
            first = max(place - MOST_LOOKED_AT // 2, 0)
            _steer(state, bat, flying[first : first + MOST_LOOKED_AT])
        vx, vy = bat.velocity if speed >= bat.speed else capped(bat.velocity, speed)
        bat.x = clamp(bat.x + vx, WALL_X + bat.radius, ENTRY_X)
        bat.y = clamp(bat.y + vy, 0.0, HEIGHT - 1)
        bat.to_go = bat.x - WALL_X


def goal_of(state: State, bat: Enemy) -> Point:
    gates = [centre((WALL_COLUMN, row))[1] for row in state.castle.battlefield.gates]
    wanted = centre(bat.task.cell)[1] if bat.task and bat.task.cell else bat.y
    return WALL_X, min(gates, key=lambda y: abs(y - wanted))


def boid(bat: Enemy) -> Boid:
    return Boid((bat.x, bat.y), bat.velocity)


def neighbours_of(bat: Enemy, flying: list[Enemy]) -> list[Boid]:
    here = bat.x, bat.y
    near = [
        other for other in flying if other is not bat and distance(here, (other.x, other.y)) < NEIGHBOURHOOD
    ]
    return [boid(other) for other in near[:MOST_NEIGHBOURS]]


def urges_of(task: Task) -> Urges:
    return Urges(*task.urges)


def _steer(state: State, bat: Enemy, flying: list[Enemy]) -> None:
    goal = goal_of(state, bat)
    if bat.task:
        wanted = flock(boid(bat), neighbours_of(bat, flying), goal, urges_of(bat.task), bat.speed, ELBOW_ROOM)
    else:
        wanted = seek((bat.x, bat.y), goal, bat.speed)
    bat.velocity = steer(bat.velocity, wanted, FORCE * bat.speed)
