"""The rules of Pong."""

from collections.abc import Sequence
from math import isfinite, sqrt

from common.ai.steering import clamp, spring
from common.sim.dice import Dice
from common.sim.game import Event, Outcome, Setup
from pong.state import (
    BALL_RADIUS,
    BOTTOM,
    FACES,
    HEIGHT,
    TOP,
    WIDTH,
    Aim,
    Ball,
    Paddle,
    PongLimits,
    PongOptions,
    State,
)

SERVE_TICKS = 70
EDGE_SLOPE = 0.6
"""The rise over run of a ball that leaves the very end of a still paddle."""
SPIN_SLOPE = 0.15
"""What a paddle moving at top speed adds to that."""
LEAST_SLOPE = 0.06
"""No return is quite level, or two still paddles could keep a rally going for ever."""
TOP_BALL_SPEED = 400.0
LEFT, RIGHT = FACES


def start(setup: Setup[PongOptions]) -> State:
    receiver = Dice.stream(setup.seed, "toss").below(2)
    return State(setup.seed, setup.options, (Paddle(), Paddle()), Ball(), receiver, SERVE_TICKS)


def limit(state: State, seat: int, limits: PongLimits) -> None:
    paddle = state.paddles[seat]
    paddle.limits = limits
    obey(state, seat, Aim(paddle.target, paddle.effort))


def obey(state: State, seat: int, aim: Aim) -> Sequence[Event]:
    paddle = state.paddles[seat]
    if paddle.limits and isfinite(aim.y) and isfinite(aim.effort):
        half = state.options.paddle_height / 2
        paddle.target = clamp(aim.y, half, HEIGHT - half)
        paddle.effort = aim.effort
        paddle.stiffness = clamp(paddle.limits.spring * clamp(aim.effort, 0.0, paddle.limits.boost), 0.0, 1.0)
    return ()


def step(state: State) -> Sequence[Event]:
    top_speed = state.options.paddle_speed
    for paddle in state.paddles:
        paddle.velocity = velocity = spring(paddle.y, paddle.target, paddle.stiffness, top_speed)
        paddle.y += velocity
    if state.serve_in:
        state.serve_in -= 1
        return () if state.serve_in else _serve(state)
    ball = state.ball
    ball.x = x = ball.x + ball.vx
    ball.y = y = ball.y + ball.vy
    return () if LEFT < x < RIGHT and TOP <= y <= BOTTOM else _collide(state)


def outcome(state: State) -> Outcome | None:
    if state.winner is None:
        return None
    return Outcome(state.winner, tuple(paddle.score for paddle in state.paddles))


def stats(state: State, seat: int) -> dict[str, float]:
    paddle = state.paddles[seat]
    return {
        "points": paddle.score,
        "returns": paddle.returns,
        "aces": paddle.aces,
        "longest_rally": state.longest_rally,
    }


def fold(y: float) -> tuple[float, int]:
    """Where a ball really is that would be at `y` if there were no walls, and how often it has bounced."""
    bounces, rest = divmod(y - TOP, BOTTOM - TOP)
    return (BOTTOM - rest if bounces % 2 else TOP + rest), abs(int(bounces))


def reach(options: PongOptions) -> float:
    """How far from a paddle's centre the ball's centre can be and still be hit."""
    return options.paddle_height / 2 + BALL_RADIUS


def _serve(state: State) -> Sequence[Event]:
    # A stream for each serve, so that the third serve is the same however the first two points went.
    slope = Dice.stream(state.seed, "serve", state.serves).between(-0.35, 0.35)
    _launch(state.ball, state.receiver, state.options.serve_speed, slope)
    return [Event("serve", state.receiver, state.ball.x, state.ball.y)]


def _launch(ball: Ball, toward: int, speed: float, slope: float) -> None:
    if abs(slope) < LEAST_SLOPE:
        slope = LEAST_SLOPE if slope >= 0 else -LEAST_SLOPE
    run = speed / sqrt(1 + slope * slope)
    ball.vx, ball.vy = (run if toward else -run), run * slope


def _collide(state: State) -> Sequence[Event]:
    ball = state.ball
    events: list[Event] = []
    seat = 1 if ball.vx > 0 else 0
    # The share of this tick since the ball crossed the paddle's line. Testing the crossing, and not
    # for overlap, is what stops a fast ball from passing through.
    late = (ball.x - FACES[seat]) / ball.vx
    if 0 <= late < 1:
        events += _try_return(state, seat, late)
    ball.y, bounces = fold(ball.y)
    if bounces:
        ball.vy *= -1 if bounces % 2 else 1
        events.append(Event("wall", None, ball.x, TOP if ball.vy > 0 else BOTTOM))
    if not -BALL_RADIUS < ball.x < WIDTH + BALL_RADIUS:
        events.append(_score(state, 1 - seat))
    return events


def _try_return(state: State, seat: int, late: float) -> Sequence[Event]:
    ball, paddle, options = state.ball, state.paddles[seat], state.options
    y, _ = fold(ball.y - ball.vy * late)
    offset = (y - paddle.y) / reach(options)
    if abs(offset) > 1:
        return ()
    speed = min(sqrt(ball.vx * ball.vx + ball.vy * ball.vy) * options.speed_up, TOP_BALL_SPEED)
    _launch(ball, 1 - seat, speed, offset * EDGE_SLOPE + paddle.velocity / options.paddle_speed * SPIN_SLOPE)
    ball.x, ball.y = FACES[seat] + ball.vx * late, y + ball.vy * late
    paddle.returns += 1
    state.rally += 1
    state.longest_rally = max(state.longest_rally, state.rally)
    return [Event("hit", seat, FACES[seat], y, speed)]


def _score(state: State, seat: int) -> Event:
    paddle = state.paddles[seat]
    event = Event("point", seat, clamp(state.ball.x, 0.0, WIDTH), state.ball.y, state.rally)
    paddle.score += 1
    paddle.aces += state.rally == 0
    if paddle.score >= state.options.points:
        state.winner = seat
    state.ball, state.rally, state.receiver, state.serve_in = Ball(), 0, 1 - seat, SERVE_TICKS
    return event
