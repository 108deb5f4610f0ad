"""The mind of a raider: patrol, chase what it sees, attack what is near, and in the end storm the wall."""

from typing import Annotated, cast

from msgspec import Struct

from castle_siege.ai.routes import find_route
from castle_siege.commands import Quarry, Raid, RaiderState
from castle_siege.field import CELL, ROWS, WALL_COLUMN, WALL_X, Cell, cell_at, centre
from castle_siege.raiding import OBEDIENT_TICKS, REACH, takes_orders
from castle_siege.state import AttackerLimits, Enemy
from castle_siege.view import View
from common.ai.pathfinding import Method, Search
from common.ai.state_machine import StateMachine, Transition
from common.ai.steering import distance
from common.sim.dice import Dice
from common.sim.params import Param
from common.sim.point import Point
from common.sim.why import UNWATCHED, Why

SEARCHES_SHOWN = 2


class RaiderParams(AttackerLimits, frozen=True, kw_only=True):
    orders: Annotated[
        int, Param("How many raiders get a new order in one decision.", low=0, high=8, group="Raiders")
    ]
    pathfinder: Annotated[
        Method, Param("The search that finds a raider's way.", group="Raiders", telling=True)
    ]
    fear: Annotated[
        float,
        Param(
            "What the hottest fire adds to a step's cost of 1. BFS ignores costs.",
            low=0,
            high=30,
            label="Fear of fire",
            group="Raiders",
            telling=True,
        ),
    ]
    smash_cost: Annotated[
        float,
        Param(
            "With no way round, what a building adds to a step's cost. BFS ignores costs.",
            low=0,
            high=100,
            group="Raiders",
        ),
    ]
    patience: Annotated[
        int,
        Param(
            "How long a raider hunts before it storms the wall.",
            low=0,
            high=OBEDIENT_TICKS,
            unit="ticks",
            group="Raiders",
        ),
    ]
    stride: Annotated[
        int,
        Param(
            "How much nearer the wall each patrol waypoint lies.",
            low=1,
            high=28,
            unit="cells",
            group="Raiders",
        ),
    ]


class Errand(Struct, frozen=True):
    """What a raider was last told, and on what grounds."""

    state: str
    quarry: Quarry | None
    start: Cell
    goal: Cell | None
    """None is the wall."""
    changes: int
    """The castle's count of changes at the time, to notice when something has been built."""
    given_at: int


class Situation(Struct, frozen=True):
    raider: Enemy
    quarry: Quarry | None
    gap: float
    """To the quarry."""
    reason_to_storm: str
    """Empty while it still hunts."""


def name_of(quarry: Quarry | None) -> str:
    return "the hero" if quarry == "hero" else f"the building at {quarry}"


STATES = StateMachine[Situation](
    Transition("storm", when=lambda now: now.reason_to_storm != "", reason=lambda now: now.reason_to_storm),
    Transition(
        "attack",
        when=lambda now: now.quarry is not None and now.gap <= REACH,
        reason=lambda now: f"{name_of(now.quarry)} is {now.gap:.0f} px away, within its reach of {REACH:.0f}",
    ),
    Transition(
        "chase",
        when=lambda now: now.quarry is not None,
        reason=lambda now: f"it sees {name_of(now.quarry)}, {now.gap:.0f} px away",
    ),
    otherwise="patrol",
    otherwise_reason=lambda now: "it sees nothing to hunt",
)
DOING = {"storm": "storms the wall", "attack": "attacks", "chase": "gives chase", "patrol": "patrols"}


class Raiders:
    """The warlord's dealings with its raiders, for one decision."""

    def __init__(self, view: View, params: RaiderParams, errands: dict[int, Errand], dice: Dice) -> None:
        self.view = view
        self.params = params
        self.errands = errands
        self.dice = dice

    def orders(self, why: Why | None) -> list[Raid]:
        """New orders for the few who need one and have waited longest."""
        view = self.view
        for raider_id in list(self.errands):
            if raider_id not in view.sightings:  # it has fallen
                del self.errands[raider_id]

        raiders = [enemy for enemy in view.enemies if takes_orders(enemy, view.tick)]
        orders: list[Raid] = []
        for raider in sorted(raiders, key=self.last_order_at):
            if len(orders) == self.params.orders:
                break  # the rest must wait for the next decision
            about = why.about(raider.id, f"Raider {raider.id}") if why else UNWATCHED
            old = self.errands.get(raider.id)
            now = self.situation(raider, old)
            state = STATES.next(old.state if old else "patrol", now, about)
            about.say(f"Raider {raider.id} {DOING[state]}: {about.state_reason}.")
            errand = self.new_errand(now, state, old)
            if errand:
                self.errands[raider.id] = errand
                orders.append(self.order(raider, errand))
        if why:
            self.show(raiders, why)
        return orders

    def last_order_at(self, raider: Enemy) -> int:
        errand = self.errands.get(raider.id)
        return errand.given_at if errand else -1

    def situation(self, raider: Enemy, old: Errand | None) -> Situation:
        """It keeps its quarry while it can see it. Otherwise it takes the nearest."""
        here = raider.x, raider.y
        gaps = {seen: distance(here, self.place_of(seen)) for seen in self.view.sightings[raider.id]}
        quarry = min(gaps, key=lambda seen: gaps[seen], default=None)
        if old and old.quarry in gaps:
            quarry = old.quarry

        reason_to_storm = ""
        if self.view.tick >= raider.born_at + self.params.patience:
            reason_to_storm = f"its patience of {self.params.patience} ticks has run out"
        elif old and old.state == "storm":
            reason_to_storm = "once it has begun, it never turns back"
        elif quarry is None and cell_at(*here)[0] <= WALL_COLUMN + 1:
            reason_to_storm = "its patrol has reached the castle, with nothing to hunt"
        return Situation(raider, quarry, gap=gaps[quarry] if quarry else 0.0, reason_to_storm=reason_to_storm)

    def new_errand(self, now: Situation, state: str, old: Errand | None) -> Errand | None:
        """None if the old one still holds."""
        here = cell_at(now.raider.x, now.raider.y)
        quarry, goal = None, None  # as for storming the wall
        if state == "patrol":
            goal = self.waypoint(here, current=old.goal if old and old.state == "patrol" else None)
        elif state != "storm" and now.quarry:
            quarry = now.quarry
            goal = cell_at(*self.place_of(quarry))

        changes = self.view.castle.changes
        if old and (old.state, old.quarry, old.goal, old.changes) == (state, quarry, goal, changes):
            return None
        return Errand(state, quarry, start=here, goal=goal, changes=changes, given_at=self.view.tick)

    def waypoint(self, here: Cell, current: Cell | None) -> Cell:
        """A patrol zigzags toward the wall."""
        if current:
            cells_left = max(abs(current[0] - here[0]), abs(current[1] - here[1]))
            if cells_left > 1:
                return current
        column = max(here[0] - self.params.stride, WALL_COLUMN)
        battlefield = self.view.castle.battlefield
        dry = [(column, row) for row in range(ROWS) if not battlefield.blocks((column, row))]
        return self.dice.choice(dry) if dry else battlefield.gate_cells[0]

    def order(self, raider: Enemy, errand: Errand) -> Raid:
        path = []
        if errand.state != "attack":
            cells = self.route(errand).path
            path = [centre(cell) for cell in cells[1:]]  # it stands in the first
            if errand.goal is None and cells:
                _, y = centre(cells[-1])
                path.append((WALL_X, y))
        return Raid(raider.id, cast(RaiderState, errand.state), tuple(path), errand.quarry)

    def route(self, errand: Errand) -> Search[Cell]:
        return find_route(
            self.view.castle.layout,
            start=errand.start,
            goal=errand.goal,
            method=self.params.pathfinder,
            fear=self.params.fear,
            smash_cost=self.params.smash_cost,
        )

    def place_of(self, quarry: Quarry) -> Point:
        if quarry != "hero":
            return centre(quarry)
        assert self.view.hero, "a raider sees the hero"
        return self.view.hero.x, self.view.hero.y

    def show(self, raiders: list[Enemy], why: Why) -> None:
        """A standing order's search is run again here, so that it stays on show between orders."""
        searches_shown = 0
        for raider in raiders:
            about, errand = why.about(raider.id, f"Raider {raider.id}"), self.errands.get(raider.id)
            if not about.sentence:
                doing = DOING[errand.state] if errand else "marches"
                about.say(f"Raider {raider.id} {doing}: it waits its turn for a new order.")
            if errand and errand.state != "attack" and searches_shown < SEARCHES_SHOWN:
                searches_shown += 1
                found = self.route(errand)
                found.show(why, centre, CELL)
                found.show(about, centre, CELL)
