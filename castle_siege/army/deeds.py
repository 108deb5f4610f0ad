"""A specialist's body: on each tick it carries out its standing order. With none, it just marches."""

from collections.abc import Callable
from math import isfinite

from castle_siege.army import boss_attacks
from castle_siege.army.talents import ATTACKS, deeds_of
from castle_siege.commands import ATTACKER, Task
from castle_siege.damage import hurt_wall, jam, within
from castle_siege.field import WALL_X, centre
from castle_siege.raiding import OBEDIENT_TICKS
from castle_siege.state import Enemy, State
from castle_siege.state.events import Arc
from common.ai.steering import distance
from common.sim.game import Event

FOLLOW_GAP = 70.0
HEAL_REACH, HEAL_TICKS, HEAL_SHARE = 130.0, 60, 0.5
"""Each spell heals this share of the shaman's own full health."""
FORMATION_SIZE, FORMATION_GAP, SHELTER_REACH = 4, 24.0, 120.0
DRUM_REACH, DRUM_TICKS = 90.0, 30
MERGE_REACH, MERGE_AGE, MERGE_GAIN = 30.0, 120, 1.5
SABOTAGE_REACH, SABOTAGE_TICKS, JAM_TICKS = 170.0, 420, 300
BOMBARD_RANGE, BOMBARD_TICKS = 520.0, 160
TUNNEL_LENGTH = 320.0
STRONGEST_URGE = 10.0
NEVER_AGAIN = 1 << 40


def takes_tasks(enemy: Enemy, tick: int) -> bool:
    """Like a raider, a specialist tires of orders, so that every wave ends."""
    return bool(enemy.talent) and (enemy.boss or tick < enemy.born_at + OBEDIENT_TICKS)


def task_refusal(enemy: Enemy | None, task: Task) -> str:
    if enemy is None or not enemy.talent:
        return f"No specialist or named boss has the id {task.enemy}."
    if task.deed not in deeds_of(enemy.talent):
        return f"This enemy can only: {', '.join(deeds_of(enemy.talent))}."
    if len(task.allies) > FORMATION_SIZE:
        return f"A task names at most {FORMATION_SIZE} allies."
    if not isfinite(task.to_go) or not all(0 <= urge <= STRONGEST_URGE for urge in task.urges):
        return f"to_go is a finite number, and each urge is from 0 to {STRONGEST_URGE:g}."
    return ""


def give_task(state: State, task: Task) -> list[Event]:
    enemy = state.enemies.get(task.enemy)
    if enemy is None or task_refusal(enemy, task) or not takes_tasks(enemy, state.tick):
        return []
    if enemy.boss:
        return boss_attacks.announce(state, enemy, task) if task.deed in ATTACKS else []
    enemy.task = None if task.deed == "march" else task
    return []


def carry_out_tasks(state: State, events: list[Event]) -> None:
    tick = state.tick
    for enemy in [enemy for enemy in state.enemies.values() if enemy.task]:
        task = enemy.task
        if task is None or enemy.id not in state.enemies:
            continue
        if enemy.boss:
            boss_attacks.wind_up(state, enemy, task, events)
        elif not takes_tasks(enemy, tick):
            enemy.task = None
        elif task.deed in DEEDS and tick >= enemy.stunned_until and tick >= enemy.silenced_until:
            DEEDS[task.deed](state, enemy, task, events)


def _ally(state: State, enemy: Enemy, task: Task) -> Enemy | None:
    return state.enemies.get(task.allies[0]) if task.allies and task.allies[0] != enemy.id else None


def _gap(one: Enemy, other: Enemy) -> float:
    return distance((one.x, one.y), (other.x, other.y))


def _follow(state: State, enemy: Enemy, task: Task, events: list[Event]) -> None:
    if leader := _ally(state, enemy, task):
        enemy.waits_at = leader.to_go + FOLLOW_GAP


def _heal(state: State, shaman: Enemy, task: Task, events: list[Event]) -> None:
    _follow(state, shaman, task, events)
    patient = _ally(state, shaman, task)
    if not patient or state.tick < shaman.ready_at or _gap(shaman, patient) > HEAL_REACH:
        return
    healed = min(HEAL_SHARE * shaman.max_hp, patient.max_hp - patient.hp)
    if healed > 0:
        patient.hp += healed
        shaman.ready_at, shaman.struck_at = state.tick + HEAL_TICKS, state.tick
        events.append(Arc("heal", ATTACKER, patient.x, patient.y, healed, origin=(shaman.x, shaman.y)))


def _shelter(state: State, bearer: Enemy, task: Task, events: list[Event]) -> None:
    for slot, ally_id in enumerate(task.allies, 1):
        ally = state.enemies.get(ally_id)
        if ally and ally is not bearer and not ally.boss and _gap(bearer, ally) <= SHELTER_REACH:
            ally.waits_at = bearer.to_go + slot * FORMATION_GAP
            if ally.to_go >= bearer.to_go:
                ally.sheltered_until = state.tick + 2


def _drum(state: State, drummer: Enemy, task: Task, events: list[Event]) -> None:
    if leader := _ally(state, drummer, task):
        drummer.waits_at = leader.to_go
    if state.tick >= drummer.ready_at:
        drummer.ready_at = state.tick + DRUM_TICKS
        for ally in within(state, drummer.x, drummer.y, DRUM_REACH):
            ally.hasted_until = state.tick + DRUM_TICKS + 1
        events.append(Event("drum", ATTACKER, drummer.x, drummer.y, DRUM_REACH))


def _merge(state: State, half: Enemy, task: Task, events: list[Event]) -> None:
    other = _ally(state, half, task)
    if not other or other.talent != "merge" or state.tick < max(half.born_at, other.born_at) + MERGE_AGE:
        return
    half.waits_at = other.to_go  # the one in front waits
    if _gap(half, other) <= MERGE_REACH:
        del state.enemies[other.id]
        half.hp = half.max_hp = MERGE_GAIN * (half.hp + other.hp)
        half.radius, half.damage = state.options.enemies[half.kind].radius, half.damage + other.damage
        half.talent, half.task = "", None
        events.append(Event("merge", ATTACKER, half.x, half.y))


def _sabotage(state: State, sapper: Enemy, task: Task, events: list[Event]) -> None:
    tower = state.castle.buildings.get(task.cell) if task.cell else None
    here = sapper.x, sapper.y
    if tower and state.tick >= sapper.ready_at and distance(here, centre(tower.cell)) <= SABOTAGE_REACH:
        jam(state, tower, JAM_TICKS)
        sapper.ready_at, sapper.task = state.tick + SABOTAGE_TICKS, None
        events.append(Arc("sabotage", ATTACKER, *centre(tower.cell), origin=here))


def _bombard(state: State, catapult: Enemy, task: Task, events: list[Event]) -> None:
    if catapult.x - WALL_X > BOMBARD_RANGE:
        return
    catapult.waits_at = task.to_go
    if catapult.to_go > task.to_go + 1:
        catapult.ready_at = state.tick + BOMBARD_TICKS // 2  # it takes a moment to set up
    elif state.tick >= catapult.ready_at:
        catapult.ready_at, catapult.struck_at = state.tick + BOMBARD_TICKS, state.tick
        events.append(Arc("boulder", ATTACKER, WALL_X, catapult.y, origin=(catapult.x, catapult.y)))
        hurt_wall(state, catapult, events)


def _dig(state: State, burrower: Enemy, task: Task, events: list[Event]) -> None:
    if burrower.to_go <= task.to_go and state.tick >= burrower.ready_at:
        burrower.underground, burrower.surfaces_at = True, burrower.to_go - TUNNEL_LENGTH
        burrower.ready_at, burrower.task = NEVER_AGAIN, None
        events.append(Event("dig", ATTACKER, burrower.x, burrower.y))


DEEDS: dict[str, Callable[[State, Enemy, Task, list[Event]], None]] = {
    "follow": _follow,
    "heal": _heal,
    "shelter": _shelter,
    "drum": _drum,
    "merge": _merge,
    "sabotage": _sabotage,
    "bombard": _bombard,
    "dig": _dig,
}
"""Flocking is a way of moving, so it is in `flying.py`."""
