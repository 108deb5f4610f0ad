from common.sim.brain import Brain
from pong.rules import fold
from pong.state import FACES, Aim


class Patient(Brain):
    """Flies the ball forward, tick by tick."""

    think_ticks = 3

    def decide(self, view, why):
        if not view.ball or not view.ball.approaching:
            return []
        x, y = view.ball.x, view.ball.y
        while FACES[0] < x < FACES[1]:
            x, y = x + view.ball.vx, y + view.ball.vy
            yield
        return [Aim(fold(y)[0], effort=3)]
