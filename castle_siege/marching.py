"""The one rule that all enemies but raiders share: walk left, and drift toward the centre line."""

from castle_siege.damage import strike
from castle_siege.field import CELL, CENTRE_Y
from castle_siege.ground import ground_of
from castle_siege.raiding import raid
from castle_siege.state import Enemy, State
from common.ai.steering import spring
from common.sim.game import Event

DRIFT_SPRING = 0.008
TOP_DRIFT = 0.5
CHILL_SLOW = 0.6


def move_enemies(state: State, events: list[Event]) -> None:
    ground, tick = ground_of(state.castle.layout), state.tick
    raiders: list[tuple[Enemy, float]] = []
    for enemy in state.enemies.values():
        if tick < enemy.stunned_until:
            continue
        x, y = enemy.x, enemy.y
        tile = ground[int(y) // CELL][int(x) // CELL]
        speed = enemy.speed * (tile.pace(x, y) if tile.pits and not enemy.ignores_pits else tile.speed)
        if tick < enemy.chilled_until:
            speed *= CHILL_SLOW
        enemy.hidden, enemy.halted = tile.hides, False
        if enemy.order:
            raiders.append((enemy, speed))
        elif x > (stop := tile.stop + enemy.radius):
            enemy.x = x - speed if x - speed > stop else stop
            enemy.y = y + spring(y, CENTRE_Y, DRIFT_SPRING, TOP_DRIFT)
        else:
            strike(state, enemy, tile.barricade, events)
    if raiders:
        raid(state, raiders, events)
