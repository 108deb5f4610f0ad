"""All that a Castle Siege brain gets to know. Everything in a view is a copy."""

from copy import copy

from msgspec import Struct, structs

from castle_siege.commands import DEFENDER, Quarry
from castle_siege.enemy_types import EnemyType
from castle_siege.raiding import sees
from castle_siege.state import Castle, Enemy, Hero, State, Wave
from castle_siege.waves.spawning import queue

QUEUE_SHOWN = 8


class View(Struct, frozen=True, kw_only=True):
    seat: int
    """`DEFENDER` or `ATTACKER`."""
    tick: int
    castle: Castle
    """The wall, the gold and the buildings. Pass it to the functions in `castle_siege.shop`."""
    hero: Hero | None
    """None if away. The attacker sees the hero only while one of its raiders does."""
    enemies: list[Enemy]
    types: dict[str, EnemyType]
    wave: Wave
    """The wave being fought, or during a rest the next."""
    waves_left: int
    """How many have not started."""
    resting: bool
    entries: tuple[int, ...]
    """The ways in. `castle.battlefield` has the `mouth` and the `entry_name` of each."""
    queue: list[str]
    """For the attacker: the types of the next few enemies to come in."""
    sightings: dict[int, list[Quarry]]
    """For the attacker: what each raider can see, by its id."""


def view(state: State, seat: int) -> View:
    castle, resting = state.castle, state.next_wave_at is not None
    wave = state.waves[min(state.wave if resting else state.wave - 1, len(state.waves) - 1)]
    sightings = {} if seat == DEFENDER else _sightings(state)
    sees_hero = seat == DEFENDER or any("hero" in seen for seen in sightings.values())
    return View(
        seat=seat,
        tick=state.tick,
        castle=copy_of(castle),
        hero=copy(state.hero) if sees_hero else None,
        enemies=list(map(structs.replace, state.enemies.values())),
        types=dict(state.options.enemies),
        wave=structs.replace(wave, counts=dict(wave.counts)),
        waves_left=len(state.waves) - state.wave,
        resting=resting,
        entries=castle.battlefield.entries,
        queue=[] if seat == DEFENDER else queue(state, QUEUE_SHOWN),
        sightings=sightings,
    )


def copy_of(castle: Castle) -> Castle:
    buildings = {cell: structs.replace(building) for cell, building in castle.buildings.items()}
    return structs.replace(
        castle, catalogue=dict(castle.catalogue), buildings=buildings, ward=copy(castle.ward)
    )


def _sightings(state: State) -> dict[int, list[Quarry]]:
    layout = state.castle.layout
    raiders = [enemy for enemy in state.enemies.values() if enemy.raids]
    if not raiders:
        return {}
    quarries: list[Quarry] = ["hero", *layout.mines, *(cell for cell, _ in layout.towers)]
    return {raider.id: [quarry for quarry in quarries if sees(state, raider, quarry)] for raider in raiders}
