"""Pip: a spring, and nothing else."""

from common.sim.why import Why
from pong.ai.rivals.rival import Rival, coming_ball
from pong.state import Aim
from pong.view import View


class Puppy(Rival):
    """Runs to where the ball is, and never thinks of where it is going."""

    def decide(self, view: View, why: Why | None) -> list[Aim]:
        self.notice_shot(view)  # rolls my error and my kind of shot, once for each of yours
        ball = coming_ball(view)
        if ball is None:
            return self.wait_in_the_centre(view, why)

        if why:
            behind = abs(ball.y - view.y)
            why.say(
                f"The ball is at height {ball.y:.0f} just now, so I run there, {behind:.0f} px behind it."
            )
            why.path("Ball as last seen", [(ball.x, ball.y), (view.x, ball.y)])
            why.arrow("Lag", (view.x, view.y), (view.x, ball.y), label=f"{behind:.0f} px behind")
            why.note("Ball climbs or falls", f"{abs(ball.vy):.1f} px a tick")
        return [self.meet(ball, view, why, height=ball.y)]
