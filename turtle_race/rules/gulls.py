"""Gulls. Most guard one spot, and swoop on whoever comes. The great gull of Gull Cliffs hunts the leader."""

from common.ai.steering import distance, spring
from common.sim.game import Event
from turtle_race.movement import nearest_turtle
from turtle_race.rules.hits import hurt
from turtle_race.state import GULL_REACH, Gull, Hunter, State, Turtle
from turtle_race.tracks import TRACKS

GULL_NOTICE = 62
"""A gull starts its swoop when a turtle is this many ticks from it."""
FARTHEST_NOTICE = 400.0
WARNING_TICKS = 45
STRIKE_ENDS = WARNING_TICKS + 75
SWOOP_ENDS = STRIKE_ENDS + 20
"""A swoop is a warning, a strike that hurts, and then a climb, after which the gull can swoop again."""

STALK_STARTS = 130
DIVE_STARTS = STALK_STARTS + 70
DIVE_TICKS = 50
HUNT_STRIKES = DIVE_STARTS + DIVE_TICKS - 14
HUNT_ENDS = DIVE_STARTS + DIVE_TICKS + 14
"""The great gull rests, stalks the spot where its prey will be, and then dives on it without turning."""
STALK_SPEED = 6.0
WORTH_A_HUNT = 15
"""It is after eggs, and lets a leader with fewer be. That spares a poor racer who happens to lead."""
SATED_TICKS = 180
"""It rests this much longer after a catch."""


def fly_gulls(state: State, racing: list[Turtle], lead: float, events: list[Event]) -> None:
    """The leader is at y = `lead`."""
    horizon = lead - FARTHEST_NOTICE
    for gull in reversed(state.gulls):
        if gull.y < horizon:
            break
        if gull.swoop:
            _swoop(state, gull, racing, events)
            continue
        for turtle in racing:
            if 0.0 < turtle.y - gull.y < -turtle.velocity[1] * GULL_NOTICE:
                gull.swoop = 1
                events.append(Event("squawk", None, gull.x, gull.y))
                break
    if state.gulls and not state.gulls[-1].swoop:
        left_behind = state.gulls[-1].y - FARTHEST_NOTICE
        if lead < left_behind and all(turtle.y < left_behind for turtle in racing):
            state.gulls.pop()


def _swoop(state: State, gull: Gull, racing: list[Turtle], events: list[Event]) -> None:
    gull.swoop += 1
    if gull.swoop < WARNING_TICKS:
        prey = nearest_turtle(racing, (gull.x, gull.y))
        gull.x += spring(gull.x, prey.x, 1.0, TRACKS[state.level - 1].gull_speed)
    elif gull.swoop < STRIKE_ENDS:
        if gull.swoop == WARNING_TICKS:
            events.append(Event("strike", None, gull.x, gull.y))
        _strike(state, "gull", gull.x, gull.y, racing, events)
    elif gull.swoop >= SWOOP_ENDS:
        gull.swoop = 0


def hunt(state: State, hunter: Hunter, racing: list[Turtle], events: list[Event]) -> None:
    hunter.clock += 1
    if hunter.clock == STALK_STARTS:
        leader = min(racing, key=lambda turtle: turtle.y)
        hunter.prey, hunter.x = leader.seat, leader.x
        if leader.eggs < WORTH_A_HUNT:
            hunter.clock = 0
    if STALK_STARTS <= hunter.clock <= DIVE_STARTS:
        # Pursuit: it aims at where its prey will be by the end of a dive, not at where it is.
        prey = state.turtles[hunter.prey]
        hunter.x += spring(hunter.x, prey.x, 1.0, STALK_SPEED)
        hunter.y = prey.y + prey.velocity[1] * DIVE_TICKS
    if hunter.clock in (DIVE_STARTS, HUNT_STRIKES):
        events.append(Event("squawk" if hunter.clock == DIVE_STARTS else "strike", None, hunter.x, hunter.y))
    if hunter.clock >= HUNT_STRIKES:
        _strike(state, "great gull", hunter.x, hunter.y, racing, events)
    if hunter.clock >= HUNT_ENDS:
        caught = state.turtles[hunter.prey].safe > 0
        hunter.clock = -SATED_TICKS if caught else 0


def _strike(state: State, what: str, x: float, y: float, racing: list[Turtle], events: list[Event]) -> None:
    for turtle in racing:
        if not turtle.safe and distance((turtle.x, turtle.y), (x, y)) < GULL_REACH:
            events.append(hurt(state, turtle, what, (x, y)))
