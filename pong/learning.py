"""Pong for a learner. The court is mirrored for the right-hand seat, so one policy plays both."""

from common.ai.steering import clamp
from common.learning.task import Task
from pong.state import HEIGHT, WIDTH, Aim
from pong.view import View

FEATURES = (
    "my height",
    "opponent height",
    "ball seen",
    "ball distance",
    "ball height",
    "ball closing",
    "ball falling",
)
HEIGHTS = tuple(40.0 + 48 * step for step in range(11))
"""What each action heads for. They are closer together than a paddle is long."""
FAST = 30.0
"""The speed, in px a tick, that counts as 1."""
FULL_EFFORT = 5.0


def observe(view: View) -> list[float]:
    paddles = [_height(view.y), _height(view.opponent_y)]
    ball = view.ball
    if ball is None:
        return [*paddles, 0.0, 0.0, 0.0, 0.0, 0.0]
    distance = min(abs(ball.x - view.x) / WIDTH, 1.0)
    closing = abs(ball.vx) if ball.approaching else -abs(ball.vx)
    return [*paddles, 1.0, distance, _height(ball.y), _speed(closing), _speed(ball.vy)]


def act(view: View, action: int) -> list[Aim]:
    return [Aim(HEIGHTS[action], effort=FULL_EFFORT)]


def reward(before: View, after: View, ticks: int) -> float:
    """1 for each point won, and -1 for each point lost."""
    won = after.score - before.score
    lost = after.opponent_score - before.opponent_score
    return float(won - lost)


def _height(y: float) -> float:
    """From -1 at the top to 1 at the bottom."""
    return clamp(2 * y / HEIGHT - 1, -1.0, 1.0)


def _speed(speed: float) -> float:
    return clamp(speed / FAST, -1.0, 1.0)


TASK = Task(
    features=FEATURES,
    observe=observe,
    actions=tuple(f"head for {height:.0f}" for height in HEIGHTS),
    act=act,
    reward=reward,
)
