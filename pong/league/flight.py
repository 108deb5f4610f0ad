"""How a ball flies over a league court: its curve, the wind, and the things that it can meet."""

from math import sqrt

from common.ai.steering import clamp, distance
from common.sim.game import Event
from common.sim.point import Point
from pong.state import BALL_RADIUS, HEIGHT, WIDTH, Ball, Court

MIDDLE = WIDTH / 2
BUMPER_RADIUS = 26.0
PORTAL_RADIUS = 32.0
BLOCK_WIDTH, BLOCK_HEIGHT = 24.0, 84.0
BLOCK_SPEED = 1.6
PRISM_HEIGHT = 96.0
PRISM_SLOPE = 0.42
"""A ball has to be aimed through the prism: one that is steeper than this, or curving, stays whole."""
SECOND_BALL_SPEED = 0.5
"""Multiplies the speed of a ball that is split off, so that a paddle has time to meet both."""
BUMP_SPEED_UP = 1.02
"""So that no ball can rattle between two bumpers for ever."""
STEEPEST = 1.0
"""No ball climbs more than this for each px that it crosses, or it would take an age to arrive."""
LONGEST_STRIDE, MOST_STRIDES = 16.0, 40
"""A tick's flight is taken in strides, so that a fast ball cannot jump over a thing."""


def wind_of(court: Court, serves: int) -> float:
    return -court.wind if serves % 2 else court.wind


def block_y(clock: int) -> float:
    """The height of the block's centre. It goes from wall to wall and back."""
    track = HEIGHT - BLOCK_HEIGHT
    travelled = (clock * BLOCK_SPEED) % (2 * track)
    return BLOCK_HEIGHT / 2 + abs(track - travelled)


def fly(ball: Ball, court: Court, wind: float, clock: int) -> list[Event]:
    """One tick of flight. The walls and the paddles are the business of the rules."""
    steepest = STEEPEST * abs(ball.vx)
    ball.vy = clamp(ball.vy + ball.curve + wind, -steepest, steepest)
    if not (court.bumpers or court.portals or court.block):
        ball.x += ball.vx
        ball.y += ball.vy
        return []
    events = []
    strides = min(int(abs(ball.vx) / LONGEST_STRIDE) + 1, MOST_STRIDES)
    for _ in range(strides):
        ball.x += ball.vx / strides
        ball.y += ball.vy / strides
        events += _meet_things(ball, court, clock)
    return events


def split_off(ball: Ball, x_before: float) -> Ball | None:
    """The second ball, if this one has just flown through the prism. It leaves as its mirror image."""
    crossed = (x_before < MIDDLE) != (ball.x < MIDDLE)
    if not crossed or abs(ball.y - HEIGHT / 2) > PRISM_HEIGHT / 2:
        return None
    if ball.curve or abs(ball.vy) > PRISM_SLOPE * abs(ball.vx):
        return None
    return Ball(ball.x, ball.y, ball.vx * SECOND_BALL_SPEED, -ball.vy * SECOND_BALL_SPEED)


def _meet_things(ball: Ball, court: Court, clock: int) -> list[Event]:
    for bumper in court.bumpers:
        if _bounce_off(ball, bumper, BUMPER_RADIUS):
            return [Event("bump", None, *bumper)]
    if court.block:
        # The block is a pill, so the ball bounces as off a bumper at the nearest point of its spine.
        spine = (BLOCK_HEIGHT - BLOCK_WIDTH) / 2
        nearest = MIDDLE, clamp(ball.y, block_y(clock) - spine, block_y(clock) + spine)
        if _bounce_off(ball, nearest, BLOCK_WIDTH / 2):
            return [Event("bump", None, *nearest)]
    if court.portals:
        for way_in, way_out in (court.portals, court.portals[::-1]):
            if distance((ball.x, ball.y), way_in) < PORTAL_RADIUS:
                _come_out_of(ball, way_out)
                return [Event("portal", None, *way_in), Event("portal", None, *way_out)]
    return []


def _bounce_off(ball: Ball, centre: Point, radius: float) -> bool:
    dx, dy = ball.x - centre[0], ball.y - centre[1]
    gap_squared, touch = dx * dx + dy * dy, radius + BALL_RADIUS
    outward = dx * ball.vx + dy * ball.vy
    if gap_squared >= touch * touch or outward >= 0:
        return False
    vx = ball.vx - 2 * outward * dx / gap_squared
    vy = ball.vy - 2 * outward * dy / gap_squared
    speed = sqrt(vx * vx + vy * vy) * BUMP_SPEED_UP
    slope = clamp(vy / max(abs(vx), 1e-9), -STEEPEST, STEEPEST)
    run = speed / sqrt(1 + slope * slope)
    ball.vx, ball.vy, ball.curve = (run if vx > 0 else -run), run * slope, 0.0
    return True


def _come_out_of(ball: Ball, portal: Point) -> None:
    """Just past its far rim, so that it does not fall straight back in."""
    ticks = (PORTAL_RADIUS + 1) / distance((0, 0), (ball.vx, ball.vy))
    ball.x, ball.y = portal[0] + ball.vx * ticks, portal[1] + ball.vy * ticks
