"""The league's two shots, each with its price.

A smash needs a paddle that has stood still, and a swing just before the hit. It leaves the paddle winded,
and if it is returned it comes back fast. A curve needs a paddle that is moving fast as it meets the ball,
which is easy to mistime, and the ball flies more slowly.
"""

from pong.state import Ball, Court, Paddle, Shot

CHARGE_TICKS = 26
STILL = 1.5
"""A paddle that moves less than this in a tick counts as standing."""
DRAINING_DISTANCE = 150.0
"""Moving this far empties a full charge."""
SWING_TICKS = 20
"""Shorter than a charge, so that swinging all the time never makes a smash."""
WINDED_TICKS = 120
WINDED_SPEED = 0.5

SPEEDS: dict[Shot, float] = {"plain": 1.0, "smash": 1.6, "curve": 0.9}
"""Each multiplies the ball's speed, until the next hit."""
COUNTER_SPEED = 1.3
"""The same for the plain return of a smash."""

GLASS_FROM = 0.75
"""Where a court has glass tips, they begin at this share of a paddle's reach."""

BRUSH_SPEED = 0.7
"""The share of its top speed at which a paddle curves the ball."""
BRUSH_TICKS = 2
"""A flick begins this long before the ball arrives."""
BEND = 0.00055
"""What a curve adds to the ball's slope for each px that it flies: 285 px of bend over the court."""


def gather_strength(paddle: Paddle) -> None:
    """One tick of a paddle's charge, swing and breath."""
    if paddle.winded:
        paddle.winded -= 1
    elif abs(paddle.velocity) < STILL:
        paddle.charge = min(paddle.charge + 1 / CHARGE_TICKS, 1.0)
    elif not paddle.swing:  # a last step toward the ball costs nothing
        paddle.charge = max(paddle.charge - abs(paddle.velocity) / DRAINING_DISTANCE, 0.0)
    if paddle.swing:
        paddle.swing -= 1
        if not paddle.swing:  # it has met nothing
            paddle.charge = 0.0


def start_swing(paddle: Paddle) -> bool:
    """False if it is in the middle of one, or out of breath."""
    if paddle.swing or paddle.winded:
        return False
    paddle.swing = SWING_TICKS
    return True


def breaks_glass(shot: Shot, court: Court | None) -> bool:
    """Whether this shot would go through the tip of a paddle."""
    return shot == "smash" and court is not None and court.glass_tips


def shot_of(paddle: Paddle, top_speed: float) -> Shot:
    """What this paddle does to a ball that it meets now."""
    if paddle.swing and paddle.charge >= 1:
        return "smash"
    return "curve" if abs(paddle.velocity) >= BRUSH_SPEED * top_speed else "plain"


def strike(ball: Ball, paddle: Paddle, shot: Shot) -> None:
    """Makes that shot of a ball that is leaving the paddle as a plain hit."""
    is_counter = ball.shot == "smash" and shot == "plain"
    factor = COUNTER_SPEED if is_counter else SPEEDS[shot]
    ball.vx *= factor
    ball.vy *= factor
    ball.shot = shot
    downward = 1 if paddle.velocity > 0 else -1
    ball.curve = downward * BEND * ball.vx * ball.vx if shot == "curve" else 0.0
    paddle.swing, paddle.brush = 0, 0
    if shot == "smash":
        paddle.charge, paddle.winded = 0.0, WINDED_TICKS
