"""Works out exactly where the ball will arrive, as no person can, and always swings at it."""

from common.sim.brain import Brain
from pong.ai.rivals.rival import arrival, coming_ball, ticks_to_go
from pong.league.shots import SWING_TICKS
from pong.state import HEIGHT, Aim


class ExactSmasher(Brain):
    def decide(self, view, why):
        ball = coming_ball(view)
        if ball is None:
            return [Aim(HEIGHT / 2, effort=5)]
        return [Aim(arrival(ball, view), effort=5, swing=ticks_to_go(ball, view) < SWING_TICKS)]
