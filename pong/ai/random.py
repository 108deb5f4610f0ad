"""The baseline that every real opponent must beat."""

from common.sim.brain import Brain
from common.sim.why import Why
from pong.state import HEIGHT, Aim, PongLimits
from pong.view import View


class Random(Brain[View, Aim]):
    """Heads for a random height at each decision, and never looks at the ball."""

    params: PongLimits

    def decide(self, view: View, why: Why | None) -> list[Aim]:
        height = self.dice.between(0, HEIGHT)
        if why:
            why.say(f"I rolled a height of {height:.0f} px. The ball plays no part.")
        return [Aim(y=height, effort=self.params.boost)]
