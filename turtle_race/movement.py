"""How a turtle moves: steering, ground, eggs, energy, drafting, shoves and jumps."""

from math import inf, sqrt, trunc

from common.ai.steering import Vector, arrive, clamp, distance, spring, steer
from common.sim.game import TICKS_PER_SECOND, Event
from turtle_race.state import CRUISE, MIDDLE, SPRINT, TURTLE_RADIUS, WIDTH, State, Surface, Turtle
from turtle_race.tracks.rhythms import is_flooded
from turtle_race.tracks.shape import STRETCH, surface_at

GRIP: dict[Surface, float] = {
    "road": 1.25,
    "causeway": 1.25,
    "ice": 1.3,
    "sand": 1.0,
    "left current": 1.0,
    "right current": 1.0,
    "mud": 0.62,
    "grass": 0.5,
    "island": 0.5,
    "gap": 0.5,
    "flood": 0.35,
}
"""Multiplies the forward speed."""
SIDE_SPEED = 2.8
STIFFNESS = 0.14
"""The share of the way to its aim that a turtle wants to cover in a tick."""
MAX_FORCE = 0.36
ICE_FORCE = 0.045
SKID_COST = 0.25
"""The grip that ice loses for each px a tick of sliding sideways. It is fastest in a straight glide."""
CURRENTS: dict[Surface, float] = {"left current": -1.4, "right current": 1.4}
WATER_STIFFNESS = 0.03
"""A turtle paddles gently, so a current holds it `1.4 / 0.03` = 47 px downstream of its aim."""
ISLAND_PUSH = 3.0
"""More than `SIDE_SPEED`, so that no turtle can cross an island."""

DASH_SPEED = 1.6
DRAFT_SPEED = 1.18
DRAFT_LENGTH, DRAFT_WIDTH = 220.0, 34.0
"""How far behind a rival, and how far to either side, its draft reaches."""

TIRED = 30.0
"""Under this much energy a turtle slows down, and cannot sprint."""
EXHAUSTED_VIGOUR = 0.6
SPRINT_DRAIN = 0.25
JUMP_COST = 2.0

JUMP_TICKS = 38
RECOVERY_TICKS = 18
"""On the ground between two jumps, or hopping all the way would clear every rock."""
JUMP_SPEED = 2.3
"""The least forward speed in the air, so that a jump out of mud still clears a rock."""
WINDED_SHARE = 0.6
"""The share of its speed that a winded turtle gives up, so that hopping is never faster than running."""
SAFE_TICKS = 130
DAZED_TICKS = 45
DAZED_VIGOUR = 0.25

APART = 2 * TURTLE_RADIUS + 2
"""Two turtles on the ground are never nearer than this."""
SLIDE_PAST = 0.8
KNOCK_SPEED = 2.0
LEFT, RIGHT = TURTLE_RADIUS, WIDTH - TURTLE_RADIUS


def vigour(turtle: Turtle) -> float:
    """The share of its full speed that a turtle can manage."""
    if not turtle.lives:
        return 0.0
    if turtle.safe > SAFE_TICKS - DAZED_TICKS:
        return DAZED_VIGOUR
    if turtle.energy >= TIRED:
        return 1.0
    return EXHAUSTED_VIGOUR + (1 - EXHAUSTED_VIGOUR) * turtle.energy / TIRED


def is_sprinting(turtle: Turtle) -> bool:
    return turtle.order.pace > CRUISE and turtle.energy >= TIRED


def sand_speed(state: State, turtle: Turtle) -> float:
    """How fast its eggs let a fresh turtle cruise on sand."""
    return state.options.speed * (1.0 + state.options.egg_boost * turtle.eggs / 100.0)


def nearest_turtle(turtles: list[Turtle], spot: Vector) -> Turtle:
    """The first wins a tie."""
    nearest, least_gap = turtles[0], inf
    for turtle in turtles:
        gap = distance((turtle.x, turtle.y), spot)
        if gap < least_gap:
            nearest, least_gap = turtle, gap
    return nearest


def with_the_tide(surface: Surface, tick: float) -> Surface:
    if surface != "causeway":
        return surface
    return "flood" if is_flooded(tick) else "road"


def run(state: State, turtle: Turtle, events: list[Event]) -> None:
    """One tick of one turtle."""
    x, y, strength = turtle.x, turtle.y, vigour(turtle)
    surface = surface_at(state.ground[trunc(y / STRETCH)], state.lanes, x, y)
    turtle.surface = surface = with_the_tide(surface, state.tick)
    grip = GRIP[surface]
    if surface == "ice":
        grip -= SKID_COST * abs(turtle.velocity[0])
    forward = _forward_speed(state, turtle, grip) * strength
    if turtle.due and state.tick <= turtle.due[1]:
        forward, turtle.winded = _paced(forward, y - turtle.due[0], turtle.due[1] - state.tick), 0.0
    if turtle.safe:
        turtle.safe -= 1

    if turtle.airborne:
        forward = -turtle.velocity[1]
        turtle.airborne -= 1
        if not turtle.airborne:
            events.append(Event("land", turtle.seat, x, y, text=surface))
    elif turtle.winded:
        given_back = min(turtle.winded, forward * WINDED_SHARE)
        turtle.winded -= given_back
        forward -= given_back
    elif state.tick >= turtle.next_jump and (turtle.jump_soon or turtle.jump_over is not None):
        _jump_when_due(turtle, state.tick, events)

    current = CURRENTS.get(surface, 0.0)
    sideways = spring(x, turtle.order.x, WATER_STIFFNESS if current else STIFFNESS, SIDE_SPEED * strength)
    turtle.wanted = wanted = sideways, -forward
    turtle.velocity = vx, vy = steer(turtle.velocity, wanted, ICE_FORCE if surface == "ice" else MAX_FORCE)
    if surface == "island":
        current = ISLAND_PUSH if x > MIDDLE else -ISLAND_PUSH
    x += vx + current
    turtle.x, turtle.y = LEFT if x < LEFT else RIGHT if x > RIGHT else x, y + vy


def _forward_speed(state: State, turtle: Turtle, grip: float) -> float:
    """Spends this tick's energy and dash."""
    pace, drain = turtle.order.pace, state.options.drain / TICKS_PER_SECOND
    if pace > CRUISE:
        pace = pace if is_sprinting(turtle) else CRUISE
        drain += SPRINT_DRAIN * (pace - CRUISE) / (SPRINT - CRUISE)
    turtle.energy = turtle.energy - drain if turtle.energy > drain else 0.0
    if turtle.dash:
        turtle.dash -= 1
        return sand_speed(state, turtle) * DASH_SPEED * min(pace, CRUISE)  # whatever the ground
    speed = sand_speed(state, turtle) * pace * grip
    return speed * DRAFT_SPEED if turtle.drafting else speed


def _paced(speed: float, to_go: float, ticks_left: int) -> float:
    """For `Turtle.due`. At first it keeps half of its own speed, so that mud and hits still show."""
    needed = to_go / (ticks_left + 1)
    return speed + (needed - speed) * (0.5 if ticks_left > 40 else 1)


def jump_length(velocity: Vector) -> float:
    return max(-velocity[1], JUMP_SPEED) * JUMP_TICKS


def can_jump(turtle: Turtle, tick: int) -> bool:
    return tick >= turtle.next_jump and not turtle.winded and turtle.lives > 0


def _jump_when_due(turtle: Turtle, tick: int, events: list[Event]) -> None:
    due, over = turtle.jump_soon, turtle.jump_over
    if over is not None and turtle.y - jump_length(turtle.velocity) / 2 <= over:
        turtle.jump_over = None
        due = due or turtle.y > over
    if due and turtle.lives:
        events.append(take_off(turtle, tick))


def take_off(turtle: Turtle, tick: int) -> Event:
    turtle.airborne, turtle.next_jump = JUMP_TICKS, tick + JUMP_TICKS + RECOVERY_TICKS
    turtle.jump_soon = False
    sideways, running = turtle.velocity[0], -turtle.velocity[1]
    if running < JUMP_SPEED:
        turtle.velocity = sideways, -JUMP_SPEED
        turtle.winded = (JUMP_SPEED - running) * JUMP_TICKS
    turtle.energy = max(0.0, turtle.energy - JUMP_COST)
    turtle.tally.jumps += 1
    return Event("jump", turtle.seat, turtle.x, turtle.y)


def meet(one: Turtle, other: Turtle, events: list[Event]) -> float:
    """Two turtles near each other: one may draft, and they may have to make room. Returns their overlap."""
    front, back = (one, other) if one.y < other.y else (other, one)
    across, behind = back.x - front.x, back.y - front.y
    if abs(across) < DRAFT_WIDTH and behind > TURTLE_RADIUS and front.lives:
        back.drafting = True
    gap = sqrt(across * across + behind * behind)
    if gap >= APART or one.airborne or other.airborne:
        return 0.0
    side = 1 if across > 0 or (across == 0 and back.x < MIDDLE) else -1
    if (front.velocity[0] - back.velocity[0]) * side > KNOCK_SPEED:
        _knock(front, back, events)
    # Each gives way by half. The extra sideways push lets a faster turtle slide past a slower one.
    overlap = (APART - gap) / 2
    push_x = overlap * (across / gap if gap else side) + side * min(overlap, SLIDE_PAST)
    push_y = overlap * behind / gap if gap else 0.0
    back.x, back.y = clamp(back.x + push_x, LEFT, RIGHT), back.y + push_y
    front.x, front.y = clamp(front.x - push_x, LEFT, RIGHT), front.y - push_y
    return APART - gap


def _knock(one: Turtle, other: Turtle, events: list[Event]) -> None:
    """They trade sideways speeds, as marbles would. The event's amount is the seat that was shoved."""
    shover, shoved = (one, other) if abs(one.velocity[0]) > abs(other.velocity[0]) else (other, one)
    one.velocity, other.velocity = (other.velocity[0], one.velocity[1]), (one.velocity[0], other.velocity[1])
    events.append(Event("bump", shover.seat, (one.x + other.x) / 2, (one.y + other.y) / 2, shoved.seat))


def coast(turtle: Turtle, stop_at: float) -> None:
    """Past the finish line, a turtle arrives at its resting place."""
    turtle.wanted = arrive((turtle.x, turtle.y), (turtle.x, stop_at), JUMP_SPEED, 40.0)
    turtle.velocity = vx, vy = steer(turtle.velocity, turtle.wanted, MAX_FORCE)
    turtle.x, turtle.y, turtle.airborne = turtle.x + vx, turtle.y + vy, max(0, turtle.airborne - 1)
