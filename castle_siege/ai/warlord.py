"""The attacker: an influence map picks the way in, and each raider, specialist and boss gets its orders."""

from typing import Annotated

from castle_siege.ai.bosses import boss_tasks
from castle_siege.ai.maps import exposure, firepower, lane
from castle_siege.ai.raiders import Errand, Raiders
from castle_siege.ai.routes import study_the_ground
from castle_siege.ai.specialists import SpecialistParams, Specialists
from castle_siege.commands import Command, Enter, Raid, Task
from castle_siege.enemy_types import EnemyType
from castle_siege.field import CELL, centre
from castle_siege.view import View
from common.ai.influence import show_influence
from common.ai.scoring import choose
from common.sim.brain import Brain, Memory
from common.sim.params import Param
from common.sim.point import Point
from common.sim.why import Why

TERMS = {
    "safety": "Full points for a lane that no tower covers, and none for the one with most fire.",
    "no barricade": "Points for a lane with no barricade to break through.",
}


class WarlordParams(SpecialistParams, frozen=True, kw_only=True):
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
        # 1. Where do the next enemies come in? Ordinary ones then just march.
        commands: list[Command] = []
        if view.queue or view.resting:  # otherwise no one is waiting to come in
            commands.append(Enter(self.choose_entry(view, why)))
        study_the_ground(view.castle.battlefield, self.params.pathfinder)

        # 2. Three kinds of enemy take orders, and each kind has its mind in a file beside this one.
        orders: list[Task | Raid] = [*boss_tasks(view, why)]
        orders += Raiders(view, self.params, self.memory.errands, self.dice).orders(why)
        orders += Specialists(view, self.params).tasks(why)
        if why:
            show_influence(why, firepower(view.castle.layout), centre, CELL, layer="Firepower")
            explain_orders(orders, why)
        return commands + orders

    def choose_entry(self, view: View, why: Why | None) -> int:
        """The entry whose lane to the wall has least fire on it, and no barricade."""
        layout, battlefield = view.castle.layout, view.castle.battlefield
        kind = next_enemy(view)
        speed = kind.speed * view.wave.speed
        lanes = {entry: lane(layout, entry, speed, kind.ignores_pits) for entry in view.entries}
        fire = {entry: exposure(layout, entry, speed, kind.ignores_pits) for entry in view.entries}
        hottest = max(fire.values())

        def terms(entry: int) -> dict[str, float]:
            # As a share of the hottest lane, so that the same noise means the same on every level.
            heat = fire[entry] / hottest if hottest else 0.0
            barred = any(cell in lanes[entry] for cell in layout.barricades)
            return {
                "safety": self.params.weakness * (1 - heat),
                "no barricade": 0.0 if barred else self.params.open_road,
            }

        def signpost(entry: int) -> Point:
            """The first cell that this lane has to itself, since two roads can start as one."""
            others = [lanes[other] for other in view.entries if other != entry]
            own = [cell for cell in lanes[entry] if not any(cell in other for other in others)]
            return centre(own[0]) if own else battlefield.mouth(entry)

        entry = choose(
            view.entries,
            terms,
            noise=self.params.noise,
            dice=self.dice,
            why=why,
            label=battlefield.entry_name,
            at=signpost,
            meanings=TERMS,
        )
        assert entry is not None, "every level has an entry"
        if why:
            who = "toughest" if battlefield.queues > 1 else "next"
            if len(view.entries) == 1:
                why.say(f"All enemies take the {battlefield.entry_name(entry)}: there is no other way in.")
            else:
                why.say(f"The {who} enemies take the {battlefield.entry_name(entry)}: {why.because}.")
            why.path("Lane", map(centre, lanes[entry]))
            why.note("Fire on this lane", f"{fire[entry]:.0f} damage")
            why.note("Spawn queue", ", ".join(view.queue).replace("_", "-") or "empty")
        return entry


def next_enemy(view: View) -> EnemyType:
    """The head of the queue, or between waves the commonest type."""
    if view.queue:
        return view.types[view.queue[0]]
    counts = view.wave.counts
    commonest = max(counts, key=lambda kind: counts[kind])
    return view.types[commonest]


def explain_orders(orders: list[Task | Raid], why: Why) -> None:
    """Adds the first new order to the sentence, or with nothing else to say, the first standing one."""
    if orders:
        first = orders[0]
        about = why.creatures[first.raider if isinstance(first, Raid) else first.enemy]
        why.say(f"{why.sentence} {about.sentence}".strip())
    elif why.sentence:
        return
    elif why.creatures:
        about = next(iter(why.creatures.values()))
        why.say(f"{about.sentence} I give no new orders, so every enemy carries on as before.")
    else:
        why.say("I have nothing to decide: no one is waiting to come in, and marchers take no orders.")
        return
    if not why.options:
        why.states, why.state, why.state_reason = about.states, about.state, about.state_reason
