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
from common.sim.why import Why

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
    out_of_patience: bool


STATES = StateMachine[Situation](
    Transition("storm", when=lambda now: now.out_of_patience),
    Transition("attack", when=lambda now: now.quarry is not None and now.gap <= REACH),
    Transition("chase", when=lambda now: now.quarry is not None),
    otherwise="patrol",
)


class Raiders:
    """The warlord's dealings with its raiders, for one decision."""

    def __init__(self, view: View, params: RaiderParams, errands: dict[int, Errand], dice: Dice) -> None:
        self.view, self.params, self.errands, self.dice = view, params, errands, dice

    def orders(self, why: Why | None) -> list[Raid]:
        """New orders for the few who need one and have waited longest."""
        view, errands = self.view, self.errands
        raiders = [enemy for enemy in view.enemies if takes_orders(enemy, view.tick)]
        for fallen in [raider_id for raider_id in errands if raider_id not in view.sightings]:
            del errands[fallen]
        orders: list[Raid] = []
        for raider in sorted(raiders, key=lambda r: errands[r.id].given_at if r.id in errands else -1):
            if len(orders) == self.params.orders:
                break
            old = errands.get(raider.id)
            now = self.situation(raider, old)
            state = STATES.next(old.state if old else "patrol", now)
            if errand := self.new_errand(now, state, old):
                errands[raider.id] = errand
                orders.append(self.order(raider, errand))
        if why:
            self.show(raiders, why)
        return orders

    def situation(self, raider: Enemy, old: Errand | None) -> Situation:
        """It keeps its quarry while it can see it. Otherwise it takes the nearest."""
        here, seen = (raider.x, raider.y), self.view.sightings[raider.id]
        gaps = {quarry: distance(here, self.place_of(quarry)) for quarry in seen}
        quarry = min(gaps, key=lambda each: gaps[each], default=None)
        if old and old.quarry in gaps:
            quarry = old.quarry
        tired = self.view.tick >= raider.born_at + self.params.patience
        nothing_left = quarry is None and cell_at(*here)[0] <= WALL_COLUMN + 1
        storming = tired or nothing_left or (old is not None and old.state == "storm")
        return Situation(raider, quarry, gaps[quarry] if quarry else 0.0, storming)

    def new_errand(self, now: Situation, state: str, old: Errand | None) -> Errand | None:
        """None if the old one still holds."""
        here, changes = cell_at(now.raider.x, now.raider.y), self.view.castle.changes
        quarry = now.quarry if state in ("chase", "attack") else None
        goal = cell_at(*self.place_of(quarry)) if quarry else None
        if state == "patrol":
            goal = self.waypoint(here, old.goal if old and old.state == "patrol" else None)
        if old and (old.state, old.quarry, old.goal, old.changes) == (state, quarry, goal, changes):
            return None
        return Errand(state, quarry, here, goal, changes, self.view.tick)

    def waypoint(self, here: Cell, current: Cell | None) -> Cell:
        """A patrol zigzags toward the wall."""
        if current and max(abs(current[0] - here[0]), abs(current[1] - here[1])) > 1:
            return current
        return max(here[0] - self.params.stride, WALL_COLUMN), self.dice.below(ROWS)

    def order(self, raider: Enemy, errand: Errand) -> Raid:
        cells = [] if errand.state == "attack" else self.route(errand).path
        path = [centre(cell) for cell in cells[1:]]
        if errand.goal is None:
            path.append((WALL_X, centre(cells[-1])[1]))
        return Raid(raider.id, cast(RaiderState, errand.state), tuple(path), errand.quarry)

    def route(self, errand: Errand) -> Search[Cell]:
        params, layout = self.params, self.view.castle.layout
        return find_route(
            layout, errand.start, errand.goal, params.pathfinder, params.fear, params.smash_cost
        )

    def place_of(self, quarry: Quarry) -> Point:
        if quarry != "hero":
            return centre(quarry)
        assert self.view.hero, "a raider sees the hero"
        return self.view.hero.x, self.view.hero.y

    def show(self, raiders: list[Enemy], why: Why) -> None:
        """A standing order's search is run again here, so that it stays on show between orders."""
        errands = [self.errands[raider.id] for raider in raiders if raider.id in self.errands]
        if errands:  # the dock has room for one state machine: the oldest raider's
            why.states, why.state = STATES.states, errands[0].state
        for errand in [errand for errand in errands if errand.state != "attack"][:SEARCHES_SHOWN]:
            self.route(errand).show(why, centre, CELL)
