"""Waves start, come in one enemy at a time on each road, and end."""

from math import ceil

from castle_siege.commands import ATTACKER, DEFENDER
from castle_siege.damage import bounties, earn
from castle_siege.field import CENTRE_Y, ENTRY_X, WALL_X, WIDTH, centre
from castle_siege.ground import flow_of
from castle_siege.state import Column, Enemy, State, Wave
from castle_siege.state.events import refused
from castle_siege.waves import BOSS_KIND, checkpoints
from common.sim.dice import Dice
from common.sim.game import TICKS_PER_SECOND, Event

MAX_ON_FIELD = 2000
"""The queue waits while the field is this full."""
ENTRY_SPREAD, ROAD_SPREAD = 16.0, 10.0
FLOCK_SIZE = 8
"""Fliers come in together, up to this many."""
LONGEST_LAST_FIGHT, LAST_BLOWS = 7200, 1200
LONGEST_WAIT = 30 * TICKS_PER_SECOND
"""However much time the level has to spare. One troll on a long road is dull to watch."""
BOSS_SIZE = 1.4
CALL_GAP = 2 * TICKS_PER_SECOND
"""The least time between two waves' starts, so that a double click calls only one."""
GOLD_PER_SECOND_SAVED = 1
OVERLAP_BONUS = 0.2
"""Calling a wave also pays this share of the gold on every enemy not yet beaten."""


def next_wave(state: State) -> Wave | None:
    return state.waves[state.wave] if state.wave < len(state.waves) else None


def longest_wait(state: State) -> int:
    """What the level's minutes leave for each wave's stragglers, after the queues and the last fight."""
    battlefield, options = state.castle.battlefield, state.options
    if not battlefield.minutes:
        return 0
    coming_in = 0
    for wave in state.waves:
        marchers = sum(count for kind, count in wave.counts.items() if options.enemies[kind].talent == "none")
        coming_in += ceil((marchers / battlefield.queues + 2) * wave.interval)
    way = max((road.length for road in battlefield.lines), default=2.5 * WIDTH)
    boss_speed = options.enemies[BOSS_KIND].speed * state.waves[-1].speed * options.boss.speed
    last_fight = min(int(way / boss_speed) + LAST_BLOWS, LONGEST_LAST_FIGHT)
    spare = battlefield.minutes * 60 * TICKS_PER_SECOND - options.first_rest - coming_in - last_fight
    each = spare // max(len(state.waves) - 1, 1)
    return max(min(each, LONGEST_WAIT), options.rest)


def queue(state: State, most: int) -> list[str]:
    """The types of the next enemies to come in, oldest wave first."""
    kinds: list[str] = []
    for column in state.columns:
        kinds += column.queue[:most] + [BOSS_KIND] * column.boss
    return kinds[:most]


def call_refusal(state: State) -> str:
    if next_wave(state) is None:
        return "This is the last wave."
    return "A wave has only just started." if state.tick < state.wave_started_at + CALL_GAP else ""


def call_bonus(state: State) -> int:
    if not state.castle.battlefield.pays_gold:
        return 0
    if state.next_wave_at is not None:
        return GOLD_PER_SECOND_SAVED * (state.next_wave_at - state.tick) // TICKS_PER_SECOND
    return int(OVERLAP_BONUS * sum(bounties(state)))


def call_wave(state: State) -> list[Event]:
    if reason := call_refusal(state):
        return refused(reason)
    bonus = call_bonus(state)
    earn(state, bonus)
    return [Event("called", DEFENDER, ENTRY_X, CENTRE_Y, bonus), *_start_wave(state)]


def step_waves(state: State, events: list[Event]) -> None:
    if state.columns:
        for column in state.columns:
            if column.next_at <= state.tick:
                _come_in(state, column, events)
    elif state.next_wave_at is not None:
        if state.tick >= state.next_wave_at:
            events += _start_wave(state)
    elif state.overdue_at is not None and state.tick >= state.overdue_at:
        events += _start_wave(state)
    elif not state.enemies:
        rested = state.tick + int(state.options.rest * state.castle.battlefield.twist.rest)
        state.next_wave_at = min(rested, state.overdue_at or rested)
        for building in state.castle.buildings.values():
            building.hp = building.stats.hp
        events.append(Event("wave_cleared", DEFENDER, amount=state.wave))


def _start_wave(state: State) -> list[Event]:
    checkpoints.note(state)
    number, wave = state.wave, state.waves[state.wave]
    kinds = [kind for kind, count in wave.counts.items() for _ in range(count)]
    # A stream for each wave, so that its order is the same however the earlier ones went.
    shuffled = Dice.stream(state.seed, "wave", number).shuffled(kinds)
    state.columns.append(Column(number, shuffled, wave.boss, float(state.tick)))
    state.wave, state.wave_started_at, state.next_wave_at = number + 1, state.tick, None
    state.overdue_at = None
    wage = state.castle.battlefield.income
    income = [Event("income", DEFENDER, WALL_X, CENTRE_Y, wage, "wave")] + [
        Event("income", DEFENDER, *centre(cell), building.stats.income, "mine")
        for cell, building in state.castle.buildings.items()
        if building.stats.income
    ]
    paid = income if number and wage else []
    earn(state, sum(int(event.amount) for event in paid))
    return [Event("wave", ATTACKER, ENTRY_X, CENTRE_Y, state.wave), *paid]


def _come_in(state: State, column: Column, events: list[Event]) -> None:
    wave = state.waves[column.wave]
    while column.next_at <= state.tick and len(state.enemies) < MAX_ON_FIELD:
        column.next_at = max(column.next_at, state.tick - 1.0) + wave.interval
        if column.queue:
            _deal(state, column, wave)
        elif column.boss:
            column.boss = False
            boss = _crown(state, spawn(state, BOSS_KIND, wave))
            boss.wave = column.wave
            events.append(Event("boss", ATTACKER, boss.x, boss.y))
        if not column.queue and not column.boss:
            state.columns = [other for other in state.columns if other is not column]
            if state.longest_wait and next_wave(state):
                state.overdue_at = state.tick + state.longest_wait
            return


def _deal(state: State, column: Column, wave: Wave) -> None:
    """One marcher for each road, the toughest on the warlord's. Specialists join it, out of turn."""
    battlefield, types = state.castle.battlefield, state.options.enemies
    marchers: list[str] = []
    while column.queue and len(marchers) < battlefield.queues:
        kind = column.queue.pop(0)
        if types[kind].talent == "none":
            marchers.append(kind)
            continue
        spawn(state, kind, wave).wave = column.wave
        for _ in range(min(FLOCK_SIZE - 1, column.queue.count(kind)) if types[kind].flies else 0):
            column.queue.remove(kind)
            spawn(state, kind, wave).wave = column.wave
    marchers.sort(key=lambda kind: types[kind].hp, reverse=True)
    others = [entry for entry in battlefield.entries if entry != state.entry]
    entries = [state.entry, *state.dice.shuffled(others)] if battlefield.queues > 1 else [state.entry]
    for kind, entry in zip(marchers, entries, strict=False):
        spawn(state, kind, wave, entry).wave = column.wave


def spawn(state: State, name: str, wave: Wave, entry: int | None = None) -> Enemy:
    """At that entry, or else at the warlord's."""
    kind = state.options.enemies[name]
    hp = kind.hp * wave.hp * state.toughness
    state.spawned += 1
    state.enemies[state.spawned] = enemy = Enemy(
        id=state.spawned,
        kind=name,
        boss=False,
        x=0.0,
        y=0.0,
        hp=hp,
        max_hp=hp,
        speed=kind.speed * wave.speed,
        damage=round(kind.damage * wave.damage),
        gold=kind.gold,
        radius=kind.radius,
        armour=kind.armour,
        agility=kind.agility,
        ignores_pits=kind.ignores_pits,
        raids=kind.raids and kind.talent == "none",
        born_at=state.tick,
        talent="" if kind.talent == "none" else kind.talent,
        flies=kind.flies,
    )
    _put_at_entry(state, enemy, state.entry if entry is None else entry)
    return enemy


def _put_at_entry(state: State, enemy: Enemy, entry: int) -> None:
    battlefield = state.castle.battlefield
    if battlefield.roads:
        enemy.road, enemy.offset = (
            battlefield.entries.index(entry),
            state.dice.between(-ROAD_SPREAD, ROAD_SPREAD),
        )
        road = battlefield.lines[enemy.road]
        (enemy.x, enemy.y), enemy.to_go = road.place(0, enemy.offset), road.length
        return
    x, y = battlefield.mouth(entry)
    enemy.x, enemy.y, enemy.to_go = x, y + state.dice.between(-ENTRY_SPREAD, ENTRY_SPREAD), x - WALL_X
    if battlefield.open_ground:
        enemy.y = y + (enemy.y - y) / 2  # within the entry's own cell
        enemy.to_go = flow_of(state.castle.layout).to_go[battlefield.mouth_cell(entry)]


def _crown(state: State, troll: Enemy) -> Enemy:
    boss = state.options.boss
    troll.boss, troll.talent = True, state.castle.battlefield.boss
    troll.flies = False
    troll.hp = troll.max_hp = troll.hp * boss.hp
    troll.gold = round(troll.gold * boss.hp)
    troll.speed *= boss.speed
    troll.damage = max(1, round(troll.damage * min(1, state.castle.level / boss.grown_at)))
    troll.radius *= BOSS_SIZE
    return troll
