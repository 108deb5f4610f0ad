"""Works out exactly where the ball will arrive, as no person can, and always hits it with an end."""

from common.sim.brain import Brain
from pong.ai.rivals.rival import arrival, coming_ball
from pong.state import HEIGHT, Aim


class ExactEdge(Brain):
    def decide(self, view, why):
        ball = coming_ball(view)
        if ball is None:
            return [Aim(HEIGHT / 2, effort=5)]
        end = 1 if view.rally % 4 < 2 else -1
        return [Aim(arrival(ball, view) - 0.85 * end * view.reach, effort=5)]
