"""How a turtle moves: steering, ground, energy, slipstream, nudges and jumps."""

from common.ai.steering import Vector, arrive, separation, spring, steer
from common.sim.game import TICKS_PER_SECOND, Event
from turtle_race.state import CRUISE, SPRINT, TURTLE_RADIUS, WIDTH, State, Turtle
from turtle_race.tracks import STRETCH, surface_at

GRIP = {"road": 1.25, "sand": 1.0, "mud": 0.62}
"""Multiplies the forward speed."""
SIDE_SPEED = 2.8
STIFFNESS = 0.14
MAX_FORCE = 0.36

TIRED = 30.0
"""Under this much energy a turtle slows down, and cannot sprint."""
EXHAUSTED_VIGOUR = 0.6
SPRINT_DRAIN = 0.12
JUMP_COST = 2.0

JUMP_TICKS = 38
RECOVERY_TICKS = 18
"""On the ground between two jumps, or hopping all the way would clear every rock."""
JUMP_SPEED = 2.3
"""The least forward speed in the air, so that a jump out of mud still clears a rock."""
SAFE_TICKS = 130
DAZED_TICKS = 35
DAZED_VIGOUR = 0.25

PACK = 120.0
"""At this distance behind the leader, the slipstream makes any turtle the faster of the two."""
SLIPSTREAM = 0.6
NUDGE_RADIUS = 34.0
NUDGE_SPEED = 2.5
KNOCK_SPEED = 2.0
LEFT, RIGHT = TURTLE_RADIUS, WIDTH - TURTLE_RADIUS


def vigour(turtle: Turtle) -> float:
    """The share of its full speed that a turtle can manage."""
    if turtle.safe > SAFE_TICKS - DAZED_TICKS:
        return DAZED_VIGOUR
    if turtle.energy >= TIRED:
        return 1.0
    return EXHAUSTED_VIGOUR + (1 - EXHAUSTED_VIGOUR) * turtle.energy / TIRED


def is_sprinting(turtle: Turtle) -> bool:
    return turtle.order.pace > CRUISE and turtle.energy >= TIRED


def run(state: State, turtle: Turtle, lead: float, lead_speed: float, events: list[Event]) -> None:
    """One tick of one turtle. The leader is at y = `lead`."""
    x, y, order, strength = turtle.x, turtle.y, turtle.order, vigour(turtle)
    pace, drain = order.pace, state.options.drain / TICKS_PER_SECOND
    if pace > CRUISE:
        pace = pace if is_sprinting(turtle) else CRUISE
        drain += SPRINT_DRAIN * (pace - CRUISE) / (SPRINT - CRUISE)
    turtle.energy = turtle.energy - drain if turtle.energy > drain else 0.0
    turtle.surface = surface = surface_at(state.ground[int(y / STRETCH)], x, y)
    if turtle.safe:
        turtle.safe -= 1

    forward = state.options.speed * pace * strength * GRIP[surface]
    behind = (y - lead) / PACK
    forward += behind * (SLIPSTREAM + behind * (lead_speed - forward if lead_speed > forward else 0.0))
    if turtle.airborne:
        forward = -turtle.velocity[1]
        turtle.airborne -= 1
        if not turtle.airborne:
            events.append(Event("land", turtle.seat, x, y, text=surface))
    elif turtle.jump_over is not None and state.tick >= turtle.next_jump:
        _jump_when_due(turtle, turtle.jump_over, state.tick, events)

    turtle.wanted = wanted = spring(x, order.x, STIFFNESS, SIDE_SPEED * strength), -forward
    turtle.velocity = vx, vy = steer(turtle.velocity, wanted, MAX_FORCE)
    x += vx
    turtle.x, turtle.y = LEFT if x < LEFT else RIGHT if x > RIGHT else x, y + vy


def jump_length(velocity: Vector) -> float:
    return max(-velocity[1], JUMP_SPEED) * JUMP_TICKS


def _jump_when_due(turtle: Turtle, over: float, tick: int, events: list[Event]) -> None:
    if turtle.y - jump_length(turtle.velocity) / 2 <= over:
        turtle.jump_over = None
        if turtle.y > over:
            events.append(take_off(turtle, tick))


def take_off(turtle: Turtle, tick: int) -> Event:
    turtle.airborne, turtle.next_jump = JUMP_TICKS, tick + JUMP_TICKS + RECOVERY_TICKS
    turtle.velocity = turtle.velocity[0], min(turtle.velocity[1], -JUMP_SPEED)
    turtle.energy = max(0.0, turtle.energy - JUMP_COST)
    turtle.tally.jumps += 1
    return Event("jump", turtle.seat, turtle.x, turtle.y)


def nudge(one: Turtle, other: Turtle, events: list[Event]) -> None:
    """Two turtles on the ground push each other sideways, equally."""
    if one.airborne or other.airborne:
        return
    push, _ = separation((one.x, one.y), [(other.x, other.y)], NUDGE_RADIUS, NUDGE_SPEED)
    closing = other.velocity[0] - one.velocity[0]
    if closing * push > 0 and abs(closing) > KNOCK_SPEED:
        # A hard knock: they trade sideways speeds, as two marbles would.
        one.velocity, other.velocity = (
            (other.velocity[0], one.velocity[1]),
            (one.velocity[0], other.velocity[1]),
        )
        events.append(Event("bump", None, (one.x + other.x) / 2, (one.y + other.y) / 2))
    one.x += push
    other.x -= push


def coast(turtle: Turtle, stop_at: float) -> None:
    """Past the finish line, a turtle arrives at its resting place."""
    turtle.wanted = arrive((turtle.x, turtle.y), (turtle.x, stop_at), JUMP_SPEED, 40.0)
    turtle.velocity = vx, vy = steer(turtle.velocity, turtle.wanted, MAX_FORCE)
    turtle.x, turtle.y, turtle.airborne = turtle.x + vx, turtle.y + vy, max(0, turtle.airborne - 1)
