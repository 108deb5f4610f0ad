"""The rules of Pong. On a league court, pong/league/ adds two shots and things to play off."""

from collections.abc import Sequence
from math import inf, isfinite, sqrt

from common.ai.steering import clamp, spring
from common.sim.dice import Dice
from common.sim.game import Event, Outcome, Setup
from pong.league import bill_in, flight, shots
from pong.state import (
    BALL_RADIUS,
    BOTTOM,
    FACES,
    HEIGHT,
    TOP,
    WIDTH,
    Aim,
    Ball,
    Court,
    Paddle,
    PongOptions,
    SeatLimits,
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
BARE_COURT = Court()


def start(setup: Setup[PongOptions]) -> State:
    receiver = Dice.stream(setup.seed, "toss").below(2)
    court = bill_in(setup.map).court if setup.map else None
    return State(setup.seed, setup.options, (Paddle(), Paddle()), Ball(), receiver, SERVE_TICKS, court=court)


def limit(state: State, seat: int, limits: SeatLimits) -> None:
    first = state.paddles[seat]
    first.twin = (first.twin or Paddle()) if state.court and limits.second_paddle else None
    for paddle in first.with_twin():
        paddle.limits = limits
        obey(state, seat, Aim(paddle.target, paddle.effort, brush=paddle.brush, twin=paddle is not first))


def obey(state: State, seat: int, aim: Aim) -> Sequence[Event]:
    paddle = state.paddles[seat].twin if aim.twin else state.paddles[seat]
    if paddle and paddle.limits and isfinite(aim.y) and isfinite(aim.effort):
        half = state.options.paddle_height / 2
        paddle.target = clamp(aim.y, half, HEIGHT - half)
        paddle.effort = aim.effort
        paddle.stiffness = clamp(paddle.limits.spring * clamp(aim.effort, 0.0, paddle.limits.boost), 0.0, 1.0)
        if state.court:
            paddle.brush = aim.brush
            if aim.swing and shots.start_swing(paddle):
                return [Event("swing", seat, FACES[seat], paddle.y)]
    return ()


def step(state: State) -> Sequence[Event]:
    if state.court:
        return _step_on_a_court(state, state.court)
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
    return () if LEFT < x < RIGHT and TOP <= y <= BOTTOM else _collide(state, ball)


def outcome(state: State) -> Outcome | None:
    if state.winner is None:
        return None
    return Outcome(state.winner, tuple(paddle.score for paddle in state.paddles))


def stats(state: State, seat: int) -> dict[str, float]:
    paddle = state.paddles[seat]
    league_shots = {"smashes": paddle.smashes, "curves": paddle.curves} if state.court else {}
    return {
        "points": paddle.score,
        "returns": paddle.returns,
        "aces": paddle.aces,
        "longest_rally": state.longest_rally,
        **league_shots,
    }


def fold(y: float) -> tuple[float, int]:
    """Where a ball really is that would be at `y` if there were no walls, and how often it has bounced."""
    bounces, rest = divmod(y - TOP, BOTTOM - TOP)
    return (BOTTOM - rest if bounces % 2 else TOP + rest), abs(int(bounces))


def rebound(ball: Ball) -> bool:
    """Brings back a ball that has flown into a wall, with its curve mirrored too. True if it had."""
    ball.y, bounces = fold(ball.y)
    if bounces % 2:
        ball.vy, ball.curve = -ball.vy, -ball.curve
    return bounces > 0


def reach(options: PongOptions) -> float:
    """How far from a paddle's centre the ball's centre can be and still be hit."""
    return options.paddle_height / 2 + BALL_RADIUS


def ticks_to(x: float, ball: Ball) -> float:
    """How long the ball will take to reach `x`: for ever, if it is not heading there."""
    return (x - ball.x) / ball.vx if (x - ball.x) * ball.vx > 0 else inf


def _step_on_a_court(state: State, court: Court) -> Sequence[Event]:
    state.clock += 1
    for seat, first in enumerate(state.paddles):
        for paddle in first.with_twin():
            _move_on_a_court(state, seat, paddle)
    if state.serve_in:
        state.serve_in -= 1
        return () if state.serve_in else _serve(state)
    if not state.rally:  # every serve is a fair one
        court = BARE_COURT
    events: list[Event] = []
    x_before, wind = state.ball.x, flight.wind_of(court, state.serves)
    for ball in state.balls:
        events += flight.fly(ball, court, wind, state.clock)
        if not (LEFT < ball.x < RIGHT and TOP <= ball.y <= BOTTOM):
            events += _collide(state, ball)
        if state.serve_in:  # that was a point
            return events
    if court.prism and not state.second_ball and (second := flight.split_off(state.ball, x_before)):
        state.second_ball = second
        events.append(Event("split", None, second.x, second.y))
    return events


def _move_on_a_court(state: State, seat: int, paddle: Paddle) -> None:
    options, target = state.options, paddle.target
    if paddle.brush and ticks_to(FACES[seat], state.ball) <= shots.BRUSH_TICKS:
        half = options.paddle_height / 2
        target = HEIGHT - half if paddle.brush > 0 else half
    top_speed = options.paddle_speed * shots.WINDED_SPEED if paddle.winded else options.paddle_speed
    paddle.velocity = spring(paddle.y, target, paddle.stiffness, top_speed)
    paddle.y += paddle.velocity
    shots.gather_strength(paddle)


def _serve(state: State) -> Sequence[Event]:
    # A stream for each serve, so that the third serve is the same however the first two points went.
    slope = Dice.stream(state.seed, "serve", state.serves).between(-0.35, 0.35)
    _launch(state.ball, state.receiver, state.options.serve_speed, slope)
    if state.court:
        state.ball.pace = state.options.serve_speed
    return [Event("serve", state.receiver, state.ball.x, state.ball.y)]


def _launch(ball: Ball, toward: int, speed: float, slope: float) -> None:
    if abs(slope) < LEAST_SLOPE:
        slope = LEAST_SLOPE if slope >= 0 else -LEAST_SLOPE
    run = speed / sqrt(1 + slope * slope)
    ball.vx, ball.vy = (run if toward else -run), run * slope


def _collide(state: State, ball: Ball) -> Sequence[Event]:
    events: list[Event] = []
    seat = 1 if ball.vx > 0 else 0
    # The share of this tick since the ball crossed the paddle's line. Testing the crossing, and not
    # for overlap, is what stops a fast ball from passing through.
    late = (ball.x - FACES[seat]) / ball.vx
    if 0 <= late < 1:
        events += _try_return(state, ball, seat, late)
    if rebound(ball):
        events.append(Event("wall", None, ball.x, TOP if ball.vy > 0 else BOTTOM))
    if not -BALL_RADIUS < ball.x < WIDTH + BALL_RADIUS:
        events.append(_score(state, ball, 1 - seat))
    return events


def _try_return(state: State, ball: Ball, seat: int, late: float) -> Sequence[Event]:
    counts, options = state.paddles[seat], state.options
    y, _ = fold(ball.y - ball.vy * late)
    paddle = counts.nearest_to(y)
    offset = (y - paddle.y) / reach(options)
    if abs(offset) > 1:
        return [Event("miss", seat, FACES[seat], y)] if state.court else ()
    if abs(offset) > shots.GLASS_FROM and shots.breaks_glass(ball.shot, state.court):
        return [Event("miss", seat, FACES[seat], y), Event("shatter", seat, FACES[seat], y)]
    if ball is state.second_ball:
        state.second_ball = None
        return [Event("pop", seat, FACES[seat], y)]
    speed = min((ball.pace or sqrt(ball.vx * ball.vx + ball.vy * ball.vy)) * options.speed_up, TOP_BALL_SPEED)
    _launch(ball, 1 - seat, speed, offset * EDGE_SLOPE + paddle.velocity / options.paddle_speed * SPIN_SLOPE)
    if state.court:
        ball.pace = speed
        shots.strike(ball, paddle, shots.shot_of(paddle, options.paddle_speed))
        counts.smashes += ball.shot == "smash"
        counts.curves += ball.shot == "curve"
    ball.x, ball.y = FACES[seat] + ball.vx * late, y + ball.vy * late
    counts.returns += 1
    state.rally += 1
    state.longest_rally = max(state.longest_rally, state.rally)
    return [Event("hit", seat, FACES[seat], y, speed, ball.shot)]


def _score(state: State, ball: Ball, seat: int) -> Event:
    paddle = state.paddles[seat]
    event = Event("point", seat, clamp(ball.x, 0.0, WIDTH), ball.y, state.rally)
    paddle.score += 1
    paddle.aces += state.rally == 0
    if paddle.score >= state.options.points:
        state.winner = seat
    state.ball, state.second_ball = Ball(), None
    state.rally, state.receiver, state.serve_in = 0, 1 - seat, SERVE_TICKS
    return event
