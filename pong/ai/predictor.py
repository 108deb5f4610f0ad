"""An opponent that looks ahead, and then chooses its shot."""

from typing import Annotated

from common.ai.scoring import choose
from common.ai.state_machine import StateMachine, Transition
from common.sim.brain import Brain, Memory
from common.sim.params import Param
from common.sim.point import Point
from common.sim.why import Why
from pong.ai.follower import ball_approaches, why_wait
from pong.rules import EDGE_SLOPE, fold
from pong.state import BALL_RADIUS, BOTTOM, FACES, HEIGHT, TOP, WIDTH, Aim, PongLimits
from pong.view import SeenBall, View

PARTS = {"top end": -1.0, "upper half": -0.5, "middle": 0.0, "lower half": 0.5, "bottom end": 1.0}
"""The parts of the paddle. The further from the middle the ball hits, the more steeply it leaves."""
PADDLE_TO_PADDLE = FACES[1] - FACES[0]

TERMS = {
    "far from opponent": "How far from the opponent's paddle this shot would land, in px.",
    "risk of a miss": "My doubt about where the ball arrives, times how far off-centre I would hit it.",
}

STATES = StateMachine(
    Transition("intercept", when=ball_approaches, reason=lambda view: "The ball is coming"),
    otherwise="idle",
    otherwise_reason=why_wait,
)


class PredictorParams(PongLimits, frozen=True, kw_only=True):
    error: Annotated[
        float,
        Param(
            "How far its guess can be off, for a ball a whole court away.",
            low=0,
            high=400,
            unit="px",
            telling=True,
        ),
    ]
    bounce_error: Annotated[
        float, Param("Each wall bounce still to come adds this much error.", low=0, high=200, unit="px")
    ]
    daring: Annotated[
        float,
        Param(
            "How near the paddle's end it is willing to hit: 0 is the middle, 1 the tip.",
            low=0,
            high=1,
            telling=True,
        ),
    ]
    caution: Annotated[
        float,
        Param("How much doubt about its guess counts against an off-centre hit.", low=0, high=20, unit="×"),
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
        params = self.params
        memory = self.memory
        ball = view.ball

        memory.state = STATES.next(memory.state, view, why)
        if ball is None or memory.state == "idle":
            # Drawn while it waits, so that the mistake stays the same for the whole of the next approach.
            memory.bias = self.dice.between(-1, 1)
            if why:
                why.say(f"{why.state_reason}, so I wait in the centre.")
            return [Aim(y=HEIGHT / 2)]

        # 1. Where will the ball arrive? Fly it on as if there were no walls, then fold that path back in.
        to_go = view.x - ball.x
        height_without_walls = ball.y + ball.vy * to_go / ball.vx
        arrival, bounces = fold(height_without_walls)

        # 2. That answer is exact, and would never miss. So blur it: more for a far ball, and for bounces.
        distance_doubt = params.error * abs(to_go) / WIDTH
        bounce_doubt = params.bounce_error * bounces
        doubt = distance_doubt + bounce_doubt
        guess = arrival + memory.bias * doubt

        # 3. Choose a part of the paddle, and stand so that this part is at the guess.
        part = self.choose_part(view, guess, doubt, why)
        off_centre = PARTS[part] * params.daring * view.reach

        if why:
            why.say(f"I expect the ball at height {guess:z.0f}, and will use my {part}: {why.because}.")
            why.note("Error in my guess", f"{guess - arrival:+z.0f} px, of up to {doubt:.0f}")
            why.note("Bounces to come", bounces)
            why.ring("Ball as last seen", (ball.x, ball.y), radius=BALL_RADIUS + 5)
            why.path("Predicted path", [*wall_bounces(ball, bounces), (view.x, arrival)])
            why.box("Error band", (view.x - 24, arrival - doubt), (view.x + 24, arrival + doubt))
        return [Aim(y=guess - off_centre, effort=params.boost)]

    def choose_part(self, view: View, guess: float, doubt: float, why: Why | None) -> str:
        """The part of the paddle whose shot scores best."""
        params = self.params

        def lands(part: str) -> Point:
            """Where a shot from this part would reach the other side."""
            slope = PARTS[part] * params.daring * EDGE_SLOPE
            height, _bounces = fold(guess + slope * PADDLE_TO_PADDLE)
            return WIDTH - view.x, height

        def terms(part: str) -> dict[str, float]:
            _x, height = lands(part)
            return {
                "far from opponent": abs(height - view.opponent_y),
                # With the ball near the paddle's end, a small mistake in the guess is a miss.
                "risk of a miss": -params.caution * doubt * abs(PARTS[part]),
            }

        return choose(PARTS, terms, why=why, at=lands, meanings=TERMS) or "middle"


def wall_bounces(ball: SeenBall, count: int) -> list[Point]:
    """For the X-ray: the ball, then each place where it will meet a wall."""
    points = [(ball.x, ball.y)]
    if ball.vy == 0:
        return points
    vy = ball.vy
    for _ in range(count):
        x, y = points[-1]
        wall = BOTTOM if vy > 0 else TOP
        ticks_to_wall = (wall - y) / vy
        points.append((x + ball.vx * ticks_to_wall, wall))
        vy = -vy
    return points
