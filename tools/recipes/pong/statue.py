"""Stands in the centre, and swings all the time."""

from common.sim.brain import Brain
from pong.state import HEIGHT, Aim


class Statue(Brain):
    def decide(self, view, why):
        return [Aim(HEIGHT / 2, swing=True)]
