"""A named boss stands still and announces each attack, which gives the hero time to break it off."""

from castle_siege.army.talents import BOSSES
from castle_siege.commands import ATTACKER, DEFENDER, Task
from castle_siege.damage import hurt_building, hurt_hero, jam
from castle_siege.field import centre
from castle_siege.state import Enemy, State
from castle_siege.state.events import Arc
from castle_siege.waves.spawning import spawn
from common.ai.steering import distance
from common.sim.game import Event

WIND_UP_TICKS = 75
REST_TICKS = 240
"""From the end of one attack until it can announce the next."""
STOMP_REACH, STOMP_TICKS = 130.0, 150
HURL_REACH, HURL_TICKS = 320.0, 360
CHARGE_TICKS = 200
HARDEN_TICKS = 150
MEND_SHARE = 0.08
SUMMONED = 3


def is_ready(boss: Enemy, tick: int) -> bool:
    return boss.task is None and tick >= boss.ready_at and tick >= boss.stunned_until


def announce(state: State, boss: Enemy, task: Task) -> list[Event]:
    if not is_ready(boss, state.tick):
        return []
    boss.task, boss.ready_at = task, state.tick + WIND_UP_TICKS
    return [Event("announce", ATTACKER, boss.x, boss.y, text=task.deed)]


def wind_up(state: State, boss: Enemy, task: Task, events: list[Event]) -> None:
    boss.waits_at = boss.to_go
    if state.tick < boss.stunned_until:
        events.append(Event("interrupted", DEFENDER, boss.x, boss.y, text=task.deed))
    elif state.tick >= boss.ready_at:
        events.append(Event("boss_attack", ATTACKER, boss.x, boss.y, text=task.deed))
        _attack(state, boss, task, events)
    else:
        return
    boss.task, boss.ready_at = None, state.tick + REST_TICKS


def _attack(state: State, boss: Enemy, task: Task, events: list[Event]) -> None:
    match task.deed:
        case "stomp":
            _stomp(state, boss, events)
        case "hurl":
            _hurl(state, boss, task, events)
        case "summon":
            _summon(state, boss)
        case "charge":
            boss.hasted_until = state.tick + CHARGE_TICKS
        case "harden":
            boss.sheltered_until = state.tick + HARDEN_TICKS
        case "mend":
            boss.hp = min(boss.hp + MEND_SHARE * boss.max_hp, boss.max_hp)


def _stomp(state: State, boss: Enemy, events: list[Event]) -> None:
    here, hero = (boss.x, boss.y), state.hero
    for building in state.castle.buildings.values():
        if building.stats.range and distance(here, centre(building.cell)) <= STOMP_REACH:
            jam(state, building, STOMP_TICKS)
    if hero and hero.alive and distance(here, (hero.x, hero.y)) <= STOMP_REACH:
        hurt_hero(state, hero, boss, boss.damage, events)


def _hurl(state: State, boss: Enemy, task: Task, events: list[Event]) -> None:
    tower = state.castle.buildings.get(task.cell) if task.cell else None
    if tower and distance((boss.x, boss.y), centre(tower.cell)) <= HURL_REACH:
        events.append(Arc("boulder", ATTACKER, *centre(tower.cell), origin=(boss.x, boss.y)))
        jam(state, tower, HURL_TICKS)
        hurt_building(state, tower.cell, boss, events)


def _summon(state: State, boss: Enemy) -> None:
    """They are worth no gold, or keeping the boss alive would pay."""
    kind = BOSSES[boss.talent].summons
    for number in range(SUMMONED if kind in state.options.enemies else 0):
        helper = spawn(state, kind, state.waves[-1])
        helper.x, helper.y, helper.gold, helper.wave = boss.x, boss.y, 0, boss.wave
        helper.road, helper.along, helper.to_go = boss.road, max(boss.along - 20 * number, 0.0), boss.to_go
