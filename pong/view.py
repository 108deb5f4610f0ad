"""All that a Pong brain gets to know."""

from msgspec import Struct

from pong.rules import reach
from pong.state import FACES, State


class SeenBall(Struct, frozen=True):
    x: float
    y: float
    vx: float
    vy: float
    approaching: bool


class View(Struct, frozen=True):
    x: float
    """Where the ball meets my paddle."""
    y: float
    """The height of my paddle's centre."""
    reach: float
    """How far from that centre I can still hit the ball."""
    ball: SeenBall | None
    """None while it is beyond my sight."""
    opponent_y: float
    score: int
    opponent_score: int

    @property
    def serves(self) -> int:
        """How many points have been played."""
        return self.score + self.opponent_score


def view(state: State, seat: int) -> View:
    me, opponent, ball = state.paddles[seat], state.paddles[1 - seat], state.ball
    seen = None
    if me.limits and abs(ball.x - FACES[seat]) <= me.limits.sight:
        seen = SeenBall(ball.x, ball.y, ball.vx, ball.vy, ball.vx > 0 if seat else ball.vx < 0)
    return View(FACES[seat], me.y, reach(state.options), seen, opponent.y, me.score, opponent.score)
