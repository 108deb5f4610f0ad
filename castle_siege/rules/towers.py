"""Towers choose their targets and shoot, and their shots land."""

from operator import attrgetter

from castle_siege.commands import DEFENDER
from castle_siege.damage import effect, hurt, within
from castle_siege.field import centre
from castle_siege.state import Building, Enemy, Shot, State
from castle_siege.state.events import Arc
from common.ai.steering import distance
from common.sim.game import Event
from common.sim.point import Point

GLANCE_TICKS = 4
"""A tower with nothing to shoot at looks again after this long."""
JUMP_REACH = 120.0
JUMP_FADE = 0.75

_X, _HP = attrgetter("x"), attrgetter("hp")


def fire(state: State, events: list[Event]) -> None:
    tick = state.tick
    for tower in state.castle.buildings.values():
        if tower.ready_at <= tick and tower.stats.range:
            place = centre(tower.cell)
            if target := _target(state, tower, place):
                _shoot(state, tower, place, target)
                events.append(Event("shot", DEFENDER, *place, text=tower.kind))
            else:
                tower.ready_at = tick + GLANCE_TICKS


def land_shots(state: State, events: list[Event]) -> None:
    tick = state.tick
    for shot in [shot for shot in state.shots if shot.lands_at <= tick]:
        _land(state, shot, events)
    state.shots = [shot for shot in state.shots if shot.lands_at > tick]


def destination(state: State, shot: Shot) -> Point:
    """Where a shot is heading now. It has flown (tick − fired_at) / (lands_at − fired_at) of the way."""
    target = state.enemies.get(shot.target)
    return (target.x, target.y) if target else shot.aim


def _target(state: State, tower: Building, place: Point) -> Enemy | None:
    in_range = within(state, place[0], place[1], tower.stats.range)
    worth_a_shot = [enemy for enemy in in_range if enemy.hp > enemy.incoming and not enemy.hidden]
    if not worth_a_shot:
        return None
    if tower.targeting == "first":
        return min(worth_a_shot, key=_X)
    if tower.targeting == "strongest":
        return max(worth_a_shot, key=_HP)
    return _nearest(worth_a_shot, place)


def _nearest(enemies: list[Enemy], place: Point) -> Enemy:
    return min(enemies, key=lambda enemy: distance(place, (enemy.x, enemy.y)))


def _shoot(state: State, tower: Building, place: Point, target: Enemy) -> None:
    stats, tick, aim = tower.stats, state.tick, (target.x, target.y)
    flight = 1 + int(distance(place, aim) / stats.shot_speed)
    state.shots.append(Shot(tower.kind, stats, place, target.id, aim, tick, tick + flight))
    target.incoming += stats.damage * effect(stats.weight, target)
    tower.aim, tower.fired_at, tower.ready_at = aim, tick, tick + stats.reload


def _land(state: State, shot: Shot, events: list[Event]) -> None:
    stats, place, target = shot.stats, destination(state, shot), state.enemies.get(shot.target)
    events.append(Event("impact", DEFENDER, *place, stats.splash, shot.kind))
    if target:
        target.incoming -= stats.damage * effect(stats.weight, target)
    for enemy in within(state, *place, stats.splash) if stats.splash else [target] if target else []:
        if stats.chill:
            enemy.chilled_until = state.tick + stats.chill
        hurt(state, enemy, stats.damage, stats.weight, events)
    if stats.jumps:
        _leap(state, shot, place, events)


def _leap(state: State, shot: Shot, place: Point, events: list[Event]) -> None:
    struck, damage = [shot.target], shot.stats.damage
    for _ in range(shot.stats.jumps):
        near = [enemy for enemy in within(state, *place, JUMP_REACH) if enemy.id not in struck]
        if not near:
            return
        enemy = _nearest(near, place)
        events.append(Arc("arc", DEFENDER, enemy.x, enemy.y, origin=place))
        struck.append(enemy.id)
        place, damage = (enemy.x, enemy.y), damage * JUMP_FADE
        hurt(state, enemy, damage, shot.stats.weight, events)
