"""Waves start, come in one enemy at a time, and end."""

from castle_siege.commands import ATTACKER, DEFENDER
from castle_siege.damage import earn
from castle_siege.field import CENTRE_Y, ENTRIES, ENTRY_X, WALL_X, centre
from castle_siege.state import Column, Enemy, State
from castle_siege.state.events import refused
from castle_siege.waves import BOSS_KIND, Wave
from common.sim.dice import Dice
from common.sim.game import TICKS_PER_SECOND, Event

MAX_ON_FIELD = 2000
"""The queue waits while the field is this full."""
ENTRY_SPREAD = 16.0
BOSS_SIZE = 1.4
CALL_GAP = 2 * TICKS_PER_SECOND
"""The least time between two waves' starts, so that a double click calls only one."""
GOLD_PER_SECOND_SAVED = 1
OVERLAP_BONUS = 0.2
"""Calling a wave also pays this share of the gold on every enemy not yet beaten."""


def next_wave(state: State) -> Wave | None:
    return state.waves[state.wave] if state.wave < len(state.waves) else None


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
    if state.next_wave_at is not None:
        return GOLD_PER_SECOND_SAVED * (state.next_wave_at - state.tick) // TICKS_PER_SECOND
    waiting = sum(state.options.enemies[kind].gold for column in state.columns for kind in column.queue)
    return int(OVERLAP_BONUS * (waiting + sum(enemy.gold for enemy in state.enemies.values())))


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
    elif not state.enemies:
        state.next_wave_at = state.tick + int(state.options.rest * state.castle.battlefield.twist.rest)
        for building in state.castle.buildings.values():
            building.hp = building.stats.hp
        events.append(Event("wave_cleared", DEFENDER, amount=state.wave))


def _start_wave(state: State) -> list[Event]:
    number, wave = state.wave, state.waves[state.wave]
    kinds = [kind for kind, count in wave.counts.items() for _ in range(count)]
    # A stream for each wave, so that its order is the same however the earlier ones went.
    shuffled = Dice.stream(state.seed, "wave", number).shuffled(kinds)
    state.columns.append(Column(number, shuffled, wave.boss, float(state.tick)))
    state.wave, state.wave_started_at, state.next_wave_at = number + 1, state.tick, None
    wage = state.castle.battlefield.income
    income = [Event("income", DEFENDER, WALL_X, CENTRE_Y, wage, "wave")] + [
        Event("income", DEFENDER, *centre(cell), building.stats.income, "mine")
        for cell, building in state.castle.buildings.items()
        if building.stats.income
    ]
    paid = income if number else []
    earn(state, sum(int(event.amount) for event in paid))
    return [Event("wave", ATTACKER, ENTRY_X, CENTRE_Y, state.wave), *paid]


def _come_in(state: State, column: Column, events: list[Event]) -> None:
    wave = state.waves[column.wave]
    while column.next_at <= state.tick and len(state.enemies) < MAX_ON_FIELD:
        column.next_at = max(column.next_at, state.tick - 1.0) + wave.interval
        if column.queue:
            spawn(state, column.queue.pop(0), wave)
        elif column.boss:
            column.boss = False
            boss = _crown(state, spawn(state, BOSS_KIND, wave))
            events.append(Event("boss", ATTACKER, boss.x, boss.y))
        if not column.queue and not column.boss:
            state.columns = [other for other in state.columns if other is not column]
            return


def spawn(state: State, name: str, wave: Wave) -> Enemy:
    kind = state.options.enemies[name]
    hp = kind.hp * wave.hp * state.toughness
    state.spawned += 1
    state.enemies[state.spawned] = enemy = Enemy(
        id=state.spawned,
        kind=name,
        boss=False,
        x=ENTRY_X,
        y=ENTRIES[state.entry] + state.dice.between(-ENTRY_SPREAD, ENTRY_SPREAD),
        hp=hp,
        max_hp=hp,
        speed=kind.speed * wave.speed,
        damage=round(kind.damage * wave.damage),
        gold=kind.gold,
        radius=kind.radius,
        armour=kind.armour,
        agility=kind.agility,
        ignores_pits=kind.ignores_pits,
        raids=kind.raids,
        born_at=state.tick,
    )
    return enemy


def _crown(state: State, troll: Enemy) -> Enemy:
    boss = state.options.boss
    troll.boss = True
    troll.hp = troll.max_hp = troll.hp * boss.hp
    troll.gold = round(troll.gold * boss.hp)
    troll.speed *= boss.speed
    troll.damage = max(1, round(troll.damage * min(1, state.castle.level / boss.grown_at)))
    troll.radius *= BOSS_SIZE
    return troll
