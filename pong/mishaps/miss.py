"""The instant at which a point was really lost."""

from math import floor

from msgspec import Struct

from common.sim.explain.mishaps import Evidence
from pong.rules import SERVE_TICKS, fold, reach
from pong.state import FACES, State
from pong.view import View

LONGEST_EXIT = SERVE_TICKS
"""A miss that is longer ago than this belongs to the point before."""


class Miss(Struct, frozen=True):
    """The instant at which the ball went past a paddle."""

    seat: int
    tick: int
    ball_y: float
    paddle_y: float
    target: float
    """Where the paddle was heading."""
    reach: float
    winded: bool

    @property
    def broke_glass(self) -> bool:
        """Only a glass tip lets by a ball that is within reach."""
        return abs(self.ball_y - self.paddle_y) <= self.reach

    @property
    def by(self) -> str:
        return f"{max(abs(self.ball_y - self.paddle_y) - self.reach, 1):.0f} px"

    @property
    def facts(self) -> str:
        going = f", heading for {self.target:.0f}" if abs(self.target - self.paddle_y) >= 1 else ""
        return f"The ball came in at height {self.ball_y:.0f}, with the paddle at {self.paddle_y:.0f}{going}"


def find_miss(evidence: Evidence[State, View]) -> Miss:
    """The point is scored some ticks later, when the ball leaves the court."""
    assert evidence.event.seat is not None
    seat = 1 - evidence.event.seat
    if evidence.before.court:  # its flight need not be straight, but the rules have marked the miss
        misses = [(tick, event) for tick, event in evidence.events(LONGEST_EXIT) if event.kind == "miss"]
        tick, ball_y = next((tick, event.y) for tick, event in misses if event.seat == seat)
    else:
        ball = evidence.before.ball
        ticks_since = (ball.x - FACES[seat]) / ball.vx
        ball_y, _bounces = fold(ball.y - ball.vy * ticks_since)
        tick = evidence.tick - 1 - floor(ticks_since)
    paddle = evidence.state_at(tick + 1).paddles[seat].nearest_to(ball_y)
    return Miss(
        seat, tick, ball_y, paddle.y, paddle.target, reach(evidence.before.options), paddle.winded > 0
    )
