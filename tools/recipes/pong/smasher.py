"""Stays level with the ball, and always swings at it."""

from common.sim.brain import Brain
from pong.ai.rivals.rival import coming_ball, ticks_to_go
from pong.league.shots import SWING_TICKS
from pong.state import HEIGHT, Aim


class Smasher(Brain):
    def decide(self, view, why):
        ball = coming_ball(view)
        if ball is None:
            return [Aim(HEIGHT / 2, effort=5)]
        return [Aim(ball.y, effort=5, swing=ticks_to_go(ball, view) < SWING_TICKS)]
