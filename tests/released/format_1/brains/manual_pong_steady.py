from typing import Annotated

from common.sim.brain import Brain, Memory
from common.sim.params import Param, Params
from pong.state import HEIGHT, Aim


class Knobs(Params, frozen=True):
    trust: Annotated[float, Param("How far each look moves its target.", 0.05, 1)] = 0.8


class Notes(Memory):
    target: float = HEIGHT / 2


class Steady(Brain):
    """Follows a running average of the ball's height."""

    params: Knobs
    memory: Notes

    def decide(self, view, why):
        if view.ball:
            self.memory.target += self.params.trust * (view.ball.y - self.memory.target)
        if why:
            why.say(f"My average is {self.memory.target:.0f} px.")
            why.ring("Target", (view.x, self.memory.target), 12)
        return [Aim(self.memory.target, effort=3)]
