"""What a hit costs, and how a turtle gets over it."""

from bisect import insort

from common.ai.steering import clamp
from common.sim.game import Event
from turtle_race.movement import SAFE_TICKS
from turtle_race.state import TURTLE_RADIUS, Kind, State, Thing, Turtle
from turtle_race.tracks.shape import Y, lane_at

SCATTER = ((-70, 50), (70, 50), (-35, 75), (35, 75), (0, 100))
"""Where the eggs that a hit costs land: across, and behind, so that they are for the others."""
HIDING_TICKS = 150
MENDING_TICKS = 600
"""A life comes back after this long without a hit."""


class Hit(Event, frozen=True):
    """Its text is what struck, and its amount the lives left."""

    source: tuple[float, float] = (0.0, 0.0)
    """Where that was."""
    by: int | None = None
    """The seat that threw or dropped it."""


def hurt(
    state: State, turtle: Turtle, what: str, source: tuple[float, float], by: int | None = None
) -> Event:
    """For a turtle that is not `safe`."""
    if turtle.shield:
        turtle.shield, turtle.safe = 0, SAFE_TICKS // 2
        return Event("blocked", turtle.seat, turtle.x, turtle.y, text=what)
    tally = turtle.tally
    if what == "rock":
        tally.rock_hits += 1
    elif "gull" in what:
        tally.gull_hits += 1
    else:
        tally.other_hits += 1
    turtle.lives -= 1
    turtle.jump_over, turtle.jump_soon, turtle.dash = None, False, 0
    turtle.safe = SAFE_TICKS if turtle.lives else SAFE_TICKS + HIDING_TICKS
    turtle.mends_at = state.tick + (MENDING_TICKS if turtle.lives else HIDING_TICKS)
    for across, behind in SCATTER[: min(turtle.eggs, state.options.spill)]:
        turtle.eggs -= 1
        drop(state, turtle, "egg", across, behind)
    return Hit("hit", turtle.seat, turtle.x, turtle.y, turtle.lives, what, source, by)


def mend(state: State, turtle: Turtle) -> Event:
    """A life comes back. A turtle that had none comes out of its shell."""
    if not turtle.lives:
        turtle.safe = SAFE_TICKS // 2
    turtle.lives += 1
    if turtle.lives < state.options.lives:
        turtle.mends_at = state.tick + MENDING_TICKS
    return Event("mend", turtle.seat, turtle.x, turtle.y)


def drop(state: State, turtle: Turtle, kind: Kind, across: float, behind: float) -> None:
    y = turtle.y + behind
    left, right = lane_at(state.lanes, y)
    x = clamp(turtle.x + across, left + TURTLE_RADIUS, right - TURTLE_RADIUS)
    insort(state.things, Thing(state.next_id, kind, x, y, dropped_by=turtle.seat), key=Y)
    state.next_id += 1
