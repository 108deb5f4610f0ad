"""The classic Pong opponent: a state, a target, an error and a timer."""

from typing import Annotated

from common.ai.state_machine import StateMachine, Transition
from common.sim.brain import Brain, Memory
from common.sim.params import Param
from common.sim.why import Why
from pong.state import BALL_RADIUS, HEIGHT, Aim, PongLimits
from pong.view import SeenBall, View


class FollowerParams(PongLimits, frozen=True, kw_only=True):
    error: Annotated[
        float,
        Param(
            "It aims up to this far too high or low, drawn at each serve.",
            low=0,
            high=150,
            unit="px",
            telling=True,
        ),
    ]
    drift: Annotated[
        float, Param("Multiplies the spring on the way back to the centre.", low=0, high=1, unit="×")
    ]


class FollowerMemory(Memory):
    state: str = "idle"
    serve: int = -1
    """The serve for which `bias` was drawn."""
    bias: float = 0.0
    """From −1 to 1: how much of its error it makes in this rally."""


def ball_approaches(view: View) -> bool:
    return view.ball is not None and view.ball.approaching


def why_wait(view: View) -> str:
    """For the X-ray: why `ball_approaches` is false."""
    if view.ball is None:
        return "The ball is beyond my sight"
    return "The ball is going away" if view.ball.vx else "The ball has not been served"


STATES = StateMachine(
    Transition("aggressive", when=ball_approaches, reason=lambda view: "The ball is coming"),
    otherwise="idle",
    otherwise_reason=why_wait,
)


class Follower(Brain[View, Aim]):
    """Follows the height of the ball while it approaches, and drifts back to the centre while it leaves."""

    params: FollowerParams
    memory: FollowerMemory

    def decide(self, view: View, why: Why | None) -> list[Aim]:
        memory = self.memory
        # One draw for each rally. A new one at each decision would make the paddle twitch.
        if memory.serve != view.serves:
            memory.serve = view.serves
            memory.bias = self.dice.between(-1, 1)

        memory.state = STATES.next(memory.state, view, why)
        ball = view.ball
        if why and ball:
            why.ring("Ball as last seen", (ball.x, ball.y), radius=BALL_RADIUS + 5)
        if ball is None or memory.state == "idle":
            return [self.drift_to_centre(why)]
        return [self.follow(ball, view, why)]

    def drift_to_centre(self, why: Why | None) -> Aim:
        """From the centre, no shot is more than half a court away."""
        if why:
            why.say(f"{why.state_reason}, so I drift to the centre.")
        return Aim(y=HEIGHT / 2, effort=self.params.drift)

    def follow(self, ball: SeenBall, view: View, why: Why | None) -> Aim:
        """It aims at where the ball is, not where it will be, so a steep shot can outrun it."""
        params = self.params
        mistake = self.memory.bias * params.error
        if why:
            side = "low" if mistake > 0 else "high"  # y grows downward
            slip = f", but {abs(mistake):.0f} px too {side}: my error in this rally" if round(mistake) else ""
            why.say(f"{why.state_reason}, so I head for its height of {ball.y:.0f}{slip}.")
            why.box("Error band", (view.x - 24, ball.y - params.error), (view.x + 24, ball.y + params.error))
            why.path("Ball as last seen", [(ball.x, ball.y), (view.x, ball.y)])
            why.note("Ball height", f"{ball.y:.0f} px")
            why.note("Error in this rally", f"{mistake:+.0f} px")
            why.note("Spring, boosted", min(params.spring * params.boost, 1.0))
        return Aim(y=ball.y + mistake, effort=params.boost)
