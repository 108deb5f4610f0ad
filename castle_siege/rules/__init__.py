"""The rules of Castle Siege: how a level starts, what a command does, one tick, and who has won."""

from collections.abc import Sequence
from typing import Any

from msgspec import json, to_builtins

from castle_siege import commands as cmd
from castle_siege import hero, shop
from castle_siege.army.deeds import carry_out_tasks, give_task
from castle_siege.army.talents import BOSSES
from castle_siege.blueprints import KINDS
from castle_siege.blueprints.upgrades import usual_upgrades
from castle_siege.commands import ATTACKER, DEFENDER, Command
from castle_siege.levels import battlefield_of
from castle_siege.levels.battlefield import Battlefield
from castle_siege.marching import move_enemies
from castle_siege.options import SiegeOptions
from castle_siege.raiding import give_order
from castle_siege.rules.towers import fire, land_shots
from castle_siege.rules.ward import move_ward, new_ward
from castle_siege.shop import building
from castle_siege.state import AttackerLimits, Castle, Layout, State, Tally
from castle_siege.waves import checkpoints, spawning, waves_of
from common.sim.dice import Dice
from common.sim.game import Event, Outcome, Setup
from common.sim.params import Limits

STAR_WALLS = (0.0, 0.4, 0.9)
"""A win earns a star for each of these shares that the wall never fell below."""


def start(setup: Setup[SiegeOptions]) -> State:
    options, number, level = setup.options, setup.level, _battlefield(setup)
    upgrades = options.upgrades or usual_upgrades(number)
    wall = float(round(options.wall * upgrades.renown * upgrades.factor("masonry")))
    valour = upgrades.factor("valour") * level.twist.hero
    castle = Castle(
        level=number,
        gold=round(level.gold * options.start_gold * upgrades.factor("treasury")),
        wall=wall,
        max_wall=wall,
        catalogue=shop.catalogue(options, upgrades, level),
        layout=Layout(number, map=level),
        ward=new_ward(level, wall),
    )
    state = State(
        seed=setup.seed,
        options=options,
        upgrades=upgrades,
        waves=waves_of(options, number),
        castle=castle,
        hero=hero.new_hero(options.hero, valour * upgrades.renown, level) if valour else None,
        dice=Dice.stream(setup.seed, "entry"),
        entry=level.entries[len(level.entries) // 2],
        next_wave_at=options.first_rest,
        tally=Tally(),
    )
    state.longest_wait = spawning.longest_wait(state)
    checkpoints.take_up(state, setup.map)
    return state


def _battlefield(setup: Setup[SiegeOptions]) -> Battlefield:
    level = json.decode(setup.map, type=Battlefield) if setup.map else battlefield_of(setup.level)
    return setup.options.map.over(level) if setup.options.map else level


def limit(state: State, seat: int, limits: Limits) -> None:
    if isinstance(limits, AttackerLimits):
        state.toughness, state.sight = limits.toughness, limits.sight


def obey(state: State, seat: int, command: Command) -> Sequence[Event]:
    if seat == DEFENDER:
        return _defend(state, command)
    if isinstance(command, cmd.Task):
        return give_task(state, command)
    if isinstance(command, cmd.Raid):
        give_order(state, command)
    elif isinstance(command, cmd.Enter) and command.entry in state.castle.battlefield.entries:
        state.entry = command.entry
    return ()


def _defend(state: State, command: Command) -> Sequence[Event]:
    match command:
        case cmd.MoveHero(x, y):
            hero.send(state.hero, x, y)
        case cmd.Shockwave():
            return hero.shockwave(state)
        case cmd.Build(kind, cell):
            return building.build(state, kind, cell)
        case cmd.Upgrade(cell, speciality):
            return building.upgrade(state.castle, cell, speciality)
        case cmd.Sell(cell):
            return building.sell(state, cell)
        case cmd.Repair():
            return building.repair(state.castle)
        case cmd.Target(cell, targeting) if cell in state.castle.buildings:
            state.castle.buildings[cell].targeting = targeting
        case cmd.CallWave():
            return spawning.call_wave(state)
    return ()


def step(state: State) -> Sequence[Event]:
    events: list[Event] = []
    spawning.step_waves(state, events)
    if state.shots:
        land_shots(state, events)
    if state.enemies:
        carry_out_tasks(state, events)
        move_enemies(state, events)
        fire(state, events)
    if state.hero:
        hero.step_hero(state, state.hero, events)
    if state.castle.ward:
        move_ward(state, state.castle.ward)
    if state.next_checkpoint:
        checkpoints.confirm(state, state.next_checkpoint, events)
    state.tick += 1
    return events


def outcome(state: State) -> Outcome | None:
    ward = state.castle.ward
    if state.castle.wall <= 0 or (ward and ward.hp <= 0):
        fallen = ward.name if ward and ward.hp <= 0 else "wall"
        reason = f"The {fallen} fell in wave {state.wave} of {len(state.waves)}."
        return Outcome(ATTACKER, _scores(state), reason, stars=(0, 0))
    if state.enemies or state.columns or state.wave < len(state.waves):
        return None
    held = f"The wall and the {ward.name}" if ward else "The wall"
    reason = f"{held} held, and never fell below {int(100 * state.tally.lowest_wall)}%."
    return Outcome(DEFENDER, _scores(state), reason, (stars(state), 0))


def stars(state: State) -> int:
    """What a win would earn now."""
    earned = sum(state.tally.lowest_wall >= share for share in STAR_WALLS)
    return min(earned, checkpoints.MOST_STARS) if state.taken_up else earned


def _scores(state: State) -> tuple[float, float]:
    """The percent of the wall that the attacker never took, and the percent that it did."""
    kept = int(100 * state.tally.lowest_wall)
    return kept, 100 - kept


def stats(state: State, seat: int) -> dict[str, float]:
    tally = state.tally
    if seat == ATTACKER:
        ward = state.castle.ward
        to_the_ward = {f"{ward.name}_damage": ward.max_hp - ward.hp} if ward else {}
        return {"wall_damage": tally.wall_damage, **to_the_ward, "towers_destroyed": tally.buildings_lost}
    return {
        "waves": state.wave,
        "kills": tally.kills,
        "hero_kills": tally.hero_kills,
        "gold_earned": tally.gold_earned,
        "towers": len(state.castle.layout.towers),
    }


def describe(setup: Setup[SiegeOptions]) -> dict[str, Any]:
    state, level = start(setup), _battlefield(setup)
    return {
        "name": level.name,
        "about": level.about,
        "season": level.season,
        "twist": level.twist.about,
        "goal": level.goal,
        "field": "straight road" if level.straight else "roads" if level.roads else "open ground",
        "queues": level.queues,
        "named boss": BOSSES[level.boss].name if level.boss else "",
        "gold": state.castle.gold,
        "builds": [kind for kind in KINDS if not shop.kind_refusal(state.castle, kind)],
        "upgrades": to_builtins(state.upgrades),
        "waves": to_builtins(state.waves),
    }
