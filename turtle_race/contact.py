"""What a turtle runs into: eggs, berries, rocks and gulls."""

from bisect import bisect_left
from operator import attrgetter

from common.ai.steering import distance, spring
from common.sim.game import Event
from turtle_race.movement import SAFE_TICKS
from turtle_race.state import FULL_ENERGY, GULL_REACH, PICKUP_REACH, ROCK_REACH, Gull, State, Thing, Turtle
from turtle_race.tracks import TRACKS

WORTH = {"egg": 1, "golden egg": 5}
BERRY_ENERGY = 40.0

GULL_NOTICE = 62
"""A gull starts its swoop when the leader is this many ticks from it."""
WARNING_TICKS = 45
STRIKE_ENDS = WARNING_TICKS + 75
SWOOP_ENDS = STRIKE_ENDS + 45
"""A swoop is a warning, a strike that hurts, and then the gull flies off."""

Y = attrgetter("y")


def things_between(things: list[Thing], top: float, bottom: float) -> list[Thing]:
    first = bisect_left(things, top, key=Y)
    return things[first : bisect_left(things, bottom, first, key=Y)]


def touch(state: State, turtle: Turtle, events: list[Event]) -> None:
    x, y = turtle.x, turtle.y
    for thing in things_between(state.things, y - ROCK_REACH, y + ROCK_REACH):
        if -ROCK_REACH < thing.x - x < ROCK_REACH:
            gap = distance((x, y), (thing.x, thing.y))
            if thing.kind != "rock":
                if gap < PICKUP_REACH:
                    events.append(_collect(state, thing))
            elif gap < ROCK_REACH and not turtle.airborne and not turtle.safe:
                turtle.tally.rock_hits += 1
                events.append(_hurt(turtle, "rock"))


def _collect(state: State, pickup: Thing) -> Event:
    # It goes to the nearest turtle, so that the order of the seats never settles a close call.
    racing = (turtle for turtle in state.turtles if not turtle.place)
    taker = min(racing, key=lambda turtle: distance((turtle.x, turtle.y), (pickup.x, pickup.y)))
    del state.things[state.things.index(pickup, bisect_left(state.things, pickup.y, key=Y))]
    if pickup.kind == "berry":
        taker.energy = min(FULL_ENERGY, taker.energy + BERRY_ENERGY)
        taker.tally.berries += 1
        return Event("berry", taker.seat, pickup.x, pickup.y, BERRY_ENERGY)
    taker.eggs += WORTH[pickup.kind]
    return Event(
        "egg" if pickup.kind == "egg" else "gold", taker.seat, pickup.x, pickup.y, WORTH[pickup.kind]
    )


def fly_gulls(
    state: State, racing: list[Turtle], lead: float, lead_speed: float, events: list[Event]
) -> None:
    for gull in reversed(state.gulls):
        if not gull.swoop and gull.y < lead - lead_speed * GULL_NOTICE:
            break
        _swoop(gull, racing, TRACKS[state.level - 1].gull_speed, events)
    if state.gulls and state.gulls[-1].swoop >= SWOOP_ENDS:
        state.gulls.pop()


def _swoop(gull: Gull, racing: list[Turtle], speed: float, events: list[Event]) -> None:
    gull.swoop += 1
    if gull.swoop in (1, WARNING_TICKS):
        events.append(Event("squawk" if gull.swoop == 1 else "strike", None, gull.x, gull.y))
    if gull.swoop < WARNING_TICKS and racing:
        prey = min(racing, key=lambda turtle: abs(turtle.x - gull.x))
        gull.x += spring(gull.x, prey.x, 1.0, speed)
    elif gull.swoop < STRIKE_ENDS:
        for turtle in racing:
            if not turtle.safe and distance((turtle.x, turtle.y), (gull.x, gull.y)) < GULL_REACH:
                turtle.tally.gull_hits += 1
                events.append(_hurt(turtle, "gull"))


def _hurt(turtle: Turtle, cause: str) -> Event:
    turtle.lives -= 1
    turtle.safe, turtle.jump_over = SAFE_TICKS, None
    return Event("hit", turtle.seat, turtle.x, turtle.y, turtle.lives, cause)
