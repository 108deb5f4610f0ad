"""What a turtle runs into: pickups, ramps, rocks, and the hazards that stay in one place on the track."""

from bisect import bisect_left, insort

from common.ai.steering import distance
from common.sim.game import Event
from turtle_race.movement import DASH_SPEED, nearest_turtle, sand_speed, take_off
from turtle_race.rules.hits import hurt
from turtle_race.rules.items import draw_item
from turtle_race.state import FULL_ENERGY, HAZARD_REACH, PICKUP_REACH, ROCK_REACH, State, Thing, Turtle
from turtle_race.tracks.rhythms import erupts_in, tumble
from turtle_race.tracks.shape import Y, things_between

WORTH = {"egg": 1, "golden egg": 5}
BERRY_ENERGY = 40.0
PICKUPS = ("egg", "golden egg", "berry", "crate")
GROWS_BACK = 150.0
"""A pickup is back once its taker is this far past it, so that the leader does not strip the track."""
RAMP_DASH = 60


def touch(state: State, turtle: Turtle, racing: list[Turtle], events: list[Event]) -> None:
    x, y = turtle.x, turtle.y
    for thing in things_between(state.things, y - HAZARD_REACH, y + HAZARD_REACH):
        kind = thing.kind
        at = tumble(thing, state.tick)[0] if kind == "tumbleweed" else thing.x
        if not -HAZARD_REACH < at - x < HAZARD_REACH:
            continue
        gap = distance((x, y), (at, thing.y))
        if kind in PICKUPS:
            if gap < PICKUP_REACH and _can_take(turtle, thing):
                events.append(_collect(state, thing, racing))
        elif kind == "ramp":
            if gap < HAZARD_REACH and not turtle.airborne:
                events.append(_launch(state, turtle))
        elif not turtle.safe and _strikes(thing, gap, turtle, state.tick):
            if kind == "seaweed":
                _remove(state, thing)
            events.append(hurt(state, turtle, kind, (at, thing.y), thing.dropped_by))
    if turtle.surface == "gap" and not turtle.airborne and not turtle.safe:
        events.append(hurt(state, turtle, "gap", (x, y)))


def _strikes(hazard: Thing, gap: float, turtle: Turtle, tick: int) -> bool:
    """Rocks and seaweed can be jumped. Tumbleweeds and eruptions are too tall."""
    if hazard.kind in ("rock", "seaweed"):
        return gap < ROCK_REACH and not turtle.airborne
    return gap < HAZARD_REACH and (hazard.kind == "tumbleweed" or erupts_in(hazard, tick) <= 0)


def _can_take(turtle: Turtle, pickup: Thing) -> bool:
    return turtle.lives > 0 and not (pickup.kind == "crate" and turtle.item)


def _collect(state: State, pickup: Thing, racing: list[Turtle]) -> Event:
    # It goes to the nearest turtle, so that the order of the seats never settles a close call.
    takers = [turtle for turtle in racing if _can_take(turtle, pickup)]
    taker = nearest_turtle(takers, (pickup.x, pickup.y))
    _remove(state, pickup)
    if pickup.dropped_by is None:
        state.taken.append((taker.seat, pickup))
    if pickup.kind == "crate":
        taker.item = draw_item(state, taker)
        taker.tally.crates += 1
        return Event("crate", taker.seat, pickup.x, pickup.y, text=taker.item)
    if pickup.kind == "berry":
        taker.energy = min(FULL_ENERGY, taker.energy + BERRY_ENERGY)
        taker.tally.berries += 1
        return Event("berry", taker.seat, pickup.x, pickup.y, BERRY_ENERGY)
    gained = min(WORTH[pickup.kind], state.options.most_eggs - taker.eggs)
    taker.eggs += gained
    return Event("egg" if pickup.kind == "egg" else "gold", taker.seat, pickup.x, pickup.y, gained)


def _remove(state: State, thing: Thing) -> None:
    del state.things[state.things.index(thing, bisect_left(state.things, thing.y, key=Y))]


def grow_back(state: State) -> None:
    still_taken = []
    for seat, pickup in state.taken:
        if state.turtles[seat].y < pickup.y - GROWS_BACK or state.turtles[seat].place:
            insort(state.things, pickup, key=Y)
        else:
            still_taken.append((seat, pickup))
    state.taken = still_taken


def _launch(state: State, turtle: Turtle) -> Event:
    turtle.dash, turtle.jump_over, turtle.winded = max(turtle.dash, RAMP_DASH), None, 0.0
    turtle.velocity = turtle.velocity[0], -sand_speed(state, turtle) * DASH_SPEED
    take_off(turtle, state.tick)
    return Event("ramp", turtle.seat, turtle.x, turtle.y)
