"""Stays a little ahead of the ball."""

from common.sim.brain import Brain
from pong.state import HEIGHT, Aim


class Leader(Brain):
    def decide(self, view, why):
        if view.ball is None:
            return [Aim(HEIGHT / 2)]
        return [Aim(view.ball.y + 7 * view.ball.vy, effort=5)]
