"""Towers choose their targets and shoot, and their shots land."""

from operator import attrgetter

from castle_siege.blueprints import Blueprint
from castle_siege.commands import DEFENDER
from castle_siege.damage import effect, hurt, surface, within
from castle_siege.field import centre
from castle_siege.state import Building, Enemy, Shot, State
from castle_siege.state.events import Arc
from common.ai.steering import distance, seek
from common.sim.game import Event
from common.sim.point import Point

GLANCE_TICKS = 4
"""A tower with nothing to shoot at looks again after this long."""
JUMP_REACH = 120.0
JUMP_FADE = 0.75
BOLT_WIDTH = 8.0

_TO_GO, _HP = attrgetter("to_go"), attrgetter("hp")


def fire(state: State, events: list[Event]) -> None:
    tick = state.tick
    for tower in state.castle.buildings.values():
        if tower.ready_at <= tick and tower.stats.range:
            place = centre(tower.cell)
            in_range = within(state, place[0], place[1], tower.stats.range)
            if in_range and (targets := _targets(tower, place, in_range)):
                for target in targets:
                    _shoot(state, tower, place, target)
                events.append(Event("shot", DEFENDER, *place, text=tower.kind))
            else:
                tower.ready_at = tick + GLANCE_TICKS


def land_shots(state: State, events: list[Event]) -> None:
    tick = state.tick
    landing = [shot for shot in state.shots if shot.lands_at <= tick]
    for shot in landing:
        _land(state, shot, events)
    if landing:
        state.shots = [shot for shot in state.shots if shot.lands_at > tick]


def destination(state: State, shot: Shot) -> Point:
    """Where a shot is heading now. It has flown (tick − fired_at) / (lands_at − fired_at) of the way."""
    target = state.enemies.get(shot.target)
    return (target.x, target.y) if target else shot.aim


def can_hit(stats: Blueprint, enemy: Enemy) -> bool:
    if enemy.flies:
        return stats.reaches_air
    return not enemy.underground or stats.silences > 0


def _targets(tower: Building, place: Point, in_range: list[Enemy]) -> list[Enemy]:
    stats = tower.stats
    worth_a_shot = [
        enemy
        for enemy in in_range
        if enemy.hp > enemy.incoming and (stats.snipes or not enemy.hidden) and can_hit(stats, enemy)
    ]
    if stats.blind:
        worth_a_shot = [enemy for enemy in worth_a_shot if distance(place, (enemy.x, enemy.y)) >= stats.blind]
    if stats.snipes:
        worth_a_shot = [enemy for enemy in worth_a_shot if enemy.talent and not enemy.flies] or worth_a_shot
    if tower.targeting == "first":
        worth_a_shot.sort(key=_TO_GO)
    elif tower.targeting == "strongest":
        worth_a_shot.sort(key=_HP, reverse=True)
    else:
        worth_a_shot.sort(key=lambda enemy: distance(place, (enemy.x, enemy.y)))
    return worth_a_shot[: stats.targets]


def _nearest(enemies: list[Enemy], place: Point) -> Enemy:
    gaps = [distance(place, (enemy.x, enemy.y)) for enemy in enemies]
    return enemies[gaps.index(min(gaps))]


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
        if stats.stuns and not target.boss:
            target.stunned_until = max(target.stunned_until, state.tick + stats.stuns)
    for enemy in _struck(state, shot, place, events):
        if can_hit(stats, enemy):
            _hit(state, enemy, stats, stats.damage, events)
    if stats.jumps:
        _leap(state, shot, place, events)


def _struck(state: State, shot: Shot, place: Point, events: list[Event]) -> list[Enemy]:
    stats = shot.stats
    if stats.all_round:
        events.append(Event("blizzard", DEFENDER, *shot.origin, stats.range))
        return within(state, *shot.origin, stats.range)
    if stats.splash:
        return within(state, *place, stats.splash)
    if stats.pierces:
        return _in_line(state, shot, place, events)
    return [state.enemies[shot.target]] if shot.target in state.enemies else []


def _in_line(state: State, shot: Shot, place: Point, events: list[Event]) -> list[Enemy]:
    """On the line from the tower through the target, as far as the tower's range."""
    (x, y), (dx, dy) = shot.origin, seek(shot.origin, place, 1.0)
    reach = max(shot.stats.range, distance(shot.origin, place))
    events.append(Arc("skewer", DEFENDER, x + dx * reach, y + dy * reach, origin=place))
    return [
        enemy
        for enemy in within(state, x, y, reach)
        if (enemy.x - x) * dx + (enemy.y - y) * dy >= 0
        and abs((enemy.x - x) * dy - (enemy.y - y) * dx) <= enemy.radius + BOLT_WIDTH
    ]


def _hit(state: State, enemy: Enemy, stats: Blueprint, damage: float, events: list[Event]) -> None:
    if stats.chill:
        enemy.chilled_until = state.tick + stats.chill
    if stats.corrodes:
        enemy.corroded_until = state.tick + stats.corrodes
    if stats.silences:
        enemy.silenced_until = state.tick + stats.silences
        if enemy.underground:
            surface(enemy, events)
    hurt(state, enemy, damage + stats.slays * enemy.max_hp, stats.weight, events)


def _leap(state: State, shot: Shot, place: Point, events: list[Event]) -> None:
    struck, damage = [shot.target], shot.stats.damage
    for _ in range(shot.stats.jumps):
        near = [
            enemy
            for enemy in within(state, *place, JUMP_REACH)
            if enemy.id not in struck and can_hit(shot.stats, enemy)
        ]
        if not near:
            return
        enemy = _nearest(near, place)
        events.append(Arc("arc", DEFENDER, enemy.x, enemy.y, origin=place))
        struck.append(enemy.id)
        place, damage = (enemy.x, enemy.y), damage * JUMP_FADE
        _hit(state, enemy, shot.stats, damage, events)
