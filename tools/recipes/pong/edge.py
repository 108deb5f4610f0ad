"""Stays level with the ball, but to one side, so as always to hit it with an end of the paddle."""

from common.sim.brain import Brain
from pong.state import HEIGHT, Aim


class Edge(Brain):
    def decide(self, view, why):
        if view.ball is None:
            return [Aim(HEIGHT / 2)]
        # The paddle trails the ball, so it leans the way in which the ball is going.
        end = 1 if view.ball.vy > 0 else -1
        return [Aim(view.ball.y + 0.8 * end * view.reach, effort=5)]
