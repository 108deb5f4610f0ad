"""The hero runs, strikes, falls and returns."""

from math import isfinite

from msgspec import structs

from castle_siege.commands import DEFENDER
from castle_siege.damage import hurt, hurt_hero, surface, within
from castle_siege.field import HEIGHT, TERRAIN, WALL_X, WIDTH, cell_at, centre
from castle_siege.levels.battlefield import Battlefield
from castle_siege.options import HeroType
from castle_siege.state import HERO_HOME, Hero, State
from castle_siege.state.events import refused
from common.ai.steering import capped, clamp, distance
from common.sim.game import Event
from common.sim.point import Point

MARGIN = 16.0
COUNTER_BLOW = 0.3
"""An enemy that survives the sword hits back with this share of its damage, so trolls are no sport."""
CALM_TICKS = 150
HEALING = 0.002
"""The share of full health regained each tick, once the hero has been unhurt for `CALM_TICKS`."""


def home_on(battlefield: Battlefield) -> Point:
    """Where the hero starts and returns: before the middle of the wall, or on the nearest dry ground."""
    if not battlefield.blocks(cell_at(*HERO_HOME)):
        return HERO_HOME
    dry = [centre(cell) for cell, name in battlefield.terrain.items() if TERRAIN[name].takes]
    return min(dry, key=lambda spot: distance(spot, HERO_HOME), default=HERO_HOME)


def new_hero(plain: HeroType, might: float, battlefield: Battlefield) -> Hero:
    stats = structs.replace(
        plain, hp=plain.hp * might, damage=plain.damage * might, shock_damage=plain.shock_damage * might
    )
    home = home_on(battlefield)
    return Hero(stats, stats.hp, *home, goal=home, home=home)


def send(hero: Hero | None, x: float, y: float) -> None:
    if hero and isfinite(x) and isfinite(y):
        hero.goal = clamp(x, WALL_X + MARGIN, WIDTH - MARGIN), clamp(y, MARGIN, HEIGHT - MARGIN)


def shockwave_refusal(hero: Hero | None, tick: int) -> str:
    if hero is None or not hero.alive:
        return "The hero is not on the field."
    return "The shockwave is not ready." if tick < hero.shock_at else ""


def shockwave(state: State) -> list[Event]:
    hero = state.hero
    if (reason := shockwave_refusal(hero, state.tick)) or hero is None:
        return refused(reason)
    hero.shock_at = state.tick + hero.stats.shock_reload
    events = [Event("shockwave", DEFENDER, hero.x, hero.y, hero.stats.shock_radius)]
    for enemy in within(state, hero.x, hero.y, hero.stats.shock_radius):
        enemy.stunned_until = state.tick + hero.stats.shock_stun
        if enemy.underground:
            surface(enemy, events)
        hurt(state, enemy, hero.stats.shock_damage, "blast", events)
        state.tally.hero_kills += enemy.hp <= 0
    return events


def step_hero(state: State, hero: Hero, events: list[Event]) -> None:
    stats, tick = hero.stats, state.tick
    if hero.hp <= 0:
        if tick >= hero.back_at:
            hero.hp, (hero.x, hero.y) = stats.hp, hero.home
            events.append(Event("hero_back", DEFENDER, hero.x, hero.y))
        return
    if hero.goal != (hero.x, hero.y):
        dx, dy = capped((hero.goal[0] - hero.x, hero.goal[1] - hero.y), stats.speed)
        hero.x, hero.y = hero.x + dx, hero.y + dy
    if hero.hp < stats.hp and tick >= hero.hurt_at + CALM_TICKS:
        hero.hp = min(hero.hp + HEALING * stats.hp, stats.hp)
    if tick < hero.struck_at + stats.reload:
        return
    if near := [enemy for enemy in within(state, hero.x, hero.y, stats.reach) if not enemy.underground]:
        enemy = min(near, key=lambda enemy: enemy.hp)
        hero.struck_at = tick
        events.append(Event("sword", DEFENDER, enemy.x, enemy.y))
        hurt(state, enemy, stats.damage, "light", events)
        if enemy.hp <= 0:
            state.tally.hero_kills += 1
        elif tick >= enemy.stunned_until:
            hurt_hero(state, hero, enemy, enemy.damage * COUNTER_BLOW, events)
