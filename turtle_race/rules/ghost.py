"""The ghost of a time trial: the last seat repeats an earlier run, and touches nothing."""

from common.sim.game import TICKS_PER_SECOND
from turtle_race.state import Ghost, State, Turtle

TRAIL_TICKS = 10


def is_ghost(state: State, seat: int) -> bool:
    return state.ghost is not None and seat == len(state.turtles) - 1


def haunt(ghost: Ghost, turtle: Turtle, tick: int) -> bool:
    """Moves it along its trail. Returns whether it crosses the line on this tick."""
    step, along = divmod(tick, TRAIL_TICKS)
    if step + 1 < len(ghost.trail):
        (x, y), (next_x, next_y) = ghost.trail[step : step + 2]
        turtle.velocity = vx, vy = (next_x - x) / TRAIL_TICKS, (next_y - y) / TRAIL_TICKS
        turtle.x, turtle.y = x + vx * along, y + vy * along
    turtle.to_spare = tick - ghost.seconds * TICKS_PER_SECOND
    return turtle.to_spare >= 0
