"""The attacker: an influence map picks the entry, and a state machine runs each raider."""

from typing import Annotated

from castle_siege.ai.maps import exposure, firepower, lane
from castle_siege.ai.raiders import Errand, RaiderParams, Raiders
from castle_siege.commands import Command, Enter
from castle_siege.enemy_types import EnemyType
from castle_siege.field import CELL, ENTRIES, ENTRY_X, centre
from castle_siege.view import View
from common.ai.influence import show_influence
from common.ai.scoring import choose
from common.sim.brain import Brain, Memory
from common.sim.params import Param
from common.sim.why import Why

ENTRY_NAMES = ("far north", "north", "near north", "the road", "near south", "south", "far south")


class WarlordParams(RaiderParams, frozen=True, kw_only=True):
    weakness: Annotated[
        float,
        Param(
            "Points for the entry with no fire on its lane; the hottest gets none.",
            low=0,
            high=200,
            telling=True,
        ),
    ]
    open_road: Annotated[float, Param("Points for an entry whose lane meets no barricade.", low=0, high=200)]
    noise: Annotated[
        float,
        Param(
            "Up to this many points of luck for each entry.", low=0, high=1000, unit="points", telling=True
        ),
    ]


class WarlordMemory(Memory):
    errands: dict[int, Errand] = {}  # noqa: RUF012 (a struct copies an empty default)


class Warlord(Brain[View, Command]):
    """Sends enemies in where your fire is weakest, and raiders after your towers and your hero."""

    params: WarlordParams
    memory: WarlordMemory

    def decide(self, view: View, why: Why | None) -> list[Command]:
        entry = self.choose_entry(view, why)
        orders = Raiders(view, self.params, self.memory.errands, self.dice).orders(why)
        return [Enter(entry), *orders]

    def choose_entry(self, view: View, why: Why | None) -> int:
        params, layout, kind = self.params, view.castle.layout, next_enemy(view)
        speed = kind.speed * view.wave.speed
        lanes = {entry: lane(layout, entry, speed, kind.ignores_pits) for entry in view.entries}
        fire = {entry: exposure(layout, entry, speed, kind.ignores_pits) for entry in view.entries}
        hottest = max(fire.values()) or 1.0

        def terms(entry: int) -> dict[str, float]:
            barred = any(cell in lanes[entry] for cell in layout.barricades)
            return {
                "little fire": params.weakness * (1 - fire[entry] / hottest),
                "no barricade": 0.0 if barred else params.open_road,
            }

        entry = choose(
            view.entries,
            terms,
            noise=params.noise,
            dice=self.dice,
            why=why,
            label=ENTRY_NAMES.__getitem__,
            at=lambda entry: (ENTRY_X - CELL, ENTRIES[entry]),
        )
        assert entry is not None, "every level has an entry"
        if why:
            weakest = fire[entry] <= min(fire.values())
            reason = (
                "no lane has less fire" if weakest else "another lane has less fire, but this scored best"
            )
            why.say(f"The next enemies enter by {ENTRY_NAMES[entry]}: {reason}.")
            show_influence(why, firepower(layout), centre, CELL, layer="Firepower")
            why.path("Lane", map(centre, lanes[entry]))
            why.note("Fire on this lane", f"{fire[entry]:.0f} damage")
            why.note("Spawn queue", ", ".join(view.queue) or "empty")
        return entry


def next_enemy(view: View) -> EnemyType:
    """The head of the queue, or between waves the commonest type."""
    counts = view.wave.counts
    return view.types[view.queue[0] if view.queue else max(counts, key=counts.__getitem__)]
