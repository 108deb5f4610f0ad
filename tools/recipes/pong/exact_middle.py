"""Works out exactly where the ball will arrive, as no person can, and only ever sends it back."""

from common.sim.brain import Brain
from pong.ai.rivals.rival import arrival, coming_ball
from pong.state import HEIGHT, Aim


class ExactMiddle(Brain):
    def decide(self, view, why):
        ball = coming_ball(view)
        if ball is None:
            return [Aim(HEIGHT / 2, effort=5)]
        return [Aim(arrival(ball, view), effort=5)]
