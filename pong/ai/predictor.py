"""An opponent that looks ahead, and then chooses its shot."""

from typing import Annotated

from common.ai.scoring import choose
from common.ai.state_machine import StateMachine, Transition
from common.sim.brain import Brain, Memory
from common.sim.params import Param
from common.sim.point import Point
from common.sim.why import Why
from pong.ai.follower import ball_approaches
from pong.rules import EDGE_SLOPE, fold
from pong.state import BALL_RADIUS, BOTTOM, FACES, HEIGHT, TOP, WIDTH, Aim, PongLimits
from pong.view import SeenBall, View

PARTS = {"top end": -1.0, "upper half": -0.5, "middle": 0.0, "lower half": 0.5, "bottom end": 1.0}
STATES = StateMachine(Transition("intercept", when=ball_approaches), otherwise="idle")


class PredictorParams(PongLimits, frozen=True, kw_only=True):
    error: Annotated[
        float,
        Param("How far its guess can be off, for a ball a whole court away.", 0, 400, "px", telling=True),
    ]
    bounce_error: Annotated[
        float, Param("Each wall bounce still to come adds this much error.", 0, 200, "px")
    ]
    daring: Annotated[
        float,
        Param(
            "How near the paddle's end it is willing to hit: 0 is the middle, 1 the tip.", 0, 1, telling=True
        ),
    ]
    caution: Annotated[
        float, Param("How much doubt about its guess counts against an off-centre hit.", 0, 20, "×")
    ]


class PredictorMemory(Memory):
    state: str = "idle"
    bias: float = 0.0
    """From −1 to 1: how much of its error it makes on this approach."""


class Predictor(Brain[View, Aim]):
    """Works out where the ball will arrive, and hits it away from the opponent."""

    params: PredictorParams
    memory: PredictorMemory

    def decide(self, view: View, why: Why | None) -> list[Aim]:
        params, memory, ball = self.params, self.memory, view.ball
        memory.state = STATES.next(memory.state, view, why)
        if ball is None or memory.state == "idle":
            memory.bias = self.dice.between(-1, 1)
            if why:
                why.say("No ball is coming that I can see, so I wait in the centre.")
            return [Aim(HEIGHT / 2)]

        arrival, bounces = fold(ball.y + ball.vy * (view.x - ball.x) / ball.vx)
        doubt = params.error * abs(view.x - ball.x) / WIDTH + params.bounce_error * bounces
        guess = arrival + memory.bias * doubt

        def lands(part: str) -> Point:
            height, _ = fold(guess + PARTS[part] * params.daring * EDGE_SLOPE * (FACES[1] - FACES[0]))
            return WIDTH - view.x, height

        def terms(part: str) -> dict[str, float]:
            return {
                "far from opponent": abs(lands(part)[1] - view.opponent_y),
                "risk of a miss": -params.caution * doubt * abs(PARTS[part]),
            }

        part = choose(PARTS, terms, why=why, at=lands) or "middle"
        if why:
            why.say(f"The ball should arrive at height {guess:.0f}, and I will hit it with my {part}.")
            why.ring("Ball as last seen", (ball.x, ball.y), BALL_RADIUS + 5)
            why.path("Predicted path", [*wall_bounces(ball, bounces), (view.x, arrival)])
            why.box("Error band", (view.x - 24, arrival - doubt), (view.x + 24, arrival + doubt))
        return [Aim(guess - PARTS[part] * params.daring * view.reach, effort=params.boost)]


def wall_bounces(ball: SeenBall, count: int) -> list[Point]:
    """The ball, then each place where it will meet a wall."""
    points, vy = [(ball.x, ball.y)], ball.vy
    for _ in range(count if abs(ball.vy) > 0 else 0):
        x, y = points[-1]
        wall = BOTTOM if vy > 0 else TOP
        points.append((x + ball.vx * (wall - y) / vy, wall))
        vy = -vy
    return points
