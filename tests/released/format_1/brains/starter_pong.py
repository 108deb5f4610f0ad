"""My Pong brain. All that it can see is in pong/view.py, and pong/ai/ has brains to learn from."""

from typing import Annotated

from common.sim.brain import Brain
from common.sim.params import Param, Params
from common.sim.why import Why
from pong.state import HEIGHT, Aim
from pong.view import View


class MyParams(Params, frozen=True):
    # Each of these gets a slider in the Tune panel, and works as mine.py,lead=20.
    lead: Annotated[float, Param("How far ahead of the ball it aims.", 0, 60, "ticks")] = 1.0


class MyBrain(Brain[View, Aim]):
    """Aims a little ahead of the ball."""

    params: MyParams

    def decide(self, view: View, why: Why | None) -> list[Aim]:
        ball = view.ball  # None while it is out of sight
        if ball is None or not ball.approaching:
            return [Aim(HEIGHT / 2)]
        # Try this: work out where the ball will be when it gets to view.x.
        target = ball.y + ball.vy * self.params.lead
        if why:  # None unless the X-ray (Tab) is open
            why.say(f"The ball is coming, so I head for height {target:.0f}.")
            why.arrow("Target", (ball.x, ball.y), (view.x, target))
        return [Aim(target, effort=3)]  # effort stiffens the paddle's spring, up to the seat's limit
