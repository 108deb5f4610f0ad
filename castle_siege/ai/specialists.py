"""The minds of the specialists. Each is one short method, and one idea.

bat            flocking             slime     nearest neighbours
shaman         utility              sapper    target selection
shield-bearer  formation            catapult  the influence map
drummer        clustering           burrower  cost along a path
"""

from math import fsum
from typing import Annotated

from castle_siege.ai.maps import air_fire, firepower, flight, tower_worth, way_ahead
from castle_siege.ai.raiders import RaiderParams
from castle_siege.army import deeds
from castle_siege.commands import Task
from castle_siege.field import CELL, WALL_X, Cell, cell_at, centre
from castle_siege.state import Enemy
from castle_siege.view import View
from common.ai.clusters import Cluster, k_means
from common.ai.scoring import choose
from common.ai.steering import distance
from common.sim.params import Param
from common.sim.point import Point
from common.sim.why import UNWATCHED, Why

MOST_MINDS = 40
"""In one decision. Any more keep the orders that they have."""
CROWDS, CROWD_WATCHED = 3, 24
NEARBY = 200.0
TERMS = {
    "fire risked": "Each damage a second on the way there costs a point.",
    "wounds": "The share of its health that the ally has lost.",
    "safety": "How hot the fire is where the shaman stands, against the hottest on the field.",
    "firepower": "The tower's damage a second, times the cells of our way that it covers.",
    "fire avoided": "The damage a second, added up over the cells that the tunnel passes under.",
    "crowd": "How many enemies are in the group.",
}


class SpecialistParams(RaiderParams, frozen=True, kw_only=True):
    separation: Annotated[
        float, Param("How hard a bat keeps clear of the others.", low=0, high=5, unit="×", group="Bats")
    ]
    alignment: Annotated[
        float,
        Param("How hard a bat flies the way that the others do.", low=0, high=5, unit="×", group="Bats"),
    ]
    cohesion: Annotated[
        float,
        Param("How hard a bat heads for the middle of the others.", low=0, high=0.9, unit="×", group="Bats"),
    ]
    caution: Annotated[
        float,
        Param(
            "A shaman's points for hanging back in the hottest fire. Healing the dying scores 100.",
            low=0,
            high=400,
            unit="points",
            group="Shamans",
        ),
    ]


def place(enemy: Enemy) -> Point:
    return enemy.x, enemy.y


def name_of(enemy: Enemy) -> str:
    return f"{enemy.kind.replace('_', '-')} {enemy.id}"


class Specialists:
    """The warlord's dealings with its specialists, for one decision."""

    def __init__(self, view: View, params: SpecialistParams) -> None:
        self.view = view
        self.params = params
        self.layout = view.castle.layout
        self.walkers = [enemy for enemy in view.enemies if not enemy.flies and not enemy.order]
        self.minds = {
            "flock": self.bat,
            "merge": self.slime,
            "heal": self.shaman,
            "shelter": self.shield_bearer,
            "sabotage": self.sapper,
            "bombard": self.catapult,
            "dig": self.burrower,
            "drum": self.drummer,
        }

    def tasks(self, why: Why | None) -> list[Task]:
        """A task for each specialist whose standing order should change."""
        specialists = [
            enemy
            for enemy in self.view.enemies
            if enemy.talent in self.minds and deeds.takes_tasks(enemy, self.view.tick)
        ]
        specialists.sort(key=lambda enemy: enemy.task is not None)  # those with no order go first
        tasks = []
        for me in specialists[:MOST_MINDS]:
            about = why.about(me.id, name_of(me).capitalize()) if why else UNWATCHED
            task = self.minds[me.talent](me, about)
            if about:  # each mind speaks of "It", which the X-ray has to name
                about.say(about.sentence.replace("It", about.name, 1))
            if task != me.task:
                tasks.append(task or Task(me.id, "march"))
        return tasks

    def companions(self, me: Enemy, reach: float) -> list[Enemy]:
        """The walkers near it, nearest first."""
        here = place(me)
        near = [ally for ally in self.walkers if ally is not me and distance(here, place(ally)) <= reach]
        return sorted(near, key=lambda ally: distance(here, place(ally)))

    def bat(self, me: Enemy, why: Why) -> Task:
        """The warlord picks only the gate. The three urges of `common/ai/flocking.py` do the rest."""
        battlefield, params = self.layout.battlefield, self.params
        gate = me.task.cell if me.task else None
        if gate is None:
            fire = air_fire(self.layout)

            def terms(gate: Cell) -> dict[str, float]:
                return {"fire risked": -fsum([fire.get(cell, 0.0) for cell in flight(place(me), gate)])}

            def label(gate: Cell) -> str:
                return battlefield.place_on_wall(centre(gate)[1])

            gate = choose(battlefield.gate_cells, terms, why=why, label=label, at=centre, meanings=TERMS)
        if why and gate:
            name = battlefield.place_on_wall(centre(gate)[1])
            reason = why.because or "it chose that as it came in, and its three urges keep it with the flock"
            why.say(f"It flocks to the {name}: {reason}.")
            why.arrow("Flight", place(me), centre(gate))
        return Task(me.id, "flock", cell=gate, urges=(params.separation, params.alignment, params.cohesion))

    def slime(self, me: Enemy, why: Why) -> Task | None:
        halves = [ally for ally in self.companions(me, NEARBY) if ally.talent == "merge"]
        if not halves:
            why.say(f"It oozes on alone: no other half is within {NEARBY:.0f} px.")
            return None
        nearest = halves[0]
        if why:
            gap = distance(place(me), place(nearest))
            why.say(f"It tries to join {name_of(nearest)}: at {gap:.0f} px, that is the nearest half.")
        return Task(me.id, "merge", allies=(nearest.id,))

    def shaman(self, me: Enemy, why: Why) -> Task | None:
        """Each thing that it could do gets a utility, and the highest wins."""
        allies = {ally.id: ally for ally in self.companions(me, deeds.HEAL_REACH)}
        if not allies:
            why.say(f"It marches on: no ally is within {deeds.HEAL_REACH:.0f} px.")
            return None
        fire = firepower(self.layout)
        heat = fire[cell_at(me.x, me.y)] / (max(fire.values()) or 1.0)
        rearmost = max(allies.values(), key=lambda ally: ally.to_go)
        options = [Task(me.id, "follow", allies=(rearmost.id,))]
        options += [
            Task(me.id, "heal", allies=(ally.id,)) for ally in allies.values() if ally.hp < ally.max_hp
        ]

        def terms(task: Task) -> dict[str, float]:
            ally = allies[task.allies[0]]
            if task.deed == "heal":
                return {"wounds": 100 * (1 - ally.hp / ally.max_hp)}
            return {"safety": self.params.caution * heat}

        def label(task: Task) -> str:
            verb = "heal" if task.deed == "heal" else "hide behind"
            return f"{verb} {name_of(allies[task.allies[0]])}"

        best = choose(options, terms, why=why, label=label, meanings=TERMS)
        if why and best:
            why.say(f"It will {label(best)}: {why.because}.")
        return best

    def shield_bearer(self, me: Enemy, why: Why) -> Task | None:
        """Each follower gets a slot, at a fixed distance behind the shield."""
        followers = [
            ally
            for ally in self.companions(me, deeds.SHELTER_REACH)
            if ally.road == me.road and ally.talent != "shelter" and not ally.boss and ally.speed >= me.speed
        ]
        followers = followers[: deeds.FORMATION_SIZE]
        if not followers:
            why.say(f"It marches alone: no one who can keep up is within {deeds.SHELTER_REACH:.0f} px.")
            return None
        followers.sort(key=lambda ally: ally.id)  # so that each keeps its slot from one order to the next
        if why:
            names = ", ".join(map(name_of, followers))
            why.say(f"It shelters {names}: they are the nearest who can keep up.")
        return Task(me.id, "shelter", allies=tuple(ally.id for ally in followers))

    def sapper(self, me: Enemy, why: Why) -> Task | None:
        """Of the towers that it is about to pass, it goes for the one that does most harm."""
        if self.view.tick < me.ready_at:
            why.say("It marches on while it makes another bomb.")
            return None
        buildings = self.view.castle.buildings
        soon = [centre(cell) for cell, to_go in way_ahead(self.layout, me) if to_go > me.to_go - 2 * NEARBY]
        worth = tower_worth(self.layout)
        within_reach = [
            tower
            for tower in worth
            if buildings[tower].jammed_until <= self.view.tick
            and any(distance(spot, centre(tower)) < deeds.SABOTAGE_REACH - CELL for spot in soon)
        ]

        def label(tower: Cell) -> str:
            return f"{buildings[tower].kind} at {tower}"

        tower = choose(
            within_reach,
            lambda each: {"firepower": worth[each]},
            why=why,
            label=label,
            at=centre,
            meanings=TERMS,
        )
        if tower is None:
            why.say("It marches on: no working tower stands beside the next stretch of its way.")
            return None
        why.say(f"It will jam the {label(tower)}: {why.because}.")
        return Task(me.id, "sabotage", cell=tower)

    def catapult(self, me: Enemy, why: Why) -> Task | None:
        """It reads the map of fire, and stops at the coolest place from which it can reach the wall."""
        fire = firepower(self.layout)
        if me.task and me.to_go <= me.task.to_go + 1 and fire[cell_at(me.x, me.y)] == 0:
            why.say("It stays and bombards the wall: no tower reaches it here.")
            return me.task
        in_range = [
            (cell, to_go)
            for cell, to_go in way_ahead(self.layout, me)
            if centre(cell)[0] + CELL - WALL_X <= deeds.BOMBARD_RANGE
        ]
        # It stops in the middle of a cell, so the cell that it stands in is an option too.
        stops = [(cell, max(to_go - CELL / 2, 1.0)) for cell, to_go in in_range]
        if me.task and me.task.cell and me.to_go <= me.task.to_go + CELL / 2:
            stops.insert(0, (me.task.cell, me.task.to_go))
        stop = choose(
            stops,
            lambda each: {"fire risked": -fire[each[0]]},
            why=why,
            label=lambda each: f"cell {each[0]}",
            at=lambda each: centre(each[0]),
            meanings=TERMS,
        )
        if stop is None:
            why.say("It rolls up to the wall: it has passed every place where it could stop.")
            return None
        cell, to_go = stop
        why.say(f"It will bombard from cell {cell}: {why.because}.")
        return Task(me.id, "bombard", cell=cell, to_go=to_go)

    def burrower(self, me: Enemy, why: Why) -> Task | None:
        """It can dig one tunnel. It slides that length along its way, and adds up the fire above it."""
        if self.view.tick < me.ready_at:
            why.say("It is in its tunnel." if me.underground else "It marches on: it has dug its one tunnel.")
            return None
        fire = firepower(self.layout)
        way = way_ahead(self.layout, me)
        tunnel_cells = round(deeds.TUNNEL_LENGTH / CELL)

        def terms(start: int) -> dict[str, float]:
            under = way[start : start + tunnel_cells]
            return {"fire avoided": fsum([fire[cell] for cell, _ in under])}

        start = choose(
            range(len(way)),
            terms,
            why=why,
            label=lambda start: f"from cell {way[start][0]}",
            at=lambda start: centre(way[start][0]),
            meanings=TERMS,
        )
        if start is None or terms(start)["fire avoided"] == 0:
            why.rank([])
            why.say("It saves its tunnel: no fire lies on its way.")
            return None
        cell, to_go = way[start]
        if why:
            why.say(f"It will dig from cell {cell}: {why.because}.")
            why.path("Tunnel", [centre(cell) for cell, _ in way[start : start + tunnel_cells]])
        return Task(me.id, "dig", cell=cell, to_go=to_go)

    def drummer(self, me: Enemy, why: Why) -> Task:
        """It sorts the walkers near it into groups, and keeps step with the middle of the biggest."""
        near = [
            ally for ally in self.companions(me, 2 * NEARBY) if ally.road == me.road and ally.talent != "drum"
        ]
        groups = k_means(near[:CROWD_WATCHED], CROWDS, at=place, rounds=2, why=why)

        def label(group: Cluster[Enemy]) -> str:
            return f"group of {len(group.members)} at {cell_at(*group.centre)}"

        biggest = choose(
            groups, lambda group: {"crowd": len(group.members)}, why=why, label=label, meanings=TERMS
        )
        if biggest is None:
            why.say("It drums for itself: no one is near on its road.")
            return Task(me.id, "drum")
        leader = min(biggest.members, key=lambda ally: distance(place(ally), biggest.centre))
        why.say(f"It drums for the {label(biggest)}: {why.because}.")
        return Task(me.id, "drum", allies=(leader.id,))
