"""Who hurts whom, and what follows."""

from typing import Literal

from msgspec import structs

from castle_siege.blueprints import KINDS, Weight
from castle_siege.commands import ATTACKER, DEFENDER, Quarry
from castle_siege.enemy_types import EnemyType
from castle_siege.field import WALL_X, Cell, centre
from castle_siege.shop.building import remove
from castle_siege.state import Breach, Building, Enemy, Hero, State, Ward
from common.sim.game import Event

STRIKE_TICKS = 80
SHELTERED, CORRODED = 0.35, 1.25
"""What multiplies the damage to an enemy in that condition."""
HALF_HEALTH, HALF_SIZE, HALF_SPREAD = 0.35, 0.65, 22.0
"""Of each half of a slime."""
BREACH_GAP = 240
ANY_RADIUS = 60.0
"""More than the radius of any enemy that the options allow, even a boss."""


def effect(weight: Weight, enemy: Enemy | EnemyType) -> float:
    """The share of the damage that gets through. This is what makes one tower the counter to one enemy."""
    return 1 - enemy.armour if weight == "light" else 1 - enemy.agility if weight == "heavy" else 1.0


def hurt(state: State, enemy: Enemy, damage: float, weight: Weight, events: list[Event]) -> None:
    share = effect(weight, enemy)
    if state.tick < enemy.sheltered_until and (weight != "blast" or enemy.boss):
        share *= SHELTERED
    if state.tick < enemy.corroded_until:
        share *= CORRODED
    enemy.hp -= damage * share
    enemy.hit_at = state.tick
    events.append(Event("hit", DEFENDER, enemy.x, enemy.y, damage * share, "" if share > 0.5 else "resisted"))
    if enemy.hp > 0:
        return
    del state.enemies[enemy.id]
    gold = earn(state, enemy.gold)
    state.tally.kills += 1
    for shot in state.shots:
        if shot.target == enemy.id:
            shot.aim = enemy.x, enemy.y
    events.append(Event("kill", DEFENDER, enemy.x, enemy.y, gold, enemy.kind))
    if enemy.boss:
        events.append(Event("boss_killed", DEFENDER, enemy.x, enemy.y))
    elif enemy.talent == "split":
        _split(state, enemy, events)


def _split(state: State, slime: Enemy, events: list[Event]) -> None:
    health = slime.max_hp * HALF_HEALTH
    for back in (0.0, HALF_SPREAD):
        state.spawned += 1
        state.enemies[state.spawned] = structs.replace(
            slime,
            id=state.spawned,
            talent="merge",
            task=None,
            hp=health,
            max_hp=health,
            incoming=0.0,
            gold=0,
            damage=max(slime.damage // 2, 1),
            radius=slime.radius * HALF_SIZE,
            speed=slime.speed * (1.3 if back else 1.1),
            along=max(slime.along - back, 0.0),
            born_at=state.tick,
        )
    events.append(Event("split", ATTACKER, slime.x, slime.y))


def surface(enemy: Enemy, events: list[Event]) -> None:
    enemy.underground = False
    events.append(Event("surface", ATTACKER, enemy.x, enemy.y))


def jam(state: State, tower: Building, ticks: int) -> None:
    tower.jammed_until = max(tower.jammed_until, state.tick + ticks)
    tower.ready_at = max(tower.ready_at, tower.jammed_until)


def earn(state: State, gold: int) -> int:
    """Gives what was really paid: on a level with fixed gold, nothing."""
    if not state.castle.battlefield.pays_gold:
        return 0
    state.castle.gold += gold
    state.tally.gold_earned += gold
    return gold


def bounties(state: State) -> list[int]:
    """The gold on each enemy that is on the field, or queuing to come in."""
    waiting = [state.options.enemies[kind].gold for column in state.columns for kind in column.queue]
    return waiting + [enemy.gold for enemy in state.enemies.values()]


def within(state: State, x: float, y: float, reach: float) -> list[Enemy]:
    """The enemies whose edges are within `reach` of a point."""
    left, right = x - reach - ANY_RADIUS, x + reach + ANY_RADIUS
    near = []
    for enemy in state.enemies.values():
        if left < enemy.x < right:  # a quick test, which rules most of them out
            dx, dy, far = enemy.x - x, enemy.y - y, reach + enemy.radius
            if dx * dx + dy * dy <= far * far:
                near.append(enemy)
    return near


def strike(state: State, enemy: Enemy, target: Quarry | Literal["ward"] | None, events: list[Event]) -> None:
    """The enemy stands before its target (None is the wall), and strikes if it is ready."""
    enemy.halted = True
    if state.tick < enemy.struck_at + STRIKE_TICKS:
        return
    enemy.struck_at = state.tick
    if target is None:
        hurt_wall(state, enemy, events)
    elif target == "ward":
        assert state.castle.ward
        _hurt_ward(state, state.castle.ward, enemy, events)
    elif target != "hero":
        hurt_building(state, target, enemy, events)
    elif state.hero:
        hurt_hero(state, state.hero, enemy, enemy.damage, events)


def hurt_hero(state: State, hero: Hero, enemy: Enemy, damage: float, events: list[Event]) -> None:
    hero.hp, hero.hurt_at = max(hero.hp - damage, 0.0), state.tick
    events.append(Event("hero_hit", ATTACKER, hero.x, hero.y, damage))
    if not hero.alive:
        hero.back_at = state.tick + hero.stats.respawn
        events.append(Event("hero_down", ATTACKER, hero.x, hero.y, enemy.id))


def hurt_wall(state: State, enemy: Enemy, events: list[Event]) -> None:
    castle, tally = state.castle, state.tally
    damage = min(enemy.damage, castle.wall)
    tally.wall_damage += damage
    castle.wall -= damage
    tally.lowest_wall = min(tally.lowest_wall, castle.wall / castle.max_wall)
    events.append(Event("wall_hit", ATTACKER, WALL_X, enemy.y, enemy.damage, enemy.kind))
    _note_breach(state, enemy, castle.battlefield.place_on_wall(enemy.y), damage, events)


def _hurt_ward(state: State, ward: Ward, enemy: Enemy, events: list[Event]) -> None:
    damage = min(enemy.damage, ward.hp)
    ward.hp -= damage
    state.tally.lowest_wall = min(state.tally.lowest_wall, ward.hp / ward.max_hp)
    events.append(Event("ward_hit", ATTACKER, ward.x, ward.y, enemy.damage, enemy.kind))
    _note_breach(state, enemy, ward.name, damage, events)


def _note_breach(state: State, enemy: Enemy, place: str, damage: float, events: list[Event]) -> None:
    tally, kind = state.tally, "boss" if enemy.boss else enemy.kind
    breach = next((each for each in tally.breaches if (each.kind, each.place) == (kind, place)), None)
    if breach is None:
        breach = Breach(kind, place, (enemy.x, enemy.y))
        tally.breaches.append(breach)
    breach.damage += damage
    if not enemy.broke_through and state.tick >= tally.last_breach_at + BREACH_GAP:
        tally.last_breach_at = state.tick
        events.append(Event("breach", ATTACKER, enemy.x, enemy.y, enemy.id, place))
    enemy.broke_through = True


def hurt_building(state: State, cell: Cell, enemy: Enemy, events: list[Event]) -> None:
    building = state.castle.buildings.get(cell)
    if building is None:  # another enemy broke it on this same tick
        return
    building.hp -= enemy.damage
    events.append(Event("building_hit", ATTACKER, *centre(cell), enemy.damage, building.kind))
    if building.hp <= 0:
        remove(state.castle, cell)
        events.append(Event("destroyed", ATTACKER, *centre(cell), text=building.kind))
        if KINDS[building.kind].sort != "barricade":
            state.tally.buildings_lost += 1
            events.append(Event("tower_lost", ATTACKER, *centre(cell), enemy.id, building.kind))
