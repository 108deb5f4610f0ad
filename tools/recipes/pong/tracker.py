"""Stays level with the ball."""

from common.sim.brain import Brain
from pong.state import HEIGHT, Aim


class Tracker(Brain):
    def decide(self, view, why):
        return [Aim(view.ball.y if view.ball else HEIGHT / 2, effort=5)]
