"""Who hurts whom, and what follows."""

from castle_siege.blueprints import KINDS, Weight
from castle_siege.commands import ATTACKER, DEFENDER, Quarry
from castle_siege.enemy_types import EnemyType
from castle_siege.field import WALL_X, Cell, centre
from castle_siege.shop.building import remove
from castle_siege.state import Enemy, Hero, State
from common.sim.game import Event

STRIKE_TICKS = 80


def effect(weight: Weight, enemy: Enemy | EnemyType) -> float:
    """The share of the damage that gets through. This is what makes one tower the counter to one enemy."""
    return 1 - enemy.armour if weight == "light" else 1 - enemy.agility if weight == "heavy" else 1.0


def hurt(state: State, enemy: Enemy, damage: float, weight: Weight, events: list[Event]) -> None:
    share = effect(weight, enemy)
    enemy.hp -= damage * share
    enemy.hit_at = state.tick
    events.append(Event("hit", DEFENDER, enemy.x, enemy.y, damage * share, "" if share > 0.5 else "resisted"))
    if enemy.hp > 0:
        return
    del state.enemies[enemy.id]
    earn(state, enemy.gold)
    state.tally.kills += 1
    for shot in state.shots:
        if shot.target == enemy.id:
            shot.aim = enemy.x, enemy.y
    events.append(Event("kill", DEFENDER, enemy.x, enemy.y, enemy.gold, enemy.kind))
    if enemy.boss:
        events.append(Event("boss_killed", DEFENDER, enemy.x, enemy.y))


def earn(state: State, gold: int) -> None:
    state.castle.gold += gold
    state.tally.gold_earned += gold


def within(state: State, x: float, y: float, reach: float) -> list[Enemy]:
    """The enemies whose edges are within `reach` of a point."""
    return [
        enemy
        for enemy in state.enemies.values()
        if (dx := enemy.x - x) * dx + (dy := enemy.y - y) * dy <= (far := reach + enemy.radius) * far
    ]


def strike(state: State, enemy: Enemy, target: Quarry | None, events: list[Event]) -> None:
    """The enemy stands before its target (None is the wall), and strikes if it is ready."""
    enemy.halted = True
    if state.tick < enemy.struck_at + STRIKE_TICKS:
        return
    enemy.struck_at = state.tick
    if target is None:
        _hurt_wall(state, enemy, events)
    elif target != "hero":
        _hurt_building(state, target, enemy.damage, events)
    elif state.hero:
        hurt_hero(state, state.hero, enemy.damage, events)


def hurt_hero(state: State, hero: Hero, damage: float, events: list[Event]) -> None:
    hero.hp, hero.hurt_at = max(hero.hp - damage, 0.0), state.tick
    events.append(Event("hero_hit", ATTACKER, hero.x, hero.y, damage))
    if not hero.alive:
        hero.back_at = state.tick + hero.stats.respawn
        events.append(Event("hero_down", ATTACKER, hero.x, hero.y))


def _hurt_wall(state: State, enemy: Enemy, events: list[Event]) -> None:
    castle, tally = state.castle, state.tally
    tally.wall_damage += min(enemy.damage, castle.wall)
    castle.wall = max(castle.wall - enemy.damage, 0.0)
    tally.lowest_wall = min(tally.lowest_wall, castle.wall / castle.max_wall)
    events.append(Event("wall_hit", ATTACKER, WALL_X, enemy.y, enemy.damage, enemy.kind))


def _hurt_building(state: State, cell: Cell, damage: int, events: list[Event]) -> None:
    building = state.castle.buildings.get(cell)
    if building is None:  # another enemy broke it on this same tick
        return
    building.hp -= damage
    events.append(Event("building_hit", ATTACKER, *centre(cell), damage, building.kind))
    if building.hp <= 0:
        remove(state.castle, cell)
        events.append(Event("destroyed", ATTACKER, *centre(cell), text=building.kind))
        if KINDS[building.kind].sort != "barricade":
            state.tally.buildings_lost += 1
            events.append(Event("tower_lost", ATTACKER, *centre(cell), text=building.kind))
