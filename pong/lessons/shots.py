"""One ball, fired at the student's paddle. It is given as for the left seat, and mirrored for the right."""

from collections.abc import Mapping

from common.course.work import Drill, Work
from common.sim.params import Value
from pong.state import FACES, HEIGHT, WIDTH, Ball, State

MIDDLE = HEIGHT / 2
COURT = {"paddle_height": 100, "paddle_speed": 10}
LONGEST_FLIGHT = 600
STAY = 80
ON_THE_RIGHT = "with the right-hand paddle,"


class Shot(Drill[State]):
    def __init__(
        self, work: Work, pinned: Mapping[str, Value], ball: Ball, paddle_y: float = MIDDLE, seed: int = 1
    ) -> None:
        super().__init__(work, work.match(work.against(pinned), seed, rules=COURT), work.seat)
        if work.seat:
            ball = Ball(WIDTH - ball.x, ball.y, -ball.vx, ball.vy)
        self.state.ball, self.state.serve_in = ball, 0
        self.paddle = self.state.paddles[work.seat]
        self.paddle.y = self.paddle.target = paddle_y

    def is_returned(self) -> bool:
        """Runs until the ball meets the paddle, or has passed it."""
        self.run(
            LONGEST_FLIGHT, until=lambda: self.paddle.returns or not FACES[0] <= self.state.ball.x <= FACES[1]
        )
        return self.paddle.returns > 0

    def expect_return(self) -> None:
        returned, ball = self.is_returned(), self.state.ball
        got = f"the ball came in at height {ball.y:.0f} with the paddle at {self.paddle.y:.0f}"
        self.expect(returned, "the paddle to meet the ball", got)

    def expect_centre(self, ticks: int, situation: str) -> None:
        """It has `ticks` to get there, and must then stay."""
        self.run(ticks)
        self.run(STAY, until=lambda: abs(self.paddle.y - MIDDLE) >= 20)
        got = f"after {self.match.tick} ticks the paddle was at height {self.paddle.y:.0f}"
        self.expect(
            abs(self.paddle.y - MIDDLE) < 20, f"the paddle in the centre ({MIDDLE:.0f}) {situation}", got
        )
